import { squaresInMove } from "../../battle/effects.ts";
import { march, pathRefusal, takeFlight } from "../../battle/march.ts";
import { leave, targetRefusal } from "../../battle/presence.ts";
import { NOBODY } from "../../dice/roller.ts";
import { landings } from "../../field/lines.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { attack, inReach, reachOf, usualWeapon } from "./attack.ts";
import { sendHero } from "./heroes.ts";
import { damageOf, type OrderOf, type SquadBattle, type SquadOrder, type Unit } from "./kit.ts";
import { combine, combineRefusal, disband, disbandRefusal, neighbourRefusal } from "./reform.ts";
import { cast, castingNamed, castRefusal } from "./spells.ts";
import { nextTurn } from "./turns.ts";
import { batter, scale, structureRefusal } from "./walls.ts";

function weaponRefusal(unit: Unit, kind: AttackKind): string | null {
  if (kind !== "melee" && kind !== "ranged") return "A weapon is melee or ranged.";
  return damageOf(unit, kind) === null ? `It has no ${kind} weapon.` : null;
}

function aimRefusal(battle: SquadBattle, unit: Unit, order: OrderOf<"attack">): string | null {
  const target = battle.force(order.target);
  const kind = order.weapon ?? usualWeapon(battle, unit, target);
  const refusal = weaponRefusal(unit, kind);
  if (refusal !== null || inReach(battle, unit, reachOf(kind), target)) return refusal;
  const near = battle.field.distance(unit, target) <= reachOf(kind);
  return near ? "A wall is in the way." : `Out of reach: ${target.plan.name}.`;
}

function fallingRefusal({ state }: Unit): string | null {
  return state.hp === 0 ? "It is falling, and has time only for its last blow." : null;
}

function wholeTurnRefusal(unit: Unit): string | null {
  return fallingRefusal(unit) ?? (unit.state.moved ? "That takes a whole turn, and it has moved." : null);
}

export function refuse(battle: SquadBattle, order: SquadOrder): string | null {
  const unit = battle.force(order.force);
  if (unit.state.fleeing) return order.type === "flee" ? null : "Its morale has broken, and it can only flee.";
  switch (order.type) {
    case "move":
      if (unit.state.moved) return "It has already moved.";
      return (
        pathRefusal(battle, unit, order.path, squaresInMove(unit)) ??
        (order.toward === undefined ? null : targetRefusal(battle, unit, order.toward))
      );
    case "attack":
      return targetRefusal(battle, unit, order.target) ?? aimRefusal(battle, unit, order);
    case "cast":
      return castRefusal(battle, unit, order.spell, order.target);
    case "batter":
      return weaponRefusal(unit, order.weapon) ?? structureRefusal(battle, unit, order.structure, order.weapon);
    case "scale":
      if (!landings(battle.field, unit).includes(order.to)) return "It stands at no wall with room beyond.";
      return wholeTurnRefusal(unit);
    case "combine":
      return fallingRefusal(unit) ?? combineRefusal(battle, unit, order.others);
    case "disband":
      return fallingRefusal(unit) ?? disbandRefusal(battle, unit, order.leaving);
    case "sendHero":
      if (!unit.plan.heroes.some(({ name }) => name === order.hero)) return "It has no such hero.";
      return fallingRefusal(unit) ?? neighbourRefusal(battle, unit, order.target);
    case "retreat":
      return wholeTurnRefusal(unit);
    case "flee":
      return "Its morale has not broken. It may retreat.";
    case "hold":
      return null;
    default:
      return `These rules have no order "${(order as SquadOrder).type}".`;
  }
}

/** Carries out an order, and says whether it ends the turn. */
function carryOut(battle: SquadBattle, unit: Unit, order: SquadOrder): boolean {
  switch (order.type) {
    case "attack": {
      const target = battle.force(order.target);
      attack(battle, unit, order.weapon ?? usualWeapon(battle, unit, target), target);
      return true;
    }
    case "move":
      unit.state.moved = true;
      unit.quarry = order.toward ?? unit.quarry;
      march(battle, unit, order.path, "move", order.toward ?? NOBODY);
      return false;
    case "cast":
      cast(battle, unit, castingNamed(unit, order.spell), battle.force(order.target));
      return true;
    case "batter":
      batter(battle, unit, order.structure, order.weapon);
      return true;
    case "scale":
      scale(battle, unit, order.to);
      return true;
    case "combine":
      combine(battle, unit, order.others);
      return true;
    case "disband":
      disband(battle, unit, order.leaving);
      return true;
    case "sendHero":
      sendHero(battle, unit, order.hero, battle.force(order.target));
      return false;
    case "retreat":
    case "flee":
      if (!takeFlight(battle, unit, squaresInMove(unit), order.type)) leave(battle, unit, "surrendered");
      return true;
    case "hold":
      if (!unit.state.moved) battle.events?.push({ type: "hold", force: unit.id });
      return true;
  }
}

export function perform(battle: SquadBattle, order: SquadOrder): void {
  const unit = battle.force(order.force);
  if (order.type !== "retreat" && order.type !== "flee") unit.flight = 0;
  if (carryOut(battle, unit, order)) nextTurn(battle);
}
