// An edit of the battle file once the battle has begun. Only what was edited changes.
import type { BattleState } from "../battle/battle.ts";
import type { Effect, Force } from "../battle/force.ts";
import type { Ruling } from "../battle/orders.ts";
import type { Setup } from "../battle/plan.ts";
import { NOBODY } from "../dice/roller.ts";
import { InputError } from "../problems/problem.ts";
import { systemNamed } from "../rules/index.ts";
import { Faults } from "./faults.ts";
import { alike, edited, matches, rollsOf } from "./matching.ts";
import { type Mustering, muster } from "./muster.ts";
import { sameName } from "./names.ts";
import { readLoosely } from "./read.ts";
import { refuseRegrouping } from "./regrouping.ts";

/** The GM's order that brings a battle into line with its edited file. A file with problems throws InputError. */
export function reviseOrder(state: BattleState, text: string): Extract<Ruling, { type: "revise" }> {
  const { setup, forces } = state;
  const before = muster(setup.source, { rules: setup.rules });
  const after = muster(text, { rules: rulesFor(text, setup, before) });
  const sideIds = sideIdsOf(after.state.setup, setup);
  const earlier = rollsOf(before, sideIdsOf(before.state.setup, setup));
  const rolls = rollsOf(after, sideIds);
  const places = matches(rolls, earlier, (one, was) => one.side === was.side && one.place === was.place);

  // A name that was dropped and used again belongs to the later force.
  const running = new Map(forces.map((force) => [force.plan.name, force]));
  const unmatched = new Set(before.state.forces.flatMap(({ plan }) => running.get(plan.name) ?? []));
  const others = forces.filter((force) => !unmatched.has(force) && force.gone === null);
  const ids: number[] = [];
  const changed: Force[] = [];
  const added: Force[] = [];
  const heirs = new Map<Force, Force>();
  for (const [index, { entry, side, parts }] of rolls.entries()) {
    const was = earlier[places[index] as number];
    for (const [part, fresh] of parts.entries()) {
      const old = was?.parts[part];
      const inPlay = old && running.get(old.plan.name);
      if (old?.plan.name !== fresh.plan.name) refuseNamesake(fresh, others);
      ids[fresh.id] = inPlay?.id ?? forces.length + added.length;
      if (!was || !old || !inPlay) {
        added.push({ ...fresh, id: ids[fresh.id] as number, side });
        continue;
      }
      unmatched.delete(inPlay);
      heirs.set(inPlay, fresh);
      // A force that the file does not place is deployed anew by most edits, and that must not move it.
      const moved = entry.at !== undefined && !alike(entry.at, was.entry.at);
      const [from, to] = [
        { ...old, side: was.side },
        { ...fresh, side },
      ];
      if (moved || !alike(editable(from), editable(to))) changed.push(revised(inPlay, from, to, moved));
    }
  }
  const next = renumbered(after.state.setup, sideIds, ids);
  const mustered = new Map(before.state.forces.map((force) => [force.plan.name, force]));
  refuseRegrouping(state, [
    ...[...heirs.keys(), ...unmatched].map((inPlay) => ({
      inPlay,
      before: mustered.get(inPlay.plan.name),
      after: heirs.get(inPlay),
    })),
    ...added.map((fresh) => ({ after: fresh })),
  ]);
  const renamed = [
    ...[...heirs].map(([was, now]) => [was.plan.name, now.plan.name] as const),
    ...renamedStructures(next, setup),
  ];
  return {
    type: "revise",
    setup: next,
    changed: withNewNames(state, changed, new Map(renamed.filter(([was, now]) => was !== now))),
    added: added.map((force) => ({ ...force, team: next.sides[force.side]?.team ?? force.team })),
    dropped: [...unmatched].map(({ id }) => id),
  };
}

/** A battle that was mustered under other rules than its file's, or divided, goes on being so. */
function rulesFor(text: string, { rules }: Setup, { file, state }: Mustering): string | undefined {
  const divided = state.forces.some(({ plan }) => plan.name !== plan.origin);
  if (file.rules === rules && !divided) return undefined;
  const written = readLoosely(text, new Faults()).file.rules;
  return written === file.rules ? rules : written;
}

/** The running battle's number for each side of a file. New sides come after the rest. */
function sideIdsOf({ sides }: Setup, running: Setup): number[] {
  let next = running.sides.length;
  return matches(sides, running.sides, () => true).map((id) => (id === -1 ? next++ : id));
}

function renamedStructures({ structures }: Setup, { structures: earlier }: Setup): (readonly [string, string])[] {
  const places = matches(structures, earlier, (one, was) => structures.indexOf(one) === earlier.indexOf(was));
  return structures.flatMap(({ name }, index) => {
    const was = earlier[places[index] as number];
    return was ? [[was.name, name]] : [];
  });
}

/** A ruling may have given a force names that the file knows nothing of, and they follow a renaming too. */
function withNewNames(
  { setup, forces }: BattleState,
  changed: readonly Force[],
  renamed: Map<string, string>,
): Force[] {
  const system = systemNamed(setup.rules);
  return forces.flatMap((inPlay) => {
    const edit = changed.find(({ id }) => id === inPlay.id);
    const force = edit ?? inPlay;
    // Where the edit has changed them, they are the file's, and already new.
    const ruled = Object.entries(system.mentions?.(force) ?? {}).filter(
      ([key, names]) => alike(names, system.mentions?.(inPlay)[key]) && names.some((name) => renamed.has(name)),
    );
    if (ruled.length === 0) return edit ?? [];
    const names = ruled.map(([key, old]) => [key, old.map((name) => renamed.get(name) ?? name)]);
    return { ...force, figures: { ...force.figures, ...Object.fromEntries(names) } };
  });
}

function refuseNamesake({ plan }: Force, others: readonly Force[]): void {
  if (others.some((other) => sameName(other.plan.name) === sameName(plan.name)))
    throw new InputError(`There is already a force named "${plan.name}" in the battle.`);
}

function editable({ side, plan, figures, state, speed, flies, hidden, effects }: Force): Partial<Force> {
  return { side, plan, figures, state, speed, flies, hidden, effects };
}

function revised(inPlay: Force, before: Force, after: Force, moved: boolean): Force {
  const { x, y } = moved ? after : inPlay;
  const lacks = (effects: readonly Effect[], effect: Effect): boolean => !effects.some((one) => alike(one, effect));
  const given = after.effects.filter((effect) => lacks(before.effects, effect));
  const gone = [...given, ...before.effects.filter((effect) => lacks(after.effects, effect))];
  const effects = [...inPlay.effects.filter(({ name }) => !gone.some((one) => one.name === name)), ...given];
  const kept = edited(editable(inPlay), editable(before), editable(after));
  // The system's refit works out the state and the shape, from those of a force at full strength.
  return { ...inPlay, ...kept, state: after.state, shape: after.shape, effects, x, y };
}

/** A file's setup with the running battle's numbers for its sides and forces. */
function renumbered(setup: Setup, sideIds: readonly number[], ids: readonly number[]): Setup {
  const idOf = (force: number): number => ids[force] ?? NOBODY;
  const inOrder = setup.sides
    .map((side, place) => ({ side, id: sideIds[place] as number }))
    .sort((a, b) => a.id - b.id)
    .map(({ side }) => side);
  const teams = [...new Set(inOrder.map(({ team }) => team))];
  return {
    ...setup,
    sides: inOrder.map((side) => ({
      ...side,
      team: teams.indexOf(side.team),
      party: side.party && { ...side.party, target: idOf(side.party.target) },
    })),
    teams: teams.map((team) => setup.teams[team] as string),
    structures: setup.structures.map((structure) => ({
      ...structure,
      side: sideIds[structure.side] ?? NOBODY,
      team: teams.indexOf(structure.team),
      shelters: structure.shelters.map(idOf),
    })),
    turnOrder: setup.turnOrder?.map(idOf) ?? null,
  };
}
