import type { Battle } from "../../battle/battle.ts";
import type { Force } from "../../battle/force.ts";
import { hpLeft } from "../../battle/structures.ts";
import type { StructureKind } from "../../field/ground.ts";
import type { Placed } from "../../field/shape.ts";
import type { BattleMap } from "../../field/terrain.ts";
import { numeral } from "../../problems/words.ts";
import { type Glyph, glyphOf } from "./glyphs.ts";

/** A force as it is drawn. Whatever is null is left off, so a counter shows no more than its viewer may know. */
export interface Counter extends Placed {
  readonly id: number;
  readonly name: string;
  readonly side: number;
  readonly glyph: Glyph;
  /** How full its bar is, from 0 to 1. */
  readonly bar: number | null;
  /** Beside the bar where there is room: `7/40`. */
  readonly figure: string | null;
  readonly pips: { readonly now: number; readonly most: number } | null;
  /** It is in some condition, and bears a mark. */
  readonly marked: boolean;
  /** Drawn faintly: hidden, or still to arrive. */
  readonly faint: boolean;
}

/** A wall, gate or building as it is drawn. A square of wall on the map needs none until it is harmed. */
export interface Work extends Placed {
  readonly kind: StructureKind;
  /** Negative for a neutral one. */
  readonly side: number;
  /** From 1, whole, to 0, rubble. */
  readonly health: number;
}

/** All that a drawing of a battle needs. */
export interface Scene {
  readonly map: BattleMap | null;
  readonly works: readonly Work[];
  readonly counters: readonly Counter[];
}

export function counterOf(battle: Battle, force: Force): Counter {
  const { id, side, x, y, shape, plan } = force;
  const { bar, pips, conditions } = battle.system.standing(battle, force);
  return {
    ...{ id, side, x, y, shape, pips },
    name: plan.name,
    glyph: glyphOf(plan),
    bar: bar.most > 0 ? bar.now / bar.most : 0,
    figure: `${numeral(bar.now)}/${numeral(bar.most)}`,
    marked: conditions.length > 0,
    faint: force.hidden || !force.present,
  };
}

export function worksOf(battle: Battle): Work[] {
  return battle.field.structures.flatMap(({ x, y, shape, kind, side, hp }, id) =>
    id < battle.setup.structures.length || battle.harm[id]
      ? [{ x, y, shape, kind, side, health: hpLeft(battle, id) / hp }]
      : [],
  );
}

/** The battle as the GM sees it, hidden forces included. */
export function sceneOf(battle: Battle): Scene {
  const counters = battle.forces.filter(({ present }) => present).map((force) => counterOf(battle, force));
  return { map: battle.setup.map, works: worksOf(battle), counters };
}
