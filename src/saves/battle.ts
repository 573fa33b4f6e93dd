// The whole life of a battle: the edits of its file while it is mustered, then the steps of its game.
import { z } from "zod";
import type { Game } from "../play/game.ts";
import { InputError } from "../problems/problem.ts";
import { GAME } from "./game.ts";
import {
  beginJournal,
  CUT_SHORT,
  checkEnd,
  NOTHING_THERE,
  replayLine,
  splice,
  storedLine,
  writeJournal,
} from "./journal.ts";
import { DamagedSave, readLines } from "./lines.ts";
import { type Splice, spliceBetween, spliced, unspliced } from "./splice.ts";

const sides = z.array(z.int().nonnegative());

/** How the table is run. A screen may keep more of its own here, under other keys. */
const tableSettings = z.looseObject({
  /** The sides that the automatic commander plays. The GM commands the rest. */
  automatic: sides,
  /** The sides whose dice are rolled by hand. */
  rolls: sides,
});

export type TableSettings = z.infer<typeof tableSettings>;

/** One undo runs back through the game's steps and on into the edits before them. */
export class BattleRecord {
  /** The battle file as it was mustered. Once the battle has begun, the game's setup has the latest text. */
  draft: string;
  settings: TableSettings = { automatic: [], rolls: [] };
  private played: Game | null = null;
  private readonly edits: Splice[] = [];
  private undone: Splice[] = [];
  private readonly written: object[] = [];
  /** How many of the game's lines are among the written ones. */
  private copied = 0;

  constructor(start: string | Game) {
    this.draft = typeof start === "string" ? start : start.first.setup.source;
    if (typeof start === "string") this.written.push({ draft: start });
    else this.play(start);
  }

  /** The lines of its save, which are only ever added to. */
  get lines(): readonly object[] {
    this.catchUp();
    return this.written;
  }

  /** Null if no game has been played from the draft as it stands. */
  get game(): Game | null {
    return this.undone.length === 0 ? this.played : null;
  }

  get begun(): boolean {
    return this.played?.canUndo ?? false;
  }

  get text(): string {
    return this.game?.state.setup.source ?? this.draft;
  }

  get canUndo(): boolean {
    return this.begun || this.edits.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0 || (this.played?.canRedo ?? false);
  }

  /** Changes the draft of a battle that has not begun. */
  edit(text: string): void {
    if (text !== this.draft) this.make(spliceBetween(this.draft, text));
  }

  /** Takes up a game. Every step that it has or is given from now on is recorded. */
  play(game: Game): void {
    this.write({ first: game.first });
    this.played = game;
    this.undone = [];
    this.copied = 0;
  }

  set(settings: TableSettings): void {
    this.write({ settings });
    this.settings = settings;
  }

  undo(): boolean {
    if (this.played?.undo()) return true;
    const edit = this.edits.pop();
    if (edit === undefined) return false;
    this.write({ undo: true });
    this.draft = unspliced(this.draft, edit);
    this.undone.push(edit);
    return true;
  }

  redo(): boolean {
    const edit = this.undone.pop();
    if (edit === undefined) return this.played?.redo() ?? false;
    this.write({ redo: true });
    this.draft = spliced(this.draft, edit);
    this.edits.push(edit);
    return true;
  }

  /** Takes in a line of a save. */
  replay(line: object): void {
    if ("edit" in line && !this.begun) this.make(splice.parse(line.edit));
    else if ("settings" in line) this.set(tableSettings.parse(line.settings));
    else if ("first" in line) this.play(beginJournal(GAME, line.first));
    else if ("undo" in line || "redo" in line) {
      if (!("undo" in line ? this.undo() : this.redo())) throw new Error(NOTHING_THERE);
    } else if (this.game === null) throw new Error("this step comes before the battle has begun.");
    else replayLine(GAME, this.game, line);
  }

  private make(edit: Splice): void {
    this.write({ edit });
    this.draft = spliced(this.draft, edit);
    this.edits.push(edit);
    this.undone = [];
    this.played = null;
  }

  private write(line: object): void {
    this.catchUp();
    this.written.push(line);
  }

  private catchUp(): void {
    if (this.played === null) return;
    for (const line of this.played.lines.slice(this.copied)) this.written.push(storedLine(line));
    this.copied = this.played.lines.length;
  }
}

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
