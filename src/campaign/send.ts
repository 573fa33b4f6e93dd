// Forces go to a battle. What goes is an ordinary battle file, with marks that lead its survivors home.
import { editBattleFile } from "../muster/edit.ts";
import { problemsOf, readDraft } from "../muster/edit-draft.ts";
import { fitToRules } from "../muster/edit-forces.ts";
import { type BattleFile, type ForceEntry, forceKeys, type SideEntry } from "../muster/keys.ts";
import { sameName } from "../muster/names.ts";
import { writeBattleFile } from "../muster/read.ts";
import { InputError } from "../problems/problem.ts";
import { listed } from "../problems/words.ts";
import { systemNamed } from "../rules/index.ts";
import { type Draft, refuse } from "./draft.ts";
import { widerLore } from "./enrolment.ts";
import type { OrderOf } from "./orders.ts";
import { type RosterForce, type Standings, without } from "./state.ts";

/** What a field's file says of a force of the same name, and the roster does not. */
const POSTING = ["at", "arrives", "hidden", "tactic", "modifiers"] as const;

/** A force as it takes the field. Its steps of Might and AC go as a modifier, which every system knows. */
function fieldEntry({ id, entry, might, ac }: RosterForce, posted?: ForceEntry): ForceEntry {
  const posting = Object.fromEntries(
    POSTING.flatMap((key) => (posted?.[key] === undefined ? [] : [[key, posted[key]]])),
  );
  const steps = { name: "Military check", ...(might !== 0 && { damage: might }), ...(ac !== 0 && { ac }) };
  const modifiers = might === 0 && ac === 0 ? {} : { modifiers: [...(posted?.modifiers ?? []), steps] };
  return { ...entry, ...posting, ...modifiers, roster: id };
}

/** The field's sides keep their places. Those that are realms have the forces that are sent, and no others. */
function sidesOf({ realms }: Standings, forces: readonly RosterForce[], field: BattleFile | undefined): SideEntry[] {
  const named = <T extends { name: string }>(list: readonly T[], name: string): T | undefined =>
    list.find((one) => sameName(one.name) === sameName(name));
  const written = field?.sides ?? [];
  const names = [...written, ...realms.filter(({ name }) => !named(written, name))].map(({ name }) => name);
  const sides = names.flatMap((name): SideEntry[] => {
    const [realm, side] = [named(realms, name), named(written, name)];
    if (realm === undefined)
      return side ? [{ ...side, forces: side.forces.map((entry) => without(entry, "roster")) }] : [];
    const sent = forces.filter((force) => force.realm === realm.id);
    const entries = sent.map((force) => fieldEntry(force, named(side?.forces ?? [], force.entry.name)));
    const own = without(side ?? {}, "treasury", "income", "forces");
    const alliance = realm.alliance !== null && { alliance: realm.alliance };
    return sent.length === 0 ? [] : [{ name: realm.name, ...alliance, ...own, forces: entries }];
  });
  const allied = sides.every(({ alliance }) => alliance !== undefined && alliance === sides[0]?.alliance);
  if (sides.length > 1 && !allied) return sides;
  return [...sides, { name: named(realms, "The enemy") ? "The other side" : "The enemy", forces: [] }];
}

/**
 * The path of something that the battle can do without, if a problem lies in one: a key of one system that no longer
 * suits the force, such as an organisation after losses; a place on the map; or a mention of a force that stayed home.
 */
function dispensable(path: readonly (string | number)[]): (string | number)[] | null {
  const [top, , part, , key] = path;
  if (top === "sides" && part === "forces" && typeof key === "string")
    return key === "at" || !(key in forceKeys.shape || key === "stats") ? path.slice(0, 5) : null;
  return top === "turnOrder" || path.includes("shelters") || path.at(-1) === "target" ? [...path] : null;
}

/** The file's text, once its forces fit its rules. One problem can hide the next. */
function fitted(text: string, tries = 5): string {
  const file = readDraft(text);
  const problems = problemsOf(file);
  if (problems.length === 0) return text;
  const spare = new Map(
    problems.map(({ path = [] }) => dispensable(path)).flatMap((at) => (at ? [[at.join(), at]] : [])),
  );
  const removals = [...spare.values()].reverse().map((set) => ({ set, to: undefined }));
  const next = editBattleFile(text, removals.length > 0 ? removals : fitToRules(file, file.rules).edits);
  if (tries === 0 || next === text) throw new InputError(problems.map(({ cause }) => ({ cause })));
  return fitted(next, tries - 1);
}

export function send(draft: Draft, order: OrderOf<"send">): void {
  const { state } = draft;
  const { field, map } = order;
  const forces = [...new Set(order.forces)].map((id) => draft.idle(id));
  const sides = sidesOf(state, forces, field);
  const name =
    order.name ??
    field?.name ??
    listed(
      sides.map((side) => side.name),
      "against",
    ).slice(0, 100);
  const mark = `${state.mark}-${draft.serial}`;
  const file = {
    name,
    rules: systemNamed(order.rules ?? field?.rules ?? state.lore.rules).key,
    campaign: mark,
    ...without(field ?? {}, "name", "rules", "campaign", "sides"),
    ...(map && { map: { width: map[0], height: map[1] } }),
    sides,
    ...without<object>(
      field ? widerLore(state.lore, field) : state.lore,
      "rules",
      ...(field?.options ? ["options"] : []),
    ),
  };
  const text = fitted(writeBattleFile(file));
  for (const force of forces) force.away = state.battles.length;
  state.battles.push({ mark, name, day: state.day, forces: forces.map(({ id }) => id), status: "away" });
  draft.tell({ type: "sent", battle: name, forces: forces.map(({ entry }) => entry.name), file: text });
}

/** The forces come home as they left, and the battle's result can no longer be brought back. */
export function recall(draft: Draft, order: OrderOf<"recall">): void {
  const battle = draft.state.battles[order.battle] ?? refuse("There is no such battle.");
  if (battle.status !== "away") refuse(`The forces are back from ${battle.name} already.`);
  battle.status = "recalled";
  for (const force of draft.state.forces) if (force.away === order.battle) force.away = null;
  draft.tell({ type: "recalled", battle: battle.name });
}
