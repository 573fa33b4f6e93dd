import { readBattleFile } from "../../src/muster/read.ts";
import { ASH_DRAKE, MARSH_RAIDER } from "../stat-blocks.ts";
import { accessible, example, expect, TABLET, test } from "./harness.ts";
import { armies, card, enter, field, onDisk, search, show } from "./muster.ts";
import { battleName, choose } from "./shelf.ts";
import { chronicle, counterAt, proceed, squareAt } from "./table.ts";

const FORD = `# Our ford.
map: { width: 12, height: 8 }
turnOrder: [Levy, Raiders]
sides:
  - name: Town
    forces:
      - name: Levy # farmers
        troops: [{ count: 100, creature: human warrior }]
  - name: Horde
    forces:
      - { name: Raiders, troops: [{ count: 100, creature: orc }] }
`;
const LEVY = "sides/0/forces/0";
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

test("a force is raised, armed, led, renamed and split, and the file keeps its comments", async ({
  page,
  server,
  openFile,
}) => {
  await openFile("muster", "ford.yaml", FORD);
  await expect(card(page)).toBeVisible();
  await page.keyboard.press("/");
  await page.keyboard.type("300 hobgoblins\n");
  await expect(card(page)).toContainText("400 soldiers");
  await page.keyboard.press("Control+z");
  await expect(card(page)).toContainText("100 soldiers");
  await page.keyboard.press("Control+y");

  await button(page, /^Hobgoblin/).click();
  await enter(field(page, `${LEVY}/troops/1/weapon`), "greataxe");
  await enter(field(page, `${LEVY}/troops/1/mount`), "worg");
  await expect(button(page, /^Hobgoblin/)).toContainText(/on worg.*Greataxe/);

  await button(page, "Paste stat block").click();
  await page.getByRole("dialog").getByRole("textbox").fill(MARSH_RAIDER);
  await button(page, "Add troops").click();
  await button(page, "Paste the general's stat block").click();
  await page.getByRole("dialog").getByRole("textbox").fill(ASH_DRAKE);
  await button(page, "Make general").click();
  await enter(page.getByLabel("Name of the force"), "Fyrd");
  await accessible(page);
  await button(page, "Split").click();
  await page.getByRole("radio", { name: "By kind" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Split" }).click();

  const text = await onDisk(page, server);
  const { sides, turnOrder } = readBattleFile(text);
  expect(text).toMatch(/^# Our ford.[\s\S]*name: Fyrd # farmers/);
  expect(turnOrder).toEqual(["Fyrd", "Hobgoblin warrior", "Marsh Raider, 2nd-Level Warrior", "Raiders"]);
  expect(sides[0].forces[0].general).toEqual({ creature: "Ash Drake" });
  expect(sides[0].forces[1].troops).toEqual([
    { count: 300, creature: "hobgoblin warrior", weapon: "greataxe", mount: "worg" },
  ]);
});

test("a wrong value stays as it was typed, with its reason and the focus, until it is mended", async ({
  page,
  server,
  openFile,
}) => {
  await openFile("muster", "ford.yaml", FORD);
  const level = field(page, `${LEVY}/general/level`);
  await enter(level, "ninth");
  await expect(level).toBeFocused();
  await expect(level).toHaveAccessibleDescription(/must be a whole number/);
  await expect(card(page)).toContainText("100 soldiers");

  await onDisk(page, server);
  await page.reload();
  await show(page, "Raiders");
  await button(page, "To the table").click();
  await expect(level).toBeFocused();
  await expect(level).toHaveValue("ninth");
  await button(page, "Dismiss the general").click();
  expect(await onDisk(page, server)).toBe(FORD);

  await show(page, "Battle file");
  await page.getByLabel("The battle file's text").fill(FORD.replace("  - name: Horde", "\t- name: Horde"));
  await page.keyboard.press("Tab");
  await expect(button(page, /^line 9: .*tab/)).toBeVisible();
  await button(page, "Undo").click();
  await expect(armies(page)).toContainText("Raiders");
});

test("a general keeps the figures that the troops gave, and is folded away under rules that ignore generals", async ({
  page,
  server,
  openFile,
}) => {
  await openFile("muster", "ford.yaml", FORD.replace("human warrior", "ogre"));
  await enter(field(page, `${LEVY}/general/name`), "Grum");
  const { general } = readBattleFile(await onDisk(page, server)).sides[0].forces[0];
  expect(general).toEqual({ name: "Grum", level: 4, bab: 3, initiative: -1, fort: 6 });

  await page.getByRole("radio", { name: "Hyper-Simplified" }).click();
  await expect(field(page, `${LEVY}/general/name`)).toBeHidden();
  await button(page, /^General and Drill Ignored under Hyper-Simplified/).click();
  await expect(field(page, `${LEVY}/general/name`)).toHaveValue("Grum");
  await page.getByRole("radio", { name: "Mass Combat" }).click();
  await expect(button(page, /Ignored under/)).toBeHidden();
  await expect(field(page, `${LEVY}/drill`)).toBeVisible();
});

test("a force too large for the rules is divided", async ({ page, openFile }) => {
  await openFile(
    "muster",
    "ford.yaml",
    `rules: grand\n${FORD.replace("count: 100", "count: 6000").replace(/12.*8/, "30, height: 20")}`,
  );
  await page.getByRole("radio", { name: "Mass Combat" }).click();
  await expect(armies(page).getByRole("button", { name: /^Levy \d 2,000/ })).toHaveCount(3);
  await enter(search(page), "1,000 goblins");
  await button(page, "Divide it into 2").click();
  await expect(page.getByText("Live odds")).toBeVisible();
});

test("an edit in mid-battle is a ruling, and says so", async ({ page, openFile }) => {
  await openFile("table", "ford.yaml", FORD);
  await proceed(page);
  const before = await chronicle(page).innerText();
  await page.getByRole("link", { name: "Muster", exact: true }).click();
  await expect(page.getByRole("note")).toContainText("an edit here is a GM's ruling");
  await enter(page.getByLabel("Name of the force"), "Fyrd");
  await button(page, "To the table").click();
  await expect(page.locator("[data-counter=Fyrd]")).toBeVisible();
  expect(await chronicle(page).innerText()).not.toBe(before);
});

test("the battlefield is painted, built on and deployed with the mouse and the keys", async ({
  page,
  server,
  openFile,
}) => {
  await openFile("muster", "ford.yaml", FORD);
  await show(page, "Battlefield");
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  };
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await button(page, "Water").click();
  await drag(await squareAt(page, 5, 0), await squareAt(page, 5, 7));
  await keys("d");
  await drag(await counterAt(page, "Levy"), await squareAt(page, 5, 1));
  await expect(page.getByText("Levy at [5, 1] would stand in water.")).toBeVisible();
  await drag(await counterAt(page, "Levy"), await squareAt(page, 3, 1));
  // The cursor starts from the middle of the map, at [6, 4].
  await keys("4", "ArrowDown", "Enter", "g", "ArrowUp", "Enter", "l", "ArrowRight", "Enter");
  await expect(field(page, "map/labels/0/name")).toBeFocused();
  await page.keyboard.type("Crow Hill\n");

  const choosing = page.waitForEvent("filechooser");
  await button(page, "Background picture").click();
  await (await choosing).setFiles({ name: "map.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(button(page, "Change the picture")).toBeVisible();
  await accessible(page);

  const { map, sides } = readBattleFile(await onDisk(page, server));
  expect(map.rows).toEqual(Array.from({ length: 8 }, (_, y) => (y === 5 ? ".....~T....." : ".....~......")));
  expect(map.labels).toEqual([{ name: "Crow Hill", at: [7, 4] }]);
  expect(map.picture).toMatch(/^data:image\/jpeg/);
  expect(sides[0]).toMatchObject({ forces: [{ at: [3, 1] }], structures: [{ kind: "gate", at: [6, 3] }] });
});

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("every page fits and passes axe, and a force is deployed by two taps", async ({ page, server, openFile }) => {
    await openFile("muster", "siege.yaml", example("gorondar"));
    for (const name of ["Mages", "Aurilia", "Add a force", "Rule options", "Creatures", "Battle file", "Battlefield"]) {
      await show(page, name);
      const spilling = await page
        .locator("main, main > * > *, main > * > * > *")
        .evaluateAll((all) =>
          all
            .filter(
              (one) =>
                one.clientWidth > 1 && one.scrollWidth > one.clientWidth + 1 && !one.querySelector("[data-sheet]"),
            )
            .map((one) => one.className),
        );
      expect(spilling).toEqual([]);
      await accessible(page);
    }
    await page.touchscreen.tap(...(await counterAt(page, "Mages")));
    await page.touchscreen.tap(...(await squareAt(page, 4, 4)));
    expect(await onDisk(page, server)).toBe(example("gorondar").replace("at: [9, 11]", "at: [4, 4]"));
  });
});

test("a new battle opens on its first force, though a deleted one of its name was left on another page", async ({
  page,
}) => {
  await page.goto("/");
  await button(page, /^Mass Combat/).click();
  await show(page, "Rule options");
  await expect(search(page)).toBeHidden();
  const address = page.url();
  await choose(battleName(page), "Delete");
  await button(page, /^Mass Combat/).click();
  await expect(page).toHaveURL(address);
  await expect(search(page)).toBeVisible();
});
