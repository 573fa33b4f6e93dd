import type { CSSProperties } from "react";
import type { Bounds } from "../../../render/map/outline.ts";
import type { Size } from "../../map/camera.ts";

/** In pixels: the room that a preview has, what it is about, and what it had better not cover. */
export interface Surroundings {
  readonly room: Size;
  readonly beside: Bounds;
  readonly others: readonly Bounds[];
}

const WIDTH = 260;
const TALLEST = 280;
const GAP = 12;

function overlap(one: Bounds, other: Bounds): number {
  const across = Math.min(one.x + one.w, other.x + other.w) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.h, other.y + other.h) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The place next to its subject where a preview hides least. */
export function placing({ room, beside, others }: Surroundings): CSSProperties {
  const { x, y, w, h } = beside;
  const within = (at: number, most: number): number => Math.max(GAP, Math.min(most - GAP, at));
  // `rises` keeps its foot in place, for it may be shorter than the tallest.
  const spots = [
    ...[x + w + GAP, x - GAP - WIDTH].flatMap((left) => [
      { left, top: y, rises: false },
      { left, top: y + h - TALLEST, rises: true },
    ]),
    ...[x + (w - WIDTH) / 2, x, x + w - WIDTH].flatMap((left) => [
      { left, top: y + h + GAP, rises: false },
      { left, top: y - GAP - TALLEST, rises: true },
    ]),
  ].map(({ left, top, rises }) => {
    const box = { x: within(left, room.width - WIDTH), y: within(top, room.height - TALLEST), w: WIDTH, h: TALLEST };
    return { box, rises, hides: others.reduce((sum, other) => sum + overlap(box, other), 10 * overlap(box, beside)) };
  });
  const { box, rises } = spots.reduce((best, spot) => (spot.hides < best.hides ? spot : best));
  return { width: WIDTH, left: box.x, ...(rises ? { bottom: room.height - box.y - TALLEST } : { top: box.y }) };
}
