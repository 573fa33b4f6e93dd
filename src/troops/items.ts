// The prices are Open Game Content: see OGL.txt.
import { LIMITS } from "../problems/limits.ts";
import { didYouMean, plainText } from "../problems/words.ts";
import { findShield, findSuit, SHIELDS, type Shield, SUITS, type Suit } from "./armour.ts";
import { looseIndex } from "./names.ts";
import { allWeapons, plainWeapon, type Weapon } from "./weapons.ts";

interface Priced {
  readonly name: string;
  /** In copper, made for a Medium creature. */
  readonly price: number;
}

interface Made extends Priced {
  readonly masterwork: boolean;
  /** Its enhancement bonus. */
  readonly plus: number;
}

export type WeaponItem = Made & { readonly kind: "weapon"; readonly weapon: Weapon };
export type SuitItem = Made & { readonly kind: "armour" | "barding"; readonly piece: Suit };
export type ShieldItem = Made & { readonly kind: "shield"; readonly piece: Shield };
type Goods = Priced & { readonly kind: "mount" | "tack" | "gear" };

/** Anything that a soldier can be bought. */
export type Item = WeaponItem | SuitItem | ShieldItem | Goods;

type Row = readonly [name: string, gp: number, ...otherNames: string[]];

const GOODS: Readonly<Record<Goods["kind"], readonly Row[]>> = {
  mount: [
    ["light warhorse", 150, "warhorse"],
    ["heavy warhorse", 400],
    ["light horse", 75, "horse"],
    ["heavy horse", 200],
    ["pony", 30],
    ["warpony", 100],
    ["mule", 8],
    ["donkey", 8],
    ["riding dog", 150],
    ["guard dog", 25, "dog"],
    ["hippogriff", 3000],
    ["pegasus", 3000],
    ["giant eagle", 4000],
    ["giant owl", 4000],
    ["griffon", 7000],
  ],
  tack: [
    ["military saddle", 20],
    ["riding saddle", 10, "saddle"],
    ["pack saddle", 5],
    ["exotic military saddle", 60],
    ["exotic riding saddle", 30],
    ["exotic pack saddle", 15],
    ["bit and bridle", 2],
    ["saddlebags", 4],
  ],
  gear: [
    ["arrows (20)", 1, "arrows"],
    ["crossbow bolts (10)", 1, "crossbow bolts", "bolts", "bolts (10)", "bolts (5)"],
    ["sling bullets (10)", 0.1, "sling bullets", "bullets", "bullets (10)"],
    ["armour spikes", 50],
    ["shield spikes", 10],
    ["locked gauntlet", 8],
    ["spell component pouch", 5],
    ["spellbook", 15],
    ["holy symbol", 1],
    ["healer's kit", 50],
    ["trail rations", 0.5, "rations"],
    ["backpack", 2],
    ["bedroll", 0.1],
    ["waterskin", 1],
    ["tent", 10],
    ["ladder", 0.05],
    ["grappling hook", 1],
    ["cart", 15],
    ["wagon", 35],
    ["siege tower", 2000],
  ],
};

function allGoods(): [names: string[], goods: Goods][] {
  return (Object.keys(GOODS) as Goods["kind"][]).flatMap((kind) =>
    GOODS[kind].map(([name, gp, ...others]): [string[], Goods] => [[name, ...others], { kind, name, price: gp * 100 }]),
  );
}

const findGoods = looseIndex(() => allGoods().flatMap(([names, goods]) => names.map((name) => [name, goods])));

export function isNone(text: string): boolean {
  return /^(?:none|no|-)$/i.test(plainText(text).trim());
}

/** In copper: masterwork costs this much more, and magic that and `magic` times the square of its bonus. */
const MAKING = { weapon: { masterwork: 30_000, magic: 200_000 }, armour: { masterwork: 15_000, magic: 100_000 } };

/** Finds `+1 longsword` or `masterwork chainmail` among one kind of thing, and prices its making. */
function made<T extends Priced>(
  text: string,
  find: (name: string) => T | undefined,
  making: keyof typeof MAKING,
): [Made, T] | undefined {
  const [, fine, bonus, name = ""] = /^(?:(masterwork|mwk) |\+(10|[1-9]) )?(.*)$/is.exec(text.trim()) ?? [];
  const thing = name.length <= LIMITS.nameLength ? find(name) : undefined;
  if (!thing) return undefined;
  const plus = Number(bonus ?? 0);
  const masterwork = plus > 0 || fine !== undefined;
  const price = thing.price + (masterwork ? MAKING[making].masterwork : 0) + MAKING[making].magic * plus ** 2;
  return [
    { name: `${plus ? `+${plus} ` : masterwork ? "masterwork " : ""}${thing.name}`, price, masterwork, plus },
    thing,
  ];
}

export function weaponItem(name: string): WeaponItem | undefined {
  const found = made(name, plainWeapon, "weapon");
  return found && { ...found[0], kind: "weapon", weapon: found[1] };
}

export function suitItem(name: string): SuitItem | undefined {
  const found = made(name, findSuit, "armour");
  return found && { ...found[0], kind: "armour", piece: found[1] };
}

export function shieldItem(name: string): ShieldItem | undefined {
  const found = made(name.replace(/^shields?$/i, "heavy"), findShield, "armour");
  return found && { ...found[0], kind: "shield", piece: found[1] };
}

function barding(name: string): SuitItem | undefined {
  const suit = /\bbarding\b/i.test(name) ? suitItem(name.replace(/\bbarding\b/i, "")) : undefined;
  return suit && { ...suit, kind: "barding", name: `${suit.name.replace(" armour", "")} barding` };
}

export const COPPER_IN = { gp: 100, sp: 10, cp: 1 } as const;

/** `rifle 250 gp` or `banner (5 sp)`: the GM's own price. */
function ownPrice(text: string): Goods | undefined {
  const [, name, amount = "", coin = ""] =
    /^(.*?[^\s,:(])[\s,:(]+((?:\d{1,3}(?:,\d{3})?|\d{1,6})(?:\.\d{1,2})?) ?(gp|sp|cp)\)?$/i.exec(text.trim()) ?? [];
  if (name === undefined) return undefined;
  const price = Number(amount.replace(",", "")) * COPPER_IN[coin.toLowerCase() as keyof typeof COPPER_IN];
  return { kind: "gear", name, price: Math.round(price) };
}

export function findItem(name: string): Item | undefined {
  return ownPrice(name) ?? findGoods(name) ?? weaponItem(name) ?? suitItem(name) ?? shieldItem(name) ?? barding(name);
}

/** The price list. */
export function allItems(): Item[] {
  const arms = [...allWeapons(), ...SUITS, ...SHIELDS].flatMap(({ name }) => findItem(name) ?? []);
  return [...arms, ...allGoods().map(([, goods]) => goods)];
}

/** ` Did you mean …?` among the items of one kind, or of all. */
export function nearestItem(name: string, kind?: Item["kind"]): string {
  const items = allItems().filter((item) => kind === undefined || item.kind === kind);
  return didYouMean(
    name,
    items.flatMap((item) => [item.name, item.name.replace(/ armour$/, "")]),
  );
}
