// What a battle did to generals, heroes and special units.
import type { BattleState } from "../battle/battle.ts";
import type { Character, Fate, Force } from "../battle/force.ts";
import { sameName } from "../muster/names.ts";
import { about, type Draft, refuse } from "./draft.ts";
import type { Lineage } from "./lineage.ts";
import type { Party } from "./parties.ts";
import { peopleOf, withoutPerson } from "./people.ts";
import { type Person, type RosterForce, without } from "./state.ts";

export interface Befallen {
  readonly character: Character;
  readonly fate: Fate;
  /** The last unit that they were with. */
  readonly unit: Force;
}

const HARMS: readonly Fate[] = ["maimed", "dying", "dead"];

/** A player character dies only when the GM confirms it. */
export function refuseTheDying({ forces }: BattleState): void {
  for (const { figures, fates, gone } of forces) {
    const dying = gone === "reformed" ? undefined : figures.characters[fates.indexOf("dying")];
    if (dying) refuse(`${dying.name ?? "A player character"} is dying. Settle that in the battle first.`);
  }
}

/** Each of a party's characters once. The named are followed from unit to unit, and keep the worst that befell them. */
export function charactersIn({ force, roots }: Party, lineage: Lineage, { forces }: BattleState): Befallen[] {
  const own = new Set(peopleOf(force.entry).map(({ name }) => sameName(name)));
  const found = new Map<string, Befallen>();
  for (const unit of forces) {
    const [first] = lineage.mustered(unit);
    const ours = roots.has(first?.root ?? -1);
    if (!ours && lineage.isRoot(unit)) continue;
    for (const [place, character] of unit.figures.characters.entries()) {
      const { name } = character;
      if (!ours && (name === null || !own.has(sameName(name)))) continue;
      const key = name === null ? `${unit.id} ${place}` : `named ${sameName(name)}`;
      const [now, before] = [unit.fates[place] ?? "well", found.get(key)?.fate ?? "well"];
      found.set(key, { character, unit, fate: HARMS.indexOf(before) > HARMS.indexOf(now) ? before : now });
    }
  }
  return [...found.values()];
}

/** Takes someone from every force of a realm, since one general may lead several. */
function strikeOff({ state }: Draft, realm: number, name: string): void {
  for (const force of state.forces) if (force.realm === realm) force.entry = withoutPerson(force.entry, name);
}

export function tellOf(
  draft: Draft,
  force: RosterForce,
  { name, role }: Pick<Character, "name" | "role">,
  fate: "dead" | "maimed" | "captive" | "freed" | "retired",
): void {
  const { casualties, day } = draft.state;
  draft.tell({ type: "person", ...about(force), who: name, role, fate });
  if (name !== null && (fate === "dead" || fate === "maimed"))
    casualties.push({ name, role, force: force.id, fate, day });
}

/** `taken` says what is done with someone whose unit was overrun. Gives those who are now captives. */
export function settleFates(
  draft: Draft,
  force: RosterForce,
  characters: readonly Befallen[],
  taken: (one: Befallen) => "free" | "captive" | "dead",
): Person[] {
  return characters.flatMap((one) => {
    const { name, role } = one.character;
    const end = one.fate === "dead" ? "dead" : taken(one);
    if (one.fate === "maimed" && end !== "dead") tellOf(draft, force, one.character, "maimed");
    if (end === "free" || (end === "captive" && name === null)) return [];
    tellOf(draft, force, one.character, end);
    if (name === null) {
      const leads = role === "general" && !peopleOf(force.entry).some(({ key }) => key === "general");
      if (leads && one.unit.plan.name === force.entry.name) force.entry = without(force.entry, "general");
      return [];
    }
    const people = peopleOf(force.entry).filter((person) => sameName(person.name) === sameName(name));
    strikeOff(draft, force.realm, name);
    return end === "captive" ? people : [];
  });
}
