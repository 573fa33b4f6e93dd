import { Roller } from "../../dice/roller.ts";
import { chronicle } from "../../play/chronicle.ts";
import type { Game } from "../../play/game.ts";
import { writeSave } from "../../saves/battle.ts";
import { GAME } from "../../saves/game.ts";
import { headerLine, sealedLines } from "../../saves/lines.ts";
import { aftermathLines, aftermathOf } from "../aftermath.ts";
import { heading, remarksOn } from "../heading.ts";
import { loadBattle } from "../load.ts";
import { freshSeed } from "../options.ts";
import type { Common } from "../program.ts";
import { saver } from "../saving.ts";
import { storyLines } from "../story.ts";
import { paragraph } from "../table.ts";
import { paint, print, printJson, progress } from "../terminal.ts";

interface RunOptions extends Common {
  readonly rules?: string;
  readonly seed?: number;
  readonly brief?: boolean;
  readonly save?: string;
  readonly force?: boolean;
}

export async function run(file: string, options: RunOptions): Promise<void> {
  const fresh = options.seed ?? freshSeed();
  const { game, saved, record, notes: mustered } = await loadBattle(file, { rules: options.rules, seed: fresh });
  const write = options.save === undefined ? null : await saver(options.save, saved && file, options.force === true);
  // A save has its own dice, and goes on with them unless a seed is given.
  const seed = saved === null ? fresh : game.state.outcome === null ? (options.seed ?? null) : null;
  if (saved !== null && seed !== null) reseed(game, seed);
  const notes = saved === null ? mustered : [aboutSave(game)];
  const opening = heading(game.battle, notes);
  const remarks = remarksOn(game.battle, notes);

  const bar = progress("Fighting");
  game.playOn(({ round, setup }) => {
    bar.show(round / setup.options.roundLimit, `of the round limit: round ${round}`);
    return false;
  });
  bar.end();
  write?.(saved && record ? headerLine(GAME.name) + sealedLines("", record.lines) : writeSave(game));

  const { setup, outcome, round: rounds } = game.state;
  const entries = chronicle(game);
  const forces = aftermathOf(game.battle);
  if (options.json) {
    printJson({
      name: setup.name,
      rules: setup.rules,
      seed,
      winner: setup.teams[outcome?.team ?? -1] ?? null,
      ending: outcome?.ending,
      rounds,
      notes: remarks,
      forces,
      story: entries.map(({ round, story, result }) => ({ round, story, result })),
      events: game.steps.flatMap(({ events }) => events),
    });
    return;
  }
  print([
    ...opening,
    ...storyLines(entries, game, options.brief === true),
    ...aftermathLines(game.battle, forces),
    "",
    paint.dim(
      seed === null
        ? "The dice were the save's own."
        : `Seed ${seed}. Add --seed ${seed} to fight this very battle again.`,
    ),
    ...(options.save === undefined ? [] : paragraph(`Saved as ${options.save}.`, paint.dim)),
  ]);
}

function aboutSave({ state: { outcome, round } }: Game): string {
  return outcome === null
    ? `The save was left in round ${round}. The automatic commander fought the rest.`
    : "The saved battle was already over. This is how it went.";
}

function reseed(game: Game, seed: number): void {
  const order = { type: "note", text: `The dice were seeded with ${seed}.`, secret: true } as const;
  game.record({ order, events: [] }, { ...game.state, dice: new Roller(seed).save() });
}
