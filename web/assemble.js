// Puts the engine, the page's scripts and its style into one HTML file. web/build runs this.
// @ts-check

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { notices } from "./notices.js";

const [engine = "", out = ""] = process.argv.slice(2).map((folder) => resolve(folder));

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
function bundled(entry, define = {}) {
  const alias = { "straycat-engine": join(engine, "straycat.js") };
  const options = { entryPoints: [`web/src/${entry}`], bundle: true, minify: true, target: "es2022", alias, define };
  return buildSync({ ...options, write: false }).outputFiles[0]?.text ?? "";
}

const worker = bundled("worker.ts", { "import.meta.url": '"file:///"' });
const script = bundled("main.ts", { WORKER_SOURCE: JSON.stringify(worker) });
const text = notices();

/** @type {Record<string, string>} */
const parts = {
  VERSION: /^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1] ?? "",
  STYLE: bundled("page.css"),
  SCRIPT: script,
  SCRIPT_HASH: createHash("sha256").update(script).digest("base64"),
  ENGINE: gzipSync(readFileSync(join(engine, "straycat.wasm")), { level: 9 }).toString("base64"),
  NOTICES: text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const page = readFileSync("web/src/page.html", "utf8").replace(/@([A-Z_]+)@/g, (_, name) => parts[name] ?? "");

writeFileSync(join(out, "straycat-player.html"), page);
writeFileSync(join(out, "NOTICES.txt"), text);
console.log(`${join(out, "straycat-player.html")}: ${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB`);
