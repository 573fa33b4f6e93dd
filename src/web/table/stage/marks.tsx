import type { ReactElement } from "react";
import type { Battle } from "../../../battle/battle.ts";
import type { Force } from "../../../battle/force.ts";
import { gap, ONE_SQUARE, type Placed, xOf, yOf } from "../../../field/shape.ts";
import { numeral } from "../../../problems/words.ts";
import { footprint } from "../../../render/map/counter.ts";
import { liveryOf } from "../../../render/map/heraldry.ts";
import { between } from "../../../render/map/outline.ts";
import { UNIT } from "../../../render/map/svg.ts";
import { type Plan, placeOf, standingAt } from "../orders/plan.ts";
import type { SeatProps } from "../seat.ts";
import { Arrow, arcOf, Pill, wayOf } from "./arrow.tsx";
import type { Aiming } from "./use-aim.ts";

const INK = "#2a2114";

/** Where a force would stand. */
export function Ghost({ place, colour }: { readonly place: Placed; readonly colour: string }): ReactElement {
  return (
    <path
      d={footprint(place, 0.06)}
      fill={colour}
      fillOpacity={0.2}
      stroke={colour}
      strokeWidth={2}
      strokeLinejoin="round"
    />
  );
}

function brackets({ x, y, shape }: Placed): string {
  const [left, top, right, bottom] = [x * UNIT, y * UNIT, (x + shape.w) * UNIT, (y + shape.h) * UNIT];
  return `M${left} ${top + 10}v-10h10M${right - 10} ${top}h10v10M${right} ${bottom - 10}v10h-10M${left + 10} ${bottom}h-10v-10`;
}

/** Brackets round what can be aimed at, heavier round what is, and the squares picked for a blank. */
export function Marks({
  seat: { battle, hand },
  aiming: { aim, plan, targets },
}: SeatProps & { readonly aiming: Aiming }): ReactElement {
  const possible = hand.armed === null ? [] : targets.flatMap((one) => placeOf(battle, one) ?? []);
  const marked = [
    plan && aim && (aim.target ?? plan.option.structure) !== undefined && placeOf(battle, aim),
    battle.forces[hand.inspected ?? -1],
  ];
  const picked = Object.values(hand.filled).flatMap((value) => (typeof value === "number" ? [] : value));
  return (
    <g fill="none">
      <path d={possible.map(brackets).join("")} stroke={INK} strokeOpacity={0.6} strokeWidth={1.6} />
      <path d={marked.map((place) => (place ? brackets(place) : "")).join("")} stroke={INK} strokeWidth={2.6} />
      {picked.map((at) => (
        <Ghost key={at} place={{ x: xOf(at), y: yOf(at), shape: ONE_SQUARE }} colour={INK} />
      ))}
    </g>
  );
}

/** The way that a plan goes, and the blow at the end of it. */
export function PlanArrows({
  battle,
  force,
  plan,
}: {
  readonly battle: Battle;
  readonly force: Force;
  readonly plan: Plan;
}): ReactElement {
  const { offer, option } = plan.first ?? plan;
  const end = option.at === undefined ? force : standingAt(force, option.at);
  const victim = placeOf(battle, { target: plan.option.target, structure: plan.option.structure });
  const colour = liveryOf(force.side).band;
  const { square, unit } = battle.system.scale(battle.options);
  const arc = victim === undefined || victim === force ? [] : arcOf(end, victim);
  const range = victim === undefined ? 0 : gap(end, victim);
  return (
    <g>
      {end !== force && <Ghost place={end} colour={liveryOf(force.side).counter} />}
      {end !== force && <Arrow points={wayOf(force, option.path ?? [option.at ?? 0])} colour={colour} />}
      {end !== force && victim === undefined && (
        <Pill at={[end.x + end.shape.w / 2, end.y - 0.25]} text={offer.label} />
      )}
      <Arrow points={arc} colour={INK} dashes="2 6" />
      {range > 2 && arc[1] && arc[2] && (
        <Pill at={between(arc[1], arc[2])} text={`${numeral(range * square)} ${unit}`} />
      )}
    </g>
  );
}
