import { formatDice } from "../dice/notation.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { didYouMean, numeral } from "../problems/words.ts";
import { hasExtraDice, type PrintedAttack, readAttackLine } from "./attack-line.ts";
import type { Attack, AttackKind } from "./creature.ts";
import { allWeapons, findWeapon } from "./weapons.ts";

/** The range increment, in feet, of a ranged attack given as bare dice: a shortbow's. */
export const DEFAULT_INCREMENT = 60;

const MOST_ATTACKS = 100;

/**
 * Reads an attack as a battle file has it: `2 claws +7 (1d6+4) and bite +2 (1d8+2)`, `rifle (2d6+2/x3) 150 ft`,
 * `longsword +3` or `2d6+3`. Of alternatives joined by "or", the first of this kind counts.
 */
export function parseAttacks(text: string, kind: AttackKind): Attack[] {
  return chosenAttacks(text, kind).map((printed) => {
    const stray = printed.unread || strayFigure(printed);
    if (stray) throw refusal(printed.text, unreadable(stray));
    return completeAttack(printed, kind);
  });
}

/** Those of the attacks that have dice beyond their damage, as they are written. */
export function withExtraDice(text: string, kind: AttackKind): string[] {
  return chosenAttacks(text, kind).flatMap((printed) => (hasExtraDice(printed) ? printed.text : []));
}

function chosenAttacks(text: string, kind: AttackKind): PrintedAttack[] {
  const alternatives = readAttackLine(text);
  if (alternatives.length === 0) return [];
  const chosen = alternatives
    .map((attacks) => attacks.filter((attack) => (attack.kind ?? kind) === kind))
    .find((attacks) => attacks.length > 0);
  if (!chosen) throw refusal(text, `has no ${kind} attack.`);
  return chosen;
}

/** A figure that would be lost in silence if it were taken for an effect such as "plus poison". */
function strayFigure({ effect, damage }: PrintedAttack): string | undefined {
  const inEffect = damage ? /^(?:[/.-].*|\+ ?\d*d\d+|[+\d ]+|d.?\d.*|\+|.*[+-]\d+ \(\d.*)$/i : /^.+$/;
  return inEffect.exec(effect)?.[0];
}

/** Fills what is not printed from the weapon of that name. */
export function completeAttack(printed: PrintedAttack, kind: AttackKind): Attack {
  const weapon = findWeapon(printed.name);
  const damage = printed.damage ?? weapon?.damage;
  if (!damage) {
    const names = allWeapons().map(({ name }) => name);
    const hint = didYouMean(printed.name, names);
    throw refusal(printed.text, `gives no damage and is not a known weapon. Write it like claw +3 (1d6+2).${hint}`);
  }
  const usual = printed.damage ? undefined : weapon;
  const ranged = kind === "ranged";
  const increment = printed.increment ?? (printed.name ? weapon?.increment : DEFAULT_INCREMENT);
  if (ranged && !increment) {
    throw refusal(printed.text, "needs a range increment. State it after the damage, like rifle (2d6+2/x3) 150 ft.");
  }
  const attack: Attack = {
    name: printed.name || "attack",
    kind,
    count: printed.count,
    bonuses: printed.bonuses.length > 0 ? printed.bonuses : [0],
    damage,
    threat: printed.threat ?? usual?.threat ?? 20,
    multiplier: printed.multiplier ?? usual?.multiplier ?? 2,
    increment: ranged ? (increment ?? 0) : 0,
    thrown: ranged && (printed.thrown || (weapon?.thrown ?? false)),
    siege: printed.siege || (weapon?.siege ?? false),
  };
  const fault = faultIn(attack);
  if (fault) throw refusal(printed.text, fault);
  return attack;
}

function faultIn(attack: Attack): string | null {
  const { name, count, bonuses, threat, multiplier, increment } = attack;
  if (name.length > LIMITS.nameLength) return `has a name of more than ${LIMITS.nameLength} characters.`;
  if (count < 1 || count * bonuses.length > MOST_ATTACKS) return `must make 1 to ${MOST_ATTACKS} attacks.`;
  if (threat < 2 || threat > 20) return "has a threat range outside 2-20.";
  if (multiplier < 1 || multiplier > 10) return "has a critical multiplier outside x1 to x10.";
  if ([increment, ...bonuses].some((figure) => Math.abs(figure) > LIMITS.figure)) {
    return `has a figure above ${numeral(LIMITS.figure)}.`;
  }
  // A slip in the notation leaves figures in the name, or a name that would not be read back as one.
  const stray = /(?<= )[+-]?\d+$|[+/-]$|\d*d\d+/i.exec(name)?.[0];
  return stray || (/[^a-z]/i.test(name) && !readsBack(attack)) ? unreadable(stray ?? name) : null;
}

function readsBack(attack: Attack): boolean {
  const written = formatAttack(attack);
  const read = readAttackLine(`${written} and ${written}`).flat();
  return read.length === 2 && read.every(({ name }) => name === attack.name);
}

function unreadable(text: string): string {
  return `has "${text}", which cannot be read. Write it like longbow +3 (1d8+1/19-20/x3).`;
}

function refusal(text: string, cause: string): InputError {
  return new InputError(`The attack "${text.length > 80 ? `${text.slice(0, 80)}…` : text}" ${cause}`);
}

/** Writes attacks so that `parseAttacks` reads them back. */
export function formatAttacks(attacks: readonly Attack[]): string {
  return attacks.map(formatAttack).join(" and ");
}

function formatAttack(attack: Attack): string {
  const { name, count, threat, multiplier, increment } = attack;
  const weapon = findWeapon(name);
  const critical = `${threat < 20 ? `/${threat}-20` : ""}${multiplier === 2 ? "" : `/x${multiplier}`}`;
  return [
    count > 1 && count,
    name,
    attack.bonuses.map((bonus) => (bonus < 0 ? bonus : `+${bonus}`)).join("/"),
    `(${formatDice(attack.damage)}${critical})`,
    increment > 0 && increment !== weapon?.increment && `${increment} ft`,
    attack.thrown && !weapon?.thrown && "thrown",
    attack.siege && !weapon?.siege && "siege",
  ]
    .filter(Boolean)
    .join(" ");
}
