// @ts-check
// The loader. It stands inline in every page, and does only what cannot wait for the app.
(() => {
  const root = document.documentElement;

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

  if (root.hasAttribute("data-choose-language")) {
    window.loadApp = () => location.replace(`${preferredLanguage(storedSettings().language)}/`);
    return;
  }

  root.dataset.theme = String(storedSettings().theme);

  addEventListener("beforeinstallprompt", (offer) => {
    // Kept for the menu, instead of the browser's own banner.
    offer.preventDefault();
    Object.assign(window, { installOffer: offer });
  });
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

  window.loadApp = (script, wasm) => {
    if (!isRecent || !("OffscreenCanvas" in window)) return root.classList.add("outdated");
    const address = new URL(script, document.baseURI).href;

    /**
     * Errors from browser extensions, and refused requests, are not the app stopping.
     * @param {unknown} error
     * @param {string} [source]
     */
    function failIfOurs(error, source = "") {
      const trace = `${source} ${error instanceof Error ? error.stack : ""}`;
      if (error instanceof WebAssembly.RuntimeError || trace.includes(address)) fail();
    }
    addEventListener("error", (event) => failIfOurs(event.error, event.filename));
    addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));

    // Both are fetched at once. Preload links would do the same, but Safari fetches those twice.
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    Promise.all([import(address), fetch(wasm), parsed])
      .then(([app, response]) => app.default({ module_or_path: response }))
      .catch((error) => {
        console.error(error);
        fail();
      });
  };
})();
