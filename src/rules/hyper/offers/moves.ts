import { squaresInMove } from "../../../battle/effects.ts";
import { moveOptions, placeName, scaleOptions } from "../../../battle/march.ts";
import { clearRun } from "../../../field/lines.ts";
import { reachable } from "../../../field/search.ts";
import { type Square, xOf, yOf } from "../../../field/shape.ts";
import { lengthOf } from "../../../field/step.ts";
import { type HyperBattle, type HyperOrder, mixOf, NO_PATH, type Unit } from "../kit.ts";
import { openLength } from "../orders.ts";
import { aimed, type HyperOffer, type HyperOption, plain, plotted } from "./options.ts";

function moveOffer(label: string, hint: string, options: HyperOption[]): HyperOffer {
  return { label, group: "move", hint, options, refusal: options.length > 0 ? null : "It has nowhere to go." };
}

export function moveOffers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { field } = battle;
  if (!field.mapped) {
    const hint = "Out of reach of melee attacks, but for a charge as fast as it is.";
    return [plain(battle, unit, { label: "Withdraw", group: "move", hint }, { type: "withdraw" })];
  }
  const force = unit.id;
  const move = squaresInMove(unit);
  const double = (type: "move" | "withdraw"): HyperOption[] =>
    moveOptions(battle, unit, 2 * move, (path) => ({ type, force, path }));
  const option = (type: "run" | "cross", path: readonly Square[]): HyperOption =>
    plotted({ label: placeName(path.at(-1) as Square), order: { type, force, path } });
  const far = reachable(field, unit, 4 * move).filter(({ cost }) => cost > 2 * move);
  const runs = far.flatMap(({ at }) => {
    const path = clearRun(field, unit, xOf(at), yOf(at));
    return path !== null && lengthOf(field, unit, path) <= unit.figures.run * move ? [option("run", path)] : [];
  });
  const crossings = far
    .filter(({ path }) => openLength(unit, path) <= 2 * move)
    .map(({ path }) => option("cross", path));
  const walls = scaleOptions(battle, unit, (to): HyperOrder => ({ type: "scale", force, path: [to] }));
  return [
    moveOffer("Move", "Up to two moves. After a single one it can still be given an action.", double("move")),
    moveOffer("Run", `Up to ${unit.figures.run} moves in a straight line, without its Dex bonus to AC.`, runs),
    moveOffer("Withdraw", "Up to two moves out of a melee.", double("withdraw")),
    crossings.length > 0 && moveOffer("Cross rough ground", "DC 15 to take difficult ground at full pace.", crossings),
    walls.length > 0 && moveOffer("Scale the wall", "A d20 against DC 15.", walls),
  ].filter((offer) => offer !== false);
}

/** A unit that has declared a single move can add an action to it. */
export function afterMoveOffers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { order } = unit.state;
  const path = order?.type === "move" ? order.path : NO_PATH;
  if (path.length === 0 || lengthOf(battle.field, unit, path) > squaresInMove(unit)) return [];
  const hint = `It moves to ${placeName(path.at(-1) as Square)} first.`;
  const { melee, ranged } = mixOf(unit);
  return [
    melee &&
      aimed(battle, unit, { label: "Move, then attack", group: "attack", hint }, () => ({ type: "attack", path })),
    ranged &&
      aimed(battle, unit, { label: "Move, then shoot", group: "attack", hint }, () => ({
        type: "attack",
        weapon: "ranged",
        path,
      })),
    plain(battle, unit, { label: "Move, then defend", group: "defend", hint }, { type: "defend", path }),
    plain(battle, unit, { label: "Move, then hide", group: "other", hint }, { type: "hide", path }),
  ].filter((offer) => offer !== null);
}
