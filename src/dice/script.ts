import type { Hand } from "./roller.ts";

export interface Script {
  readonly hand: Hand;
  /** The rolls not yet asked for. */
  readonly left: readonly number[];
}

/** Dice that come up as written: one number for each request, the sum of its dice. A wrong or missing one throws. */
export function script(rolls: readonly number[]): Script {
  const left = [...rolls];
  const hand: Hand = ({ count, faces, purpose }) => {
    const next = left.shift();
    const asked = `${count}d${faces} (${purpose})`;
    if (next === undefined) throw new Error(`The script has no roll left for ${asked}.`);
    if (next < count || next > count * faces) throw new Error(`The script gives ${next} for ${asked}.`);
    return next;
  };
  return { hand, left };
}
