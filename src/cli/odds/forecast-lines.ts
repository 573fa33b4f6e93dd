import type { Compared } from "../../forecast/compare.ts";
import type { Chance, Forecast } from "../../forecast/report.ts";
import { aRound, armyOf, binned, mortals, percent, soldiersLost, usualLength } from "../../forecast/words.ts";
import { counted, listed, numeral } from "../../problems/words.ts";
import { type Cell, paragraph, sideStyle, table } from "../table.ts";
import { paint } from "../terminal.ts";
import { bar, section } from "./running.ts";

function oddsLines({ teams, sides, draw, limit, trials }: Forecast): string[] {
  const rows = teams.map(({ name, win, low, high }, team): Cell[] => {
    const allies = sides.filter((side) => side.team === team).map((side) => side.name);
    const style = sideStyle(sides.findIndex((side) => side.team === team));
    return [
      [allies.join() === name ? name : `${name} (${listed(allies)})`, style],
      [percent(win), paint.bold],
      [`${percent(low)} to ${percent(high)}`, paint.dim],
      [bar(win, 30), style],
    ];
  });
  const why = limit.chance > 0 ? `${percent(limit.chance)} reach the round limit` : "";
  const drawn: Cell[][] = draw > 0 ? [["A draw", percent(draw), "", [why, paint.dim]]] : [];
  return [
    ...section(`The odds, from ${counted(trials, "battle")}`),
    ...table([...rows, ...drawn], { heading: ["", "Wins", "95% interval", ""], right: [1], indent: 2 }),
  ];
}

function lengthLines({ rounds }: Forecast): string[] {
  const bins = binned(rounds, 12);
  const most = Math.max(...bins.map(({ chance }) => chance));
  const rows = bins.map(({ label, chance }): Cell[] => [label, percent(chance), [bar(chance / most, 30), paint.cyan]]);
  return [
    ...section("How long it lasts"),
    ...paragraph(`Usually ${usualLength(rounds)}; ${rounds.mean.toFixed(1)} on average.`, String, 2),
    ...(rows.length > 1 ? table(rows, { right: [0, 1], indent: 2 }) : []),
  ];
}

function chanceCell({ chance }: Chance): Cell {
  return [percent(chance), chance === 0 ? paint.dim : String];
}

function lossCells(losses: { readonly count: number; readonly lost: number }): [string, string, string] {
  return [numeral(losses.count), soldiersLost(losses), percent(losses.lost / (losses.count || 1), 0)];
}

function lossLines(forecast: Forecast): string[] {
  const rows = forecast.sides.flatMap(({ name }, side): Cell[][] => {
    const army = armyOf(forecast, name);
    return [
      [[name, sideStyle(side)], ...lossCells(army).map((text): Cell => [text, paint.bold])],
      ...army.forces.map((one) => [
        `  ${one.name}`,
        ...lossCells(one),
        chanceCell(one.breaks),
        chanceCell(one.destroyed),
      ]),
    ];
  });
  const heading = ["", "Soldiers", "Lost", "Share", "Breaks", "Destroyed"];
  return [...section("Losses, on average"), ...table(rows, { heading, right: [1, 2, 3, 4, 5], indent: 2 })];
}

function fateLines(forecast: Forecast): string[] {
  const { structures, forces } = forecast;
  const people = mortals(forecast).map(({ name, force, dies }): Cell[] => [
    name,
    chanceCell(dies),
    [forces.find(({ id }) => id === force)?.name ?? "", paint.dim],
  ]);
  const walls = structures.map(({ name, falls }) => [name, chanceCell(falls)]);
  const listing = (title: string, rows: Cell[][]): string[] =>
    rows.length === 0 ? [] : [...section(title), ...table(rows, { right: [1], indent: 2 })];
  return [...listing("Who dies", people), ...listing("What falls", walls)];
}

export function forecastLines(forecast: Forecast): string[] {
  const surprises = forecast.surprises.flatMap((line) => paragraph(line, String, 2));
  return [
    ...oddsLines(forecast),
    ...lengthLines(forecast),
    ...lossLines(forecast),
    ...fateLines(forecast),
    ...(surprises.length > 0 ? [...section("Worth knowing"), ...surprises] : []),
  ];
}

/** The systems side by side, and then what each has to say of the battle. */
export function comparisonLines(all: readonly Compared[]): string[] {
  const row = (label: Cell, figure: (forecast: Forecast, one: Compared) => string): Cell[] => [
    label,
    ...all.map((one) => (one.forecast === null ? "–" : figure(one.forecast, one))),
  ];
  const sides = all.find(({ forecast }) => forecast !== null)?.forecast?.sides ?? [];
  const rows = [
    ...sides.flatMap(({ name }, side) => [
      row([`${name} wins`, sideStyle(side)], (forecast) => percent(forecast.sides[side]?.win ?? 0)),
      row(["  95% interval", paint.dim], ({ sides: { [side]: odds } }) =>
        odds ? `${percent(odds.low)} to ${percent(odds.high)}` : "",
      ),
      row(["  soldiers lost", paint.dim], (forecast) => lossCells(armyOf(forecast, name))[2]),
    ]),
    row("A draw", ({ draw }) => percent(draw)),
    row("Usual length", ({ rounds }) => usualLength(rounds)),
    row("A round is", (_, { round }) => aRound(round)),
    row("Forces", ({ forces }) => numeral(forces.length)),
    row("Battles fought", ({ trials }) => numeral(trials)),
  ];
  const remarks = all.flatMap(({ title, problems, notes, forecast }) => {
    const lines = [
      ...problems.flatMap((line) => paragraph(`Cannot be fought: ${line}`, paint.yellow, 2)),
      ...(forecast?.misfit ? paragraph(forecast.misfit, paint.yellow, 2) : []),
      ...(forecast?.surprises ?? []).flatMap((line) => paragraph(line, String, 2)),
      ...notes.flatMap((line) => paragraph(line, paint.dim, 2)),
    ];
    return lines.length === 0 ? [] : [...section(title), ...lines];
  });
  const heading = ["", ...all.map(({ title }) => title.replace(/,.*/, ""))];
  return ["", ...table(rows, { heading, right: all.map((_, index) => index + 1) }), ...remarks];
}
