import { ANY_FIGURE, flagDial, numberDial, overrule } from "../../battle/dials.ts";
import { effectsOn } from "../../battle/effects.ts";
import type { Check, Dial } from "../../battle/system.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { LIMITS } from "../../problems/limits.ts";
import { capitalised } from "../../problems/words.ts";
import type { AttackKind } from "../../troops/creature.ts";
import {
  damageOf,
  isAsleep,
  MOTIVATIONS,
  type SquadBattle,
  type SquadKit,
  type SquadOptions,
  type Unit,
} from "./kit.ts";
import { saves } from "./spells.ts";
import { fallAsleep, rescale, setFleeing, testMorale, wake } from "./wounds.ts";

type SquadDial = Dial<SquadKit>;

const BONUS = [-1000, 1000] as const;

/** Hit points that the GM sets before the battle are not rolled. */
function fixHitPoints(unit: Unit, most: number): void {
  rescale(unit, most);
  unit.state.rolled = true;
  overrule<SquadKit>(unit, "most", { hp: most });
}

function damageDial(unit: Unit, kind: AttackKind): SquadDial[] {
  const dice = damageOf(unit, kind);
  if (dice === null) return [];
  const set: SquadDial["set"] = (_, one, value) => overrule<SquadKit>(one, kind, { [kind]: parseDice(String(value)) });
  return [{ key: kind, label: `${capitalised(kind)} damage`, takes: { kind: "dice" }, value: formatDice(dice), set }];
}

export function dials(battle: SquadBattle, unit: Unit): SquadDial[] {
  const { figures, state } = unit;
  const figure = (key: "hd" | "ac" | "initiative", label: string, range: readonly [number, number]): SquadDial =>
    numberDial<SquadKit>(key, label, figures[key], range, (one, to) => overrule<SquadKit>(one, key, { [key]: to }));
  return [
    numberDial<SquadKit>("hp", "Hit points", state.hp, [Math.min(1, state.hp), state.most], (one, hp) => {
      if (!state.rolled) fixHitPoints(one, state.most);
      one.state.hp = hp;
    }),
    numberDial<SquadKit>("most", "Full hit points", state.most, [1, LIMITS.figure], fixHitPoints),
    figure("hd", "Hit dice", [1, LIMITS.diceInRoll]),
    figure("ac", "Ascending AC", ANY_FIGURE),
    ...damageDial(unit, "melee"),
    ...damageDial(unit, "ranged"),
    figure("initiative", "Initiative bonus", BONUS),
    ...MOTIVATIONS.map((roll) =>
      numberDial<SquadKit>(`${roll}Motivation`, `Hero's bonus to ${roll}`, figures.motivation[roll], BONUS, (one, to) =>
        overrule<SquadKit>(one, "hero", { motivation: { ...figures.motivation, [roll]: to } }),
      ),
    ),
    flagDial<SquadKit>("fleeing", "Fleeing", state.fleeing, setFleeing),
    flagDial<SquadKit>("asleep", "Asleep", isAsleep(battle, unit), (one, asleep, now) => {
      if (asleep !== isAsleep(now, one)) (asleep ? fallAsleep : wake)(now, one);
    }),
    flagDial<SquadKit>("fearless", "Fearless", figures.fearless, (one, fearless) =>
      overrule<SquadKit>(one, "fearless", { fearless }),
    ),
    ...figures.castings.map(({ name, recharge }, index) => {
      const label = recharge ? "Breath is back in round" : `${capitalised(name)}: casts left`;
      return numberDial<SquadKit>(name, label, state.casts[index] ?? 0, [0, LIMITS.figure], (one, left) => {
        one.state.casts = one.state.casts.with(index, left);
      });
    }),
  ];
}

/** The score for a morale roll that the GM calls for where the battle has none. */
const USUAL_MORALE = 7;

export function checks({ moraleScore }: SquadOptions): Check<SquadKit>[] {
  const bonus: Check<SquadKit>["bonus"] = (_, unit, reasons) => effectsOn(unit, "checks", null, reasons);
  const score = moraleScore === "off" ? USUAL_MORALE : moraleScore;
  return [
    {
      key: "morale",
      label: "Morale",
      bonus,
      make: (battle, unit, dc, by) => testMorale(battle, unit, dc ?? score, by),
    },
    { key: "save", label: "Saving throw", bonus, make: (battle, unit, dc, by) => void saves(battle, unit, "", dc, by) },
  ];
}
