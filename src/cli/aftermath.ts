// What is left when the fighting ends.
import type { Battle } from "../battle/battle.ts";
import type { Fate } from "../battle/force.ts";
import { voiceOf } from "../play/chronicle.ts";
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
  const verdict = `${winner === undefined ? "A draw" : `Victory for ${winner}`} after ${counted(round, "round")}`;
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
    ...fateLines(battle, all),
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

/** Those with names are named whatever befell them; the rest are told of only if something did. */
function fateLines(battle: Battle, all: readonly Remains[]): string[] {
  const voice = voiceOf(battle);
  const lines = Object.entries(FATES).flatMap(([fate, label]) => {
    const names = all.flatMap(({ id, name: force, state, characters }) => {
      const met = state === "reformed" ? [] : [...characters.entries()].filter(([, one]) => one.fate === fate);
      // Rules with no save for the beaten leave their fate to the GM, so nothing is said of them.
      const told = fate !== "well" ? met : met.filter(([, { name }]) => name !== null && state !== "destroyed");
      const units = told.filter(([, { name, role }]) => name === null && role === "special unit");
      return [
        ...told.filter((one) => !units.includes(one)).map(([index]) => voice.character(id, index)),
        ...(units.length > 0 ? [`${counted(units.length, "special unit")} of ${force}`] : []),
      ];
    });
    return names.length === 0 ? [] : paragraph(`${label}: ${listed([...new Set(names)])}.`, String, 2);
  });
  return lines.length === 0 ? [] : ["", ...lines];
}
