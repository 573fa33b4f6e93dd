// From the players' view to a drawing. It needs nothing of the rules, so their page loads none.
import type { Standing } from "../battle/system.ts";
import type { BattleMap } from "../field/terrain.ts";
import type { SeenField, SeenForce } from "../play/players/view.ts";
import { capitalised, numeral } from "../problems/words.ts";
import { type Glyph, glyphOf } from "./map/glyphs.ts";
import type { Counter, Scene } from "./map/scene.ts";

export function glyphSeen({ glyph, name }: SeenForce): Glyph {
  return glyphOf({ glyph, name, troops: [] });
}

export function counterSeen(force: SeenForce): Counter {
  const { id, name, side, x, y, shape, figures, conditions } = force;
  return {
    ...{ id, name, side, x, y, shape },
    glyph: glyphSeen(force),
    bar: figures && (figures.bar.most > 0 ? figures.bar.now / figures.bar.most : 0),
    figure: figures && `${numeral(figures.bar.now)}/${numeral(figures.bar.most)}`,
    pips: figures?.pips ?? null,
    marked: conditions.length > 0,
    faint: false,
  };
}

export function sceneSeen<M extends BattleMap | null>(map: M, { forces, structures }: SeenField): Scene & { map: M } {
  return { map, works: structures, counters: forces.filter(({ gone }) => gone === null).map(counterSeen) };
}

/** The headline, unless it is only the head count, which the bar's figure gives already: then the share that is left. */
export function besideBar({ headline, bar }: Pick<Standing, "headline" | "bar">): string {
  return headline.startsWith(`${numeral(bar.now)} `) ? `${Math.ceil((100 * bar.now) / bar.most)}%` : headline;
}

/** `Destroyed`, `Medium`, `Wavering`, or nothing for a bare counter. */
export function stateSeen({ gone, figures, word }: SeenForce): string {
  return capitalised(gone ?? (figures && besideBar(figures)) ?? word ?? "");
}
