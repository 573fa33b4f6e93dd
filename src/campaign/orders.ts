// All that a GM can do to a campaign. Realms and forces go by their ids, and money is in copper.
import { z } from "zod";
import type { BattleFile, ForceEntry } from "../muster/keys.ts";
import type { Game } from "../play/game.ts";
import { LIMITS } from "../problems/limits.ts";
import { listed, numeral } from "../problems/words.ts";
import { formatGold } from "../troops/cost.ts";
import { TRAITS } from "./events.ts";

export const MOST_COPPER = 1e14;
export const VERDICTS = ["release", "ransom", "recruit", "slaughter"] as const;

function whole(what: string, least: number, most: number, shown = numeral): z.ZodNumber {
  const error = `${what} must be a whole number from ${shown(least)} to ${shown(most)}.`;
  return z.number({ error }).refine((value) => Number.isInteger(value) && value >= least && value <= most, error);
}

function copper(what: string, least = 0): z.ZodNumber {
  return whole(`${what}, in copper,`, least, MOST_COPPER, formatGold);
}

function oneOf<const T extends readonly [string, ...string[]]>(what: string, words: T): z.ZodType<T[number]> {
  return z.enum(words, { error: `${what} must be ${listed(words, "or")}.` });
}

function text(what: string, most: number): z.ZodString {
  const error = `${what} must have from 1 to ${numeral(most)} characters.`;
  return z.string({ error }).trim().min(1, error).max(most, error);
}

function data<T>(what: string): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === "object" && value !== null, `This order needs ${what}.`);
}

const name = text("A name", LIMITS.nameLength);
const realm = z.int({ error: "There is no such realm." });
const force = z.int({ error: "There is no such force." });
const forces = z.array(force, { error: "This order needs a list of forces." }).min(1, "Choose at least one force.");
const count = whole("The number of soldiers", 1, LIMITS.soldiersInForce);
const line = z.int({ error: "There is no such line of troops." }).optional();
const dc = whole("The DC", -LIMITS.figure, LIMITS.figure);
const modifier = whole("The modifier", -LIMITS.figure, LIMITS.figure).optional();
const drill = whole("Drill", -LIMITS.figure, LIMITS.figure).optional();
const items = z.array(text("An item", LIMITS.nameLength)).max(100, "That is more than 100 items.");
const share = "The wounded share must be from 0 to 1.";
const flag = z.boolean().optional();

const SHAPES = {
  found: { name, treasury: copper("The treasury").optional(), income: copper("The income").optional() },
  realm: { realm, name: name.optional(), income: copper("The income").optional(), alliance: name.nullish() },
  /** Below 0, it takes money out. */
  treasury: { realm, amount: copper("The amount", -MOST_COPPER), reason: text("A reason", 1000).optional() },
  forgive: { realm },
  /** `force` is written as in a battle file, and `from` is the file whose own creatures and spells it may use. */
  raise: {
    realm,
    force: data<ForceEntry>("a force"),
    from: data<BattleFile>("a battle file").optional(),
    items: items.optional(),
    free: flag,
  },
  equip: { force, items: items.min(1, "Name at least one item."), line },
  /** `drill` is the recruits'; the force's own unless stated. */
  reinforce: { force, count, line, drill },
  split: { force, count, line, name: name.optional() },
  merge: { force, other: force },
  disband: { force, count: count.optional(), line },
  /** Sets keys of its entry, as a battle file writes them; null removes one. */
  amend: { force, set: z.record(z.string(), z.unknown()).optional(), realm: realm.optional() },
  train: { force, by: whole("The Drill to gain", 1, 1000) },
  stopTraining: { force },
  /** `untilShort` stops on the last day that every solvent realm can pay for. */
  advance: { days: whole("The days", 1, LIMITS.campaignDays), untilShort: flag },
  /** `rolled` is a d20 thrown by hand, and `enemy` the realm that a natural 1 takes a force over to. */
  loyalty: { forces, dc: dc.optional(), modifier, rolled: whole("A d20", 1, 20).optional(), enemy: realm.optional() },
  military: { realm, dc, modifier, total: whole("The roll", -LIMITS.figure, LIMITS.figure).optional() },
  step: { force, trait: oneOf("A step", TRAITS) },
  waive: { realm },
  /** `field` is a battle file that gives the map, the options and any sides that are no realms. */
  send: {
    forces,
    name: name.optional(),
    rules: name.optional(),
    field: data<BattleFile>("a battle file").optional(),
    map: z.tuple([whole("The width", 1, LIMITS.mapSquares), whole("The height", 1, LIMITS.mapSquares)]).optional(),
  },
  recall: { battle: z.int({ error: "There is no such battle." }) },
  /** With `enrol: false`, forces that joined a realm's side for this battle do not go home with it. */
  return: { game: data<Game>("the battle"), enrol: flag },
  /** As its first order only: the result of the battle that the campaign was begun from. */
  follow: { game: data<Game>("the battle") },
  captives: {
    group: z.int({ error: "There are no such captives." }),
    verdict: oneOf("The verdict", VERDICTS),
    ransom: copper("The ransom").optional(),
  },
  settings: { name: name.optional(), woundedShare: z.number({ error: share }).min(0, share).max(1, share).optional() },
  note: { text: text("A note", 10_000) },
} as const;

export type OrderType = keyof typeof SHAPES;
export type OrderOf<T extends OrderType> = { readonly type: T } & z.output<z.ZodObject<(typeof SHAPES)[T]>>;
export type CampaignOrder = { [T in OrderType]: OrderOf<T> }[OrderType];

/** The order with its names trimmed, or why it is no order. */
export function checkedOrder(order: CampaignOrder): CampaignOrder | string {
  if (!Object.hasOwn(SHAPES, order?.type)) return `An order is ${listed(Object.keys(SHAPES), "or")}.`;
  const { data, error } = z.strictObject({ type: z.string(), ...SHAPES[order.type] }).safeParse(order);
  return error ? (error.issues[0]?.message ?? error.message) : (data as CampaignOrder);
}
