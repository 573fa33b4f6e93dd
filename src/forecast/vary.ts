// One figure of one force, changed in the battle file itself, so that the answer is something a GM can write down.
import type { BattleState } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { apportion, rounded } from "../battle/mustering.ts";
import type { BattleFile, ForceEntry } from "../muster/keys.ts";
import { musterFile } from "../muster/muster.ts";
import { InputError } from "../problems/problem.ts";
import { didYouMean, listed } from "../problems/words.ts";
import { openBattle } from "../rules/index.ts";
import { average } from "../troops/creature.ts";
import { resolveTroop } from "../troops/troop.ts";
import { placeOf } from "./names.ts";

export const VARIABLES = ["count", "drill", "hp", "ac"] as const;
export type Variable = (typeof VARIABLES)[number];

export const VARIABLE_NAMES: Readonly<Record<Variable, string>> = {
  count: "head count",
  drill: "Drill",
  hp: "hp",
  ac: "AC",
};

type Path = readonly (string | number)[];

/** A value to write into the battle file. */
export interface Edit {
  readonly path: Path;
  readonly value: number;
}

export function edited(file: BattleFile, edits: readonly Edit[]): BattleFile {
  const put = (holder: unknown, [key, ...rest]: Path, value: number): unknown => {
    if (key === undefined) return value;
    if (Array.isArray(holder)) return holder.with(Number(key), put(holder[Number(key)], rest, value));
    const keys = (holder ?? {}) as Record<string, unknown>;
    return { ...keys, [key]: put(keys[key], rest, value) };
  };
  return edits.reduce((now, { path, value }) => put(now, path, value) as BattleFile, file);
}

interface Writing {
  /** Null where the rules roll the figure. */
  readonly now: number | null;
  readonly least: number;
  edits(value: number): Edit[];
}

/** A force's figure, which can be tried at any value. */
export class Figure {
  readonly force: string;
  readonly key: Variable;
  /** The battle as the file has it. */
  readonly state: BattleState;
  readonly writing: Writing;
  private readonly file: BattleFile;
  private readonly rules: string | undefined;
  private readonly entry: ForceEntry;
  private readonly path: Path;

  constructor(file: BattleFile, force: string, key: string, rules?: string) {
    const variable = VARIABLES.find((one) => one === key.toLowerCase());
    if (variable === undefined)
      throw new InputError(`"${key}" cannot be varied: use ${listed(VARIABLES, "or")}.${didYouMean(key, VARIABLES)}`);
    const all = file.sides.flatMap(({ forces }, side) =>
      forces.map((entry, index) => ({ entry, path: ["sides", side, "forces", index] })),
    );
    const names = all.map(({ entry }) => entry.name);
    const { entry, path } = all[placeOf(force, names, "force")] as (typeof all)[number];
    this.file = file;
    this.rules = rules;
    this.entry = entry;
    this.path = path;
    this.force = entry.name;
    this.key = variable;
    this.state = this.mustered([]);
    this.writing = variable === "count" ? this.heads() : variable === "drill" ? this.drill() : this.statistic(variable);
  }

  /** The battle with the figure at this value. It throws InputError where the rules do not allow that. */
  at(value: number): BattleState {
    return this.mustered(this.writing.edits(value));
  }

  private mustered(edits: readonly Edit[]): BattleState {
    return musterFile(edited(this.file, edits), { rules: this.rules, source: "" }).state;
  }

  private unitIn({ forces }: BattleState): Force {
    return forces.find(({ plan }) => plan.origin === this.force) as Force;
  }

  private cardIn(state: BattleState): Readonly<Record<string, unknown>> {
    const battle = openBattle(state);
    return battle.system.card(battle, battle.force(this.unitIn(state).id)).stats;
  }

  private onLines(key: Variable, values: readonly number[]): Edit[] {
    return values.map((value, line) => ({ path: [...this.path, "troops", line, key], value }));
  }

  private heads(): Writing {
    const counts = (this.entry.troops ?? []).map(({ count = 1 }) => count);
    if (counts.length === 0)
      throw new InputError(`${this.force} lists no troops, so it has no head count to vary. Try hp, ac or drill.`);
    const edits = (value: number): Edit[] => {
      // No kind of soldier is left out altogether; the most numerous make room.
      const shares = apportion(counts, value);
      for (let line = shares.indexOf(0); line >= 0; line = shares.indexOf(0)) {
        const most = shares.indexOf(Math.max(...shares));
        shares[most] = (shares[most] as number) - 1;
        shares[line] = 1;
      }
      return this.onLines("count", shares);
    };
    return { now: counts.reduce((sum, count) => sum + count), least: counts.length, edits };
  }

  private drill(): Writing {
    const now = this.unitIn(this.state).plan.drill;
    return { now, least: Math.min(0, now), edits: (value) => [{ path: [...this.path, "drill"], value }] };
  }

  /** The soldiers' own figure, unless `stats` replaces it or the rules pay it no heed. */
  private statistic(key: "hp" | "ac"): Writing {
    const least = key === "hp" ? 1 : 0;
    const card = this.cardIn(this.state);
    const stated = (this.unitIn(this.state).plan.stats as Record<string, unknown>)[key];
    const figure = stated ?? card[key];
    const final: Writing = {
      now: typeof figure === "number" ? figure : null,
      least,
      edits: (value) => [{ path: [...this.path, "stats", key], value }],
    };
    const troops = (this.entry.troops ?? []).map((line) => resolveTroop(line, this.file.creatures));
    if (stated !== undefined || troops.length === 0) return final;
    const mean = average(troops, (troop) => troop[key]);
    const now = rounded(mean);
    const scaled = (own: number, value: number): number => (now > 0 ? (own * value) / now : own + value - now);
    const edits = (value: number): Edit[] =>
      this.onLines(
        key,
        troops.map((troop) => Math.max(least, rounded(scaled(troop[key], value)))),
      );
    const heeded = JSON.stringify(this.cardIn(this.mustered(edits(2 * now + 10)))) !== JSON.stringify(card);
    return heeded || !(key in openBattle(this.state).system.fileKeys.stats) ? { now, least, edits } : final;
  }
}
