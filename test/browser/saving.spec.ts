import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSave } from "../../src/index.ts";
import { accessible, example, expect, saved, test } from "./harness.ts";
import { battleName, downloaded, renameTo, saveOf } from "./shelf.ts";
import { chronicle, proceed } from "./table.ts";

const read = (server, name) => readFileSync(join(server.folder, name), "utf8");
const stepsIn = (server, name = "ford.jsonl") => readSave(read(server, name)).steps.length;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const FORD = `# My own notes.\n${example("marions-pass").replace("name: Marion's Pass", "name: Ford # for now")}`;

test("a hand-written file is untouched by opening, keeps its comments, and undoes after a reload", async ({
  page,
  server,
  openFile,
}) => {
  await openFile("muster", "ford.yaml", FORD);
  expect(readdirSync(server.folder)).toEqual(["ford.yaml"]);
  await renameTo(battleName(page), "FORD!");
  await saved(page);
  expect(read(server, "ford.yaml")).toBe(FORD.replace("name: Ford", "name: FORD!"));
  await page.reload();
  await press(page, "Undo");
  await expect(battleName(page)).toHaveText("Ford");
  await saved(page);
  expect(read(server, "ford.yaml")).toBe(FORD);
});

test("a failed save is shown, can be downloaded, and is retried until the server is back", async ({
  page,
  server,
  openFile,
}) => {
  await openFile("muster", "ford.jsonl", saveOf("gorondar", 6));
  await server.kill();
  await press(page, "Undo");
  await press(page, "Undo");
  await expect(page.getByRole("alert").first()).toContainText("is not saved. The Warmuster server is not answering");
  await accessible(page);
  const { text } = await downloaded(page, () => press(page, "Download"));
  expect([readSave(text).steps.length, stepsIn(server)]).toEqual([4, 6]);
  await page.getByRole("link", { name: "Warmuster: home" }).click();
  await expect(page.getByRole("alert").first()).toContainText("is not saved.");
  await server.start();
  await expect.poll(() => stepsIn(server)).toBe(4);
  await page.goBack();
  await press(page, "Redo");
  await expect.poll(() => stepsIn(server)).toBe(5);
});

test("of two tabs, the later is stopped and can keep both", async ({ page, context, server, openFile }) => {
  await openFile("muster", "ford.yaml", FORD);
  const other = await context.newPage();
  await other.goto(page.url());
  await saved(other);
  await renameTo(battleName(page), "FORD");
  await saved(page);
  await renameTo(battleName(other), "Ford?");
  await expect(other.getByRole("alert").first()).toContainText("changed in another tab or on disk");
  await press(other, "Keep both");
  await saved(other);
  await expect(other).toHaveURL(/ford-copy\.yaml$/);
  expect(read(server, "ford.yaml")).toContain("name: FORD #");
  expect(read(server, "ford-copy.yaml")).toContain("name: Ford? #");
});

test("an edit on disk is never overwritten, and is taken in as a step that can be undone", async ({
  page,
  server,
  openFile,
}) => {
  const byHand = (name) => writeFileSync(join(server.folder, "ford.yaml"), FORD.replace("name: Ford", `name: ${name}`));
  await openFile("muster", "ford.yaml", FORD);
  await renameTo(battleName(page), "FORD");
  await saved(page);
  byHand("By hand");
  await press(page, "Undo");
  await press(page, "Reload and drop mine");
  await expect(battleName(page)).toHaveText("By hand");
  byHand("By hand again");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(battleName(page)).toHaveText("By hand again");
  await press(page, "Undo");
  await expect(battleName(page)).toHaveText("FORD");
});

test("a battle file edited after its battle began is put to the GM, and taken up as a ruling", async ({
  page,
  server,
  openFile,
}) => {
  const edited = example("marions-pass").replace("name: Marion's Pass", "name: By hand");
  writeFileSync(join(server.folder, "ford.yaml.jsonl"), saveOf("marions-pass", 2));
  await openFile("muster", "ford.yaml", edited);
  await expect(battleName(page)).toHaveText("Marion's Pass");
  await press(page, "Take them up");
  await expect(battleName(page)).toHaveText("By hand");
  await saved(page);
  expect(readSave(read(server, "ford.yaml.jsonl")).steps.map(({ order }) => order.type)[2]).toBe("revise");
  expect(read(server, "ford.yaml")).toBe(edited);
});

test("a torn save opens; a damaged or newer one is named, left alone, and rescued as a copy", async ({
  page,
  server,
  openFile,
}) => {
  const whole = saveOf("gorondar", 6);
  await openFile("muster", "ford.jsonl", `${whole}{"order":{"ty`);
  await press(page, "Undo");
  await expect.poll(() => stepsIn(server)).toBe(5);

  const damaged = whole.split("\n").with(5, "{oops").join("\n");
  const newer = whole.replace('"format":1', '"format":2');
  appendFileSync(join(server.folder, "damaged.jsonl"), damaged);
  appendFileSync(join(server.folder, "newer.jsonl"), newer);
  await page.goto("/#/table/newer.jsonl");
  await expect(page.getByRole("alert")).toContainText("newer.jsonl:1: This save is in format 2");
  await page.goto("/#/table/damaged.jsonl");
  await expect(page.getByRole("alert")).toContainText("damaged.jsonl:6: This save is damaged");
  await accessible(page);
  await press(page, "Copy what comes before line 6");
  await saved(page);
  expect(stepsIn(server, "damaged-rescued.jsonl")).toBe(3);
  expect([read(server, "damaged.jsonl"), read(server, "newer.jsonl")]).toEqual([damaged, newer]);
});

test("after a killed server and a reload, the table is at the same step, with its undo", async ({
  page,
  server,
  openFile,
}) => {
  await openFile("table", "ford.yaml", FORD);
  await proceed(page);
  await proceed(page);
  await saved(page);
  const [story, steps] = [await chronicle(page).textContent(), stepsIn(server, "ford.yaml.jsonl")];
  await server.kill();
  await server.start();
  await page.reload();
  await expect(chronicle(page)).toHaveText(story);
  await press(page, "Undo");
  await saved(page);
  expect([stepsIn(server, "ford.yaml.jsonl"), read(server, "ford.yaml")]).toEqual([steps - 1, FORD]);
});
