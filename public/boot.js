// @ts-check
// The loader. It stands inline in every page, and does only what cannot wait for the app.
(() => {
  const root = document.documentElement;
  const { glue = "", start = "", laterStyle } = root.dataset;

  /** @returns {{ language?: unknown, theme?: unknown }} */
  function storedSettings() {
    try {
      return JSON.parse(localStorage.getItem("tretre:settings") ?? "{}") ?? {};
    } catch {
      // The app tells the player about a blocked or damaged store.
      return {};
    }
  }

  /**
   * @param {unknown} stored
   * @returns {string}
   */
  function preferredLanguage(stored) {
    const asked = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
    const understood = asked.map((code) => (["no", "nb", "nn"].includes(code) ? "da" : code));
    const known = [String(stored), ...understood].find((code) => ["da", "sv", "en"].includes(code));
    return known ?? "en";
  }

  /** Shows the app's own message if it got as far as rendering one, else the page's. */
  function fail() {
    const crash = document.querySelector("#crash");
    if (crash instanceof HTMLDialogElement) {
      crash.showModal();
    } else {
      root.classList.add("failed");
    }
  }

  /**
   * Errors from browser extensions, and refused requests, are not the app stopping.
   * @param {unknown} error
   * @param {string} [source]
   */
  function failIfOurs(error, source = "") {
    const trace = `${source} ${error instanceof Error ? error.stack : ""}`;
    if (error instanceof WebAssembly.RuntimeError || trace.includes(glue)) fail();
  }

  /** @type {Promise<unknown> | undefined} */
  let styling;

  /**
   * Adds the style sheet of the later modules, if this page began without it.
   * @returns {Promise<unknown> | undefined}
   */
  function addLaterStyle() {
    if (!laterStyle) return;
    return (styling ??= new Promise((onload, fail) => {
      const link = document.createElement("link");
      const onerror = () => {
        link.remove();
        styling = undefined;
        fail(new TypeError(`${laterStyle} could not be fetched`));
      };
      document.head.append(
        Object.assign(link, { rel: "stylesheet", href: laterStyle, onload, onerror }),
      );
    }));
  }

  const { port1, port2 } = new MessageChannel();
  /** @type {Promise<unknown>} */
  let lastTurn = Promise.resolve();

  /**
   * Fetches in a task of its own. A module has dozens of files, and to ask for them all in one
   * would keep a key press waiting.
   * @param {string | URL} path
   * @returns {Promise<Response>}
   */
  function fetchInTurn(path) {
    lastTurn = lastTurn.then(
      () =>
        new Promise((done) => {
          port1.onmessage = done;
          port2.postMessage(null);
        }),
    );
    return lastTurn.then(() => fetch(path));
  }

  if (root.hasAttribute("data-choose-language")) {
    location.replace(`${preferredLanguage(storedSettings().language)}/`);
    return;
  }

  // Everything that this page needs is fetched at once. Preload links would do the same, but Safari
  // fetches those twice.
  const addressOf = (/** @type {string | URL} */ path) => new URL(path, document.baseURI).href;
  const [wasm, words, ...others] = start.split(" ").map(addressOf);
  const begun = new Map([wasm, words, ...others].map((address) => [address, fetch(address)]));
  begun.forEach((download) => download.catch(() => {}));
  window.takeDownload = (path) => {
    const download =
      begun.get(addressOf(path)) ??
      Promise.all([fetchInTurn(path), addLaterStyle()]).then(([response]) => response);
    begun.delete(addressOf(path));
    return download;
  };

  root.dataset.theme = String(storedSettings().theme);

  addEventListener("beforeinstallprompt", (offer) => {
    // Kept for the menu, instead of the browser's own banner.
    offer.preventDefault();
    Object.assign(window, { installOffer: offer });
  });
  addEventListener("error", (event) => failIfOurs(event.error, event.filename));
  addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));
  addEventListener(
    "click",
    (event) => {
      if (event.target instanceof Element && event.target.closest("[data-reload]")) {
        event.preventDefault();
        location.reload();
      }
    },
    { capture: true },
  );

  // Each browser got these with, or after, the last of the other things that the app needs.
  const isRecent =
    CSS.supports("selector(:has(a))") && CSS.supports("color: color-mix(in srgb, red, red)");
  if (!isRecent || !("OffscreenCanvas" in window)) {
    root.classList.add("outdated");
    return;
  }

  const running = import(addressOf(glue)).then(async (app) => {
    await app.default({ module_or_path: wasm });
    return app;
  });
  const messages = window.takeDownload(words).then((response) => response.text());
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  Promise.all([running, messages, parsed])
    .then(([app, text]) => app.start(text))
    .catch((error) => {
      console.error(error);
      fail();
    });
})();
