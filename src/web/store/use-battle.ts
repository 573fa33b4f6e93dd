import { useMemo } from "react";
import type { BattleState } from "../../battle/battle.ts";
import type { Order } from "../../battle/orders.ts";
import type { Mustering } from "../../muster/muster.ts";
import type { Game, Result, Table } from "../../play/game.ts";
import type { Problem } from "../../problems/problem.ts";
import { GAME } from "../../saves/game.ts";
import { saveText } from "../../saves/journal.ts";
import { BattleRecord, type TableSettings } from "../../saves/record.ts";
import { attempt } from "../app/attempt.ts";
import { go } from "../app/route.ts";
import { toast } from "../kit/index.ts";
import { BattleDocument } from "./battle-document.ts";
import { create } from "./library.ts";
import { useDocument } from "./use-document.ts";

/** These keep their identity for as long as the battle is open, and each is saved at once. */
export interface BattleActions {
  /** In mid-battle this is a ruling, or starts a copy when the rules or the map's size change. */
  edit(text: string): void;
  /** The first order that is carried out begins the battle. */
  give(order: Order, table?: Table): Result;
  /** For many orders at a time: `play((game) => game.playOn())`. */
  play<T>(work: (game: Game) => T): T;
  undo(): void;
  redo(): void;
  setSettings(settings: Partial<TableSettings>): void;
  /** Opens the same muster as a new battle with new dice, and leaves this one as it is. */
  fightAgain(): void;
}

export interface OpenBattle extends BattleActions {
  /** Its file's name. */
  readonly id: string;
  readonly text: string;
  /** What the text musters to, or null with its `problems`. Worked out only when asked for. */
  readonly mustered: Mustering | null;
  readonly problems: readonly Problem[];
  /** Null while a battle that has not begun does not muster. It changes in place: memoise on `state`. */
  readonly game: Game | null;
  readonly state: BattleState | null;
  readonly begun: boolean;
  readonly settings: TableSettings;
}

/** Puts a game on the shelf as a battle of its own, and shows it on the table. */
export function openAsNewBattle(game: Game, settings: TableSettings): void {
  const record = new BattleRecord(game);
  record.set(settings);
  attempt(async () => go("table", await create(game.state.setup.name, { save: saveText(GAME.name, record.lines) })));
}

function actionsOf(document: BattleDocument): BattleActions {
  return {
    edit: (text) =>
      attempt(async () => {
        const copy = await document.edit(text);
        if (copy === null) return;
        go("muster", copy);
        toast("Other rules or another size of map make a new battle. The one that had begun is kept as it was.");
      }),
    give: (order, table) => document.play((game) => game.give(order, table)),
    play: (work) => document.play(work),
    undo: document.undo,
    redo: document.redo,
    setSettings: (settings) => document.set(settings),
    fightAgain: () => attempt(async () => go("table", await document.again())),
  };
}

/** The battle that the screen shows. The component is drawn again at each change to it. */
export function useBattle(): OpenBattle {
  const document = useDocument();
  if (!(document instanceof BattleDocument)) throw new Error("This screen shows only a battle.");
  const actions = useMemo(() => actionsOf(document), [document]);
  const { id, game, history } = document;
  return {
    ...actions,
    id,
    text: history.text,
    get mustered() {
      return document.reading.value;
    },
    get problems() {
      return document.reading.problems;
    },
    game,
    state: game?.state ?? null,
    begun: history.begun,
    settings: history.settings,
  };
}
