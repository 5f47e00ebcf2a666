import { EventEmitter, once } from "node:events";
import { cp } from "node:fs/promises";
import { join } from "node:path";

const CUSTOMIZATIONS = "orca-customizations.py";
const PATIENCE = 30_000;

/** Orca as its user knows it: keys go in, and speech comes out. */
export class Orca {
  /** Every key and phrase, in order. */
  transcript = [];
  #unheard = [];
  #speech = new EventEmitter();
  #desktop;

  constructor(desktop) {
    this.#desktop = desktop;
  }

  async start() {
    const settings = join(this.#desktop.home, "orca");
    await cp(join(import.meta.dirname, CUSTOMIZATIONS), join(settings, CUSTOMIZATIONS));
    this.#desktop.start("orca", "--user-prefs", settings).on("line", (phrase) => {
      this.transcript.push(phrase);
      this.#unheard.push(phrase);
      this.#speech.emit("phrase");
    });
    await this.hear(/^Screen reader on/);
  }

  /** Presses a key, by xdotool's name for it, and gives the match of the answer to it. */
  async press(key, answer) {
    this.#unheard = [];
    this.transcript.push(`> ${key}`);
    await this.#desktop.xdotool("key", key);
    return this.hear(answer);
  }

  /** Listens on until a phrase matches, and gives the match. */
  async hear(pattern) {
    const signal = AbortSignal.timeout(PATIENCE);
    for (;;) {
      while (this.#unheard.length > 0) {
        const match = this.#unheard.shift().match(pattern);
        if (match) return match;
      }
      await once(this.#speech, "phrase", { signal }).catch(() => {
        throw new Error(`Orca never said ${pattern}:\n${this.transcript.slice(-20).join("\n")}`);
      });
    }
  }
}
