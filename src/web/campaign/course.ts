// The course of a treasury: where it has been, and where it is going if nothing changes.
import type { Campaign } from "../../campaign/campaign.ts";
import type { Realm } from "../../campaign/state.ts";
import { balanceAfter, daysOfPay } from "../../campaign/time.ts";
import { badgeSvg, liveryOf } from "../../render/map/heraldry.ts";
import { tag } from "../../render/map/svg.ts";
import { DAYS_IN_MONTH } from "../../troops/cost.ts";

/** Below 0 for arrears. */
export type Point = readonly [day: number, copper: number];

export interface Course {
  readonly past: readonly Point[];
  readonly now: Point;
  /** Where the chart ends. */
  readonly ahead: Point;
  /** The last day that can be paid for, if it is in view. */
  readonly runsOut: number | null;
}

const LEAST_AHEAD = 3 * DAYS_IN_MONTH;
const MOST_AHEAD = 36 * DAYS_IN_MONTH;

export function courseOf(campaign: Campaign, realm: Realm): Course {
  const { state, first } = campaign;
  const past = [first, ...Array.from(campaign.history(), (step) => step.state)].flatMap(({ day, realms }): Point[] => {
    const then = realms[realm.id];
    return then ? [[day, then.treasury - then.arrears]] : [];
  });
  const left = realm.arrears > 0 ? null : daysOfPay(state, realm);
  const inView = left !== null && left <= Math.max(MOST_AHEAD, state.day);
  const days = Math.ceil(Math.max(inView ? 1.15 * left : LEAST_AHEAD, state.day / 4, DAYS_IN_MONTH));
  return {
    past,
    now: [state.day, realm.treasury - realm.arrears],
    ahead: [state.day + days, balanceAfter(state, realm, days)],
    runsOut: inView ? state.day + left : null,
  };
}

/** For Home: each realm's badge over a bar of its treasury, on parchment. */
export function treasuryPicture({ state: { realms } }: Campaign): string | null {
  if (realms.length === 0) return null;
  const most = Math.max(1, ...realms.map(({ treasury }) => treasury));
  const apart = Math.min(70, 280 / realms.length);
  const columns = realms.map(({ id, treasury }) => {
    const x = 160 + (id - (realms.length - 1) / 2) * apart - 15;
    const height = 3 + (70 * treasury) / most;
    const bar = tag("rect", {
      x: x + 3,
      y: 155 - height,
      width: 24,
      height,
      rx: 3,
      fill: liveryOf(id).counter,
      opacity: 0.55,
    });
    return bar + tag("g", { transform: `translate(${x} ${119 - height}) scale(.3)` }, badgeSvg(id, "crown"));
  });
  const ground =
    tag("rect", { width: 320, height: 180, fill: "#e9dbb8" }) + tag("path", { d: "M16 156H304", stroke: "#5a4420" });
  return tag("svg", { xmlns: "http://www.w3.org/2000/svg", viewBox: "0 0 320 180" }, ground + columns.join(""));
}
