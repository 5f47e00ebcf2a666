import { brotliCompressSync } from "node:zlib";

/**
 * The size with brotli of each file that a first visit to the sudoku page downloads.
 * Only the whole browser fetches the icon, so this needs `chromiumOptions`.
 */
export async function firstVisitSizes(app, language) {
  const bodies = [];
  app.page.on("response", (response) => bodies.push(response.body()));
  // With time stopped, nothing that the app fetches later is counted.
  await app.freezeTime();
  // The page is playable without its icon, which may arrive later.
  await Promise.all([app.page.waitForResponse(/icon\.svg$/), app.open(`${language}/sudoku/`)]);
  return (await Promise.all(bodies)).map((body) => brotliCompressSync(body).length);
}
