import type { Battle } from "../../battle/battle.ts";
import type { BattleMap } from "../../field/terrain.ts";
import { pictureSvg } from "../../render/map/picture.ts";
import { type Counter, counterOf, sceneOf } from "../../render/map/scene.ts";
import { tag, UNIT } from "../../render/map/svg.ts";

/** In squares. A card is twice as wide as it is high. */
const NARROWEST = 14;
const MARGIN = 1;
/** Past this, counters at their true size are specks. */
const WIDEST_IN_DETAIL = 30;

/** The part of the map that the forces stand on, or all of a map that has terrain to show. */
function viewOf(map: BattleMap, counters: readonly Counter[]): readonly [number, number, number, number] {
  const reach = (starts: number[], ends: number[]): [number, number] => [Math.min(...starts), Math.max(...ends)];
  const [left, right] = reach(
    counters.map(({ x }) => x),
    counters.map(({ x, shape }) => x + shape.w),
  );
  const [top, bottom] = reach(
    counters.map(({ y }) => y),
    counters.map(({ y, shape }) => y + shape.h),
  );
  const bare = counters.length > 0 && map.picture === null && map.rows.every((row) => /^\.*$/.test(row));
  const needed = Math.max(NARROWEST, right - left + 2 * MARGIN, 2 * (bottom - top + 2 * MARGIN));
  const width = bare ? Math.min(map.width, needed) : map.width;
  const from = (middle: number, span: number, whole: number): number =>
    span >= whole || counters.length === 0
      ? (whole - span) / 2
      : Math.max(0, Math.min(whole - span, middle - span / 2));
  return [
    from((left + right) / 2, width, map.width),
    from((top + bottom) / 2, width / 2, map.height),
    width,
    width / 2,
  ];
}

/** A battle for its card on Home. */
export function battlePicture(battle: Battle): string {
  const scene = sceneOf(battle);
  if (scene.map === null) {
    const fought = battle.forces.filter(({ gone }) => gone !== "reformed" && gone !== "removed");
    return pictureSvg({ ...scene, counters: fought.map((force) => counterOf(battle, force)) });
  }
  const view = viewOf(scene.map, scene.counters);
  const frame = { xmlns: "http://www.w3.org/2000/svg", viewBox: view.map((squares) => squares * UNIT).join(" ") };
  return tag("svg", frame, pictureSvg(scene, { thumbnail: view[2] > WIDEST_IN_DETAIL }));
}
