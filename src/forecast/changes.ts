// The small changes whose worth is weighed. Each is a ruling that the GM could make, on whatever dials the rules have.
import type { Battle } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import type { DialValue, Ruling } from "../battle/orders.ts";
import type { Dial } from "../battle/system.ts";

export const LABELS = ["+1 Drill", "+1 to hit", "+1 AC", "+1 Might", "One more Size", "Without it"] as const;
type Label = (typeof LABELS)[number];

export interface Change {
  /** A force as the file names it, or a side for all of its forces. */
  readonly subject: string;
  readonly side: number;
  readonly whole: boolean;
  readonly label: Label;
  readonly rulings: readonly Ruling[];
}

/** The most forces that are weighed one by one. */
const MOST_SUBJECTS = 12;

function oneUp({ takes, value }: Dial): DialValue | undefined {
  if (takes.kind === "word") return takes.words[takes.words.indexOf(String(value)) + 1];
  return takes.kind === "number" && Number(value) < takes.most ? Number(value) + 1 : undefined;
}

function turnedUp(battle: Battle, force: Force, keys: RegExp): Ruling[] {
  return battle.system.dials(battle, force).flatMap((dial) => {
    const value = keys.test(dial.key) ? oneUp(dial) : undefined;
    return value === undefined ? [] : [{ type: "set", force: force.id, key: dial.key, value }];
  });
}

/** By label: the rulings that change one force. Where it has no Drill, its attack stands in. */
function rulingsOn(battle: Battle, force: Force): Record<Label, Ruling[]> {
  const bonus = (figure: "ac" | "attack"): Ruling[] => [
    { type: "modify", force: force.id, name: "weighed", [figure]: 1 },
  ];
  const might = turnedUp(battle, force, /might$/i);
  const drill = turnedUp(battle, force, /^drill$/);
  return {
    "+1 Drill": drill,
    "+1 AC": bonus("ac"),
    "+1 Might": might,
    "+1 to hit": drill.length === 0 ? bonus("attack") : [],
    "One more Size": turnedUp(battle, force, /^size$/),
    "Without it": [{ type: "remove", force: force.id }],
  };
}

/** Every change worth trying, and how many small forces were passed over. */
export function changesIn(battle: Battle): { readonly changes: Change[]; readonly passedOver: number } {
  const active = battle.forces.filter(({ gone }) => gone === null);
  const byOrigin = new Map<string, Force[]>();
  for (const force of active) {
    const key = `${force.side} ${force.plan.origin}`;
    byOrigin.set(key, [...(byOrigin.get(key) ?? []), force]);
  }
  const groups = [...byOrigin.values()];
  const heads = (group: Force[]): number => group.reduce((sum, force) => sum + battle.system.headCount(force), 0);
  const largest = groups.toSorted((a, b) => heads(b) - heads(a)).slice(0, MOST_SUBJECTS);

  const about = (subject: string, side: number, forces: Force[], whole: boolean): Change[] => {
    const each = forces.map((force) => rulingsOn(battle, force));
    const spared = !whole && active.some((other) => other.team === forces[0]?.team && !forces.includes(other));
    return LABELS.filter((label) => spared || label !== "Without it")
      .map((label) => ({ subject, side, whole, label, rulings: each.flatMap((one) => one[label]) }))
      .filter(({ rulings }) => rulings.length > 0);
  };
  const changes = battle.setup.sides.flatMap(({ name }, side) => {
    const own = groups.filter(([first]) => first?.side === side);
    return [
      ...(own.length > 1 ? about(name, side, own.flat(), true) : []),
      ...own.flatMap((group) =>
        largest.includes(group) ? about(group[0]?.plan.origin ?? "", side, group, false) : [],
      ),
    ];
  });
  return { changes, passedOver: groups.length - largest.length };
}
