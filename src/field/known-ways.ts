// The ways round water and walls that have been found before. A forecast asks for the same ones in battle after battle.
import { type Body, ENEMY, type Field, FREE } from "./field.ts";
import { searchWay, type Way } from "./search.ts";
import { type Placed, type Square, xOf, yOf } from "./shape.ts";

/** Past this many, all are forgotten, so that memory does not grow with a forecast. */
const MOST_KNOWN = 20_000;

const known = new WeakMap<Field["flags"], Map<string, Way>>();

function keyOf({ x, y, shape }: Placed): string {
  return String.fromCharCode(x, y, shape.w, shape.h) + (shape.cells ?? "");
}

/** The way that there would be with nobody else on the field. It is the same whether it is remembered or not. */
function wayAlone(field: Field, body: Body, goal: Placed, within: number): Way {
  const ways = known.get(field.flags) ?? new Map<string, Way>();
  if (ways.size === 0) known.set(field.flags, ways);
  const key = keyOf(body) + String.fromCharCode(body.team, within) + keyOf(goal);
  let way = ways.get(key);
  if (way === undefined) {
    if (ways.size === MOST_KNOWN) ways.clear();
    way = searchWay(field.deserted(), body, goal, within, null);
    ways.set(key, way);
  }
  return way;
}

/** The whole way round whatever bars a body that goes on foot. It searches among the forces only if they are in that way. */
export function wayRound(field: Field, body: Body, goal: Placed, within: number, squares: number): Way {
  const way = wayAlone(field, body, goal, within);
  const { path, found } = way;
  for (let step = 0; step < path.length; step++) {
    const at = path[step] as Square;
    const crowd = field.crowd(body, xOf(at), yOf(at));
    // A friend at the end of a long way may have moved on by the time that it gets there.
    const taken = crowd !== FREE && found && step === path.length - 1 && step < squares;
    if (crowd === ENEMY || taken) return searchWay(field, body, goal, within, null);
  }
  return way;
}
