import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { Game, muster } from "../src/index.ts";
import { Folder } from "../src/node/folder.ts";
import { readBattleRecord } from "../src/saves/battle.ts";
import { KeptFile, KeptSave } from "../src/saves/kept-file.ts";
import { withoutTornLine } from "../src/saves/lines.ts";
import { BattleRecord } from "../src/saves/record.ts";
import { shelfAt } from "../src/web/store/server-shelf.ts";
import type { Server } from "./server.ts";

export interface CrashReport {
  acknowledged: number;
  /** Kills after which the disk held more than had been acknowledged: they fell inside a save. */
  caughtWriting: number;
  tornLines: number;
  faults: string[];
}

const BATTLE = readFileSync("examples/gorondar.yaml", "utf8");
/** Large writes keep the server on the disk for most of its time, which is where a kill should find it. */
const PADDING = `# ${"x".repeat(400_000)}\n`;

/** Plays and saves without a pause, through the app's own client, while the server is killed and started again. */
export async function crashInMidSave(server: Server, kills: number): Promise<CrashReport> {
  const report: CrashReport = { acknowledged: 0, caughtWriting: 0, tornLines: 0, faults: [] };
  await server.start();
  const [shelf, disk] = [shelfAt(server.url), new Folder(server.folder)];
  for (let kill = 0; kill < kills; kill++) {
    const game = new Game(muster(BATTLE, { seed: kill }).state);
    const record = new BattleRecord(game);
    const file = new KeptFile(shelf, `${kill}.yaml`, null);
    const save = new KeptSave(shelf, `${kill}.jsonl`, null, "battle");
    const shown = { file: "", save: "", lines: 0 };
    let staged = 0;
    const saveAStep = async (): Promise<void> => {
      const order = game.automaticOrder();
      if (order === null) game.undo();
      else game.give(order);
      record.set({ ...record.settings, padding: PADDING });
      save.add(record.lines.slice(staged));
      staged = record.lines.length;
      await save.flush();
      Object.assign(shown, { save: save.text, lines: staged });
      report.acknowledged++;
      file.replace(`${BATTLE}${PADDING}# ${staged}\n`);
      await file.flush();
      shown.file = file.text;
    };
    const fault = (what: string): number => report.faults.push(`Kill ${kill + 1}: ${what}.`);

    await saveAStep();
    let dying = false;
    const killed = pause(5 + 60 * Math.random()).then(() => {
      dying = true;
      return server.kill();
    });
    try {
      for (;;) await saveAStep();
    } catch (error) {
      if (!dying) throw error;
    }
    await killed;

    const left = { file: (await disk.read(file.name))?.text, save: (await disk.read(save.name))?.text ?? "" };
    if (left.file !== shown.file && left.file !== file.text) fault("the battle file is neither the old nor the new");
    if (!left.save.startsWith(shown.save) || readBattleRecord(left.save).lines.length < shown.lines)
      fault("an acknowledged step is lost");
    if (left.file !== shown.file || left.save !== shown.save) report.caughtWriting++;
    if (withoutTornLine(left.save) !== left.save) report.tornLines++;

    await server.start();
    for (const kept of [save, file]) {
      await kept.flush();
      if ((await disk.read(kept.name))?.text !== kept.text) fault(`${kept.name} is wrong after the retry`);
    }
  }
  return report;
}
