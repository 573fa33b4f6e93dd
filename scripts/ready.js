// Makes a fresh clone ready for `npm test`, or with --built for `npm start`. It is plain JavaScript, since it runs
// before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** @param {string} call */
function npm(call) {
  const { status } = spawnSync(`npm ${call}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} path @returns {number} */
function changed(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (!existsSync("node_modules/.package-lock.json")) npm("ci --include=dev --ignore-scripts --no-audit --no-fund");

if (process.argv.includes("--built")) {
  const built = Math.min(changed("dist/cli/main.js"), changed("dist/web/index.html"));
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).map((file) => join("src", file));
  if ([...sources, "package.json"].some((path) => changed(path) > built)) npm("run build");
}
