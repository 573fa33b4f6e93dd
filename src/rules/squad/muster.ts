import { divided, rounded } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import type { Clerk } from "../../battle/system.ts";
import { counted, listed, numeral } from "../../problems/words.ts";
import { headCount } from "../../troops/creature.ts";
import { hasMagicUsers, isMagicUser, withHitPoints, workOut } from "./figures.ts";
import { type Formed, formUp, strengthOf } from "./forming.ts";
import type { MusteredUnit, SquadOptions } from "./kit.ts";
import {
  FULL_COMPANY,
  individualsIn,
  KINDS,
  kindOf,
  MOST_MAGIC_USERS,
  type Organisation,
  organisationFault,
  suitsMagicUsers,
  TOO_MANY_MAGIC_USERS,
} from "./organisation.ts";

function faultOf(plan: ForcePlan, fixed: Organisation, { squadStep }: SquadOptions): string | null {
  const fault = organisationFault(fixed, squadStep);
  if (fault !== null) return fault;
  if (hasMagicUsers(plan) && !suitsMagicUsers(fixed))
    return `${TOO_MANY_MAGIC_USERS} Give them as troops with no organisation, and they will form several.`;
  const [needed, strength] = [individualsIn(fixed), strengthOf(plan.troops)];
  return plan.troops.length > 0 && strength < needed
    ? `That ${kindOf(fixed)} needs ${needed} individuals, and the troops make ${numeral(strength)}.`
    : null;
}

/** Forms a force's soldiers up. Where only some lines are magic-users, they form units of their own, with the spells. */
function unitsOf(
  plan: ForcePlan,
  fixed: Organisation | undefined,
  step: number,
): (Formed & Pick<ForcePlan, "spells">)[] {
  const { troops, spells } = plan;
  if (troops.length === 0) return [{ organisation: fixed ?? 1, troops, spells }];
  const most = fixed === 1 ? 1 : hasMagicUsers(plan) ? MOST_MAGIC_USERS : FULL_COMPANY;
  const apart = (fixed ?? 1) === 1 && troops.some(isMagicUser);
  const others = apart ? troops.filter((troop) => !isMagicUser(troop)) : [];
  const rest = apart ? troops.filter(isMagicUser) : troops;
  return [
    ...formUp(others, [], fixed === 1 ? 1 : FULL_COMPANY, step).map((unit) => ({ ...unit, spells: [] })),
    ...formUp(rest, fixed === undefined ? [] : [fixed], most, step).map((unit) => ({ ...unit, spells })),
  ];
}

/** `2 companies, 1 platoon and 3 individuals`. */
function tally(units: readonly Formed[]): string {
  return listed(
    KINDS.toReversed().flatMap((kind) => {
      const count = units.filter(({ organisation }) => kindOf(organisation) === kind).length;
      return count === 0 ? [] : counted(count, kind, kind === "company" ? "companies" : undefined);
    }),
  );
}

/** Stated hit points are the first unit's. Any others have as many for each hit die. */
function withStatedHp(units: MusteredUnit[], hp: number, options: SquadOptions): MusteredUnit[] {
  const hd = units[0]?.figures.hd ?? 1;
  return units.map((unit) => {
    const reason = unit.figures.hd === hd ? "Stated in the file" : `The file's ${hp} for ${hd} HD, in proportion`;
    return withHitPoints(unit, Math.max(1, rounded((hp * unit.figures.hd) / hd)), reason, options);
  });
}

export function muster(plan: ForcePlan, options: SquadOptions, clerk: Clerk): MusteredUnit[] {
  const { organisation: fixed } = plan.keys as { readonly organisation?: Organisation };
  if (fixed === undefined && plan.troops.length === 0) {
    clerk.object(`${plan.name} needs troops, or an organisation such as [8, 8], under the squad rules.`);
    return [];
  }
  const fault = fixed === undefined ? null : faultOf(plan, fixed, options);
  if (fault !== null) {
    clerk.object(`${plan.name}: ${fault}`, "organisation");
    return [];
  }
  const formed = unitsOf(plan, fixed, options.squadStep);
  let plans = [plan];
  if (formed.length > 1) {
    const soldiers = counted(headCount(plan.troops), "soldier");
    clerk.note(`${plan.name} (${soldiers}) is divided into ${formed.length} units: ${tally(formed)}.`);
    plans = divided(
      plan,
      formed.map(({ troops }) => troops),
    );
  }
  const units = formed.map(({ organisation, spells }, index) =>
    workOut({ ...(plans[index] as ForcePlan), spells }, index === 0 ? (fixed ?? organisation) : organisation, options),
  );
  const { hp } = plan.stats as { readonly hp?: number };
  return hp === undefined ? units : withStatedHp(units, hp, options);
}
