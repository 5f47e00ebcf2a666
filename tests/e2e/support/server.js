import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";

export const DIST = join(import.meta.dirname, "../../../dist");

/** The most milliseconds that a response is held back, to bring out races. */
const LAG = Number(process.env.TRETRE_LAG ?? 0);

/** Always the same for one address and one limit. */
const lagOf = (address) =>
  createHash("sha256").update(`${LAG} ${address}`).digest().readUInt32LE() % LAG;

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * A plain file server on a free port: no rewrites, and no special headers unless they are given.
 * `site.folder` can be changed to publish another release, and `site.tamper` to damage a response
 * or hold it back. `site.statusOf` gives the status of a file that is found.
 */
export async function serve({
  folder = DIST,
  prefix = "/",
  brotli = false,
  headers: own = {},
} = {}) {
  const compressed = new Map();
  const site = { folder, tamper: (_path, body) => body, statusOf: () => 200 };

  async function answer({ pathname, search }) {
    const file = join(site.folder, normalize(`/${pathname.slice(prefix.length)}`));
    const found = `${pathname}/`.startsWith(prefix) && (await stat(file).catch(() => undefined));
    if (found && found.isDirectory() && !pathname.endsWith("/"))
      return [301, { Location: `${pathname}/${search}` }];
    const path = !found
      ? join(site.folder, "404.html")
      : found.isDirectory()
        ? join(file, "index.html")
        : file;
    const body = await site.tamper(path, await readFile(path));
    const headers = { ...own, "Content-Type": TYPES[extname(path)] ?? "text/plain" };
    if (!body) return [503, {}];
    const status = found ? site.statusOf(path) : 404;
    if (!brotli) return [status, headers, body];
    if (!compressed.has(path)) compressed.set(path, brotliCompressSync(body));
    return [status, { ...headers, "Content-Encoding": "br" }, compressed.get(path)];
  }

  const server = createServer(async (request, response) => {
    const [status, headers, body] = await answer(new URL(request.url, "http://localhost")).catch(
      () => [404, {}],
    );
    if (LAG) await wait(lagOf(request.url));
    response.writeHead(status, headers).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  site.stop = () => {
    server.closeAllConnections();
    return new Promise((closed) => server.close(() => closed()));
  };
  return site;
}
