import { NOBODY } from "../dice/roller.ts";
import { apportion } from "./mustering.ts";
import type { Kit, RuleSystem } from "./system.ts";

type Usual =
  | "summary"
  | "fileKeys"
  | "settle"
  | "scale"
  | "spellNames"
  | "misfit"
  | "surprises"
  | "copyState"
  | "proceedLabel"
  | "awaiting"
  | "dials"
  | "checks"
  | "survivors"
  | "tell";

/** A system, with the usual answer to everything that it leaves out: no keys of its own, no spells, one force at a time. */
export function defineSystem<K extends Kit>(
  own: Omit<RuleSystem<K>, Usual> & Partial<Pick<RuleSystem<K>, Usual>>,
): RuleSystem<K> {
  return {
    summary: [],
    fileKeys: { options: {}, definitions: {}, force: {}, stats: {} },
    settle: (given) => given,
    scale: () => ({ round: "minute", days: 0, square: 100, unit: "ft" }),
    spellNames: () => [],
    misfit: () => null,
    surprises: () => [],
    copyState: (state) => ({ ...state }),
    proceedLabel: () => "Begin the battle",
    awaiting: ({ active }) => (active === NOBODY ? [] : [active]),
    dials: () => [],
    checks: () => [],
    survivors: (force) =>
      apportion(
        force.plan.troops.map(({ count }) => count),
        own.headCount(force),
      ),
    tell: () => null,
    ...own,
  };
}
