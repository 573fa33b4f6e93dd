// From a force's entry in the file to its plan: names looked up and defaults filled in.
import { effectOf } from "../battle/effects.ts";
import type { Effect } from "../battle/force.ts";
import { rounded } from "../battle/mustering.ts";
import type { ForcePlan, Options } from "../battle/plan.ts";
import type { RuleSystem } from "../battle/system.ts";
import { LIMITS } from "../problems/limits.ts";
import { didYouMean, numeral } from "../problems/words.ts";
import { systems } from "../rules/index.ts";
import { average, headCount, type KnownSpell, type Troop } from "../troops/creature.ts";
import { looseIndex } from "../troops/names.ts";
import { type OwnCreatures, resolveCreature, resolveTroop } from "../troops/troop.ts";
import type { Faults, Path } from "./faults.ts";
import { Staff } from "./general.ts";
import type { BattleFile, ForceEntry } from "./keys.ts";
import { foreignNote, optionsUnder, ownKeys } from "./own-keys.ts";

const USUAL_DRILL = 10;
const SHELTER = { cover: 4, concealment: 2 } as const;

export function effectsOf({ modifiers = [] }: ForceEntry): Effect[] {
  return modifiers.map((one) => effectOf(typeof one === "string" ? { name: one, ac: SHELTER[one] } : one));
}

/** Each spell that any of the creatures has, as often as the best of them can cast it. */
export function spellsOf(troops: readonly Troop[]): KnownSpell[] {
  const best = new Map<string, KnownSpell>();
  for (const spell of troops.flatMap(({ spells }) => spells))
    if (spell.casts > (best.get(spell.name)?.casts ?? 0)) best.set(spell.name, spell);
  return [...best.values()];
}

/** Draws up the plans of one file's forces, for one system. */
export class Planner {
  readonly system: RuleSystem;
  readonly options: Options;
  readonly faults: Faults;
  readonly notes = new Set<string>();
  private readonly file: BattleFile;
  private readonly creatures: OwnCreatures;
  private readonly staff: Staff;
  private readonly findSpell = looseIndex(() => this.spellNames().map((name) => [name, name]));

  constructor(file: BattleFile, system: RuleSystem, faults: Faults) {
    this.file = file;
    this.system = system;
    this.faults = faults;
    const settled = faults.attempt([], () => optionsUnder(system, file, (note) => this.notes.add(note)));
    this.options = settled ?? optionsUnder(system, { name: "", rules: "", sides: [] }, () => {});
    // A creature at fault is told of once, and then stands as a plain soldier so that its troops add nothing.
    const own = file.creatures ?? {};
    const sound = (name: string): boolean => {
      const found = faults.attempt(["creatures", name], () => resolveCreature(name, own));
      return found !== null;
    };
    const broken = Object.keys(own).filter((name) => !sound(name));
    this.creatures = broken.length === 0 ? own : { ...own, ...Object.fromEntries(broken.map((name) => [name, {}])) };
    this.staff = new Staff(
      this.creatures,
      file.sides.flatMap(({ forces }) => forces),
    );
  }

  planOf(entry: ForceEntry, path: Path): ForcePlan {
    const { system, faults, staff } = this;
    const troops = this.troopsOf(entry, path);
    const foreign = (key: string): void => void this.notes.add(`${entry.name}: ${foreignNote(key, system)}`);
    return {
      name: entry.name,
      origin: entry.name,
      tactic: entry.tactic ?? "auto",
      arrives: entry.arrives ?? 1,
      drill:
        entry.drill ??
        (troops.length === 0 ? USUAL_DRILL : rounded(average(troops, ({ drill }) => drill ?? USUAL_DRILL))),
      general:
        faults.attempt([...path, "general"], () => staff.generalOf(entry, troops)) ??
        staff.generalOf({ name: entry.name }, []),
      troops,
      heroes: (entry.heroes ?? []).map(({ name, level = 1, fort = Math.floor(level / 2) + 2 }) => ({
        name,
        level,
        fort,
      })),
      spells:
        entry.spells?.flatMap(({ name, casts = 1, dc = null }, index) =>
          this.spellNamed(name, [...path, "spells", index, "name"]).map((known) => ({ name: known, casts, dc })),
        ) ?? spellsOf(troops),
      extraPerDay: entry.extraPerDay ?? 0,
      notes: entry.notes ?? "",
      glyph: entry.glyph ?? null,
      keys: ownKeys(system.fileKeys.force, entry, foreign),
      stats: ownKeys(system.fileKeys.stats, entry.stats, foreign),
    };
  }

  private troopsOf({ name, troops: lines = [] }: ForceEntry, path: Path): Troop[] {
    const { faults, creatures } = this;
    const troops = lines.flatMap((line, index) => {
      const at = [...path, "troops", index];
      if (line.creature !== undefined && faults.lost(["creatures"])) return [];
      return faults.attempt(at, () => resolveTroop(line, creatures)) ?? [];
    });
    if (headCount(troops) > LIMITS.soldiersInForce)
      faults.add(
        [...path, "troops"],
        `${name} has more than ${numeral(LIMITS.soldiersInForce)} soldiers, which is the most in one force.`,
      );
    return troops;
  }

  /** Those of the system in play come first, so that its spelling is the one that is kept. */
  private spellNames(): string[] {
    const others = systems().filter((system) => system !== this.system);
    return [
      ...this.system.spellNames(this.options),
      ...others.flatMap((system) => system.spellNames(optionsUnder(system, this.file, () => {}))),
    ];
  }

  private spellNamed(name: string, path: Path): string[] {
    const known = this.findSpell(name);
    if (known !== undefined) return [known];
    const defined = systems().flatMap(({ fileKeys }) => Object.keys(fileKeys.definitions));
    if (defined.some((key) => this.faults.touches([key]))) return [];
    const hint = didYouMean(name, this.spellNames()) || " Define it under spells, at the top of the file.";
    this.faults.add(path, `There is no spell "${name}".${hint}`);
    return [];
  }
}
