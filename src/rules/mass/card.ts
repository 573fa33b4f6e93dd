import { ignoredAbilities, speedRow } from "../../battle/mustering.ts";
import type { Card, CardRow } from "../../battle/system.ts";
import { formatDice } from "../../dice/notation.ts";
import { capitalised, counted, folded, signed } from "../../problems/words.ts";
import { diceOf } from "../layered/attack.ts";
import { commonStats, damageOf, drillRow, leadingRows, row, summaryOf } from "../layered/card.ts";
import type { Casting, LayeredBattle, LayeredForce, Weapon } from "../layered/kit.ts";
import { FEET_IN_SQUARE } from "../layered/modifiers.ts";
import { weaponsOf } from "../layered/offers.ts";
import { specialUnitsOf } from "./special-units.ts";

function reachWords(squares: number): string {
  return squares === 1 ? "adjacent only" : `up to ${squares * FEET_IN_SQUARE} ft`;
}

export function describeCasting({
  target,
  reach,
  damage,
  healing,
  energy,
  save,
  dc,
  ray,
  fear,
  effect,
  rounds,
  recharge,
}: Casting): string {
  const changes = Object.entries(effect ?? {}).filter(([, value]) => value !== 0);
  return [
    damage && `${formatDice(damage)}${energy ? ` ${energy}` : ""}${ray ? " on a touch attack" : ""}`,
    healing && `heals ${formatDice(healing)}`,
    fear && "routs its target",
    effect &&
      `${changes.map(([key, value]) => `${signed(value)} ${key === "ac" ? "AC" : key}`).join(", ")} for ${counted(rounds, "round")}`,
    save !== "none" && `DC ${dc} ${save === "half" ? "for half" : "negates"}`,
    target === "self" ? "on itself" : reachWords(reach),
    recharge && `back in ${formatDice(recharge)} rounds`,
  ]
    .filter(Boolean)
    .join("; ");
}

const TRAITS = {
  lance: "double damage in a charge",
  spear: "double damage when readied against a charge",
  siege: "a siege engine",
  ray: "",
};

function weaponRow(force: LayeredForce, weapon: Weapon): CardRow {
  const { name, kind, threat, multiplier, increment, reach, trait } = weapon;
  const critical = `${threat < 20 ? `${threat}–20/` : ""}×${multiplier}`;
  const range = kind === "melee" ? [] : [...(increment > 0 ? [`${increment} ft increment`] : []), reachWords(reach)];
  const line = row(
    force,
    kind,
    capitalised(kind),
    damageOf(force, weapon),
    [name, critical, ...range, trait && TRAITS[trait]].filter(Boolean).join(", "),
  );
  return { ...line, reason: capitalised(line.reason) };
}

export function card(battle: LayeredBattle, force: LayeredForce): Card {
  const { plan, figures, state } = force;
  const special = figures.characters.filter(({ role }) => role === "special unit").length;
  const named = specialUnitsOf(plan, special).filter(({ name }) => name !== null);
  const units = named.map(
    (unit) => `${unit.name}, ${unit.class} ${unit.level}, ${unit.hp} hp, Fortitude ${signed(unit.fort)}`,
  );
  const stats = (weapon: Weapon | null): object | null =>
    weapon && { dice: formatDice(diceOf(force, weapon)), might: weapon.might };
  const unknown = plan.spells.filter(
    ({ name }) => !figures.castings.some((casting) => folded(casting.name) === folded(name)),
  );
  const further = plan.troops.some(({ melee }) => melee.length > 1 || (melee[0]?.count ?? 0) > 1);
  return {
    summary: summaryOf(force),
    rows: [
      ...leadingRows(battle, force),
      ...weaponsOf(force).map((weapon) => weaponRow(force, weapon)),
      ...figures.castings.map((casting, index) => ({
        label: casting.recharge === null ? "Spell" : "Breath",
        figure:
          casting.recharge === null
            ? `${capitalised(casting.name)} × ${state.casts[index]}`
            : formatDice(casting.damage ?? casting.recharge),
        reason: capitalised(describeCasting(casting)),
      })),
      drillRow(battle, force),
      speedRow(force.speed, force.flies, figures.reasons.speed ?? ""),
      {
        label: "Special",
        figure: counted(special, "unit"),
        reason: ["One for each Size above Fine", ...units].join("; "),
      },
    ],
    ignored: [
      ...(further ? ["attacks after a soldier's first"] : []),
      ...ignoredAbilities(plan, ["breath", "immune", "fearless", "spells"]),
      ...unknown.map(({ name }) => name),
    ],
    stats: { ...commonStats(force), melee: stats(figures.melee), ranged: stats(figures.ranged), specialUnits: special },
  };
}
