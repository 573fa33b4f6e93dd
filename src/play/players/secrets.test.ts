import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gameOf, momentsOf, secretiveGame, withNumbers } from "../../../test/journals.ts";
import { Game, playersView, systems } from "../../index.ts";
import { witness } from "../../render/players-view.ts";
import { voiceOf } from "../chronicle.ts";
import { isCoreEvent, tellCore } from "../telling.ts";
import { newsBetween } from "./news.ts";
import { SIGHTS } from "./view.ts";

function forSeeds(numRuns, check) {
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), check), { numRuns, seed: 8 });
}

const idsIn = ({ force, target, others = [] }) => [force, target, ...others].filter((id) => id !== undefined);
const inSight = ({ present, hidden }) => present && !hidden;

/** Doubled together, these leave a force's share of its strength as it was. */
const STRENGTH = /^(hp|layer|most|count|heads)$/;
const PROWESS = /^(ac|drill|baseAttack|wit|might|bonus|hd|dodge|armour|fort|level|bab|cha|multiplier|threat)$/;
const HARM = /^(damage|amount|hp|layer|most|before|after|ac)$/;

/** The same journal with every figure changed that the players of a team are not to know. */
function falsified(game, team, enemy) {
  const foreign = (one) => one !== undefined && one.team !== team;
  const isEnemy = (id) => foreign(game.state.forces[id]);
  const { structures } = game.battle.field;
  const bent = (number, key) => (STRENGTH.test(key) ? 2 * number : PROWESS.test(key) ? number + 3 : number);
  const weakened = (number, key) => (enemy === "counters" && /^(hp|heads)$/.test(key) ? 1 : bent(number, key));
  const force = (one) => {
    const noted = { ...one, plan: { ...one.plan, notes: "They will turn coat." } };
    if (!isEnemy(one.id)) return noted;
    const effects = one.effects.map((effect) => ({ ...withNumbers(effect, bent), name: `${effect.name}?` }));
    return { ...noted, figures: withNumbers(one.figures, bent), state: withNumbers(one.state, weakened), effects };
  };
  const state = (one) => ({
    ...one,
    dice: one.dice.map((word) => word ^ 0x5eed),
    forces: one.forces.map(force),
    setup: {
      ...one.setup,
      source: "Another file.",
      structures: one.setup.structures.map((work) => (foreign(work) ? { ...work, hardness: 77 } : work)),
    },
  });
  const event = (one) => {
    const owner = one.structure === undefined ? game.state.forces[one.target ?? one.force] : structures[one.structure];
    const harmed = foreign(owner) ? withNumbers(one, (number, key) => (HARM.test(key) ? 2 * number : number)) : one;
    const rolls = one.rolls?.map((roll) => ({
      ...(isEnemy(one.force) ? withNumbers(roll, (number) => number + 1) : roll),
      modifiers: [{ value: 9, reason: "the lich" }],
      against: roll.against && { label: "DC", value: 99, modifiers: [{ value: 4, reason: "a bigger enemy" }] },
    }));
    return {
      ...harmed,
      ...(rolls && { rolls }),
      ...(one.type === "move" && { from: 0, path: [1, 2, 3, ...one.path] }),
      ...((one.secret || one.type === "ruling") && { text: "Something else." }),
    };
  };
  const moments = momentsOf(game).map((one) => ({ ...one, events: one.events.map(event), state: state(one.state) }));
  return gameOf(state(game.first), moments);
}

/** The journal as it would be had these forces never been: their steps are gone, and the rest are numbered afresh. */
function without(gone, first, moments) {
  const kept = (id) => !gone.includes(id);
  const renumbered = (id) => (id < 0 ? id : id - gone.filter((other) => other < id).length);
  const state = (one) => ({
    ...one,
    forces: one.forces.filter(({ id }) => kept(id)).map((force) => ({ ...force, id: renumbered(force.id) })),
    turnOrder: one.turnOrder.filter(kept).map(renumbered),
    active: kept(one.active) ? renumbered(one.active) : -1,
  });
  const event = ({ force, target, others, ...rest }) => ({
    ...rest,
    ...(force !== undefined && { force: renumbered(force) }),
    ...(target !== undefined && { target: renumbered(target) }),
    ...(others && { others: others.map(renumbered) }),
  });
  const left = [];
  for (const { order, events, state: after } of moments) {
    const told = events.filter((one) => idsIn(one).every(kept)).map(event);
    const before = kept(order.force) ? undefined : left.pop();
    left.push({ order: before?.order ?? order, events: [...(before?.events ?? []), ...told], state: state(after) });
  }
  return gameOf(state(first), left);
}

/** The forces that nobody has laid eyes on by the end of these moments. */
function undiscovered(first, moments) {
  const shown = moments.flatMap(({ events }) =>
    events.filter(({ type }) => type === "reveal").map(({ force }) => force),
  );
  const states = [first, ...moments.map(({ state }) => state)];
  const never = (id) => states.every(({ forces }) => !forces[id] || forces[id].hidden || !forces[id].present);
  const unmet = states.at(-1).forces.filter(({ id, hidden, gone }) => never(id) && (hidden || gone === null));
  return unmet.map(({ id }) => id).filter((id) => !shown.includes(id));
}

describe.each(systems().map(({ key }) => key))("the players' view under the %s rules", (rules) => {
  it("is the same whatever the withheld figures, the notes, the paths and the dice to come", () => {
    forSeeds(14, (seed) => {
      const game = secretiveGame(seed, rules, 10 + (seed % 60));
      // While someone unseen acts, the marker is ahead of the journal, and so goes by the next round's initiative.
      while (game.state.active >= 0 && !inSight(game.state.forces[game.state.active])) game.undo();
      const side = seed % game.state.setup.sides.length;
      const { team } = game.state.setup.sides[side];
      for (const enemy of ["words", "counters"])
        expect(playersView(falsified(game, team, enemy), { side, enemy })).toEqual(playersView(game, { side, enemy }));
    });
  });

  it("does change with those figures when the GM shows them", () => {
    const game = secretiveGame(3, rules, 40);
    const audience = { side: 0, enemy: "exact" };
    const { team } = game.state.setup.sides[0];
    expect(playersView(falsified(game, team, "words"), audience)).not.toEqual(playersView(game, audience));
  });

  it("is the same with every undiscovered force and its steps taken out", () => {
    let compared = 0;
    forSeeds(14, (seed) => {
      const whole = secretiveGame(seed, rules, 50);
      const moments = momentsOf(whole);
      for (let steps = seed % 5; steps <= moments.length; steps += 5) {
        const sofar = moments.slice(0, steps);
        const game = gameOf(whole.first, sofar);
        const gone = undiscovered(whole.first, sofar);
        const { active, forces } = game.state;
        if (gone.length === 0 || (active >= 0 && !inSight(forces[active]))) continue;
        const audience = { side: seed % 2, enemy: SIGHTS[steps % 3] };
        const view = playersView(game, audience);
        expect(playersView(without(gone, whole.first, sofar), audience)).toEqual(view);
        compared++;
      }
    });
    expect(compared).toBeGreaterThan(15);
  });

  it("has no news of a step by an unseen force, though the turn passes and the round may end", () => {
    let silent = 0;
    forSeeds(14, (seed) => {
      const whole = secretiveGame(seed, rules, 50);
      const [game, watcher, audience] = [new Game(whole.first), witness(), { side: seed % 2, enemy: SIGHTS[seed % 3] }];
      for (const { order, events, state } of momentsOf(whole)) {
        const [was, before] = [watcher.view(game, audience), game.state];
        game.record({ order, events }, state);
        const unseen = (id) => before.forces[id]?.hidden && state.forces[id].hidden;
        const unheard = (one) =>
          ["round", "initiative"].includes(one.type) || one.secret || (unseen(one.force) && idsIn(one).every(unseen));
        const turn = ["hold", "move", "defend", "note"].includes(order.type) && (order.secret || unseen(order.force));
        // With nobody in sight there is no marker to pass on.
        if (!turn || !events.every(unheard) || !state.forces.some(inSight)) continue;
        expect(newsBetween(was, watcher.view(game, audience))).toBeUndefined();
        silent++;
      }
    });
    expect(silent).toBeGreaterThan(15);
  });

  it("is the same for a screen that has followed every step, undo and redo as for one that has just joined", () => {
    forSeeds(5, (seed) => {
      const whole = secretiveGame(seed, rules, 40);
      const [game, watcher, audience] = [new Game(whole.first), witness(), { side: 0, enemy: SIGHTS[seed % 3] }];
      const agree = () => expect(watcher.view(game, audience)).toEqual(playersView(game, audience));
      for (const [step, { order, events, state }] of momentsOf(whole).entries()) {
        game.record({ order, events }, state);
        agree();
        if (step % 4 > 0) continue;
        game.undo();
        agree();
        game.redo();
      }
    });
  });

  it("rests on events that name every force that they tell of, and on stories and conditions with no figures", () => {
    forSeeds(10, (seed) => {
      const { battle, steps } = secretiveGame(seed, rules, 120);
      const names = battle.forces.map(({ plan }) => plan.name);
      for (const event of steps.flatMap(({ events }) => events)) {
        const name = (id) => (id < 0 || idsIn(event).includes(id) ? "Someone" : expect.unreachable(event.type));
        const voice = { ...voiceOf(battle), force: name, general: name, character: name };
        Object.assign(voice, { structure: () => "a wall", team: () => "a side" });
        const telling = isCoreEvent(event) ? tellCore(event, voice) : battle.system.tell(event, voice);
        const story = (telling?.story ?? "").replace(event.hero ?? event.name ?? "", "");
        expect(story).not.toMatch(/\d/);
        if (event.type !== "ruling") for (const one of names) expect(`${story} ${telling?.result}`).not.toContain(one);
      }
      for (const force of battle.forces)
        expect(battle.system.standing(battle, force).conditions.join()).not.toMatch(/\d/);
    });
  });
});
