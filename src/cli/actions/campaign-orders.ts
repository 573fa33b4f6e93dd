// From the words and options of a call to the campaign's order.
import { parse } from "yaml";
import { refuse } from "../../campaign/draft.ts";
import { forceNamed, forcesNamed, placeOf, realmNamed } from "../../campaign/names.ts";
import type { CampaignOrder, OrderOf } from "../../campaign/orders.ts";
import { isFree, type Standings, withoutBlanks } from "../../campaign/state.ts";
import type { BattleFile } from "../../muster/keys.ts";
import { muster } from "../../muster/muster.ts";
import { readBattleFile } from "../../muster/read.ts";
import { DAYS_IN_MONTH, DAYS_IN_WEEK } from "../../troops/cost.ts";
import { loadBattle, readSource, type Source } from "../load.ts";
import type { Common } from "../program.ts";

type Numbers =
  | "treasury"
  | "income"
  | "woundedShare"
  | "seed"
  | "days"
  | "weeks"
  | "months"
  | "add"
  | "take"
  | "gp"
  | "dc"
  | "modifier"
  | "rolled"
  | "roll"
  | "count"
  | "hp"
  | "drill"
  | "line"
  | "by";
type Words = "from" | "name" | "reason" | "enemy" | "creature" | "realm" | "to" | "field" | "rules";
type Flags = "untilShort" | "csv" | "untrained" | "free" | "stop" | "enrol";

/** The options of all the subcommands. Gold is in copper by now. */
export type Call = Common &
  Readonly<Partial<Record<Numbers, number> & Record<Words, string> & Record<Flags, boolean>>> & {
    readonly alliance?: string | false;
    readonly map?: [number, number];
  };

type Reading = (
  state: Standings,
  words: readonly [string, ...string[]],
  call: Call,
) => CampaignOrder | Promise<CampaignOrder>;

/** A battle file, with its faults told by line. A force that is too large for its rules is none: a roster takes it whole. */
export function battleFileIn({ text, name }: Source): BattleFile {
  return muster(text, { file: name, rules: readBattleFile(text, name).rules }).file;
}

const raise: Reading = async (
  state,
  [realm, name = "", ...items],
  { from: path, count, creature, hp, untrained, drill, free },
) => {
  const order = { type: "raise", realm: realmNamed(state, realm), items, free } as const;
  if (path === undefined) {
    if (count === undefined) refuse("Give --count, or --from a battle that has the force.");
    const line = withoutBlanks({ count, creature, hp, trained: untrained ? false : undefined });
    return { ...order, force: withoutBlanks({ name, drill, troops: [line] }) };
  }
  const from = battleFileIn(await readSource(path));
  const forces = from.sides.flatMap((side) => side.forces);
  const force =
    forces[
      placeOf(
        "force",
        name,
        forces.map((one) => one.name),
      )
    ];
  return { ...order, from, force: { name, ...force, ...withoutBlanks({ drill }) } };
};

function keysIn(words: readonly string[]): Record<string, unknown> {
  const keys = words.map((word) => {
    try {
      const value: unknown = parse(word, { logLevel: "error" });
      if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
    } catch {
      // Told of below, in the terms of the call.
    }
    return refuse(`"${word}" is not a key and its value. Write it in quotes, like "drill: 12".`);
  });
  return Object.assign({}, ...keys);
}

/** The terminal counts from 1. */
function lineIn({ line }: Call): number | undefined {
  return line === undefined ? undefined : line - 1;
}

export const ORDERS: Readonly<Record<string, Reading>> = {
  raise,
  advance: (_, __, { days, weeks, months, untilShort }) => {
    if ((days ?? weeks ?? months) === undefined) refuse("Give --days, --weeks or --months.");
    return {
      type: "advance",
      days: (days ?? 0) + (weeks ?? 0) * DAYS_IN_WEEK + (months ?? 0) * DAYS_IN_MONTH,
      untilShort,
    };
  },
  note: (_, words) => ({ type: "note", text: words.join(" ") }),
  set: (_, __, { name, woundedShare }) => ({ type: "settings", name, woundedShare }),
  found: (_, [name], { treasury, income }) => ({ type: "found", name, treasury, income }),
  realm: (state, [realm], { name, income, alliance }) => ({
    type: "realm",
    realm: realmNamed(state, realm),
    name,
    income,
    alliance: alliance === false ? null : alliance,
  }),
  treasury: (state, [realm], { add, take, reason }) => ({
    type: "treasury",
    realm: realmNamed(state, realm),
    amount: add ?? -(take ?? refuse("Give --add or --take.")),
    reason,
  }),
  forgive: (state, [realm]) => ({ type: "forgive", realm: realmNamed(state, realm) }),
  waive: (state, [realm]) => ({ type: "waive", realm: realmNamed(state, realm) }),
  loyalty: (state, names, { dc, modifier, rolled, enemy }) => ({
    type: "loyalty",
    forces: forcesNamed(state, names, ({ away }) => away === null),
    dc,
    modifier,
    rolled,
    enemy: enemy === undefined ? undefined : realmNamed(state, enemy),
  }),
  military: (state, [realm], { dc = 0, roll, modifier }) => ({
    type: "military",
    realm: realmNamed(state, realm),
    dc,
    total: roll,
    modifier,
  }),
  step: (state, [force, trait = ""]) => ({
    type: "step",
    force: forceNamed(state, force),
    trait: trait.toLowerCase() as OrderOf<"step">["trait"],
  }),
  equip: (state, [force, ...items], call) => ({
    type: "equip",
    force: forceNamed(state, force),
    items,
    line: lineIn(call),
  }),
  reinforce: (state, [force], call) => ({
    type: "reinforce",
    force: forceNamed(state, force),
    count: call.count ?? 0,
    drill: call.drill,
    line: lineIn(call),
  }),
  split: (state, [force], call) => ({
    type: "split",
    force: forceNamed(state, force),
    count: call.count ?? 0,
    name: call.name,
    line: lineIn(call),
  }),
  merge: (state, [force, other = ""]) => ({
    type: "merge",
    force: forceNamed(state, force),
    other: forceNamed(state, other),
  }),
  disband: (state, [force], call) => ({
    type: "disband",
    force: forceNamed(state, force),
    count: call.count,
    line: lineIn(call),
  }),
  amend: (state, [force, ...keys], { realm }) => ({
    type: "amend",
    force: forceNamed(state, force),
    set: keysIn(keys),
    realm: realm === undefined ? undefined : realmNamed(state, realm),
  }),
  train: (state, [name], { by = 1, stop }) => {
    const force = forceNamed(state, name);
    return stop ? { type: "stopTraining", force } : { type: "train", force, by };
  },
  send: async (state, names, { name, rules, field, map }) => ({
    type: "send",
    forces: names.length > 0 ? forcesNamed(state, names, isFree) : state.forces.filter(isFree).map(({ id }) => id),
    name,
    rules,
    field: field === undefined ? undefined : battleFileIn(await readSource(field)),
    map,
  }),
  return: async (_, [save], { enrol }) => {
    const { saved, name } = await loadBattle(save);
    return {
      type: "return",
      game: saved ?? refuse(`${name} is not the save of a battle that was fought. Make one with run --save.`),
      enrol,
    };
  },
  recall: ({ battles }, [word]) => {
    const away = battles.filter(({ status }) => status === "away");
    const battle = /^\d+$/.test(word)
      ? battles[Number(word) - 1]
      : away[
          placeOf(
            "battle under way",
            word,
            away.map(({ name }) => name),
          )
        ];
    return { type: "recall", battle: battle ? battles.indexOf(battle) : -1 };
  },
  captives: (_, [group, verdict = ""], { gp }) => ({
    type: "captives",
    group: Number(group) - 1,
    verdict: verdict.toLowerCase() as OrderOf<"captives">["verdict"],
    ransom: gp,
  }),
};
