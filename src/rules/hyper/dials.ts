// What the GM can set, and the checks that the GM can call for: ruling A8.
import { ANY_FIGURE, flagDial, numberDial, overrule, wordDial } from "../../battle/dials.ts";
import type { Check, Dial } from "../../battle/system.ts";
import { LIMITS } from "../../problems/limits.ts";
import { capitalised } from "../../problems/words.ts";
import { checkBonus, SKILL_NAMES, type Skill } from "./checks.ts";
import { FEARS, type HyperBattle, type HyperKit, type Mix, mixOf, type Strike, type Unit } from "./kit.ts";
import { frighten, setHeads } from "./losses.ts";

type HyperDial = Dial<HyperKit>;

const number = numberDial<HyperKit>;

/** The change holds when a creature type is lost, too. */
function remix(unit: Unit, key: string, change: (mix: Mix) => Partial<Mix>): void {
  overrule<HyperKit>(unit, key, { mixes: unit.figures.mixes.map((mix) => ({ ...mix, ...change(mix) })) });
}

function strikeDials(strike: Strike | null): HyperDial[] {
  if (strike === null) return [];
  const { kind } = strike;
  const restrike = (unit: Unit, change: (old: Strike) => Partial<Strike>): void =>
    remix(unit, kind, ({ [kind]: old }) => ({ [kind]: old && { ...old, ...change(old) } }));
  const title = capitalised(kind);
  return [
    number(kind, `${title}: highest bonus`, strike.bonus, ANY_FIGURE, (unit, to) =>
      restrike(unit, ({ bonus }) => ({ bonus: bonus + to - strike.bonus })),
    ),
    number(`${kind}Further`, `${title}: further attacks`, strike.further, [0, LIMITS.figure], (unit, further) =>
      restrike(unit, ({ partners }) => ({ further, partners: Math.min(partners, further) })),
    ),
    number(`${kind}Multiplier`, `${title}: multiplier`, strike.multiplier, [1, 100], (unit, multiplier) =>
      restrike(unit, () => ({ multiplier })),
    ),
  ];
}

const NOBODY_NEAR = "nobody";

/** Each choice adds a name, and "nobody" clears them. */
function nearDial({ forces, setup }: HyperBattle, unit: Unit): HyperDial {
  const others = forces.filter((other) => other !== unit && other.gone === null).map(({ plan }) => plan.name);
  const words = [...new Set([NOBODY_NEAR, ...others, ...setup.structures.map(({ name }) => name)])];
  const shown = unit.figures.near.findLast((name) => words.includes(name)) ?? NOBODY_NEAR;
  return wordDial<HyperKit>("near", "Also near, for overflow", shown, words, (one, index) =>
    overrule<HyperKit>(one, "near", {
      near: index === 0 ? [] : [...new Set([...one.figures.near, words[index] as string])],
    }),
  );
}

export function dials(battle: HyperBattle, unit: Unit): HyperDial[] {
  const { figures, state } = unit;
  const { ac, melee, ranged, skills } = mixOf(unit);
  return [
    figures.small
      ? number("hp", "Hit points left (%)", Math.ceil(100 - state.wounds), [1, 100], (one, left) => {
          one.state.wounds = 100 - left;
        })
      : number("count", "Soldiers", state.heads, [1, LIMITS.soldiersInForce], setHeads),
    number("ac", "AC", ac, ANY_FIGURE, (one, to) => remix(one, "ac", (mix) => ({ ac: mix.ac + to - ac }))),
    ...strikeDials(melee),
    ...strikeDials(ranged),
    ...(["hide", "spot"] as const).map((skill) =>
      number(skill, SKILL_NAMES[skill], skills[skill], ANY_FIGURE, (one, to) =>
        remix(one, "skills", (mix) => ({ skills: { ...mix.skills, [skill]: to } })),
      ),
    ),
    wordDial<HyperKit>("fear", "Fear", FEARS[state.fear] as string, FEARS, (one, fear, now) =>
      frighten(now, one, fear),
    ),
    flagDial<HyperKit>("fearless", "Fearless", figures.fearless, (one, fearless) =>
      overrule<HyperKit>(one, "fearless", { fearless }),
    ),
    number("breakAt", "Quits at (% left)", Math.round(100 * figures.breakAt), [0, 100], (one, percent) =>
      overrule<HyperKit>(one, "breakAt", { breakAt: percent / 100 }),
    ),
    number("potions", "Potions", state.potions, [0, LIMITS.soldiersInForce], (one, potions) => {
      one.state.potions = potions;
      overrule<HyperKit>(one, "potions", { potions: Math.max(potions, figures.potions) });
    }),
    ...(battle.field.mapped ? [] : [nearDial(battle, unit)]),
  ];
}

function check(key: string, label: string, skill: Skill | null): Check<HyperKit> {
  return { key, label, bonus: (_, unit, reasons) => checkBonus(unit, skill, reasons) };
}

export const CHECKS: readonly Check<HyperKit>[] = [
  check("hide", "Hide", "hide"),
  check("spot", "Spot", "spot"),
  check("bluff", "Bluff", "bluff"),
  check("read", "Reading movements", "senseMotive"),
  check("terrain", "Terrain", null),
];
