// Lighthouse's mobile scores, from a host that compresses. Run by `cargo xtask bench`.
import lighthouse from "lighthouse";
import { mkdtempSync, rmSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { chromiumOptions } from "../e2e/support/browsers.js";
import { serve } from "../e2e/support/server.js";

// The language alternates must be absolute to count, so the site is built for this very address.
const folder = mkdtempSync(join(tmpdir(), "tretre-"));
const site = await serve({ folder, brotli: true });
execFileSync("cargo", ["xtask", "hook"], {
  env: {
    ...process.env,
    TRETRE_SITE_URL: site.url,
    TRUNK_STAGING_DIR: folder,
    TRUNK_PROFILE: "release",
  },
  stdio: "ignore",
});

const { executablePath, args } = chromiumOptions();
const browser = await launch({
  executablePath,
  args: process.getuid() === 0 ? [...args, "--no-sandbox"] : args,
});
const port = Number(new URL(browser.wsEndpoint()).port);
for (const path of ["en/sudoku/", "en/tic-tac-toe/"]) {
  // The first run makes the server compress its files.
  await lighthouse(site.url + path, { port, onlyCategories: ["seo"] });
  const { lhr } = await lighthouse(site.url + path, { port });
  const scores = Object.values(lhr.categories).map(
    ({ title, score }) => `${title} ${Math.round(score * 100)}`,
  );
  const weak = Object.values(lhr.categories).flatMap(({ auditRefs }) =>
    auditRefs.filter(({ id, weight }) => weight > 0 && lhr.audits[id].score < 0.95),
  );
  console.log(
    `Lighthouse, ${path}: ${scores.join(", ")}`,
    ...weak.map(({ id }) => `(${id} ${lhr.audits[id].displayValue ?? ""})`),
  );
}
await browser.close();
await site.stop();
rmSync(folder, { recursive: true });
