import { InputError } from "../problems/problem.ts";
import { didYouMean } from "../problems/words.ts";
import { creatureNames, findCreature, nearestCreatures } from "./catalogue/catalogue.ts";
import type { Creature, Troop } from "./creature.ts";
import type { CreatureFigures, TroopLine } from "./figures.ts";
import { looseIndex } from "./names.ts";
import { faultAt, type Soldier, soldierFrom } from "./soldier.ts";

/** A battle file's own `creatures`, by name. */
export type OwnCreatures = Readonly<Record<string, CreatureFigures>>;

/** How many creatures may stand between a troop and its first figures. */
const LONGEST_LINEAGE = 10;

const indexes = new WeakMap<OwnCreatures, (name: string) => string | undefined>();

function ownKey(name: string, own: OwnCreatures): string | undefined {
  if (Object.hasOwn(own, name)) return name;
  const index = indexes.get(own) ?? looseIndex(() => Object.keys(own).map((key) => [key, key]));
  indexes.set(own, index);
  return index(name);
}

function unknownCreature(name: string, own: OwnCreatures): InputError {
  const hint = nearestCreatures(name) || didYouMean(name, [...Object.keys(own), ...creatureNames()]);
  return new InputError(`There is no creature "${name}".${hint || " Import its stat block, or give its figures."}`);
}

/** `lineage` is the file's own creatures that are being worked out, and so cannot be a base again. */
function named(name: string, own: OwnCreatures, lineage: readonly string[]): Soldier {
  const key = ownKey(name, own);
  if (key !== undefined && !lineage.includes(key)) {
    if (lineage.length === LONGEST_LINEAGE)
      throw new InputError(`Creatures are based on one another more than ${LONGEST_LINEAGE} deep.`);
    return build({ ...own[key], name: own[key]?.name ?? key }, own, [...lineage, key]);
  }
  // A file's own orc may be based on the catalogue's.
  const listed = findCreature(name);
  if (listed) return listed;
  throw key === undefined ? unknownCreature(name, own) : new InputError(`"${key}" is based on itself.`);
}

function build(figures: CreatureFigures, own: OwnCreatures, lineage: readonly string[]): Soldier {
  return soldierFrom(figures, (name, key) => {
    try {
      return named(name, own, lineage);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw faultAt([key], error.problems[0]?.path ? `In "${name}": ${error.message}` : error.message);
    }
  });
}

/** The file's own creature of that name, or else the catalogue's. A fault in an own creature has the path of its key. */
export function resolveCreature(name: string, own: OwnCreatures = {}): Creature {
  return named(name, own, []);
}

/** A line of a force with all its figures worked out. A fault has the path of its key within the line. */
export function resolveTroop(line: TroopLine, own: OwnCreatures = {}): Troop {
  const soldier = build(line, own, []);
  const { speed, fly } = soldier.mount ?? soldier;
  // Beside `mount`, a stated speed is the rider's own; on a line of knights it is how fast they ride.
  const riding: TroopLine = line.mount === undefined ? line : {};
  return {
    ...soldier,
    // A wraith has no land speed, and must not bring the force that it marches with to a halt.
    speed: riding.speed ?? (speed || fly),
    fly: riding.fly ?? fly,
    count: line.count ?? 1,
    creature:
      line.creature === undefined
        ? null
        : (ownKey(line.creature, own) ?? findCreature(line.creature)?.name.toLowerCase() ?? null),
  };
}
