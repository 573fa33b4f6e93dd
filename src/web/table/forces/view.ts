import type { Battle } from "../../../battle/battle.ts";
import type { Force } from "../../../battle/force.ts";
import type { Standing } from "../../../battle/system.ts";
import { capitalised, numeral } from "../../../problems/words.ts";
import { type Glyph, glyphOf } from "../../../render/map/glyphs.ts";
import { besideBar } from "../../../render/seen.ts";

/** A force as its row and its card show it: plain data, so that an unchanged one is not drawn again. */
export interface ForceView extends Pick<Standing, "headline" | "pips" | "facts" | "turn"> {
  readonly id: number;
  readonly name: string;
  readonly side: number;
  readonly glyph: Glyph;
  readonly present: boolean;
  /** `27/32`. */
  readonly figure: string;
  readonly share: number;
  readonly tags: readonly string[];
}

/** Where a force is, if it is not on the field. */
export function whereabouts({ present, gone, plan }: Force): string | null {
  return present ? null : gone === null ? `Due in round ${plan.arrives}` : capitalised(gone);
}

export function viewOf(battle: Battle, force: Force): ForceView {
  const { id, side, present, plan, hidden, effects } = force;
  const { headline, bar, pips, facts, turn, conditions } = battle.system.standing(battle, force);
  const tags = [...(hidden ? ["Hidden"] : []), ...conditions, ...effects.map(({ name }) => capitalised(name))];
  return {
    ...{ id, side, present, pips, facts, turn },
    name: plan.name,
    glyph: glyphOf(plan),
    headline: whereabouts(force) ?? besideBar({ headline, bar }),
    figure: present ? `${numeral(bar.now)}/${numeral(bar.most)}` : "",
    share: bar.most > 0 ? bar.now / bar.most : 0,
    tags: force.gone === null ? [...new Set(tags)] : [],
  };
}

/** Those on the field in the order that they act, then those to come, then those that are gone. */
export function inTurnOrder({ forces, turnOrder }: Battle): Force[] {
  const places = new Map(turnOrder.map((id, place) => [id, place]));
  const rank = ({ id, present, gone }: Force): number =>
    present ? (places.get(id) ?? forces.length) : forces.length + (gone === null ? 1 : 2);
  return forces.filter(({ gone }) => gone !== "reformed").sort((one, other) => rank(one) - rank(other));
}
