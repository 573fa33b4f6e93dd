import { type Balance, balancing } from "../../forecast/balance.ts";
import { VARIABLE_NAMES } from "../../forecast/vary.ts";
import { balanceNote, percent } from "../../forecast/words.ts";
import { InputError } from "../../problems/problem.ts";
import { numeral } from "../../problems/words.ts";
import { heading } from "../heading.ts";
import { loadBattle } from "../load.ts";
import { bar, type SamplingOptions, section, seedLines, timed } from "../odds/running.ts";
import { freshSeed } from "../options.ts";
import { type Cell, paragraph, table } from "../table.ts";
import { paint, print, printJson } from "../terminal.ts";

interface BalanceOptions extends SamplingOptions {
  readonly side: string;
  readonly win: number;
  readonly vary: string;
  readonly rules?: string;
}

export async function balance(path: string, options: BalanceOptions): Promise<void> {
  const { side, win, vary, rules, trials, seed = freshSeed() } = options;
  const [, force, key] = /^(.+)\.\s*([^.]+)$/.exec(vary.trim()) ?? [];
  if (force === undefined || key === undefined)
    throw new InputError("--vary takes a force's name, a dot, and count, drill, hp or ac: Levy.count.");
  const { game, saved, notes: mustered, file } = await loadBattle(path, { rules });
  const notes = saved === null ? mustered : ["A saved battle is balanced from its start."];
  const work = balancing(file(), { side, win, force, key, rules, trials, seed });
  const { answer, seconds } = await timed("Balancing", work, options);
  if (options.json) printJson({ name: game.state.setup.name, seconds, ...answer, note: balanceNote(answer), notes });
  else
    print([...heading(game.battle, notes), ...answerLines(answer), ...curveLines(answer), ...seedLines(seed, seconds)]);
}

function answerLines(answer: Balance): string[] {
  const { force, key, now, value, side, win, low, high, edits } = answer;
  const was = now === null ? "" : now === value ? ", as it is now" : ` in place of ${numeral(now)}`;
  const note = balanceNote(answer);
  const byLine = `Its troop lines then have ${key} ${edits.map((edit) => numeral(edit.value)).join(", ")}.`;
  return [
    "",
    ...paragraph(`${force}: ${VARIABLE_NAMES[key]} ${numeral(value)}${was}`, paint.bold),
    ...paragraph(`${side} then wins ${percent(win)} (${percent(low)} to ${percent(high)}), checked on fresh dice.`),
    ...(edits.length > 1 ? paragraph(byLine) : []),
    ...(edits[0]?.path.includes("stats") ? paragraph(`It goes under the force's stats, as ${key}: ${value}.`) : []),
    ...(note ? paragraph(note, paint.yellow) : []),
  ];
}

function curveLines({ curve, key, side, now, value: chosen }: Balance): string[] {
  const rows = curve.map(({ value, win, low, high }): Cell[] => {
    const style = value === chosen ? paint.bold : String;
    const mark = [value === now && "now", value === chosen && "the answer"].filter(Boolean).join(", ");
    return [
      [numeral(value), style],
      [percent(win, 0), style],
      [`±${Math.ceil(50 * (high - low))}`, paint.dim],
      [`${bar(win, 30)} ${mark && `← ${mark}`}`, paint.cyan],
    ];
  });
  const columns = [VARIABLE_NAMES[key], side, "", ""];
  return [...section("The curve"), ...table(rows, { heading: columns, right: [0, 1, 2], indent: 2 })];
}
