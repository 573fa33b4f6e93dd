import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readBattleFile, systems } from "../../src/index.ts";
import { accessible, example, expect, saved, TABLET, test } from "./harness.ts";
import { battleName, cardsIn, choose, downloaded, renameTo, saveOf, upload } from "./shelf.ts";

const filesIn = (server) => readdirSync(server.folder).filter((name) => !name.startsWith("."));
const battleIn = (server, name) => readFileSync(join(server.folder, name), "utf8");

test("Home offers every system and example within its budget of script, and starts a battle by keyboard", async ({
  page,
  server,
}) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto("/", { waitUntil: "networkidle" });
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeLessThan(300_000);
  await expect(cardsIn(page, "New battle")).toContainText(systems().map(({ goodFor }) => goodFor));
  await expect(cardsIn(page, "Examples")).toHaveCount(
    readdirSync("examples").filter((name) => name.endsWith(".yaml")).length,
  );
  await expect(page.getByText(server.folder)).toBeVisible();
  await accessible(page);
  await page.getByRole("button", { name: "Credits and licences" }).click();
  await page.getByText("The rules and the catalogue").click();
  await expect(page.getByRole("dialog").getByText(/15\. COPYRIGHT NOTICE/)).toBeVisible();
  await accessible(page);
  await page.reload();
  await expect(cardsIn(page, "New battle").first()).toBeVisible();
  // The logo, Open file, the first system, the second.
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await saved(page);
  expect(battleIn(server, "new-battle.yaml")).toContain(`rules: ${systems()[1].key}`);
});

test("a battle is renamed, duplicated, downloaded, deleted and brought back", async ({ page, server }) => {
  const name = "<img src=x onerror=alert(1)>";
  writeFileSync(join(server.folder, "ford.yaml"), example("gorondar"));
  writeFileSync(join(server.folder, "ford.yaml.jsonl"), saveOf("gorondar", 6));
  await page.goto("/");
  const cards = cardsIn(page, "Your battles");
  const menu = cards.first().getByRole("button", { name: "More for" });
  await expect(cards).toContainText(["Round 1"]);
  await expect(cards.locator("img")).toBeVisible();
  await renameTo(menu, name);
  await expect(cards.getByRole("link")).toHaveText([name]);
  const files = ["img-src-x-onerror-alert-1.yaml", "img-src-x-onerror-alert-1.yaml.jsonl"];
  expect(filesIn(server)).toEqual(files);
  const { text } = await downloaded(page, () => choose(menu, "Download the battle file"));
  expect(readBattleFile(text).name).toBe(name);

  await choose(menu, "Delete");
  await expect(cards).toHaveCount(0);
  expect(filesIn(server)).toEqual([]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(cards).toContainText(["Round 1"]);
  await choose(menu, "Duplicate");
  await expect(cards).toContainText(["Round 1", "Round 1"]);
  await accessible(page);

  await choose(menu, "Delete");
  await expect(cards).toHaveCount(1);
  await page.reload();
  await page.getByRole("button", { name: "Deleted (1)" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await expect.poll(() => filesIn(server)).toHaveLength(4);
});

const OGRE = `Ogre
Large Giant
Hit Dice: 4d8+11 (29 hp)
Speed: 30 ft.
Armor Class: 16 (-1 size, -1 Dex, +5 natural, +3 hide armor), touch 8, flat-footed 16
Attack: Greatclub +8 melee (2d8+7)
`;

test("a battle file, a save, a roster and a stat block each open, and anything else is refused by name", async ({
  page,
  server,
}) => {
  const roster = "Side,Force,Count,Creature\nTown,Levy,80,militia\nHorde,Raiders,30,orc\n";
  for (const [name, text, title] of [
    ["pass.yml", example("marions-pass"), "Marion's Pass"],
    ["fought.jsonl", saveOf("marions-pass", 2), "Marion's Pass"],
    ["roster.csv", roster, "Town against Horde"],
  ]) {
    await page.goto("/#/");
    await upload(page, "Open file", name, text);
    await expect(battleName(page)).toHaveText(title);
  }
  await page.goto("/#/");
  await upload(page, "Open file", "shopping.txt", "Milk and bread.");
  await expect(page.getByRole("dialog")).toContainText("shopping.txt: There is no stat block or roster here");
  await page.keyboard.press("Escape");
  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], "Ogres.txt"));
    return carried;
  }, OGRE);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(battleName(page)).toHaveText("Ogres");
  expect(filesIn(server)).toEqual(["fought.jsonl", "ogres.yaml", "pass.yaml", "roster.yaml"]);
  expect(battleIn(server, "pass.yaml")).toBe(example("marions-pass"));
  expect(battleIn(server, "ogres.yaml")).toMatch(/creature: Ogre[\s\S]*hp: 29/i);
});

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("one of many battles is found and opened by touch", async ({ page, server }) => {
    for (let number = 30; number > 0; number--)
      writeFileSync(
        join(server.folder, `${number}.yaml`),
        example("marions-pass").replace("Marion's", `Keep ${number}`),
      );
    await page.goto("/");
    await expect(cardsIn(page, "Your battles")).toHaveCount(8);
    expect(await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    await page.getByLabel("Search your battles").fill("keep 30");
    await page.getByRole("link", { name: "Keep 30 Pass" }).tap();
    await expect(battleName(page)).toHaveText("Keep 30 Pass");
  });
});
