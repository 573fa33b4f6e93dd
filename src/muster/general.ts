import type { General } from "../battle/plan.ts";
import { InputError } from "../problems/problem.ts";
import { findCreature } from "../troops/catalogue/catalogue.ts";
import { type Creature, headCount, type Troop } from "../troops/creature.ts";
import { faultAt } from "../troops/soldier.ts";
import { readStatBlocks, statBlockFigures } from "../troops/statblock/index.ts";
import { type OwnCreatures, resolveCreature, resolveTroop } from "../troops/troop.ts";
import type { ForceEntry, GeneralEntry } from "./keys.ts";
import { sameName } from "./names.ts";

export const OFFICER: General = {
  name: null,
  level: 1,
  bab: 0,
  int: 10,
  wis: 10,
  cha: 10,
  initiative: 0,
  fort: 0,
  player: false,
};

/** A10: a creature as a general. One with no score in an ability is taken to be average. */
function inCommand({ name, hitDice, bab, abilities, initiative, fort }: Creature): General {
  const { int, wis, cha } = abilities;
  const level = Math.max(1, Math.floor(hitDice));
  return { name, level, bab, int: int ?? 10, wis: wis ?? 10, cha: cha ?? 10, initiative, fort, player: false };
}

function pasted(text: string): General {
  const [block, another] = readStatBlocks(text).blocks;
  if (block === undefined) throw new InputError("This cannot be read as a stat block. Give the general's figures.");
  if (another !== undefined) throw new InputError("There are several stat blocks here, and a force has one general.");
  return inCommand(resolveTroop({ ...statBlockFigures(block), name: block.name }));
}

function strongest(troops: readonly Troop[]): Troop | undefined {
  return troops.toSorted((a, b) => b.hitDice - a.hitDice || b.bab - a.bab || b.hp - a.hp)[0];
}

/** Finds each force its general. */
export class Staff {
  private readonly creatures: OwnCreatures;
  /** The generals whose figures the file gives, so that another force can name one and no more. */
  private readonly known = new Map<string, GeneralEntry>();
  private readonly kinds = new Set<string>();

  constructor(creatures: OwnCreatures, forces: readonly ForceEntry[]) {
    this.creatures = creatures;
    for (const { general } of forces.toReversed()) {
      if (typeof general === "object" && general.name && Object.keys(general).length > 1)
        this.known.set(sameName(general.name), general);
    }
  }

  generalOf({ name: force, general }: ForceEntry, troops: readonly Troop[]): General {
    if (typeof general === "string") return this.written(general, force);
    if (general !== undefined) {
      const named = Object.keys(general).length === 1 && this.known.get(sameName(general.name ?? ""));
      return this.stated(named || general, force);
    }
    const leader = strongest(troops);
    if (leader === undefined) return OFFICER;
    const own = inCommand(leader);
    if (headCount(troops) === 1) return this.oneOfItsKind(own, force);
    return { ...OFFICER, level: own.level, bab: own.bab, initiative: own.initiative, fort: own.fort };
  }

  private stated({ creature, ...figures }: GeneralEntry, force: string): General {
    try {
      return { ...(creature === undefined ? OFFICER : this.creature(creature, force)), ...figures } as General;
    } catch (error) {
      throw error instanceof InputError ? faultAt(["creature"], error.message) : error;
    }
  }

  private written(text: string, force: string): General {
    const named = this.known.get(sameName(text));
    if (named) return this.stated(named, force);
    if (text.includes("\n") || text.length > 60) return pasted(text);
    try {
      return this.creature(text, force);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${error.message} To name the general, write general: { name: ${text} }.`);
    }
  }

  private creature(name: string, force: string): General {
    const creature = resolveCreature(name, this.creatures);
    return creature === findCreature(name) ? this.oneOfItsKind(inCommand(creature), force) : inCommand(creature);
  }

  /** Two ogres who each lead a force are two generals, and must not pass for one with a shared command. */
  private oneOfItsKind(general: General, force: string): General {
    const kind = sameName(general.name ?? "");
    if (this.kinds.has(kind)) return { ...general, name: `${general.name} of ${force}` };
    this.kinds.add(kind);
    return general;
  }
}
