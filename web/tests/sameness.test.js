// The engine must play the same game in WebAssembly as in a terminal.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Home, repository } from "./common.js";

const home = new Home();
home.straycat("new", "game", "cellar", "--from", "roguelike");
home.straycat("new", "game", "pump", "--from", "squad");

// The engine is built for a browser's worker, and needs only this of one.
globalThis.self = Object.assign(globalThis, { location: { href: "" } });
const built = join(repository, "target/web/build/wasm32-unknown-emscripten/web");
copyFileSync(join(built, "straycat.js"), home.path("engine.mjs"));
const { default: load } = await import(pathToFileURL(home.path("engine.mjs")));
const printed = [];
const engine = await load({
  wasmBinary: readFileSync(join(built, "straycat.wasm")),
  print: (line) => printed.push(line),
});
for (const name of readdirSync(home.path("levels"), { recursive: true }).map((name) => `levels/${name}`)) {
  if (statSync(home.path(name)).isFile()) {
    engine.FS.mkdirTree(join("/straycat", name, ".."));
    engine.FS.writeFile(`/straycat/${name}`, readFileSync(home.path(name)));
  }
}

function assertSame(...words) {
  printed.length = 0;
  assert.equal(engine.callMain(["--home", "/straycat", ...words]), 0, words.join(" "));
  assert.deepEqual(JSON.parse(printed.join("\n")), JSON.parse(home.straycat(...words)), words.join(" "));
}

function randomMoves(seed, words) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return words[state % words.length];
  };
  return Array.from({ length: 60 }, next).join(" ");
}

const STRUT = "north east east south south west wait meow hiss claw choose:1";
const GAMES = [
  ["strut --level 6", STRUT, 40],
  ["strut/classic", STRUT, 10],
  ["strut/nine-yards", STRUT, 40],
  ["strut/nine-yards/night-9 --level 8", STRUT, 30],
  ["strut/nine-yards --level 5 --mod coward", STRUT, 10],
  ...["breeds", "bloodhound", "pack", "guard", "squirrels", "mud", "cones", "night", "upgrades"].map((mod) => [
    `strut --level 4 --mod ${mod}`,
    STRUT,
    10,
  ]),
  ["monster/random", "left right right up down grab fight", 30],
  ["cellar", "north east south west northeast southwest southeast northwest use:1 descend travel", 40],
  ["pump", "north east south west next next fire:E fire:N done", 10],
];

for (const [game, words, count] of GAMES) {
  test(`${count} games of ${game}`, () => {
    for (let seed = 1; seed <= count; seed++) {
      const moves = randomMoves(seed, words.split(" "));
      assertSame("run", ...game.split(" "), "--seed", String(seed * 987654321987), "--moves", moves, "--json");
    }
  });
}

test("the solver's answers, and a program's run", () => {
  for (const game of ["strut/nine-yards", "monster/random", "runcat"]) {
    assertSame("solve", game, "--seed", "3", "--threads", "1", "--json");
  }
  assertSame("run", "runcat", "--moves", "main: right right", "--json");
});
