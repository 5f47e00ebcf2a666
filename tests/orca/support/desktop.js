import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

const { PATH = "" } = process.env;

export const missingPrograms = ["orca", "Xvfb", "dbus-daemon", "xdotool"].filter(
  (name) => !PATH.split(delimiter).some((folder) => existsSync(join(folder, name))),
);

/** A display, a session bus and a home folder that share nothing with the user's own. */
export class Desktop {
  #running = [];

  async open() {
    this.home = await mkdtemp(join(tmpdir(), "tretre-orca-"));
    this.env = {
      PATH,
      HOME: this.home,
      XDG_RUNTIME_DIR: this.home,
      LANG: "C.UTF-8",
      GSETTINGS_BACKEND: "memory",
      ACCESSIBILITY_ENABLED: "1",
    };
    const screen = ["-screen", "0", "1280x1024x24"];
    this.env.DISPLAY = `:${await this.#serve("Xvfb", "-displayfd", "1", "-noreset", ...screen)}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#serve(
      "dbus-daemon",
      "--session",
      `--address=unix:dir=${this.home}`,
      "--print-address",
    );
  }

  /** Starts a program that runs until the desktop closes, and gives the lines that it prints. */
  start(program, ...args) {
    const child = spawn(program, args, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    this.#running.push({ child, ended: once(child, "exit") });
    return createInterface(child.stdout);
  }

  xdotool(...args) {
    return promisify(execFile)("xdotool", args, { env: this.env, timeout: 30_000 });
  }

  async close() {
    for (const { child, ended } of this.#running.toReversed()) {
      // Orca handles gentler signals only at its next event, and none is coming.
      child.kill(child.spawnfile === "orca" ? "SIGKILL" : "SIGTERM");
      await ended;
    }
    await rm(this.home, { recursive: true, force: true });
  }

  /** Starts a server, and gives the address that it prints once it is listening. */
  async #serve(program, ...args) {
    for await (const address of this.start(program, ...args)) return address;
    throw new Error(`${program} did not start.`);
  }
}
