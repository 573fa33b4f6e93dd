import { squaresInMove } from "../../battle/effects.ts";
import { nearestFoe } from "../../battle/rounds.ts";
import { wayAway } from "../../command/keep-away.ts";
import { cellCount } from "../../field/field.ts";
import { approach } from "../../field/route.ts";
import { placedOn } from "../../field/shape.ts";
import { inReach } from "../layered/attack.ts";
import {
  attackOrder,
  closeOrder,
  drillChance,
  holdOrder,
  routOrder,
  searchOrder,
  standOrder,
} from "../layered/commander.ts";
import {
  CLOSE,
  type Formation,
  type LayeredBattle,
  type LayeredForce,
  type LayeredOrder,
  OPEN,
  type Weapon,
} from "../layered/kit.ts";
import { bestInReach, bestToClose, hitChance, menace, steadyQuarry } from "../layered/targets.ts";
import { turnsToBreak } from "./batter.ts";
import { spellOrder, spellReach } from "./casting.ts";
import { chargePath, formationDc, HARD } from "./formations.ts";
import { drawnUp } from "./offers.ts";
import { type Outlook, outlookOf, prefersMelee } from "./outlook.ts";

export function command(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  const { state, figures } = force;
  if (state.routing) return routOrder(battle, force);
  const { tactic } = force.plan;
  if (tactic === "stand") return standOrder(battle, force);
  if (tactic === "attack") return headlong(battle, force);
  // A force that is locked in melee in good order has nothing to think about.
  const quarry = steadyQuarry(battle, force);
  if (
    quarry !== null &&
    figures.melee !== null &&
    figures.ranged === null &&
    figures.castings.length === 0 &&
    state.standard
  ) {
    if (state.formation.melee >= 0 && battle.field.distance(force, quarry) <= 1)
      return attackOrder(force, figures.melee, quarry);
  }
  const outlook = outlookOf(battle, force);
  if (outlook.nearest === null) return searchOrder(battle, force);
  const order = state.standard ? act(battle, force, outlook, outlook.nearest) : null;
  return order ?? spareMove(battle, force, outlook) ?? holdOrder(force);
}

/** The tactic `attack`: straight at the nearest enemy, with whatever reaches it. */
function headlong(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  const target = nearestFoe(battle, force);
  if (target === null) return searchOrder(battle, force);
  if (!force.state.standard) return holdOrder(force);
  const { melee, ranged, castings } = force.figures;
  const spell = castings.length === 0 ? null : spellOrder(battle, force, force.figures.menace / 100, 0, target);
  if (spell !== null) return spell;
  const closes = melee !== null && prefersMelee(force);
  const weapon = closes ? melee : ranged;
  if (weapon !== null && inReach(battle, force, weapon.reach, target)) return attackOrder(force, weapon, target);
  if (closes) return engage(battle, force, target) ?? holdOrder(force);
  const reach = Math.max(ranged?.reach ?? 0, spellReach(battle, force, target));
  return (reach === 0 ? giveUp(battle, force) : seekShot(battle, force, target, reach)) ?? holdOrder(force);
}

/** The order of a force that still has its standard action. */
function act(battle: LayeredBattle, force: LayeredForce, outlook: Outlook, nearest: LayeredForce): LayeredOrder | null {
  const { melee, ranged, castings } = force.figures;
  const { tactic } = force.plan;
  const engaged = outlook.distance <= 1;
  const closes = melee !== null && (ranged === null || (prefersMelee(force) && (tactic === "auto" || engaged)));
  const withdrawal = closes ? null : breakOff(battle, force, outlook);
  if (withdrawal !== null) return withdrawal;
  if (castings.length > 0) {
    const blow = engaged || ranged !== null ? force.figures.menace / 100 : 0;
    const spell = spellOrder(battle, force, blow, outlook.danger, null);
    if (spell !== null) return spell;
  }
  if (closes && engaged)
    return strikeOrder(battle, force, outlook, melee, bestInReach(battle, force, melee) as LayeredForce);
  if (closes && tactic !== "hold") return advance(battle, force, outlook, melee);
  const mark = ranged === null ? null : bestInReach(battle, force, ranged);
  if (ranged !== null && mark !== null) return shoot(battle, force, outlook, ranged, mark);
  if (tactic === "hold")
    return melee !== null && outlook.danger > 0 && force.state.stance === OPEN
      ? { type: "ready", force: force.id, weapon: "melee" }
      : null;
  const reach = Math.max(ranged?.reach ?? 0, spellReach(battle, force, nearest));
  return reach === 0 ? giveUp(battle, force) : seekShot(battle, force, nearest, reach);
}

/** An attack, after a change of formation where the move action costs less than the change is worth. */
function strikeOrder(
  battle: LayeredBattle,
  force: LayeredForce,
  outlook: Outlook,
  weapon: Weapon,
  target: LayeredForce,
): LayeredOrder {
  const change =
    force.state.actions === 2 && force.figures.swings <= 2 ? betterFormation(battle, force, outlook) : null;
  return change ?? attackOrder(force, weapon, target);
}

function shoot(
  battle: LayeredBattle,
  force: LayeredForce,
  outlook: Outlook,
  weapon: Weapon,
  mark: LayeredForce,
): LayeredOrder {
  const { actions } = force.state;
  if (actions < 2 || !battle.field.mapped || force.plan.tactic === "hold")
    return strikeOrder(battle, force, outlook, weapon, mark);
  // One shot, and then the move action takes it out of harm's way.
  const { threat } = outlook;
  if (
    threat !== null &&
    outlook.threatDistance > 1 &&
    (force.figures.swings === 1 || force.plan.tactic === "skirmish")
  ) {
    return attackOrder(force, weapon, mark, false);
  }
  // Far off and unthreatened, it closes the range first.
  const distance = battle.field.distance(force, mark);
  if (
    threat === null &&
    distance > 2 &&
    weapon.increment > 0 &&
    (force.figures.swings === 1 || hitChance(battle, force, weapon, mark) < 0.3)
  ) {
    const squares = Math.min(squaresInMove(force), outlook.room);
    const { path } = squares > 0 ? approach(battle.field, force, mark, 2, squares) : { path: [] };
    if (path.length > 0) return { type: "move", force: force.id, path, toward: mark.id };
  }
  return strikeOrder(battle, force, outlook, weapon, mark);
}

/** Archers and casters withdraw from a melee when they can stay out of it: they are faster, or a friend pins the enemy. */
function breakOff(
  battle: LayeredBattle,
  force: LayeredForce,
  { threat, threatDistance }: Outlook,
): LayeredOrder | null {
  if (
    threat === null ||
    threatDistance > 1 ||
    !battle.field.mapped ||
    force.state.actions < 2 ||
    force.plan.tactic === "hold"
  )
    return null;
  const pinned = (): boolean =>
    battle
      .foes(threat)
      .some(
        (id) =>
          id !== force.id && prefersMelee(battle.force(id)) && battle.field.distance(threat, battle.force(id)) <= 1,
      );
  if (force.speed <= threat.speed && !pinned()) return null;
  const path = wayAway(battle, force, threat, 2 * squaresInMove(force), farEnough(force, threat));
  return path === null || path.length < 2 ? null : { type: "withdraw", force: force.id, path };
}

/** As far from a threat as is of use: beyond its charge, but not beyond the force's own weapon. */
function farEnough(force: LayeredForce, threat: LayeredForce): number {
  const safe = 2 * squaresInMove(threat) + 2;
  return Math.min(safe, force.figures.ranged?.reach ?? safe);
}

/** Closes to melee, with a shot on the way if it cannot get there. */
function advance(battle: LayeredBattle, force: LayeredForce, outlook: Outlook, melee: Weapon): LayeredOrder | null {
  const move = squaresInMove(force);
  const target = bestToClose(battle, force, move) as LayeredForce;
  const { ranged } = force.figures;
  const last = force.state.actions === 1;
  const mark = ranged !== null && last ? bestInReach(battle, force, ranged) : null;
  if (mark !== null) return attackOrder(force, ranged as Weapon, mark);
  // A force that is about to be charged does better to meet it with set spears.
  if (
    melee.trait === "spear" &&
    outlook.threatDistance <= 2 * move &&
    outlook.threatDistance > move + 1 &&
    battle.round % 2 === 1 &&
    outlook.threat !== null
  ) {
    return { type: "ready", force: force.id, weapon: "melee" };
  }
  const order = engage(battle, force, target) ?? squeeze(battle, force, target);
  const idle = order === null && ranged !== null ? bestInReach(battle, force, ranged) : null;
  return idle === null ? order : attackOrder(force, ranged as Weapon, idle);
}

/** Charges where a move would not reach, or a lance would tell; otherwise marches. */
function engage(battle: LayeredBattle, force: LayeredForce, target: LayeredForce): LayeredOrder | null {
  const move = squaresInMove(force);
  const steps = battle.field.distance(force, target) - 1;
  if (force.state.actions === 2 && steps <= 2 * move) {
    const needed = steps > move ? 0.3 : force.figures.melee?.trait === "lance" ? 0.55 : 2;
    if (
      needed < 1 &&
      drillChance(battle, force, formationDc(force, HARD, null)) >= needed &&
      chargePath(battle, force, target) !== null
    ) {
      return { type: "charge", force: force.id, target: target.id };
    }
  }
  return closeOrder(battle, force, target, 1, turnsToBreak);
}

/** A force too wide for the only way through forms a column. */
function squeeze(battle: LayeredBattle, force: LayeredForce, target: LayeredForce): LayeredOrder | null {
  const count = cellCount(force.shape);
  if (count === 1 || battle.field.plain || force.state.formed === battle.round) return null;
  for (const wide of [count, 1]) {
    const squares = wide === force.shape.w ? null : drawnUp(battle, force, wide);
    if (squares !== null && approach(battle.field, { ...force, ...placedOn(squares) }, target, 1, 0).found)
      return { type: "reshape", force: force.id, squares };
  }
  return null;
}

/** Moves to where a shot or a spell can reach, and right up to the enemy if a wall is in the way. */
function seekShot(
  battle: LayeredBattle,
  force: LayeredForce,
  target: LayeredForce,
  reach: number,
): LayeredOrder | null {
  if (!battle.field.mapped || inReach(battle, force, reach, target)) return null;
  const within = battle.field.distance(force, target) <= reach ? 1 : reach;
  return closeOrder(battle, force, target, within, turnsToBreak);
}

/** A force that can do no harm quits the field once no friend is left who can. */
function giveUp(battle: LayeredBattle, force: LayeredForce): LayeredOrder | null {
  if (force.state.actions < 2) return null;
  for (const friend of battle.forces)
    if (friend !== force && friend.team === force.team && friend.gone === null && menace(friend) > 0) return null;
  return { type: "retreat", force: force.id };
}

/** What a force does with an action that it has no better use for. */
function spareMove(battle: LayeredBattle, force: LayeredForce, outlook: Outlook): LayeredOrder | null {
  const { threat, threatDistance } = outlook;
  const { tactic } = force.plan;
  const shy = tactic === "skirmish" || (tactic === "auto" && !prefersMelee(force));
  if (shy && threat !== null && threatDistance > 1 && battle.field.mapped) {
    const path = wayAway(battle, force, threat, squaresInMove(force), farEnough(force, threat));
    if (path !== null) return { type: "move", force: force.id, path };
  }
  const { state } = force;
  const change = betterFormation(battle, force, outlook);
  const idle = state.standard && state.stance === OPEN && state.formed !== battle.round;
  return idle && (outlook.danger > 0 || outlook.shot > 0) ? { type: "defend", force: force.id } : change;
}

function meritOf({ melee, ranged, attack }: Formation, force: LayeredForce, outlook: Outlook): number {
  return melee * outlook.danger + ranged * outlook.shot + (attack * force.figures.menace) / 100;
}

/** The formation that best meets what threatens the force, if it is not in it and is likely to pass the check. */
function betterFormation(battle: LayeredBattle, force: LayeredForce, outlook: Outlook): LayeredOrder | null {
  const { state } = force;
  if (state.formed === battle.round || state.stance !== OPEN) return null;
  let best = CLOSE;
  let most = meritOf(state.formation, force, outlook) + 1;
  let found = false;
  for (const formation of battle.options.formations) {
    const value = meritOf(formation, force, outlook);
    if (value <= most || drillChance(battle, force, formationDc(force, formation.dc, null)) < 0.5) continue;
    best = formation;
    most = value;
    found = true;
  }
  return found ? { type: "formation", force: force.id, formation: best.name } : null;
}
