import { comparing } from "../../forecast/compare.ts";
import { forecasting } from "../../forecast/forecast.ts";
import { weighing } from "../../forecast/matters.ts";
import { muster } from "../../muster/muster.ts";
import { readBattleFile } from "../../muster/read.ts";
import { InputError } from "../../problems/problem.ts";
import { writeSave } from "../../saves/battle.ts";
import { heading } from "../heading.ts";
import { loadBattle, readSource } from "../load.ts";
import { comparisonLines, forecastLines } from "../odds/forecast-lines.ts";
import { mattersLines } from "../odds/matters-lines.ts";
import { type SamplingOptions, seedLines, timed } from "../odds/running.ts";
import { watched, watchedLines } from "../odds/watch.ts";
import { freshSeed } from "../options.ts";
import { saver } from "../saving.ts";
import { paragraph } from "../table.ts";
import { paint, print, printJson } from "../terminal.ts";

interface ForecastOptions extends SamplingOptions {
  readonly rules?: string;
  readonly matters?: boolean;
  readonly side?: string;
  readonly watch?: string;
  readonly save?: string;
  readonly force?: boolean;
}

function checkCall({ rules, matters, side, watch, save }: ForecastOptions): void {
  if (rules === "all" && (matters || watch !== undefined))
    throw new InputError("--matters and --watch need one system, not --rules all.");
  if (matters && watch !== undefined) throw new InputError("Give --matters or --watch, not both.");
  if (save !== undefined && watch === undefined) throw new InputError("--save needs --watch, to choose the battle.");
  if (side !== undefined && !matters) throw new InputError("--side is for --matters.");
}

export async function forecast(file: string, options: ForecastOptions): Promise<void> {
  checkCall(options);
  const { trials, seed = freshSeed(), side } = options;
  if (options.rules === "all") return compare(file, { ...options, seed });
  const { game, saved, notes: mustered } = await loadBattle(file, { rules: options.rules });
  const { state } = game;
  const write = options.save === undefined ? null : await saver(options.save, null, options.force === true);
  const from = state.outcome
    ? "The saved battle is over."
    : `These are the odds from round ${state.round} of the save.`;
  const notes = saved === null ? mustered : [from];

  const weighed = options.matters ? await timed("Weighing", weighing(state, { trials, seed, side }), options) : null;
  const { answer, seconds } = await timed("Fighting", forecasting(state, { trials, seed }), options);
  const one = options.watch === undefined ? null : watched(state, answer, options.watch);
  if (one !== null) write?.(writeSave(one.game));

  if (options.json) {
    const watch = one && { outcome: one.outcome, trial: one.trial, events: one.game.steps.flatMap((s) => s.events) };
    printJson({
      name: state.setup.name,
      seconds,
      ...answer,
      notes,
      ...(weighed && { matters: weighed.answer }),
      ...(watch && { watch }),
    });
    return;
  }
  print([
    ...heading(game.battle, notes),
    ...(one === null ? forecastLines(answer) : watchedLines(one)),
    ...(weighed === null ? [] : mattersLines(weighed.answer)),
    ...seedLines(seed, seconds + (weighed?.seconds ?? 0)),
    ...(options.save === undefined ? [] : paragraph(`Saved as ${options.save}.`, paint.dim)),
  ]);
}

async function compare(path: string, options: SamplingOptions & { readonly seed: number }): Promise<void> {
  const { name, text, saved } = await readSource(path);
  const file = readBattleFile(text, name);
  const { answer, seconds } = await timed("Fighting", comparing(file, options), options);
  // The fault is then the file's, and mustering it tells each with its line.
  if (answer.every(({ forecast }) => forecast === null)) muster(text, { file: name });
  if (options.json) {
    const systems = answer.map(({ forecast, ...rest }) => ({ ...rest, ...(forecast ?? { sides: null }) }));
    printJson({ name: file.name, seed: options.seed, seconds, systems });
    return;
  }
  print([
    ...paragraph(file.name, paint.bold),
    ...paragraph(`Under every system${saved === null ? "" : ", from its start"}`, paint.dim),
    ...comparisonLines(answer),
    ...seedLines(options.seed, seconds),
  ]);
}
