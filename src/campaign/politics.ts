// The realm's Military check, and the loyalty of soldiers who are not paid.
import { because, D20, type Modifier, mark, rollOf } from "../battle/events.ts";
import { reaches } from "../dice/d20.ts";
import { dice } from "../dice/notation.ts";
import { capitalised, counted } from "../problems/words.ts";
import { abilityModifier } from "../troops/creature.ts";
import { COLOSSAL, sizeName } from "../troops/size.ts";
import { about, type Draft, refuse } from "./draft.ts";
import { recount } from "./enrolment.ts";
import { shareOf, withCounts } from "./lines.ts";
import type { OrderOf } from "./orders.ts";
import { planOf, sizeOfCount, usualCount } from "./review.ts";
import { changeRealm } from "./roster.ts";
import { type Realm, type RosterForce, soldiersIn } from "./state.ts";

export const LOYALTY_DC = 15;
const POINTS_IN_STEP = 5;

/** Success earns a step for each full 5 above the DC. Failure costs one, and one more for each full 5 below. */
export function militarySteps(total: number, dc: number): number {
  const fives = Math.floor(Math.abs(total - dc) / POINTS_IN_STEP);
  return total >= dc ? fives : -1 - fives;
}

export function military(draft: Draft, { realm: id, dc, modifier, total }: OrderOf<"military">): void {
  const realm = draft.realm(id);
  if (realm.steps !== 0)
    refuse(`${realm.name} has ${counted(Math.abs(realm.steps), "step")} of its last check to give out or waive.`);
  if (total !== undefined && modifier !== undefined) refuse("Give the whole roll or a modifier, not both.");
  const reasons = modifier ? [{ value: modifier, reason: "Military" }] : [];
  const thrown = total === undefined ? D20 : dice(0, 0);
  const roll = rollOf("Military check", thrown, total ?? draft.d20(), reasons, mark("DC", dc));
  realm.steps = militarySteps(roll.total, dc);
  draft.tell({ type: "military", realm: id, roll, steps: realm.steps });
}

/** Size is head count, so the force gains or loses soldiers to the usual count of its new Size. */
function resize(draft: Draft, force: RosterForce, by: number): void {
  const { lore } = draft.state;
  const { name, troops } = force.entry;
  const size = sizeOfCount(lore, soldiersIn(troops));
  if (size + by < 0 || size + by > COLOSSAL) refuse(`${name} is ${capitalised(sizeName(size))} already.`);
  recount(draft, force, withCounts(troops, shareOf(troops, usualCount(lore, size + by))), "Military check");
}

export function step(draft: Draft, { force: id, trait }: OrderOf<"step">): void {
  const force = draft.atHome(id);
  const realm = draft.realm(force.realm);
  const by = Math.sign(realm.steps) || refuse(`${realm.name} has no steps to give. Make a Military check.`);
  realm.steps -= by;
  draft.tell({ type: "step", ...about(force), trait, by });
  if (trait === "size") resize(draft, force, by);
  else if (trait === "drill") force.entry = { ...force.entry, drill: force.entry.drill + by };
  else force[trait] += by;
}

export function waive(draft: Draft, order: OrderOf<"waive">): void {
  const realm = draft.realm(order.realm);
  if (realm.steps === 0) refuse(`${realm.name} has no steps to waive.`);
  draft.tell({ type: "note", text: `The GM waived ${counted(Math.abs(realm.steps), "step")} for ${realm.name}.` });
  realm.steps = 0;
}

function enemyOf({ state }: Draft, own: Realm): number | undefined {
  return state.realms.find((realm) => realm !== own && (own.alliance === null || realm.alliance !== own.alliance))?.id;
}

/** As in Grand Scale: d20 + Drill + the general's Int. A failure deserts, and a natural 1 goes over to the enemy. */
export function loyalty(
  draft: Draft,
  { forces, dc = LOYALTY_DC, modifier = 0, rolled, enemy }: OrderOf<"loyalty">,
): void {
  if (rolled !== undefined && forces.length > 1) refuse("A die that is rolled by hand is for one force.");
  if (enemy !== undefined) draft.realm(enemy);
  for (const force of [...new Set(forces)].map((id) => draft.atHome(id))) {
    if (enemy === force.realm) refuse(`${force.entry.name} cannot go over to its own realm.`);
    const { drill, general } = planOf(draft.state.lore, force.entry);
    const reasons: Modifier[] = [];
    const bonus =
      because(reasons, drill, "Drill") +
      because(reasons, abilityModifier(general.int), "Int") +
      because(reasons, modifier, "GM");
    const natural = rolled ?? draft.d20();
    const passed = reaches(natural, bonus, dc);
    const roll = rollOf("Loyalty", D20, natural, reasons, mark("DC", dc));
    draft.tell({ type: "loyalty", ...about(force), passed, roll });
    const rival = natural === 1 ? (enemy ?? enemyOf(draft, draft.realm(force.realm))) : undefined;
    if (rival !== undefined) changeRealm(draft, force, rival);
    else if (!passed) recount(draft, force, [], "deserted");
  }
}
