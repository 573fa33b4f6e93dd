import { memo, type ReactElement } from "react";
import type { Battle } from "../../../battle/battle.ts";
import type { Force } from "../../../battle/force.ts";
import type { Offer } from "../../../battle/orders.ts";
import { gap, type Placed, squaresOf, xOf, yOf } from "../../../field/shape.ts";
import { stamped } from "../../../render/map/growth.ts";
import { liveryOf } from "../../../render/map/heraldry.ts";
import { bordersOf, type Point, polygon } from "../../../render/map/outline.ts";
import { standingAt } from "../orders/plan.ts";
import { middleOf } from "./arrow.tsx";

function placesOf(force: Force, offers: readonly Offer[]): Placed[] {
  return offers.flatMap(({ options }) =>
    options.flatMap(({ at, target, structure }) =>
      at === undefined || (target ?? structure) !== undefined ? [] : [standingAt(force, at)],
    ),
  );
}

/** The outer edge of the ground that these places cover. Islands, such as a friend's square, are left to their counters. */
function edgeOf(places: readonly Placed[]): string {
  const squares = new Set(places.flatMap(squaresOf));
  const turning = (loop: readonly Point[]): number =>
    loop.reduce(
      (sum, [x, y], index) => sum + (loop.at(index - 1)?.[0] ?? 0) * y - x * (loop.at(index - 1)?.[1] ?? 0),
      0,
    );
  return bordersOf([...squares].map((at): Point => [xOf(at), yOf(at)]))
    .filter((loop) => turning(loop) > 0)
    .map(polygon)
    .join("");
}

/** Where a force can go: lit within its first kind of move, and dashed out to its longest. */
export const Reach = memo(function Reach(props: {
  readonly battle: Battle;
  readonly force: Force;
  readonly offers: readonly Offer[];
}): ReactElement | null {
  const { battle, force, offers } = props;
  const near = placesOf(force, offers.slice(0, 1));
  if (near.length === 0) return null;
  const far = placesOf(force, offers.slice(1));
  const span = Math.max(...near.map((place) => gap(place, force))) + force.shape.w + force.shape.h;
  const foes = battle
    .foes(force)
    .map((id) => battle.force(id))
    .filter((foe) => gap(foe, force) <= span);
  const engaged = near.filter((place) => foes.some((foe) => gap(place, foe) <= 1));
  const colour = liveryOf(force.side).counter;
  const edge = edgeOf([force, ...near]);
  return (
    <g fill="none" strokeLinejoin="round" data-reach>
      {far.length > 0 && (
        <path
          d={edgeOf([force, ...near, ...far])}
          stroke={colour}
          strokeOpacity={0.55}
          strokeWidth={1.2}
          strokeDasharray="7 6"
          vectorEffect="non-scaling-stroke"
        />
      )}
      <path d={edge} fill="#fffcf0" fillOpacity={0.34} stroke={colour} strokeOpacity={0.14} strokeWidth={9} />
      <path d={edge} stroke={colour} strokeWidth={1.8} vectorEffect="non-scaling-stroke" />
      <path
        d={stamped(near.filter((place) => !engaged.includes(place)).map(middleOf), "h0")}
        stroke={colour}
        strokeOpacity={0.62}
        strokeWidth={7}
        strokeLinecap="round"
      />
      <path d={stamped(engaged.map(middleOf), "m0 -6l6 6l-6 6l-6 -6z")} stroke="#c64a15" strokeWidth={1.6} />
    </g>
  );
});
