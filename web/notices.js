// The notices that the licences of our dependencies ask us to pass on, for the program and for the page.
// @ts-check

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, license: string, texts: string[] }} Dependency */

/** @param {string} command */
function output(command) {
  const [program = "", ...rest] = command.split(" ");
  return execFileSync(program, rest, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** @param {string} folder */
function licenseTexts(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name));
  return files.map((file) => readFileSync(join(folder, file.name), "utf8"));
}

/** @returns {Dependency[]} */
function crates() {
  const tree = output("cargo tree --quiet --locked --edges normal,no-proc-macro --target all --prefix none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, license: string, authors: string[], manifest_path: string }[]} */
  const all = JSON.parse(output("cargo metadata --quiet --locked --format-version 1")).packages;
  const used = all.filter(({ name, version }) => name !== "straycat" && linked.has(`${name} v${version}`));

  const luaSource = dirname(all.find(({ name }) => name === "lua-src")?.manifest_path ?? "");
  const lua = readdirSync(luaSource).find((folder) => folder.startsWith("lua-5.4")) ?? "";
  const luaNotice = readFileSync(join(luaSource, lua, "lua.h"), "utf8").split(/\/\*{20,}\n/)[1] ?? "";

  return [
    { name: lua, license: "MIT", texts: [luaNotice.split(/\*{20,}\//)[0]?.replace(/^\* ?/gm, "") ?? ""] },
    ...used.map(({ name, version, license, authors, manifest_path }) => ({
      name: `${name} ${version}`,
      license: authors.length > 0 ? `${license}; by ${authors.join(", ").replace(/ <.*?>/g, "")}` : license,
      texts: licenseTexts(dirname(manifest_path)),
    })),
  ];
}

/** @returns {Dependency[]} */
function npmPackages() {
  /** @type {Record<string, { version: string, license: string, dev?: boolean }>} */
  const all = JSON.parse(readFileSync("web/package-lock.json", "utf8")).packages;
  const used = Object.entries(all).filter(([folder, { dev }]) => folder !== "" && !dev);
  return used.map(([folder, { version, license }]) => ({
    name: `${folder.replace("node_modules/", "")} ${version}`,
    license,
    texts: licenseTexts(join("web", folder)),
  }));
}

/**
 * What the compilers link in.
 * @returns {Dependency[]}
 */
function runtimes() {
  const emscripten = output("em-config EMSCRIPTEN_ROOT").trim();
  const rust = join(output("rustc --print sysroot").trim(), "share/doc/rust/licenses");
  const rustTexts = ["MIT.txt", "Apache-2.0.txt"].map((file) => join(rust, file)).filter(existsSync);
  return [
    {
      name: "Rust's standard library",
      license: "MIT OR Apache-2.0; by The Rust Project Developers",
      texts: rustTexts.map((file) => readFileSync(file, "utf8")),
    },
    { name: "emscripten", license: "MIT OR NCSA", texts: licenseTexts(emscripten) },
    { name: "musl", license: "MIT", texts: licenseTexts(join(emscripten, "system/lib/libc/musl")) },
  ];
}

/** Each text is given once, under the names of all that it belongs to. */
export function notices() {
  const all = [...crates(), ...npmPackages(), ...runtimes()];
  /** @type {Map<string, { text: string, names: string[] }>} */
  const byWords = new Map();
  for (const { name, texts } of all) {
    for (const text of texts) {
      const words = text.replace(/\s+/g, "");
      const known = byWords.get(words) ?? { text: text.replaceAll("\r", "").trim(), names: [] };
      byWords.set(words, { ...known, names: [...known.names, name] });
    }
  }
  const list = all.map(({ name, license }) => `${name}: ${license}`).join("\n");
  const texts = [...byWords.values()].map(({ text, names }) => `${"=".repeat(79)}\n${names.join(", ")}\n\n${text}`);
  return `straycat contains this software by others.\n\n${list}\n\n${texts.join("\n\n")}\n`;
}
