// @ts-check
// Inlined in 404.html, which is served at any depth and so cannot know where the site's root is.
(async () => {
  const folders = location.pathname.split("/").slice(1, -1);

  /** @returns {Promise<string>} */
  async function siteRoot() {
    const language = folders.findLastIndex((folder) => ["da", "sv", "en"].includes(folder));
    const pathTo = (/** @type {number} */ depth) => ["", ...folders.slice(0, depth), ""].join("/");
    if (language >= 0) return pathTo(language);
    for (let depth = folders.length; depth > 0; depth--) {
      const probe = await fetch(`${location.origin}${pathTo(depth)}en/manifest.webmanifest`).catch(
        () => undefined,
      );
      if (probe?.ok) return pathTo(depth);
    }
    return "/";
  }

  const root = location.origin + (await siteRoot());
  for (const link of document.querySelectorAll("a")) link.href = root + link.dataset.path;
})();
