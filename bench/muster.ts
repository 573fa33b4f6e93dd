// Muster in Chromium, with 200 forces on a map of 100 by 100.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeBattleFile } from "../src/index.ts";
import { meterOf, newWindow, painted, withApp } from "./app.ts";
import { generatedBattle } from "./generated.ts";
import { about, median, type Row } from "./measure.ts";

const TIMES = 15;

export function mustering(): Promise<Row[]> {
  return withApp(async (browser, server) => {
    writeFileSync(join(server.folder, "host.yaml"), writeBattleFile(generatedBattle(200, "mass", { squares: 100 })));
    const page = await newWindow(browser, server);
    await page.goto("/#/muster/host.yaml");
    const meter = await meterOf(page);
    const spent = (): Promise<number> => painted(page).then(meter);
    const rows: Row[] = [];
    const time = async (what: string, act: (turn: number) => Promise<void>): Promise<void> => {
      const marks = [await spent()];
      for (let turn = 0; turn < TIMES; turn++) marks.push(await act(turn).then(spent));
      const each = marks.slice(1).map((mark, turn) => mark - Number(marks[turn]));
      rows.push({ what, figure: `${about(median(each))} ms of processor` });
    };
    const { keyboard, mouse } = page;

    await page.locator("[data-force]").first().focus();
    await time("Another force is shown", () => keyboard.press("ArrowDown"));
    await page.locator("[data-path$=count] input").focus();
    await time("A count is changed", () => keyboard.press("ArrowUp"));
    await page.getByRole("button", { name: /^Battlefield/ }).click();
    await page.getByRole("button", { name: "Woods" }).click();
    await time("A square is painted", (turn) => mouse.click(600 + 12 * turn, 500));
    await mouse.down();
    await time("A stroke goes on", (turn) => mouse.move(600 + 12 * turn, 400));
    return rows;
  });
}
