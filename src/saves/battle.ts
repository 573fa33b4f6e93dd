import { z } from "zod";
import type { Game } from "../play/game.ts";
import { InputError } from "../problems/problem.ts";
import { GAME } from "./game.ts";
import { beginJournal, CUT_SHORT, checkEnd, writeJournal } from "./journal.ts";
import { DamagedSave, readLines } from "./lines.ts";
import { BattleRecord } from "./record.ts";

/** Opens a battle's save, whether or not the battle has begun. No rule is run. */
export function readBattleRecord(text: string, file?: string): BattleRecord {
  let record = null as BattleRecord | null;
  const last = readLines(text, GAME.name, file, (line) => {
    if (record !== null) record.replay(line);
    else if ("draft" in line) record = new BattleRecord(z.string().parse(line.draft));
    else record = new BattleRecord(beginJournal(GAME, Reflect.get(line, "first")));
  });
  if (record === null) throw new DamagedSave(file, last + 1, CUT_SHORT);
  const { game } = record;
  if (game !== null) checkEnd(file, last, () => checkGame(game));
  return record;
}

/** Looks at every force as a screen will, so that a fault shows now and not in the middle of play. */
function checkGame(game: Game): void {
  GAME.state.parse(game.state);
  const { battle } = game;
  for (const force of battle.forces) {
    battle.system.standing(battle, force);
    battle.system.card(battle, force);
  }
}

export function writeSave(game: Game): string {
  return writeJournal(GAME, game);
}

/** The game in a save, at the step where it was left, with its undo and redo. */
export function readSave(text: string, file?: string): Game {
  const { game } = readBattleRecord(text, file);
  if (game !== null) return game;
  throw new InputError([{ file, cause: "This battle is still being mustered, so there is no game in its save yet." }]);
}
