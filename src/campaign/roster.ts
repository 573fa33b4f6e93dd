// Raising, equipping, reinforcing, splitting, merging and disbanding.
import { rounded } from "../battle/mustering.ts";
import { numberedName } from "../muster/edit-forces.ts";
import { Faults } from "../muster/faults.ts";
import type { ForceEntry } from "../muster/keys.ts";
import { alike } from "../muster/matching.ts";
import { readAs } from "../muster/read.ts";
import { schemas } from "../muster/schema.ts";
import { counted, listed } from "../problems/words.ts";
import { copperFromGold, goldFromCopper } from "../troops/cost.ts";
import { about, type Draft, refuse } from "./draft.ts";
import { enrol, learnFrom, makeRoom, recount, rosterEntry } from "./enrolment.ts";
import { UPKEEP } from "./events.ts";
import { countsOf, joined, less, shareOf, withCounts } from "./lines.ts";
import type { OrderOf } from "./orders.ts";
import { itemNamed, outfitted } from "./outfit.ts";
import { peopleOf, withoutPeople, withPerson } from "./people.ts";
import { costOfForce, upkeepOf, withTroops } from "./review.ts";
import { type Line, type RosterEntry, type RosterForce, soldiersIn, sum, without } from "./state.ts";
import { spend } from "./treasury.ts";

function readForce(written: object): ForceEntry {
  const faults = new Faults();
  const { value } = readAs<ForceEntry>(schemas().force, written, faults);
  faults.raise();
  return value;
}

/** New soldiers cost their equipment and their first day's upkeep. */
function hire(draft: Draft, realm: number, recruits: RosterEntry): void {
  const { lore } = draft.state;
  const firstDay = upkeepOf(lore, recruits).map((amount, place) => [UPKEEP[place] ?? "extras", amount] as const);
  spend(draft, draft.realm(realm), recruits.name, [["equipment", costOfForce(lore, recruits).raising], ...firstDay]);
}

export function raise(draft: Draft, { realm, force, from, items = [], free }: OrderOf<"raise">): void {
  const { state } = draft;
  makeRoom(draft);
  if (from) learnFrom(draft, from);
  const written = rosterEntry(state.lore, readForce(force));
  const troops = written.troops.map((line) => outfitted(line, items, state.lore.creatures));
  const { entry } = enrol(
    draft,
    draft.realm(realm).id,
    { ...written, name: draft.unusedName(written.name), troops },
    "raised",
  );
  if (!free) hire(draft, realm, entry);
}

function checkLine({ entry }: RosterForce, line: number | undefined): void {
  if (line !== undefined && entry.troops[line] === undefined)
    refuse(`${entry.name} has ${counted(entry.troops.length, "line")} of troops, and no such line.`);
}

/** The final figures that would hide what each kind of item does. */
const STATED = { weapon: ["melee", "ranged", "might"], armour: ["ac"], shield: ["ac"], mount: ["speed"] };

/** Only what the soldiers did not have is paid for, and what they give up is not sold. */
export function equip(draft: Draft, { force: id, items, line }: OrderOf<"equip">): void {
  const force = draft.atHome(id);
  const { lore } = draft.state;
  const { name, troops: old, stats = {} } = force.entry;
  checkLine(force, line);
  const troops = old.map((one, place) => ((line ?? place) === place ? outfitted(one, items, lore.creatures) : one));
  const kitOf = (lines: Line[]): Map<string, number> =>
    new Map(costOfForce(lore, { name, troops: lines }).bought.map(({ item, total }) => [item, total]));
  const prices = troops.flatMap((one, place) => {
    const had = kitOf(old.slice(place, place + 1));
    return [...kitOf([one])].flatMap(([item, total]) =>
      total > (had.get(item) ?? -1) ? total - (had.get(item) ?? 0) : [],
    );
  });
  if (prices.length === 0) refuse(`The soldiers of ${name} have that already.`);
  const bought = items.map(itemNamed);
  const overruled = Object.entries(STATED).flatMap(([kind, keys]) =>
    bought.some((item) => item.kind === kind) ? keys.filter((key) => key in stats) : [],
  );
  draft.tell({
    type: "equipped",
    ...about(force),
    items: bought.map((item) => item.name),
    overruled: [...new Set(overruled)],
  });
  spend(draft, draft.realm(force.realm), name, [["equipment", sum(prices)]]);
  force.entry = { ...force.entry, troops: joined(troops) };
}

/** A figure of two bodies of soldiers together. */
function blend(one: number, count: number, other: number, otherCount: number): number {
  return rounded((one * count + other * otherCount) / (count + otherCount));
}

export function reinforce(draft: Draft, { force: id, count, line, drill }: OrderOf<"reinforce">): void {
  const force = draft.idle(id);
  checkLine(force, line);
  const { name, troops, drill: own } = force.entry;
  const recruits = withCounts(troops, shareOf(troops, count, line));
  force.entry = { ...force.entry, drill: blend(own, soldiersIn(troops), drill ?? own, count) };
  recount(draft, force, joined(troops, recruits), "reinforced");
  hire(draft, force.realm, { name, troops: recruits, drill: own });
}

/** Those who stay, and those who go. */
function parted(force: RosterForce, count: number, line: number | undefined): [Line[], Line[]] {
  checkLine(force, line);
  const { name, troops } = force.entry;
  const there = troops[line ?? -1]?.count ?? soldiersIn(troops);
  if (count > there)
    refuse(`${line === undefined ? name : `That line of ${name}`} has only ${counted(there, "soldier")}.`);
  const going = shareOf(troops, count, line);
  return [withCounts(troops, less(countsOf(troops), going)), withCounts(troops, going)];
}

function withExtras(entry: RosterEntry, copper: number): RosterEntry {
  return copper === 0 ? without(entry, "extraPerDay") : { ...entry, extraPerDay: goldFromCopper(copper) };
}

function extrasOf({ extraPerDay = 0 }: RosterEntry): number {
  return copperFromGold(extraPerDay);
}

/** The general, the heroes and the special units stay. */
export function split(draft: Draft, { force: id, count, line, name }: OrderOf<"split">): void {
  const force = draft.idle(id);
  makeRoom(draft);
  const whole = force.entry;
  const [staying, going] = parted(force, count, line);
  if (staying.length === 0) refuse(`At least one soldier must stay in ${whole.name}.`);
  const extras = Math.floor((extrasOf(whole) * count) / soldiersIn(whole.troops));
  const called = name === undefined ? numberedName(whole.name, draft.names()) : draft.unusedName(name);
  force.entry = withExtras(whole, extrasOf(whole) - extras);
  recount(draft, force, staying, "split");
  const part = withTroops(draft.state.lore, withExtras(withoutPeople(whole), extras), going);
  Object.assign(enrol(draft, force.realm, { ...part, name: called }, "split"), { might: force.might, ac: force.ac });
}

/** The first force keeps its name, its stated figures and its general. Drill and steps are averaged. */
export function merge(draft: Draft, order: OrderOf<"merge">): void {
  const [force, other] = [draft.idle(order.force), draft.idle(order.other)];
  if (force === other || force.realm !== other.realm) refuse("A force merges only with another of its own realm.");
  const [one, two] = [force.entry, other.entry];
  const mean = (own: number, theirs: number): number =>
    blend(own, soldiersIn(one.troops), theirs, soldiersIn(two.troops));
  const spells = [
    ...new Map([...(two.spells ?? []), ...(one.spells ?? [])].map((spell) => [spell.name, spell])).values(),
  ];
  force.entry = {
    ...withExtras(one, extrasOf(one) + extrasOf(two)),
    drill: mean(one.drill, two.drill),
    ...(spells.length > 0 && { spells }),
    ...(two.notes && { notes: [one.notes ?? [], two.notes].flat().join("\n") }),
  };
  Object.assign(force, { might: mean(force.might, other.might), ac: mean(force.ac, other.ac) });
  recount(draft, other, [], "merged");
  recount(draft, force, joined(one.troops, two.troops), "merged");
  other.entry = withoutPeople(other.entry);
  for (const person of peopleOf(two)) {
    const wider = withPerson(force.entry, person);
    if (wider) force.entry = wider;
    else draft.tell({ type: "person", ...about(other), who: person.name, role: person.role, fate: "retired" });
  }
}

export function disband(draft: Draft, { force: id, count, line }: OrderOf<"disband">): void {
  const force = draft.atHome(id);
  const { troops } = force.entry;
  const [staying] = parted(force, count ?? troops[line ?? -1]?.count ?? soldiersIn(troops), line);
  recount(draft, force, staying, "disbanded");
}

export function changeRealm(draft: Draft, force: RosterForce, realm: number): void {
  const from = force.realm;
  force.realm = draft.realm(realm).id;
  draft.tell({ type: "changed sides", ...about(force), from });
}

/** The GM's own word on anything but who the soldiers are. It costs nothing. */
export function amend(draft: Draft, { force: id, set = {}, realm }: OrderOf<"amend">): void {
  const force = draft.atHome(id);
  const old = force.entry;
  if ("troops" in set) refuse("Troops change only by being equipped, reinforced, split, merged or disbanded.");
  const removed = Object.keys(set).filter((key) => set[key] === null);
  const entry: RosterEntry = {
    ...rosterEntry(draft.state.lore, readForce(without({ ...old, ...set }, ...removed))),
    troops: old.troops,
  };
  draft.unusedName(entry.name, force);
  const changed = Object.keys({ ...old, ...entry }).filter((key) => !alike(old[key], entry[key]));
  if (changed.length > 0) {
    force.entry = entry;
    const renamed = entry.name === old.name ? "" : `, now ${entry.name}`;
    draft.tell({ type: "note", text: `The GM changed the ${listed(changed)} of ${old.name}${renamed}.` });
  }
  if (realm !== undefined && realm !== force.realm) changeRealm(draft, force, realm);
}
