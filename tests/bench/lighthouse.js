// Lighthouse's mobile scores, from a host that compresses. Run by `cargo xtask bench`.
import lighthouse from "lighthouse";
import { execFileSync } from "node:child_process";
import { launch } from "puppeteer-core";
import { chromiumOptions } from "../e2e/support/browsers.js";
import { serve } from "../e2e/support/server.js";

const site = await serve({ brotli: true });
// The language alternates must be absolute to count, so the site is built for this very address.
const build = (env) => execFileSync("cargo", ["xtask", "dist"], { env, stdio: "ignore" });
build({ ...process.env, TRETRE_SITE_URL: site.url });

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
build(process.env);
