// What is left when the fighting ends.
import type { Battle } from "../battle/battle.ts";
import type { Fate } from "../battle/force.ts";
import { verdictFor } from "../play/chronicle-names.ts";
import { counted, listed, numeral } from "../problems/words.ts";
import { type Cell, paragraph, sideStyle, table } from "./table.ts";
import { paint } from "./terminal.ts";

export interface Remains {
  readonly id: number;
  readonly name: string;
  readonly side: string;
  readonly mustered: number;
  readonly lost: number;
  readonly left: number;
  /** `on the field`, `never arrived`, or how it left. */
  readonly state: string;
  readonly characters: readonly { readonly name: string | null; readonly role: string; readonly fate: Fate }[];
}

/** Every force, in the order of the ids that events use. One that was reformed counts in those that it became. */
export function aftermathOf({ forces, setup, system }: Battle): Remains[] {
  return forces.map((force) => {
    const { count, characters } = force.figures;
    const left = force.gone === "reformed" ? 0 : system.headCount(force);
    return {
      id: force.id,
      name: force.plan.name,
      side: setup.sides[force.side]?.name ?? "",
      mustered: count,
      lost: force.gone === "reformed" ? 0 : Math.max(0, count - left),
      left,
      state: force.gone ?? (force.present ? "on the field" : "never arrived"),
      characters: characters.map(({ name, role }, index) => ({ name, role, fate: force.fates[index] ?? "well" })),
    };
  });
}

export function aftermathLines(battle: Battle, all: readonly Remains[]): string[] {
  const { setup, outcome, round, system } = battle;
  const winner = setup.teams[outcome?.team ?? -1];
  const verdict = `${verdictFor(winner)} after ${counted(round, "round")}`;
  const stateOf = ({ id, state }: Remains): string => {
    if (!battle.force(id).present) return state;
    const { headline, bar, conditions } = system.standing(battle, battle.force(id));
    const hp = bar.unit === "hp" ? [`${bar.now} of ${bar.most} hp`] : [];
    return [/^[\d,]+ /.test(headline) ? state : headline, ...hp, ...conditions.map((one) => one.toLowerCase())].join(
      ", ",
    );
  };
  const rows = setup.sides.flatMap(({ name }, side): Cell[][] => {
    const own = all.filter((one) => one.side === name && one.state !== "reformed");
    const sum = (key: "lost" | "left"): Cell => [numeral(own.reduce((total, one) => total + one[key], 0)), paint.bold];
    const lines = own.map((one) => [`  ${one.name}`, numeral(one.lost), numeral(one.left), stateOf(one)]);
    return [[[name, sideStyle(side)], sum("lost"), sum("left"), ""], ...lines];
  });
  return [
    "",
    ...paragraph(verdict, (text) => paint.bold(paint.underline(text))),
    ...table(rows, { heading: ["", "Lost", "Survivors", ""], right: [1, 2], indent: 2 }),
    ...fateLines(all),
  ];
}

const FATES: Readonly<Record<Fate, string>> = {
  dead: "Dead",
  dying: "Dying, unless the GM rules otherwise",
  maimed: "Maimed",
  "knocked out": "Knocked out",
  survived: "Survived the defeat",
  well: "Came through",
};

/** Past this many forces, those without names are counted by side. */
const MOST_FORCES_NAMED = 4;

/** Those with names are named whatever befell them; the rest are told of only if something did. */
function fateLines(all: readonly Remains[]): string[] {
  const everyone = all
    .filter(({ state }) => state !== "reformed")
    .flatMap((force) => force.characters.map((character) => ({ ...character, force })))
    // Rules with no save for the beaten leave their fate to the GM, so nothing is said of them.
    .filter(({ name, fate, force }) => fate !== "well" || (name !== null && force.state !== "destroyed"));
  const lines = Object.entries(FATES).flatMap(([fate, label]) => {
    const met = everyone.filter((one) => one.fate === fate);
    const nameless = met.filter(({ name }) => name === null);
    const owner = new Set(nameless.map(({ force }) => force)).size > MOST_FORCES_NAMED ? "side" : "name";
    const groups = nameless.map(({ role, force }) => {
      const count = nameless.filter((one) => one.role === role && one.force[owner] === force[owner]).length;
      return `${role === "general" && owner === "name" ? "the general" : counted(count, role)} of ${force[owner]}`;
    });
    const names = new Set([...met.flatMap(({ name }) => name ?? []), ...groups]);
    return names.size === 0 ? [] : paragraph(`${label}: ${listed([...names])}.`, String, 2);
  });
  return lines.length === 0 ? [] : ["", ...lines];
}
