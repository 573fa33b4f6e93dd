import type { Battle } from "../../battle/battle.ts";
import type { Effect, Force } from "../../battle/force.ts";
import type { Side } from "../../battle/plan.ts";
import { formatDice } from "../../dice/notation.ts";
import type { Structure } from "../../field/ground.ts";
import { counted, listed, signed } from "../../problems/words.ts";
import { heading, remarksOn } from "../heading.ts";
import { loadBattle } from "../load.ts";
import type { Common } from "../program.ts";
import { type Cell, paragraph, sideStyle, table } from "../table.ts";
import { paint, print, printJson } from "../terminal.ts";

export async function check(file: string, { rules, json }: Common & { readonly rules?: string }): Promise<void> {
  const { game, notes } = await loadBattle(file, { rules });
  const { battle } = game;
  const { setup, system } = battle;
  const forces = battle.forces.filter(({ gone }) => gone !== "reformed");
  if (json) {
    const cards = forces.map((force) => ({
      name: force.plan.name,
      side: setup.sides[force.side]?.name,
      at: setup.map && [force.x, force.y],
      ...system.card(battle, force),
    }));
    printJson({ name: setup.name, rules: setup.rules, notes: remarksOn(battle, notes), forces: cards });
    return;
  }
  const structuresOf = (side: number): string[] =>
    setup.structures.filter((one) => one.side === side).flatMap((one) => structureLines(battle, one));
  const neutral = structuresOf(-1);
  print([
    ...heading(battle, notes),
    ...setup.sides.flatMap((side, id) => [
      "",
      ...table([
        [
          [side.name, sideStyle(id)],
          [aboutSide(battle, side), paint.dim],
        ],
      ]),
      ...forces.filter((force) => force.side === id).flatMap((force) => ["", ...cardLines(battle, force)]),
      ...structuresOf(id),
    ]),
    ...(neutral.length > 0 ? ["", paint.bold("Neutral"), ...neutral] : []),
    "",
    `${counted(forces.length, "force")} on ${counted(setup.sides.length, "side")}. The file is sound.`,
  ]);
}

function aboutSide({ setup }: Battle, { name, team, edge, holdUntil, party }: Side): string {
  return [
    setup.teams[team] !== name && `in the alliance ${setup.teams[team]}`,
    setup.map && `from the ${edge}`,
    holdUntil && `wins by holding until round ${holdUntil}`,
    party && `the party ${party.deed === "kill" ? "kills" : "deals"} ${formatDice(party.toll)} a round`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function aboutEffect({ name, against, ...figures }: Effect): string {
  const parts = (["attack", "ac", "damage", "checks", "speed"] as const)
    .filter((key) => figures[key] !== 0)
    .map((key) => `${signed(figures[key])} ${key === "ac" ? "AC" : key}`);
  return `${name} (${parts.join(", ") || "no effect"}${against ? `, ${against} only` : ""})`;
}

function cardLines(battle: Battle, force: Force): string[] {
  const { summary, rows, ignored } = battle.system.card(battle, force);
  const { plan } = force;
  const orders = [
    force.gone ?? (battle.field.mapped && `at [${force.x}, ${force.y}]`),
    !force.present && force.gone === null && `arrives in round ${plan.arrives}`,
    force.hidden && "hidden",
    plan.tactic !== "auto" && `tactic ${plan.tactic}`,
    ...force.effects.map(aboutEffect),
  ].filter(Boolean);
  return [
    ...table([[[plan.name, paint.bold], summary]], { indent: 2 }),
    ...table(
      rows.map(({ label, figure, reason }): Cell[] => [label, [figure, paint.cyan], [reason, paint.dim]]),
      { indent: 4 },
    ),
    ...(orders.length > 0 ? paragraph(`Field: ${orders.join(" · ")}`, String, 4) : []),
    ...(ignored.length > 0 ? paragraph(`Ignored under these rules: ${ignored.join("; ")}`, paint.yellow, 4) : []),
  ];
}

function structureLines(battle: Battle, { name, kind, hardness, hp, stone, shelters }: Structure): string[] {
  const sheltered = listed(shelters.map((id) => battle.force(id).plan.name));
  const about = `${stone ? "stone " : ""}${kind} · hardness ${hardness} · ${hp} hp${sheltered && ` · shelters ${sheltered}`}`;
  return ["", ...table([[[name, paint.bold], about]], { indent: 2 })];
}
