import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { Home, LANE, profile, serve, Tab } from "./common.js";

const home = new Home({ "lane.yaml": LANE });
const lane = home.export("lane.yaml");

test("the page of all the games is under 6 MB, offers each, and asks nothing of the network", async () => {
  const [page, context, requests] = [home.export(), await profile({ offline: true }), []];
  context.on("request", (request) => requests.push(request.url()));
  const tab = await Tab.open(page, context);
  await tab.shows("your name");
  await tab.type("Ada\n");
  await tab.shows(/Nine Yards[\s\S]*Text Monster[\s\S]*Run the Cat/);
  assert.deepEqual(
    requests.filter((address) => !/^(blob|data):/.test(address)),
    [page],
  );
  assert.ok(statSync(new URL(page)).size < 6e6);
});

test("a yard of Nine Yards can be won", async () => {
  const tab = await Tab.open(home.export("strut/nine-yards"));
  await tab.begin();
  await tab.shows(/seed \d+/);
  const [, seed] = /seed (\d+)/.exec(await tab.text());
  await tab.play(JSON.parse(home.straycat("solve", "strut/nine-yards", "--seed", seed, "--json")).moves);
  await tab.shows(/left[\s\S]*right/i);
  await tab.keeps("outcome: won");
});

test("Text Monster can be won", async () => {
  const tab = await Tab.open(home.export("monster/original"));
  await tab.begin();
  await tab.type(`${JSON.parse(home.straycat("solve", "monster/original", "--json")).moves}\n`);
  await tab.keeps("outcome: won");
});

test("Run the Cat can be won in plain text, and on the screen", async () => {
  const tab = await Tab.open(home.export("runcat"));
  await tab.begin();
  await tab.shows("Run");
  await tab.click("Plain text");
  await tab.shows("Welcome back");
  await tab.type(`${home.straycat("solve", "runcat").trim().split("\n").at(-1)}\n`);
  await tab.keeps("cleared: true");
  await tab.click("Plain text");
  await tab.page.locator("#screen").waitFor();
});

test("there are hints, undo, and travel by a click", async () => {
  const tab = await Tab.open(lane);
  await tab.begin();
  await tab.type("g");
  await tab.shows(/east/i);
  await tab.type("ee");
  await tab.shows(/Turn +2/);
  await tab.type("u");
  await tab.shows(/Turn +1/);
  const ruler = await tab.page.locator("#text div", { hasText: "╭" }).getByText(/^E$/).boundingBox();
  await tab.page.mouse.click(ruler.x + ruler.width / 2, ruler.y + 2.5 * ruler.height);
  await tab.shows(/Turn +4/);
});

test("the screen follows the window's size", async () => {
  const tab = await Tab.open(lane);
  await tab.begin();
  const columns = () => tab.page.locator("canvas").evaluate((canvas) => canvas.width);
  assert.ok((await columns()) > 100);
  await tab.page.setViewportSize({ width: 700, height: 600 });
  await tab.page.waitForFunction(() => document.querySelector("canvas").width === 80);
});

test("a phone plays by touch alone", async () => {
  const phone = await profile({ viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true });
  const tab = await Tab.open(lane, phone);
  const tap = (name) => tab.page.getByRole("button", { name }).first().tap();
  await tab.page.getByLabel("Type here").fill("Ada");
  await tap("Send");
  await tap(/^No/);
  await tap("meow");
  await tab.shows("You meow");
  for (let step = 0; step < 7; step++) {
    await tap("Right");
  }
  await tab.keeps("outcome: won");
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("it plays in a frame that may not store anything, and says that it cannot", async () => {
  const frame = '<iframe sandbox="allow-scripts" src="/game" width="900" height="600"></iframe>';
  const outer = await Tab.open(await serve({ "/": frame, "/game": lane }));
  const inner = new Tab(outer.page.frames()[1]);
  await inner.shows("will not keep your saves");
  await inner.shows("your name");
  await inner.focusGame();
  await outer.type("Ada\nnee");
  await inner.shows(/Turn +2/);
});

test("a page of one game offers no other", async () => {
  const own = new Home();
  own.straycat("new", "game", "pump", "--from", "squad");
  const tab = await Tab.open(own.export("pump"));
  await tab.begin();
  await tab.shows("3 steps");
  await tab.type("o");
  await tab.shows("What will it be");
  assert.doesNotMatch(await tab.text(), /Nine Yards|Text Monster/);
});
