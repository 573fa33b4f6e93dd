// The forces and structures as the players may see them.
import type { Battle } from "../../battle/battle.ts";
import type { Force } from "../../battle/force.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import { hpLeft } from "../../battle/structures.ts";
import { NOBODY } from "../../dice/roller.ts";
import { ONE_SQUARE, type Placed } from "../../field/shape.ts";
import { capitalised } from "../../problems/words.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Story } from "./story.ts";
import type { SeenForce, SeenStructure } from "./view.ts";

/** The name of the picture on a force's counter. */
export type Herald = (plan: ForcePlan) => string;

/** Each word holds while a force has more than this share of its strength. */
const WORDS = [
  [0.9, "Fresh"],
  [0.6, "Bloodied"],
  [0.3, "Wavering"],
] as const;

const NOWHERE: Placed = { x: 0, y: 0, shape: ONE_SQUARE };

/** On a map, the ground that a thing covers is there for all to see. Without one it would only tell its size. */
function placeOf({ field }: Battle, { x, y, shape }: Placed): Placed {
  return field.mapped ? { x, y, shape: { w: shape.w, h: shape.h, cells: shape.cells } } : NOWHERE;
}

export function seenForce(known: Knowledge, story: Story, herald: Herald, battle: Battle, force: Force): SeenForce {
  const { id, present, gone } = force;
  const { plan, team } = known.battle.force(id);
  const { headline, health, bar, pips, facts, conditions } = battle.system.standing(battle, force);
  const exact = known.reads(team);
  const worded = !exact && known.enemy === "words";
  const effects = known.isOwn(id) ? force.effects.filter(({ name }) => story.explains(id, name)) : [];
  const heads = { mustered: force.figures.count, left: battle.system.headCount(force) };
  return {
    id: known.forces.get(id) ?? NOBODY,
    name: plan.name,
    side: known.sides.get(force.side) ?? NOBODY,
    glyph: herald(plan),
    ...(present ? placeOf(battle, force) : NOWHERE),
    gone,
    figures: exact ? { headline, bar, pips, facts: present ? facts : [], ...heads } : null,
    word: worded && present ? (WORDS.find(([least]) => health > least)?.[1] ?? "Near collapse") : null,
    conditions:
      present && (exact || worded)
        ? [...new Set([...conditions, ...effects.map(({ name }) => capitalised(name))])]
        : [],
  };
}

export function seenStructures(known: Knowledge, battle: Battle): SeenStructure[] {
  return battle.field.structures.flatMap((structure, id) => {
    const { name, kind, side, team, hp } = structure;
    const left = hpLeft(battle, id) / hp;
    const rough = left <= 0 ? 0 : left < 1 && known.enemy === "words" ? 0.5 : 1;
    const health = known.reads(team) ? left : rough;
    const named = health < 1 || known.isOwnTeam(team);
    const drawn = battle.field.mapped && id < battle.setup.structures.length;
    if (!named && !drawn) return [];
    const owner = known.sides.get(side) ?? NOBODY;
    return [{ name: named ? name : null, kind, side: owner, ...placeOf(battle, structure), health }];
  });
}
