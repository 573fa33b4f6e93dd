// The whole life of a battle: the edits of its file while it is mustered, then the steps of its game.
import { z } from "zod";
import type { Game, Step } from "../play/game.ts";
import { Draft } from "./draft.ts";
import { GAME } from "./game.ts";
import { beginJournal, NOTHING_THERE, replayLine, splice, storedLine } from "./journal.ts";
import { type Splice, spliceBetween } from "./splice.ts";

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
  settings: TableSettings = { automatic: [], rolls: [] };
  private readonly draft: Draft;
  private played: Game | null = null;
  /** Edits in mid-battle that do not muster yet, and so are no ruling. They lapse at the next revision. */
  private unfinished: { readonly draft: Draft; readonly after?: Step; readonly over?: Step } | null = null;
  private readonly written: object[] = [];
  /** How many of the game's lines are among the written ones. */
  private copied = 0;

  constructor(start: string | Game) {
    this.draft = new Draft(typeof start === "string" ? start : start.first.setup.source);
    if (typeof start === "string") this.written.push({ draft: start });
    else this.play(start);
  }

  /** The lines of its save, which are only ever added to. */
  get lines(): readonly object[] {
    this.catchUp();
    return this.written;
  }

  /** Null if no game has been played from the muster as it stands. */
  get game(): Game | null {
    return this.draft.canRedo ? null : this.played;
  }

  get begun(): boolean {
    return this.played?.canUndo ?? false;
  }

  /** The battle file as it stands. */
  get text(): string {
    return this.revision?.text ?? this.game?.state.setup.source ?? this.draft.text;
  }

  /** The battle file as it was before the battle began. */
  get muster(): string {
    return this.draft.text;
  }

  get canUndo(): boolean {
    return this.begun || this.draft.canUndo;
  }

  get canRedo(): boolean {
    return Boolean(this.latest?.canRedo || this.played?.canRedo);
  }

  /** Changes the text. In mid-battle the game goes on as it was until a ruling takes the text up. */
  edit(text: string): void {
    if (text !== this.text) this.make(spliceBetween(this.text, text));
  }

  /** Takes up a game. Every step that it has or is given from now on is recorded. */
  play(game: Game): void {
    this.write({ first: game.first });
    this.draft.settle();
    this.played = game;
    this.copied = 0;
  }

  set(settings: TableSettings): void {
    this.write({ settings });
    this.settings = settings;
  }

  undo(): boolean {
    return this.latest?.undo() ? this.write({ undo: true }) : (this.played?.undo() ?? false);
  }

  redo(): boolean {
    return this.latest?.redo() ? this.write({ redo: true }) : (this.played?.redo() ?? false);
  }

  /** Takes in a line of a save. */
  replay(line: object): void {
    if ("edit" in line) this.make(splice.parse(line.edit));
    else if ("settings" in line) this.set(tableSettings.parse(line.settings));
    else if ("first" in line) this.play(beginJournal(GAME, line.first));
    else if ("undo" in line || "redo" in line) {
      if (!("undo" in line ? this.undo() : this.redo())) throw new Error(NOTHING_THERE);
    } else if (this.game === null) throw new Error("this step comes before the battle has begun.");
    else replayLine(GAME, this.game, line);
  }

  private get revision(): Draft | undefined {
    const { unfinished } = this;
    return unfinished && this.begun && unfinished.over === this.lastRevised ? unfinished.draft : undefined;
  }

  private get lastRevised(): Step | undefined {
    return this.played?.steps.findLast(({ order }) => order.type === "revise");
  }

  /** The text whose edits are more recent than any step, if there is one. */
  private get latest(): Draft | undefined {
    if (!this.begun) return this.draft;
    return this.unfinished?.after === this.played?.steps.at(-1) ? this.revision : undefined;
  }

  private make(edit: Splice): void {
    this.write({ edit });
    const draft = this.begun ? (this.revision ?? new Draft(this.text)) : this.draft;
    draft.edit(edit);
    if (this.begun) this.unfinished = { draft, after: this.played?.steps.at(-1), over: this.lastRevised };
    else this.played = this.unfinished = null;
  }

  private write(line: object): true {
    this.catchUp();
    this.written.push(line);
    return true;
  }

  private catchUp(): void {
    if (this.played === null) return;
    for (const line of this.played.lines.slice(this.copied)) this.written.push(storedLine(line));
    this.copied = this.played.lines.length;
  }
}
