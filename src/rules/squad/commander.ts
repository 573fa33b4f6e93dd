import { squaresInMove } from "../../battle/effects.ts";
import type { Side } from "../../battle/plan.ts";
import { searchGoal } from "../../command/ways.ts";
import { RAMPART } from "../../field/ground.ts";
import { approach, type Route } from "../../field/route.ts";
import { gap, gapFrom, xOf, yOf } from "../../field/shape.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { inReach, reachOf } from "./attack.ts";
import { damageOf, isOutOfIt, MISSILE_REACH, type SquadBattle, type SquadOrder, type Unit } from "./kit.ts";
import {
  assault,
  giveGround,
  hasRoom,
  mayAssault,
  quarryOf,
  routeTo,
  wayToRamparts,
  withinWalls,
} from "./manoeuvre.ts";
import { bestMark, blowWorth, canHit, canHurt, closeWeapon, hitChance, spellOrder, spellReach } from "./targets.ts";
import { hasEngines } from "./walls.ts";

/** The rounds for which a unit on ramparts, or behind its own gate, waits for the enemy to come to it. */
const PATIENCE = 10;

export function command(battle: SquadBattle, unit: Unit): SquadOrder {
  if (unit.state.fleeing) return { type: "flee", force: unit.id };
  const { tactic } = unit.plan;
  if (tactic === "stand")
    return firstInReach(battle, unit, "melee") ?? firstInReach(battle, unit, "ranged") ?? hold(unit);
  if (tactic === "hold") return strike(battle, unit) ?? hold(unit);
  if (battle.foes(unit).length === 0) return search(battle, unit) ?? strike(battle, unit) ?? hold(unit);
  const manoeuvred = battle.field.mapped && !unit.state.moved ? manoeuvre(battle, unit) : null;
  return manoeuvred ?? strike(battle, unit) ?? breakIn(battle, unit) ?? giveUp(battle, unit) ?? hold(unit);
}

function hold({ id }: Unit): SquadOrder {
  return { type: "hold", force: id };
}

function attackOrder(unit: Unit, weapon: AttackKind, foe: Unit): SquadOrder {
  return { type: "attack", force: unit.id, target: foe.id, weapon };
}

/** The tactic `stand` takes the first-listed enemy in reach, even one that is falling at this same moment. */
function firstInReach(battle: SquadBattle, unit: Unit, kind: AttackKind): SquadOrder | null {
  if (damageOf(unit, kind) === null) return null;
  for (const id of battle.foes(unit))
    if (inReach(battle, unit, reachOf(kind), battle.force(id))) return attackOrder(unit, kind, battle.force(id));
  return null;
}

/** The best blow, shot or spell from where it stands. */
function strike(battle: SquadBattle, unit: Unit): SquadOrder | null {
  let kind = closeWeapon(unit);
  let foe = bestMark(battle, unit, kind);
  const spent = foe !== null && battle.field.mapped && isOutOfIt(battle, foe);
  if (foe === null || spent) {
    const other = kind === "melee" ? "ranged" : "melee";
    const mark = bestMark(battle, unit, other);
    if (mark !== null && (foe === null || blowWorth(battle, unit, other, mark) > blowWorth(battle, unit, kind, foe))) {
      kind = other;
      foe = mark;
    }
  }
  if (unit.figures.castings.length > 0) {
    const spell = spellOrder(battle, unit, foe === null ? 0 : blowWorth(battle, unit, kind, foe));
    if (spell !== null) return spell;
  }
  return foe === null ? null : attackOrder(unit, kind, foe);
}

/** The move, or the work at a wall, that comes before any attack. Null where it is best off as it stands. */
function manoeuvre(battle: SquadBattle, unit: Unit): SquadOrder | null {
  const { field } = battle;
  const { tactic } = unit.plan;
  const { archers, ranged, magicUsers } = unit.figures;
  const nearest = quarryOf(battle, unit, false);
  if (nearest === null) return null;
  const distance = field.distance(unit, nearest);
  const missiles = ranged !== null && canHit(battle, unit, nearest) ? MISSILE_REACH : 0;
  const spells = spellReach(battle, unit, nearest);
  const reach = Math.max(spells, missiles);
  if (tactic === "auto" && field.standsOn(unit, RAMPART)) {
    if (battle.round <= PATIENCE || inReach(battle, unit, reach, nearest)) return null;
  }
  const post = tactic === "auto" && battle.round <= PATIENCE ? wayToRamparts(battle, unit, nearest) : [];
  if (post.length > 0) return { type: "move", force: unit.id, path: post };
  const shy = tactic === "skirmish" || (tactic === "auto" && (archers || (magicUsers && spells > 0)));
  if (shy && reach > 1) {
    const range = spells > 1 && magicUsers ? spells : reach;
    if (!inReach(battle, unit, range, nearest)) return advance(battle, unit, nearest, distance > range ? range : 1);
    // Stepping back is worth the weaker blow only if the enemy cannot simply follow.
    const escapes = tactic === "skirmish" || spells > 0 || squaresInMove(nearest) + 1 < range;
    return escapes ? giveGround(battle, unit, nearest, range) : null;
  }
  if (distance <= 1) return null;
  const open =
    unit.figures.melee === null ? null : hasRoom(battle, unit, nearest) ? nearest : quarryOf(battle, unit, true);
  const shoots = inReach(battle, unit, missiles, nearest);
  // With no room in the melee within its move, it shoots from behind its friends.
  if (shoots && (open === null || (open !== nearest && field.distance(unit, open) > squaresInMove(unit) + 1)))
    return null;
  return open === null
    ? advance(battle, unit, nearest, distance > reach ? Math.max(1, reach) : 1)
    : advance(battle, unit, open, 1);
}

/** Makes for an enemy. With no way to that one, it shoots from where it stands, or else makes for the next nearest. */
function advance(battle: SquadBattle, unit: Unit, foe: Unit, within: number): SquadOrder | null {
  const route = routeTo(battle, unit, foe, within);
  if (route.found)
    return isDetour(unit, foe, route) && hasBetterToDo(battle, unit) ? null : follow(battle, unit, foe, route);
  if (strike(battle, unit) !== null) return null;
  const other = quarryOf(battle, unit, true, foe);
  const second = other === null ? null : routeTo(battle, unit, other, within);
  return other !== null && second?.found ? follow(battle, unit, other, second) : follow(battle, unit, foe, route);
}

/** This turn's part of the way brings it no nearer, as when the enemy holds a ford. */
function isDetour(unit: Unit, foe: Unit, { path, arrives }: Route): boolean {
  const end = path.at(-1);
  return !arrives && end !== undefined && gapFrom(xOf(end), yOf(end), unit.shape, foe) >= gap(unit, foe);
}

/** A shot with this chance to hit is a better use of a turn than a detour, or work at a wall. */
const FAIR_SHOT = 0.3;

/** It has a spell to cast, or a fair shot. Engines, and units under the tactic `attack`, pass the shot up. */
function hasBetterToDo(battle: SquadBattle, unit: Unit): boolean {
  if (spellOrder(battle, unit, 0) !== null) return true;
  const mark = unit.plan.tactic === "attack" || hasEngines(unit) ? null : bestMark(battle, unit, "ranged");
  return mark !== null && !isOutOfIt(battle, mark) && hitChance(battle, unit, "ranged", mark) >= FAIR_SHOT;
}

function follow(battle: SquadBattle, unit: Unit, foe: Unit, { path, obstacle }: Route): SquadOrder | null {
  const work = obstacle < 0 || hasBetterToDo(battle, unit) ? null : assault(battle, unit, obstacle);
  const way = unit.plan.tactic === "auto" && battle.round <= PATIENCE ? withinWalls(battle, unit, path) : path;
  if (work !== null || way.length === 0) return work;
  return { type: "move", force: unit.id, path: way, toward: foe.id };
}

/** A unit that has marched up to a gate, and has nobody to strike, starts on the gate. */
function breakIn(battle: SquadBattle, unit: Unit): SquadOrder | null {
  const foe = unit.state.moved && mayAssault(battle, unit) ? quarryOf(battle, unit, false) : null;
  const obstacle = foe === null ? -1 : routeTo(battle, unit, foe, 1).obstacle;
  return obstacle < 0 ? null : assault(battle, unit, obstacle);
}

/** A side that can hurt no enemy in sight quits the field, unless it has only to hold out. */
function giveUp(battle: SquadBattle, unit: Unit): SquadOrder | null {
  const { plan, state, side, team } = unit;
  if (plan.tactic === "attack" || state.moved || state.hp === 0) return null;
  const { holdUntil, party } = battle.setup.sides[side] as Side;
  if (holdUntil !== null || party !== null) return null;
  const foes = battle.foes(unit).map((id) => battle.force(id));
  // A modifier that will wear off is worth waiting out.
  if (foes.some(isPassing) || isPassing(unit)) return null;
  for (const friend of battle.forces)
    if (friend.team === team && friend.gone === null && foes.some((foe) => canHurt(battle, friend, foe))) return null;
  return { type: "retreat", force: unit.id };
}

function isPassing({ effects }: Unit): boolean {
  return effects.some(({ until }) => until !== null);
}

/** With nobody in sight it searches the map. */
function search(battle: SquadBattle, unit: Unit): SquadOrder | null {
  const goal = unit.state.moved ? null : searchGoal(battle, unit, 1);
  const path = goal === null ? [] : approach(battle.field, unit, goal, 1, squaresInMove(unit)).path;
  return path.length === 0 ? null : { type: "move", force: unit.id, path };
}
