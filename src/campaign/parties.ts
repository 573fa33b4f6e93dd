// Matching a battle's units to the forces of a roster, and its sides to realms.
import type { Force } from "../battle/force.ts";
import { readDraft } from "../muster/edit-draft.ts";
import type { BattleFile, ForceEntry } from "../muster/keys.ts";
import { sameName } from "../muster/names.ts";
import type { Game } from "../play/game.ts";
import { sure } from "../problems/problem.ts";
import { findCreature } from "../troops/catalogue/catalogue.ts";
import type { Draft } from "./draft.ts";
import { enrol, generalOf, rosterEntry, widerLore } from "./enrolment.ts";
import type { Lineage } from "./lineage.ts";
import { joined } from "./lines.ts";
import { lineOf } from "./outfit.ts";
import { isServing, type Lore, type RosterEntry, type RosterForce, without } from "./state.ts";

/** A force of the campaign, and the units that it took the field as. */
export interface Party {
  readonly force: RosterForce;
  readonly roots: ReadonlySet<number>;
  /** The side that it began on. */
  readonly side: number;
  /** It was on no roster before this battle. */
  readonly joined: boolean;
}

export interface Parties {
  readonly parties: readonly Party[];
  /** By side; null for one that is no realm. */
  readonly realms: readonly (number | null)[];
}

/** A force that joined in the battle, written from its units, since it may stand in no file. */
function newcomer(lore: Lore, units: readonly Force[]): RosterEntry {
  const { plan } = sure(units[0]);
  const own = lore.creatures ?? {};
  const lines = units.flatMap(({ plan: { troops }, figures }) =>
    troops.length === 0
      ? [{ count: figures.count }]
      : troops.map((troop) => lineOf(troop, own, findCreature(troop.creature ?? "")?.name.toLowerCase())),
  );
  const stats = plan.troops.length === 0 ? without(plan.stats, "size") : plan.stats;
  const heroes = units.flatMap((unit) => unit.plan.heroes);
  const entry: ForceEntry = {
    name: plan.origin,
    drill: plan.drill,
    general: generalOf(plan),
    troops: joined(lines),
    ...plan.keys,
    ...(heroes.length > 0 && { heroes }),
    ...(plan.spells.length > 0 && {
      spells: plan.spells.map(({ dc, ...spell }) => (dc === null ? spell : { ...spell, dc })),
    }),
    ...(plan.extraPerDay > 0 && { extraPerDay: units.reduce((gp, unit) => gp + unit.plan.extraPerDay, 0) }),
    ...(Object.keys(stats).length > 0 && { stats: { ...stats } }),
  };
  return rosterEntry(lore, entry);
}

function groupsOf<K>(units: readonly Force[], keyOf: (unit: Force) => K | undefined): Map<K, [Force, ...Force[]]> {
  const groups = new Map<K, [Force, ...Force[]]>();
  for (const unit of units) {
    const key = keyOf(unit);
    if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), unit] as [Force, ...Force[]]);
  }
  return groups;
}

/**
 * A unit is of the force whose roster number it carries, or else whose name it has. Any other that fought for a realm
 * joins that realm's roster now, if `enrolling`.
 */
export function partiesOf(
  draft: Draft,
  game: Game,
  file: BattleFile,
  lineage: Lineage,
  away: number,
  enrolling: boolean,
): Parties {
  const { state } = draft;
  const { setup, forces } = game.state;
  // A force that was taken out of the file during the battle is only in its first form.
  const written = [readDraft(game.first.setup.source), file].flatMap(({ sides }) =>
    sides.flatMap((side) => side.forces),
  );
  const numbers = new Map(written.map(({ name, roster }) => [name, roster]));
  const names = new Map(state.forces.filter(isServing).map((force) => [sameName(force.entry.name), force]));
  const byName = setup.sides.map(
    ({ name }) => state.realms.find((realm) => sameName(realm.name) === sameName(name))?.id,
  );
  const isOnOwnSide = (force: RosterForce, { id }: Force): boolean => byName[lineage.firstSide(id)] === force.realm;
  const forceOf = (unit: Force): RosterForce | undefined => {
    const numbered = state.forces[numbers.get(unit.plan.origin) ?? -1];
    if (numbered?.away === away) return numbered;
    const named = names.get(sameName(unit.plan.origin));
    return named && (named.away === away || isOnOwnSide(named, unit)) ? named : undefined;
  };
  const roots = forces.filter((unit) => lineage.isRoot(unit));
  const partyOf = (force: RosterForce, units: readonly [Force, ...Force[]], joined = false): Party => {
    // A copy that the GM gave to another side carries the same number, and is nobody's.
    const side = lineage.firstSide((units.find((unit) => isOnOwnSide(force, unit)) ?? units[0]).id);
    const ids = units.map(({ id }) => id).filter((id) => lineage.firstSide(id) === side);
    return { force, roots: new Set(ids), side, joined };
  };
  const known = [...groupsOf(roots, forceOf)]
    .filter(([force]) => force.away === null || force.away === away)
    .map(([force, units]) => partyOf(force, units));

  // A side or a realm may have been renamed since the forces left.
  const realms = byName.map(
    (realm, side) =>
      realm ?? known.find((one) => one.side === side && !byName.includes(one.force.realm))?.force.realm ?? null,
  );
  const strangers = groupsOf(roots, (unit) =>
    forceOf(unit) || unit.gone === "removed" ? undefined : unit.plan.origin,
  );
  const joiners = [...(enrolling ? strangers.values() : [])].flatMap((units) => {
    const realm = realms[lineage.firstSide(units[0].id)] ?? null;
    if (realm === null) return [];
    state.lore = widerLore(state.lore, without(file, "creatures"), false);
    return [partyOf(enrol(draft, realm, newcomer(state.lore, units), "joined"), units, true)];
  });
  return { parties: [...known, ...joiners], realms };
}
