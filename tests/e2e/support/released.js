import { execFileSync } from "node:child_process";
import { join } from "node:path";

const ARCHIVE = join(import.meta.dirname, "../../fixtures/site-10cb7de.tar.gz");

/** Unpacks the last release's site in `folder`, and gives its path. */
export function unpackReleased(folder) {
  execFileSync("tar", ["-xzf", ARCHIVE, "-C", folder]);
  return join(folder, "tretre-1.0.0");
}
