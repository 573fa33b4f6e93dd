// What a captor does with those it holds.
import { sure } from "../problems/problem.ts";
import { about, type Draft, refuse } from "./draft.ts";
import { enrol, makeRoom, recount } from "./enrolment.ts";
import type { Cause } from "./events.ts";
import { tellOf } from "./fates.ts";
import { joined } from "./lines.ts";
import type { OrderOf } from "./orders.ts";
import { withoutPeople, withPerson } from "./people.ts";
import { withTroops } from "./review.ts";
import { type Captives, isServing, type RosterForce, soldiersIn } from "./state.ts";
import { receive, spend } from "./treasury.ts";

/** They go back to their force, which is formed again if it had no soldiers left. */
function free(draft: Draft, force: RosterForce, { troops, people }: Captives, cause: Cause): void {
  if (isServing(force)) draft.atHome(force.id);
  recount(draft, force, joined(force.entry.troops, troops), cause);
  for (const person of people) {
    const wider = withPerson(force.entry, person);
    force.entry = wider ?? force.entry;
    tellOf(draft, force, person, wider && isServing(force) ? "freed" : "retired");
  }
}

/** The soldiers change sides, and their leaders stay captive. */
function recruit(draft: Draft, force: RosterForce, captives: Captives): void {
  const { holder, captor, troops, people } = captives;
  if (holder === null) refuse(`${captor} is not a realm of this campaign, and has no roster.`);
  if (troops.length === 0) refuse("There are no soldiers among these captives.");
  makeRoom(draft);
  enrol(draft, holder, withTroops(draft.state.lore, withoutPeople(force.entry), [...troops]), "recruited");
  if (people.length > 0) draft.state.captives.push({ ...captives, troops: [] });
}

const CAUSES = { release: "released", ransom: "ransomed", recruit: "recruited", slaughter: "slaughtered" } as const;

export function judgeCaptives(draft: Draft, { group, verdict, ransom }: OrderOf<"captives">): void {
  const { state } = draft;
  const captives = state.captives[group] ?? refuse("There are no such captives.");
  const force = sure(state.forces[captives.force]);
  if ((verdict === "ransom") !== (ransom !== undefined)) refuse("A ransom, and only a ransom, needs its price.");
  state.captives = state.captives.toSpliced(group, 1);
  const count = soldiersIn(captives.troops);
  if (count > 0) draft.tell({ type: "captives", ...about(force), change: -count, cause: CAUSES[verdict] });
  if (ransom !== undefined) {
    spend(draft, draft.realm(force.realm), force.entry.name, [["ransom", ransom]]);
    if (captives.holder !== null) receive(draft, draft.realm(captives.holder), "ransom", ransom, force.entry.name);
  }
  if (verdict === "recruit") recruit(draft, force, captives);
  else if (verdict === "slaughter") for (const person of captives.people) tellOf(draft, force, person, "dead");
  else free(draft, force, captives, CAUSES[verdict]);
}
