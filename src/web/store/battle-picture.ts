import type { Battle } from "../../battle/battle.ts";
import { glyphOf } from "../../render/map/glyphs.ts";
import { badgeSvg } from "../../render/map/heraldry.ts";
import { tag } from "../../render/map/svg.ts";

const WIDTH = 600;
const HEIGHT = 300;
const MOST_SHOWN = 6;

/** Each side's forces drawn up in ranks, facing the others. */
function ranks({ forces, setup: { sides } }: Battle): string {
  const lane = WIDTH / sides.length;
  const badges = sides.flatMap((_, side) => {
    const own = forces.filter((force) => force.side === side && force.gone !== "reformed").slice(0, MOST_SHOWN);
    const rows = own.length > 2 ? 2 : 1;
    const columns = Math.ceil(own.length / rows);
    const size = Math.min(130, (0.78 * lane) / columns, (0.7 * HEIGHT) / rows);
    return own.map((force, place) => {
      const x = lane * (side + 0.5) + size * ((place % columns) - columns / 2);
      const y = HEIGHT / 2 + size * (Math.floor(place / columns) - rows / 2);
      const box = { x, y, width: size, height: size, viewBox: "-6 -6 112 112", opacity: force.gone ? 0.3 : 1 };
      return tag("svg", box, badgeSvg(side, glyphOf(force.plan)));
    });
  });
  return tag("rect", { width: WIDTH, height: HEIGHT, fill: "#e9dbb8" }) + badges.join("");
}

/** A battle for its card on Home. */
export function battlePicture(battle: Battle): string {
  return tag("svg", { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, ranks(battle));
}
