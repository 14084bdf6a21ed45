import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { Home, LANE, profile, serve, Tab } from "./common.js";

const home = new Home({ "yard.yaml": "map: |\n  C..........0\n  N...........\n" });
const yard = home.export("yard.yaml");

const barking = (word) => `hook("dog.turn", function()\n  say("${word}")\nend)\n`;

async function withDog(script, address = yard, context = undefined) {
  const tab = await Tab.open(address, context);
  await tab.begin();
  await tab.click("Change the game");
  await tab.shows("Dogs get tired");
  await tab.replaceCode(script);
  await tab.shows("+my-strut");
  await tab.focusGame();
  return tab;
}

async function assertSays(tab, word) {
  await tab.focusGame();
  await tab.type(".");
  await tab.page.locator("#text").getByText(word).waitFor();
}

test("an edited dog counts from the next turn, is kept, and can be reset", async () => {
  const tab = await withDog(barking("Moo"));
  await assertSays(tab, "Moo");
  await tab.replaceCode(barking("Baa"));
  await tab.shows("Reloaded");
  await assertSays(tab, "Baa");
  await tab.keeps("turn: 2");

  await tab.page.reload();
  await tab.shows("Welcome back");
  await assertSays(tab, "Baa");
  await tab.click("Change the game");
  await tab.click("Reset this file");
  await tab.click("Yes");
  await tab.hides("+my-strut");
});

test("a mistake is marked on its line, whether it is found in loading or in a turn", async () => {
  const tab = await withDog(barking("Moo"));
  await tab.replaceCode("-- one\n-- two\nlocal = 3\n");
  await tab.shows("Line 3: ");
  assert.equal(await tab.page.locator(".cm-lintRange-error").first().innerText(), "local = 3");
  await tab.replaceCode('hook("dog.turn", function(dog)\n  dog:walkTowards("A1")\nend)\n');
  await tab.shows("Kept.");
  await tab.focusGame();
  await tab.type(".");
  await tab.shows(/Line 2: .*walkToward/);
});

test("a first edit that does not load can be mended", async () => {
  const tab = await Tab.open(yard);
  await tab.begin();
  await tab.click("Change the game");
  await tab.replaceCode("local = 3");
  await tab.shows("Line 1: ");
  await tab.replaceCode(barking("Moo"));
  await tab.shows("+my-strut");
  await assertSays(tab, "Moo");
});

test("a runaway script is stopped, and the sandbox holds", async () => {
  const tab = await withDog(barking("Moo"));
  const faults = [
    ["while true do end", /instructions|too long/],
    ["local function f() return 1 + f() end f()", /calls itself|overflow|deep/],
    ["local function f() string.gsub('a', 'a', f) end f()", /calls itself|overflow|deep/],
    ["local s = 'x' while true do s = s .. s end", /memory/],
    ["io.open('/tmp/message')", /`io`/],
  ];
  for (const [lua, words] of faults) {
    await tab.replaceCode(`hook("dog.turn", function() ${lua} end)`);
    await tab.shows("Kept.");
    await tab.focusGame();
    await tab.type(".");
    await tab.page.locator("#verdict").getByText(words).waitFor();
  }
});

test("a level can be painted, solved, saved and played", async () => {
  const tab = await Tab.open(new Home({ "lane.yaml": LANE }).export("lane.yaml"));
  await tab.begin();
  await tab.click("Change the game");
  await tab.page.getByLabel("File", { exact: true }).selectOption("games/own/lane.yaml");
  await tab.click("Paint it");
  await tab.shows("Solved: par 7");
  await tab.press("ArrowRight");
  await tab.type("*");
  await tab.shows("Unwinnable");
  await tab.type(".");
  await tab.press("ArrowLeft");
  await tab.type(".");
  for (let step = 0; step < 6; step++) {
    await tab.press("ArrowRight");
  }
  await tab.type("C");
  await tab.shows("Solved: par 1");
  await tab.press("Control+s");
  await tab.page.locator(".cm-content").getByText("......CN").waitFor();
  await tab.click("Play it");
  await tab.shows("Score");
  await tab.type("e");
  await tab.keeps("outcome: won");
});

test("edits can be downloaded as files for a terminal, or as a new page without the saves", async () => {
  const tab = await withDog(barking("</script>Moo"));
  await tab.click("Save and share");
  const terminal = new Home(unzipSync(await tab.download("Download as files")));
  assert.match(terminal.straycat("run", "--mod", "my-strut", "--moves", "."), /Moo/);

  const page = await tab.download("Download as a page");
  assert.ok(!page.includes('"saves/Ada'));
  const friend = await Tab.open(pathToFileURL(new Home({ "page.html": page }).path("page.html")).href);
  await friend.begin("Bo");
  await assertSays(friend, "</script>Moo");
});

test("a link carries a mod, and leaves the reader's own work alone", async () => {
  const [site, context] = [await serve({ "/": yard }), await profile()];
  const author = await withDog(barking("Moo"), site);
  await author.click("Save and share");
  await author.click("Make a link");
  await author.shows("Copy this link");
  const link = await author.page.getByLabel("The link").inputValue();

  await (await withDog(barking("Baa"), site, context)).keeps("Baa");
  const reader = await Tab.open(link, context);
  await reader.begin();
  await assertSays(reader, "Moo");
  await reader.click("Go to my own");
  await reader.shows("Welcome back");
  await assertSays(reader, "Baa");

  await (await Tab.open(link.slice(0, -5), context)).shows("This link is damaged");
  await (await Tab.open(link + "A".repeat(20_000), context)).shows("This link is too large");
});

test("names and levels stay text, and the page may not reach the network", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const hostile = new Home({ "a.yaml": `name: "</script>${markup}"\nintro: "<!-- ${markup}"\nmap: C.N\n` });
  const site = await serve({ "/": hostile.export("a.yaml") });
  const tab = await Tab.open(site);
  await tab.begin(markup);
  await tab.click("Plain text");
  await tab.shows(`Welcome back, ${markup}`);
  assert.equal(await tab.page.locator("img").count(), 0);
  await assert.rejects(tab.page.evaluate((address) => fetch(address), site));
});

test("a broken mod can be mended after a reload", async () => {
  const tab = await withDog(barking("Moo"));
  await tab.replaceCode("local = 3");
  await tab.keeps("local = 3");
  await tab.page.reload();
  await tab.click("Mend it");
  await tab.shows("Line 1: ");
  await tab.replaceCode(barking("Baa"));
  await tab.shows("Welcome back");
  await assertSays(tab, "Baa");
});

test("a new level that was never saved outlasts a reload, and is shared and played as it is painted", async () => {
  const tab = await Tab.open(await serve({ "/": yard }));
  await tab.begin();
  await tab.click("Change the game");
  await tab.click("New level");
  await tab.shows("Editing");
  await tab.type("C");
  await tab.press("ArrowRight");
  await tab.type("N");
  await tab.keeps("CN.");
  await tab.page.reload();
  await tab.shows("Solved: par 1");

  await tab.click("Save and share");
  await tab.click("Make a link");
  await tab.shows("Copy this link");
  const friend = await Tab.open(await tab.page.getByLabel("The link").inputValue());
  await friend.begin();
  await friend.type("e");
  await friend.keeps("outcome: won");
});
