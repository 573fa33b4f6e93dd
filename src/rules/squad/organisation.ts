import { counted, listed } from "../../problems/words.ts";

/** 1 is an individual, 8 a squad, [8, 6] a platoon and [[8, 8], [8, 6]] a company. */
export type Organisation = number | readonly Organisation[];

export const KINDS = ["individual", "squad", "platoon", "company"] as const;
export type Kind = (typeof KINDS)[number];

/** A rank is a place in KINDS. */
export const INDIVIDUAL = 0;
export const SQUAD = 1;
export const COMPANY = 3;

const LEAST_SQUAD = 4;
export const FULL_SQUAD = 8;
const LEAST_PARTS = 2;
const MOST_PARTS = 4;
export const FULL_COMPANY = FULL_SQUAD * MOST_PARTS * MOST_PARTS;
/** A platoon of two squads. */
export const MOST_MAGIC_USERS = 2 * FULL_SQUAD;
export const TOO_MANY_MAGIC_USERS = "A unit of magic-users is no larger than a platoon of two squads.";

export function rankOf(unit: Organisation): number {
  if (typeof unit === "number") return unit === 1 ? INDIVIDUAL : SQUAD;
  return Array.isArray(unit[0]) ? COMPANY : COMPANY - 1;
}

export function kindOf(unit: Organisation): Kind {
  return KINDS[rankOf(unit)] as Kind;
}

/** Its individuals, squads or platoons. An individual has none. */
export function partsOf(unit: Organisation): readonly Organisation[] {
  return typeof unit === "number" ? new Array<number>(unit === 1 ? 0 : unit).fill(1) : unit;
}

export function individualsIn(unit: Organisation): number {
  return typeof unit === "number" ? unit : unit.reduce((sum: number, part) => sum + individualsIn(part), 0);
}

/** `3 squads`. */
export function partsInWords(unit: Organisation): string {
  return counted(partsOf(unit).length, KINDS[rankOf(unit) - 1] ?? "part");
}

/** The largest squad that so many individuals make; 0 if they are too few. */
export function squadOf(individuals: number, step: number): number {
  return individuals < LEAST_SQUAD ? 0 : Math.min(FULL_SQUAD, individuals - (individuals % step));
}

/** Squads as platoons, or platoons as companies: by fours, and then the rest. One that is left over stays as it is. */
export function grouped(parts: readonly Organisation[]): Organisation[] {
  const groups: Organisation[] = [];
  for (let first = 0; first < parts.length; first += MOST_PARTS) {
    const group = parts.slice(first, first + MOST_PARTS);
    groups.push(group.length < LEAST_PARTS ? (group[0] as Organisation) : group);
  }
  return groups;
}

/** The largest unit that so many individuals make. */
export function largestUnit(individuals: number, step: number): Organisation {
  const squads: number[] = [];
  for (let left = Math.min(individuals, FULL_COMPANY); left >= LEAST_SQUAD; left -= FULL_SQUAD)
    squads.push(squadOf(left, step));
  const platoons = grouped(squads).filter((unit) => rankOf(unit) > SQUAD);
  return grouped(platoons)[0] ?? squads[0] ?? 1;
}

export function suitsMagicUsers(unit: Organisation): boolean {
  return typeof unit === "number" || (rankOf(unit) < COMPANY && unit.length <= 2);
}

/** Why the rules have no such unit, or null. */
export function organisationFault(unit: Organisation, step: number): string | null {
  return unit === 1 ? null : faultIn(unit, step);
}

function faultIn(unit: Organisation, step: number): string | null {
  if (typeof unit === "number") {
    if (squadOf(unit, step) === unit) return null;
    const sizes = [4, 5, 6, 7, 8].filter((size) => size % step === 0).map(String);
    const advice =
      squadOf(unit, 1) === unit
        ? "The option squadStep: 1 allows it."
        : "To have a head count formed up, give it as troops.";
    return `A squad has ${listed(sizes, "or")} individuals, not ${unit}. ${advice}`;
  }
  if (unit.length < LEAST_PARTS || unit.length > MOST_PARTS)
    return `A ${kindOf(unit)} has ${LEAST_PARTS} to ${MOST_PARTS} ${KINDS[rankOf(unit) - 1]}s, not ${unit.length}.`;
  return unit.map((part) => faultIn(part, step)).find(Boolean) ?? null;
}
