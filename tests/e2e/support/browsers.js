import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where a program by one of these names is installed, if it is. */
export const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

function find(variable, names, applications) {
  const found = process.env[variable] ?? onPath(...names) ?? applications.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or give its path in ${variable}.`);
  return found;
}

export const chromiumOptions = () => ({
  executablePath: find(
    "CHROMIUM",
    ["chromium", "chromium-browser", "google-chrome"],
    [
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
  ),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
  ],
});

/**
 * The same engine without the browser around it, where that is installed. The whole browser builds
 * its own window for every test, which takes as long as most tests do.
 */
export function headlessOptions() {
  const shell = !process.env.CHROMIUM && onPath("chromium-headless-shell", "chrome-headless-shell");
  return shell ? { ...chromiumOptions(), executablePath: shell } : chromiumOptions();
}

export const firefoxPath = () =>
  find("FIREFOX", ["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS/firefox"]);
