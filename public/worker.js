// @ts-check
// Loads the module that the worker is named for, and hands it each request.
// `src/platform/worker.rs` is the other end.

/** @param {unknown} error */
function giveUp(error) {
  console.warn(error);
  postMessage(null);
}

/** @param {MessageEvent<[string, Uint8Array, Blob | string | undefined]>} event */
onmessage = ({ data: [job, request, source] }) => {
  postMessage("received");
  try {
    const text =
      source === undefined ? source : new FileReaderSync().readAsText(new Blob([source]));
    const reply = wasm_bindgen.answer(job, request, text);
    postMessage(reply, [reply.buffer]);
  } catch (error) {
    giveUp(error);
  }
};

async function load() {
  importScripts(`${name}.js`);
  await wasm_bindgen({ module_or_path: `${name}_bg.wasm` });
}

load().then(() => postMessage("ready"), giveUp);
