import { editBattleFile } from "../../muster/edit.ts";
import type { Mustering } from "../../muster/muster.ts";
import { Game } from "../../play/game.ts";
import { InputError } from "../../problems/problem.ts";
import { readBattleRecord } from "../../saves/battle.ts";
import { GAME } from "../../saves/game.ts";
import { saveText } from "../../saves/journal.ts";
import { KeptFile, KeptSave } from "../../saves/kept-file.ts";
import { saveNameOf } from "../../saves/names.ts";
import { BattleRecord, type TableSettings } from "../../saves/record.ts";
import { battleSummary, titleIn } from "./battle-summary.ts";
import { OpenDocument, type Query, type Summary } from "./document.ts";
import { create, type Stored } from "./library.ts";
import { needsNewBattle, type Tried, tryMuster, tryRevision } from "./revising.ts";
import { shelf } from "./shelf.ts";

/** A battle: the text of its file while it is mustered, and a game once it has begun. */
export class BattleDocument extends OpenDocument {
  readonly kind = GAME.name;
  readonly history: BattleRecord;
  private readonly file: KeptFile | null;
  private readonly kept: KeptSave;
  /** How many of the record's lines the save has. */
  private staged: number;
  /** The battle file as someone has edited it on disk since the battle began. */
  private strayed: string | null;
  private readonly seed = crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
  private last: (Tried<Mustering> & { readonly text: string }) | null = null;
  /** The game that the first order will begin. */
  private waiting: Game | null = null;

  constructor({ id, file, save }: Stored) {
    const record = save ? readBattleRecord(save.text, file ? saveNameOf(id) : id) : new BattleRecord(file?.text ?? "");
    const staged = save ? record.lines.length : 0;
    if (file && !record.begun) record.edit(file.text);
    const strayed = file && file.text !== record.muster ? file.text : null;
    const battleFile = file && new KeptFile(shelf, id, file);
    if (strayed !== null) battleFile?.disown(record.muster);
    const kept = new KeptSave(shelf, saveNameOf(id), save, GAME.name);
    // The battle file goes first: after a crash between the two writes, it is taken in as an edit.
    super(battleFile ? [battleFile, kept] : [kept]);
    this.history = record;
    this.file = battleFile;
    this.kept = kept;
    this.staged = staged;
    this.strayed = strayed === record.text || strayed === record.settings.passedOver ? null : strayed;
  }

  /** What the text musters to, and whatever keeps it from being fought. */
  get reading(): Tried<Mustering> {
    const { text, game } = this.history;
    if (this.last?.text !== text) {
      const { value, problems } = tryMuster(text, this.seed);
      const held = value && game && text !== game.state.setup.source;
      this.last = { text, value, problems: held ? tryRevision(game, text).problems : problems };
    }
    return this.last;
  }

  /** Null while the text does not muster. Give it orders only through `play`. */
  get game(): Game | null {
    if (this.history.game !== null) return this.history.game;
    const state = this.reading.value?.state;
    if (state === undefined) return null;
    if (this.waiting?.first !== state || this.waiting.lines.length > 0) this.waiting = new Game(state);
    return this.waiting;
  }

  get title(): string {
    return this.game?.state.setup.name ?? titleIn(this.history.text) ?? this.id;
  }

  get screen(): string {
    return this.history.begun ? "table" : "muster";
  }

  override get battleFile(): string {
    return this.history.text;
  }

  override get query(): Query | null {
    const { strayed } = this;
    if (strayed === null) return null;
    const answer = (label: string, then: () => Promise<string | null>): Query["answers"][number] => ({
      label,
      choose: async () => {
        const made = await then();
        this.strayed = null;
        this.set({ passedOver: strayed });
        return made;
      },
    });
    return {
      title: `${this.id} has been edited since this battle began.`,
      text: "The battle has not taken up the changes.",
      answers: [
        answer("Leave them", async () => null),
        answer("Start a new battle from it", () => create(titleIn(strayed) ?? this.title, { file: strayed })),
        answer("Take them up", () => this.edit(strayed)),
      ],
    };
  }

  /** Lets `work` give the game any orders, and saves them. */
  play<T>(work: (game: Game) => T): T {
    const { game } = this;
    if (game === null) throw new InputError(this.reading.problems);
    const before = game.lines.length;
    try {
      return work(game);
    } finally {
      if (game.lines.length > before) {
        if (game !== this.history.game) this.history.play(game);
        this.changed();
      }
    }
  }

  /**
   * Takes effect at once. In mid-battle it is a ruling as soon as the text musters; but other rules or another size of
   * map need a new battle, and then it resolves to the id of that copy.
   */
  async edit(text: string): Promise<string | null> {
    const { history } = this;
    if (text === history.text) return null;
    const game = history.begun ? history.game : null;
    const order = game && text !== game.state.setup.source ? tryRevision(game, text).value : undefined;
    if (game && order === null && needsNewBattle(game, text)) return create(this.title, { file: text });
    if (game && order) game.give(order);
    else history.edit(text);
    this.changed();
    return null;
  }

  set(settings: Partial<TableSettings>): void {
    this.history.set({ ...this.history.settings, ...settings });
    this.changed();
  }

  /** Makes a new battle from the same muster and table settings, and gives its id. */
  again(): Promise<string> {
    const { text, settings } = this.history;
    const fresh = new BattleRecord(text);
    fresh.set({ automatic: settings.automatic, rolls: settings.rolls });
    return create(this.title, { file: text, save: saveText(GAME.name, fresh.lines) });
  }

  async rename(title: string): Promise<void> {
    await this.edit(editBattleFile(this.history.text, [{ set: ["name"], to: title }]));
  }

  summary(): Summary {
    return battleSummary(this.title, this.game?.state);
  }

  async picture(): Promise<string | null> {
    const { game } = this;
    return game && (await import("./battle-picture.ts")).battlePicture(game.battle);
  }

  protected stage(): void {
    const { lines, muster } = this.history;
    this.file?.replace(muster);
    this.kept.add(lines.slice(this.staged));
    this.staged = lines.length;
  }
}

export function openDocument(stored: Stored): BattleDocument {
  return new BattleDocument(stored);
}
