// WebDriver runs nothing before a page's own scripts, and an automated WebKit keeps no console.
// So the server puts a watcher into every page.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { seedEntropy } from "./app.js";
import { DIST, serve } from "./server.js";

/** Runs in the page. The tab's storage carries the errors over reloads. */
function recordErrors() {
  sessionStorage.errors ??= "[]";
  const record = (error) =>
    (sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors), String(error)]));
  // WebKit fails the downloads of a page that is being left. Elements report that, and the app
  // logs it. An exception is an error even then.
  let isLeaving = false;
  addEventListener("beforeunload", () => (isLeaving = true));
  const recordUnlessLeaving = (error) => isLeaving || record(error);
  addEventListener(
    "error",
    ({ message, target }) =>
      message === undefined
        ? recordUnlessLeaving(`Not loaded: ${target.outerHTML}`)
        : record(message),
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => record(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    record(`${violatedDirective}: ${blockedURI}`),
  );
  console.error = (...parts) => recordUnlessLeaving(parts.join(" "));
}

/** Runs in the page. Each error is handed over once. */
export function takeErrors() {
  const errors = JSON.parse(sessionStorage.errors);
  sessionStorage.errors = "[]";
  return errors;
}

/** The script stands before the page's content policy, which would refuse it. */
const watched = (page) =>
  String(page).replace(
    /<meta charset="utf-8" ?\/?>/,
    (charset) => `${charset}<script>(${recordErrors})();(${seedEntropy})()</script>`,
  );

const integrity = (body) => `sha256-${createHash("sha256").update(body).digest("base64")}`;

/** The service worker takes only the pages whose hashes it knows. */
const expectingWatchedPages = (worker) =>
  readdirSync(DIST, { recursive: true })
    .filter((path) => path.endsWith(".html"))
    .map((path) => readFileSync(join(DIST, path)))
    .reduce(
      (text, page) => text.replaceAll(integrity(page), integrity(watched(page))),
      String(worker),
    );

/** A server whose pages record their errors. `site.served` lists the files that it has sent. */
export async function serveWatched() {
  const site = Object.assign(await serve({ prefix: "/games/tretre/" }), { served: [] });
  site.tamper = (path, body) => {
    const file = relative(DIST, path);
    site.served.push(file);
    if (file === "sw.js") return expectingWatchedPages(body);
    return file.endsWith(".html") ? watched(body) : body;
  };
  return site;
}
