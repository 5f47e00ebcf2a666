// @ts-check
// The build puts this in place of `fetch` in the app's glue, which then finds the downloads that the
// loader has already begun. A preload link would do the same, but Safari fetches those twice.

/**
 * @param {string | URL} address
 * @returns {Promise<Response>}
 */
export function fetch(address) {
  const begun = window.downloads.get(String(address));
  window.downloads.delete(String(address));
  return begun ?? window.fetch(address);
}
