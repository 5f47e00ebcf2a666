// @ts-check
// Loads a worker's wasm, and hands it each request. `src/platform/worker.rs` is the other end.
import init, { answer } from "glue";

/** @param {unknown} error */
function giveUp(error) {
  console.warn(error);
  postMessage(null);
}

/** @param {MessageEvent<[string, Uint8Array, Blob | string | undefined]>} event */
onmessage = ({ data: [name, request, source] }) => {
  postMessage("received");
  try {
    const text =
      source === undefined ? source : new FileReaderSync().readAsText(new Blob([source]));
    const reply = answer(name, request, text);
    postMessage(reply, [reply.buffer]);
  } catch (error) {
    giveUp(error);
  }
};

init({ module_or_path: WASM }).then(() => postMessage("ready"), giveUp);
