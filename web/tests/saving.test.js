import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { Home, LANE, profile, Tab } from "./common.js";

const home = new Home({ "lane.yaml": LANE, "other/lane.yaml": LANE });
const [lane, monster] = [home.export("lane.yaml"), home.export("monster")];

async function afterTwoSteps(context) {
  const tab = await Tab.open(lane, context);
  await tab.begin();
  await tab.type("ee");
  await tab.keeps("turn: 2");
  return tab;
}

test("a reload goes on where the game stood", async () => {
  const tab = await afterTwoSteps();
  await tab.page.reload();
  await tab.shows("Welcome back, Ada");
  await tab.shows(/Turn +2/);
});

test("a tab that another has overtaken catches up, and overwrites nothing", async () => {
  const context = await profile();
  const [first, second] = [await afterTwoSteps(context), await Tab.open(lane, context)];
  await second.shows(/Turn +2/);
  await second.type("ee");
  await second.keeps("turn: 4");
  await first.type(".");
  await first.shows(/Turn +4/);
});

test("two games of one name share nothing, but a new export of the same one keeps the saves", async () => {
  const context = await profile();
  await afterTwoSteps(context);
  await (await Tab.open(home.export("other/lane.yaml"), context)).shows("your name");
  await (await Tab.open(home.export("lane.yaml"), context)).shows("Welcome back, Ada");
});

test("downloaded saves open in a terminal", async () => {
  const tab = await Tab.open(monster);
  await tab.begin();
  await tab.type("right grab\n");
  await tab.keeps("turn: 2");
  await tab.click("Save and share");
  const teacher = new Home(unzipSync(await tab.download("Download saves")));
  assert.match(teacher.straycat("scores", "monster"), /Ada/);
  assert.equal(JSON.parse(teacher.straycat("run", "monster", "--name", "Ada", "--load", "--json")).turn, 2);
});

test("a terminal's save can be uploaded, and replaces another only if the player agrees", async () => {
  const saveAfter = (moves) => {
    home.straycat("run", "monster", "--name", "Bo", "--save", "--moves", moves);
    return readFileSync(home.path("saves/Bo.yaml"));
  };
  const tab = await Tab.open(monster);
  await tab.shows("your name");
  await tab.click("Save and share");
  await tab.upload("Bo.yaml", saveAfter("right grab"));
  await tab.shows("Uploaded. Players: Bo.");
  await tab.upload("class.zip", Buffer.from(zipSync({ "home/saves/Bo.yaml": saveAfter("right") })));
  await tab.shows("This replaces saves that are here now: saves/Bo.yaml");
  await tab.click("No");
  await tab.shows("Nothing has changed.");
  await tab.keeps("turn: 2");
});

test("a damaged or huge upload is refused", async () => {
  const tab = await Tab.open(monster);
  await tab.shows("your name");
  await tab.click("Save and share");
  const refusals = [
    ["a.zip", Buffer.from("not a zip"), "it is damaged"],
    ["b.zip", zipSync({ "saves/Bo.yaml": new Uint8Array(21e6) }), "it is too large"],
    ["c.zip", zipSync({ "saves/../scripts/a.yaml": new Uint8Array(1) }), "there are no saves in it"],
    ["Bo (1).yaml", Buffer.from("format: 3\n"), "has been renamed"],
    ["Bo.yaml", Buffer.from("format: 3\nname: Bo\n"), "saves/Bo.yaml"],
  ];
  for (const [name, bytes, reason] of refusals) {
    await tab.upload(name, Buffer.from(bytes));
    await tab.shows(new RegExp(`was not taken.*${reason}`));
  }
});
