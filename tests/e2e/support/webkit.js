// Playwright cannot drive a stock WebKit, so this speaks WebDriver to WebKitGTK.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { promisify } from "node:util";
import { expect } from "./app.js";
import { onPath } from "./browsers.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE = 30_000;
export const KEYS = { enter: "\uE007", escape: "\uE00C", up: "\uE013" };

export const missingPrograms = () =>
  ["WebKitWebDriver", "Xvfb", "xdotool"].filter((program) => !onPath(program));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, address, body) {
  const signal = AbortSignal.timeout(2 * PATIENCE);
  const response = await fetch(address, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (response.ok) return value;
  throw new Error(`${value.error}: ${value.message} (${address} ${JSON.stringify(body)})`);
}

/** Lends `use` a display of its own. */
async function withDisplay(use) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "exit");
  try {
    const [number] = await once(server.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
    await use(`:${parseInt(number)}`);
  } finally {
    server.kill();
    await ended;
  }
}

/** Lends `use` the address of a driver, and then ends it with all that it has started. */
async function withDriver(env, use) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  const ended = once(driver, "exit");
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect
      .poll(() => request("GET", `${address}/status`).catch(String))
      .toHaveProperty("ready", true);
    await use(address);
  } finally {
    process.kill(-driver.pid, "SIGKILL");
    await ended;
  }
}

/** Lends `use` a new browser with nothing stored, for the site at `root`. */
export const withWebKit = (root, use) =>
  withDisplay((display) => {
    const env = {
      ...process.env,
      DISPLAY: display,
      // Or on a Wayland desktop the window would open there.
      GDK_BACKEND: "x11",
      // Or GTK would start a session bus, outside the driver's process group.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
    };
    return withDriver(env, async (driver) => {
      const { sessionId } = await request("POST", `${driver}/session`, {
        capabilities: { alwaysMatch: { timeouts: { implicit: PATIENCE, pageLoad: PATIENCE } } },
      });
      await use(new WebKit(`${driver}/session/${sessionId}`, env, root));
    });
  });

/** The app in WebKit's one window. A selector is CSS, or XPath if it begins with a slash. */
class WebKit {
  constructor(session, env, root) {
    Object.assign(this, { session, env, root });
  }

  send(command, body = {}) {
    return request("POST", `${this.session}/${command}`, body);
  }

  /** Runs a function in the page. */
  run(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits for an element. */
  async find(selector) {
    const using = selector.startsWith("/") ? "xpath" : "css selector";
    return (await this.send("element", { using, value: selector }))[ELEMENT];
  }

  async open(path) {
    await this.send("url", { url: this.root + path });
    await this.ready();
  }

  async reload() {
    await this.send("refresh");
    await this.ready();
  }

  async ready() {
    await this.find("#dialog");
    if (await this.run(() => location.pathname.includes("/sudoku/")))
      await this.find("[aria-readonly]");
  }

  async click(selector) {
    await this.send(`element/${await this.find(selector)}/click`);
  }

  clickButton(name) {
    return this.click(`//button[normalize-space()="${name}"]`);
  }

  choose(name) {
    return this.click(`//label[normalize-space()="${name}"]/input`);
  }

  async chooseFile(selector, path) {
    await this.send(`element/${await this.find(selector)}/value`, { text: path });
  }

  type(keys) {
    const actions = [...keys].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  resize({ width, height }) {
    return this.send("window/rect", { x: 0, y: 0, width, height });
  }

  /** WebDriver's keys go only to the page. With no window manager, these go where the pointer is. */
  async zoomIn() {
    const args = ["mousemove", "5", "200", "key", "ctrl+equal"];
    await promisify(execFile)("xdotool", args, { env: this.env, timeout: PATIENCE });
  }

  /** The cells within an element as a line, with a dot for an empty one. */
  board(within = "main") {
    return this.run(
      (cells) =>
        [...document.querySelectorAll(cells)].map((cell) => cell.dataset.value || ".").join(""),
      `${within} [data-value]`,
    );
  }

  expectBoard(line, within) {
    return expect.poll(() => this.board(within)).toBe(line);
  }

  expectText(selector, part) {
    const text = () => this.run((it) => document.querySelector(it)?.innerText ?? "", selector);
    return expect.poll(text).toContain(part);
  }

  /** A computed value. The selector may end in a pseudo-element. */
  style(selector, property) {
    return this.run(
      (property, element, pseudoElement) =>
        getComputedStyle(document.querySelector(element), pseudoElement).getPropertyValue(property),
      property,
      ...selector.split(/(?=::)/),
    );
  }
}
