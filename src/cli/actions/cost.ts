import { type ForceCost, forceCosts } from "../../muster/costs.ts";
import { counted, numeral } from "../../problems/words.ts";
import { type CostLine, formatGold, goldFromCopper, type Totals, totalCost, trainingCost } from "../../troops/cost.ts";
import { loadBattle } from "../load.ts";
import type { Common } from "../program.ts";
import { type Cell, paragraph, sideStyle, table } from "../table.ts";
import { paint, print, printJson } from "../terminal.ts";

interface Options extends Common {
  readonly rules?: string;
  readonly drill?: number;
}

export async function cost(file: string, { rules, drill, json }: Options): Promise<void> {
  const { battle } = (await loadBattle(file, { rules })).game;
  const forces = forceCosts(battle);
  const sides = battle.setup.sides.map(({ name }, id) => {
    const own = forces.filter(({ side }) => side === id);
    return { name, own, totals: totalCost(own.map((force) => force.cost)) };
  });
  if (json) {
    printJson({
      forces: forces.map((force) => forceJson(force, sides[force.side]?.name, drill)),
      sides: sides.map(({ name, totals }) => ({ name, ...inGold(totals) })),
    });
    return;
  }
  const summary = sides.flatMap(({ name, own, totals }, id) => [
    [[name, sideStyle(id)] as const, ...totalCells(totals).map((text): Cell => [text, paint.bold])],
    ...own.map((force) => [`  ${force.name}`, ...totalCells(force.cost)]),
  ]);
  print([
    ...paragraph(battle.setup.name, paint.bold),
    ...forces.flatMap((force) => ["", ...forceLines(force, drill)]),
    "",
    ...table(summary, { heading: ["", "First day", "A day", "A week", "A month"], right: [1, 2, 3, 4] }),
  ]);
}

function totalCells({ firstDay, perDay, perWeek, perMonth }: Totals): string[] {
  return [firstDay, perDay, perWeek, perMonth].map(formatGold);
}

function inGold({ raising, firstDay, perDay, perWeek, perMonth }: Totals): object {
  const amounts = Object.entries({ raising, firstDay, perDay, perWeek, perMonth });
  return Object.fromEntries(amounts.map(([key, copper]) => [key, goldFromCopper(copper)]));
}

function forceJson(force: ForceCost, side: string | undefined, drill: number | undefined): object {
  const lineJson = ({ each, total, ...line }: CostLine): object => ({
    ...line,
    each: each && goldFromCopper(each),
    total: goldFromCopper(total),
  });
  const training = drill === undefined ? null : trainingCost(force.size, force.drill, drill);
  return {
    name: force.name,
    side,
    count: force.count,
    drill: force.drill,
    ...inGold(force.cost),
    bought: force.cost.bought.map(lineJson),
    daily: force.cost.daily.map(lineJson),
    training: training && {
      drill,
      ...training,
      fee: goldFromCopper(training.fee),
      upkeep: goldFromCopper(training.days * force.cost.perDay),
    },
  };
}

function trainingText({ size, drill: now, cost: { perDay } }: ForceCost, drill: number | undefined): string {
  if (drill !== undefined && drill <= now) return `It needs no training to reach Drill ${drill}.`;
  const { weeks, days, fee } = trainingCost(size, now, drill ?? now + 1);
  const goal = drill === undefined ? "Each +1 Drill" : `Training to Drill ${drill}`;
  return `${goal} takes ${counted(weeks, "week")} and ${formatGold(fee)}, on top of ${formatGold(days * perDay)} upkeep.`;
}

function forceLines(force: ForceCost, drill: number | undefined): string[] {
  const { bought, daily, raising, perDay } = force.cost;
  const section = (title: string, lines: readonly CostLine[], sum: number): Cell[][] => [
    [[title, paint.cyan], "", "", [formatGold(sum), paint.cyan]],
    ...lines.map(({ item, count, each, total }) => [
      `  ${item}`,
      `${numeral(count)} ×`,
      each === null ? "no price" : formatGold(each),
      formatGold(total),
    ]),
  ];
  return [
    ...table([[[force.name, paint.bold], `${counted(force.count, "soldier")} · Drill ${force.drill}`]]),
    ...(force.unlisted
      ? paragraph("It lists no troops, so it is priced as trained soldiers with no equipment.", paint.yellow, 2)
      : []),
    ...table([...section("Raising", bought, raising), ...section("A day", daily, perDay)], {
      right: [1, 2, 3],
      indent: 2,
    }),
    ...paragraph(trainingText(force, drill), drill === undefined ? paint.dim : String, 2),
  ];
}
