// What the rehearsals of an order do to its target and to its own force.
import type { Battle } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import { stands } from "../battle/structures.ts";
import { capitalised } from "../problems/words.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { quantile } from "./report.ts";

/** What a whole order deals, misses included. */
export interface Spread {
  /** `damage`, `healing`, or `%` of the target. */
  readonly unit: string;
  readonly mean: number;
  /** Four times in five it lies between these. */
  readonly low: number;
  readonly high: number;
  /** From the least. */
  readonly amounts: readonly { readonly amount: number; readonly chance: number }[];
}

/** `Drops a Size`, `Routing`, `Frightened`, `Destroyed`. */
export interface Consequence {
  readonly label: string;
  readonly chance: number;
}

/** What can be seen of a force without knowing its rules. */
interface Health {
  readonly strength: number;
  readonly pips: number;
  readonly conditions: readonly string[];
}

function healthOf(battle: Battle, id: number): Health {
  const force = battle.force(id);
  const { bar, pips, conditions } = battle.system.standing(battle, force);
  const layers = pips?.now ?? 0;
  return {
    strength: Math.max(0, layers - 1) * bar.most + bar.now,
    pips: layers,
    conditions: force.gone === null ? conditions : [capitalised(force.gone)],
  };
}

function befallen(before: Health, after: Health): string[] {
  const gained = after.conditions.filter((condition) => !before.conditions.includes(condition));
  return after.pips < before.pips ? ["Drops a Size", ...gained] : gained;
}

class Counts<K> extends Map<K, number> {
  add(keys: readonly K[]): void {
    for (const key of keys) this.set(key, (this.get(key) ?? 0) + 1);
  }
}

function consequences(counts: Counts<string>, trials: number): Consequence[] {
  return [...counts].map(([label, count]) => ({ label, chance: count / trials })).sort((a, b) => b.chance - a.chance);
}

function spreadOf(counts: Counts<number>, trials: number, unit: string): Spread | null {
  const amounts = [...counts].sort(([a], [b]) => a - b).map(([amount, count]) => ({ amount, chance: count / trials }));
  if (amounts.every(({ amount }) => amount === 0)) return null;
  const mean = amounts.reduce((sum, { amount, chance }) => sum + amount * chance, 0);
  return { unit, mean, low: quantile(amounts, 0.1).amount, high: quantile(amounts, 0.9).amount, amounts };
}

type Harm = BattleEvent & { readonly damage: number; readonly percent?: boolean };

/** The force or structure that an order is aimed at, and what the trials do to it. */
export class Aim {
  private readonly amounts = new Counts<number>();
  private readonly befallen = new Counts<string>();
  private unit: string;
  private readonly rehearsal: Rehearsal;
  private readonly target: { readonly id: number; readonly health: Health } | null;
  private readonly structure: number | null;
  private readonly friendly: boolean;

  constructor(rehearsal: Rehearsal, { target, structure }: Readonly<Record<string, unknown>>) {
    const { battle, force } = rehearsal;
    const aimed = typeof target === "number" ? battle.forces[target] : undefined;
    this.rehearsal = rehearsal;
    this.target = aimed === undefined ? null : { id: aimed.id, health: healthOf(battle, aimed.id) };
    this.structure = typeof structure === "number" && stands(battle, structure) ? structure : null;
    this.friendly = aimed?.team === battle.force(force).team;
    this.unit = this.friendly ? "healing" : "damage";
  }

  count(events: readonly BattleEvent[]): void {
    const { target, structure } = this;
    const { battle } = this.rehearsal;
    let lost = 0;
    if (target !== null) {
      const now = healthOf(battle, target.id);
      lost = target.health.strength - now.strength;
      this.befallen.add(befallen(target.health, now));
    }
    if (structure !== null && !stands(battle, structure)) this.befallen.add(["Falls"]);
    this.amounts.add([this.friendly ? Math.max(0, -lost) : this.dealt(events)]);
  }

  damage(trials: number): Spread | null {
    return spreadOf(this.amounts, trials, this.unit);
  }

  effects(trials: number): Consequence[] {
    return consequences(this.befallen, trials);
  }

  /** By its attacks, or else, as with a spell, what the target's own events say that it took. */
  private dealt(events: readonly BattleEvent[]): number {
    const { force, declared } = this.rehearsal;
    const id = this.target?.id;
    const harms = events.filter((event): event is Harm => "damage" in event && typeof event.damage === "number");
    const blows = harms.filter((one) => one.force === force && "percent" in one && (id ?? one.target) === one.target);
    if (blows[0]?.percent) this.unit = "%";
    const taken = harms.filter((one) => !declared && one.force === id && !("percent" in one));
    return (blows.length > 0 ? blows : taken).reduce((sum, { damage }) => sum + damage, 0);
  }
}

/** What the trials do to the force that is given the order. */
export class Peril {
  private readonly rehearsal: Rehearsal;
  private readonly health: Health;
  private readonly counts = new Counts<string>();
  /** What it comes by unhurt, such as having charged, is no risk. */
  private readonly harmless = new Set<string>();

  constructor(rehearsal: Rehearsal) {
    this.rehearsal = rehearsal;
    this.health = healthOf(rehearsal.battle, rehearsal.force);
  }

  count(events: readonly BattleEvent[]): void {
    const { battle, force } = this.rehearsal;
    if (!events.some((one) => one.target === force && one.force !== force)) return;
    const now = healthOf(battle, force);
    if (now.strength < this.health.strength) this.counts.add(["Takes losses", ...befallen(this.health, now)]);
    else for (const condition of now.conditions) this.harmless.add(condition);
  }

  risks(trials: number): Consequence[] {
    return consequences(this.counts, trials).filter(({ label }) => !this.harmless.has(label));
  }
}
