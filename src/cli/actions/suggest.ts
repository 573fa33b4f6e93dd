import { marginOf } from "../../forecast/interval.ts";
import { placeOf } from "../../forecast/names.ts";
import { suggesting } from "../../forecast/suggest.ts";
import { adviceNote, percent, plusMinus } from "../../forecast/words.ts";
import { heading } from "../heading.ts";
import { loadBattle } from "../load.ts";
import { type SamplingOptions, section, seedLines, timed } from "../odds/running.ts";
import { freshSeed } from "../options.ts";
import { type Cell, paragraph, table } from "../table.ts";
import { paint, print, printJson, safe } from "../terminal.ts";

interface SuggestOptions extends SamplingOptions {
  readonly for?: string;
}

export async function suggest(file: string, options: SuggestOptions): Promise<void> {
  const { trials, seed = freshSeed() } = options;
  const { game, saved, notes: mustered } = await loadBattle(file, { seed });
  const names = game.state.forces.map(({ plan }) => plan.name);
  const named = options.for === undefined ? undefined : placeOf(options.for, names, "force");
  // A battle file has no force in hand, so it is fought as far as the turn that is asked about.
  if (saved === null)
    game.playOn(({ round, active }) => round > 0 && game.battle.system.awaiting(game.battle).includes(named ?? active));
  const { state } = game;
  const begun = `The battle had not begun, so the automatic commander fought it up to this turn of round ${state.round}.`;
  const notes = saved === null ? [...mustered, begun] : mustered;
  const { answer, seconds } = await timed("Thinking", suggesting(state, { force: named, trials, seed }), options);
  const { plan, side } = game.battle.force(answer.force);
  if (options.json) {
    printJson({ name: plan.name, round: state.round, seconds, ...answer, notes });
    return;
  }
  const rows = answer.suggestions.map((one, rank): Cell[] => [
    [one.label, rank === 0 ? paint.bold : String],
    [percent(one.win), paint.bold],
    [plusMinus(marginOf(one)), paint.dim],
    percent(one.lost, 0),
    [one.usual ? "the automatic commander's choice" : "", paint.dim],
  ]);
  const columns = ["", `${state.setup.sides[side]?.name} wins`, "", "Its losses", ""];
  print([
    ...heading(game.battle, notes),
    ...section(safe(`Orders for ${plan.name}, round ${state.round}`)),
    ...(rows.length === 0 ? [] : table(rows, { heading: columns, right: [1, 2, 3], indent: 2 })),
    ...paragraph(adviceNote(answer), paint.dim, 2),
    ...seedLines(seed, seconds),
  ]);
}
