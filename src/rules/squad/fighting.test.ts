import { describe, expect, it } from "vitest";
import { hpOf, inTurn, play, refusalOf, skirmish } from "../../../test/skirmish.ts";
import { chronicle, musterForce, square } from "../../index.ts";

const unit = (organisation, hp = 30, rest = {}) => ({ organisation, stats: { hp }, ...rest });
const HOLD = { type: "hold" };
const attack = (target, weapon) => ({ type: "attack", target, weapon });
const heads = ({ battle }, id) => battle.system.headCount(battle.force(id));

describe("an attack", () => {
  it("hits when d20 + HD equals the ascending AC, for the unit's damage", () => {
    const game = inTurn([unit(8)], [unit([8, 8])]);
    play(game, attack(1), 3);
    play(game, attack(0, "ranged"), 6, 2);
    play(game, attack(1), 4, 5);
    expect([hpOf(game, 0), hpOf(game, 1)]).toEqual([25, 17]);
  });

  it("gains nothing by a natural 20 and loses nothing by a natural 1", () => {
    const game = inTurn([unit(8, 30, { heroes: [{ name: "Ada", level: 2 }], modifiers: [{ name: "ward", ac: 15 }] })]);
    play(game, attack(1), 1, 1);
    play(game, attack(0), 20);
    expect([hpOf(game, 0), hpOf(game, 1)]).toEqual([30, 21]);
  });

  it("is as strong at 1 hp as at the start", () => {
    const game = inTurn([unit(8)]);
    play(game, { type: "deed", deed: "damage", amount: 29, force: 0 });
    play(game, attack(1), 2, 6);
    expect(hpOf(game, 1)).toBe(16);
  });

  it("takes a hero's bonus to damage only where the option gives it", () => {
    const game = inTurn([unit(4, 30, { heroes: [{ name: "Ada", level: 5 }] })], undefined, {
      options: { motivation: ["attack", "damage"] },
    });
    play(game, attack(1), 4, 1);
    expect(hpOf(game, 1)).toBe(23);
  });
});

describe("initiative", () => {
  it("is 7 for three squads that roll 4, and is rolled again every round", () => {
    const game = skirmish([unit([8, 8, 8])], [unit(1)]);
    play(game, { type: "proceed" }, 4, 6);
    expect(game.state.forces.map(({ state }) => state.initiative)).toEqual([7, 6]);
    expect(game.state.turnOrder).toEqual([0, 1]);
    play(game, HOLD);
    play(game, HOLD, 1, 5);
    expect([game.state.round, game.state.turnOrder]).toEqual([2, [1, 0]]);
  });

  it("lets the higher destroy the lower before it strikes", () => {
    const game = skirmish([unit(4, 5)], [unit(4, 5)]);
    play(game, { type: "proceed" }, 2, 3);
    play(game, attack(0), 10, 1);
    expect(game.state.outcome).toMatchObject({ team: 1 });
  });

  it("lets tied units both fall", () => {
    const game = skirmish([unit(4, 5)], [unit(6, 5)]);
    play(game, { type: "proceed" }, 5, 3);
    play(game, attack(1), 10, 1);
    expect(game.state.outcome).toBeNull();
    expect(refusalOf(game, { type: "retreat" })).toMatch(/falling/);
    play(game, attack(0), 10, 1);
    expect(game.state.outcome).toMatchObject({ team: -1, ending: "none left" });
  });

  it("gives no last blow to a victim that is not in the tie", () => {
    const game = skirmish([unit(4), unit(4)], [unit(4, 5), unit(4)]);
    play(game, { type: "proceed" }, 6, 6, 5, 1);
    play(game, attack(2), 10, 1);
    play(game, HOLD);
    expect([game.state.forces[2].gone, game.state.active]).toEqual(["destroyed", 3]);
  });

  it("is rolled only by those that the file's order leaves out, who act last", () => {
    const game = skirmish([unit(8)], [unit(1)], { turnOrder: ["X"] });
    play(game, { type: "proceed" }, 6);
    expect(game.state.turnOrder).toEqual([1, 0]);
  });

  it("takes in a unit that the GM adds from the next round", () => {
    const game = inTurn([unit(4)]);
    play(game, musterForce(game.state, 0, { name: "Help", organisation: 6 })[0], 40);
    play(game, HOLD);
    play(game, HOLD, 3);
    expect([hpOf(game, 2), game.state.turnOrder]).toEqual([40, [0, 1, 2]]);
  });
});

describe("morale", () => {
  const halved = (foe, ...rolls) => {
    const game = inTurn([unit(4)], [foe], { options: { moraleScore: 7 } });
    play(game, attack(1), 10, 6, ...rolls);
    return game;
  };

  it("is not rolled unless the battle has a score", () => {
    const game = inTurn([unit(4)], [unit(4, 11)]);
    play(game, attack(1), 10, 6);
    expect(game.state.forces[1].broke).toBe(false);
  });

  it("is rolled once, at half hit points, and holds on the score itself", () => {
    expect(halved(unit(4, 21)).state.forces[1].state.tested).toBe(false);
    const game = halved(unit(4, 20), 7);
    play(game, HOLD);
    play(game, attack(1), 10, 1);
    expect(game.state.forces[1].broke).toBe(false);
  });

  it("breaks above the score, and the unit is gone after three turns of flight", () => {
    const game = halved(unit(4, 20), 8);
    expect(refusalOf(game, attack(0))).toMatch(/only flee/);
    for (const order of ["flee", "hold", "flee", "hold", "flee"]) play(game, { type: order });
    expect(game.state.forces[1]).toMatchObject({ broke: true, gone: "fled" });
    expect(game.state.outcome.team).toBe(0);
  });

  it("is never rolled for the fearless", () => {
    const game = halved(unit(4, 20, { troops: [{ count: 4, fearless: true }] }));
    expect(game.state.forces[1].broke).toBe(false);
  });
});

describe("spells", () => {
  const mages = (organisation, name, rest = {}) => unit(organisation, 30, { spells: [{ name }], ...rest });
  const cast = (spell, target = 1) => ({ type: "cast", spell, target });

  it.each([
    [1, 4],
    [4, 8],
    [[8, 6], 28],
  ])("of %j are multiplied by half the individuals, at least 1", (organisation, damage) => {
    const game = inTurn([mages(organisation, "magic missile")]);
    play(game, cast("magic missile"), 3);
    expect(hpOf(game, 1)).toBe(30 - damage);
    play(game, HOLD);
    expect(refusalOf(game, cast("magic missile"))).toBe("It has no magic missile left.");
  });

  it.each([
    ["fireball", 10, 6],
    ["lightning bolt", 11, 18],
  ])("such as %s are halved by a saving throw", (spell, save, left) => {
    const game = inTurn([mages(4, spell)]);
    play(game, cast(spell), 12, save);
    expect(hpOf(game, 1)).toBe(left);
  });

  it("grow with the casters' level, and do not touch the immune", () => {
    const game = inTurn(
      [mages(4, "fireball", { troops: [{ count: 4, casterLevel: 9 }] })],
      [{ troops: [{ count: 4, immune: ["fire"] }] }],
    );
    play(game, cast("fireball"), 54);
    expect(hpOf(game, 1)).toBe(30);
  });

  it("heal a friend, no further than its full hit points", () => {
    const game = inTurn([mages(6, "cure light wounds"), mages(8, "cure light wounds")]);
    play(game, { type: "deed", deed: "damage", amount: 20, force: 1 });
    expect(refusalOf(game, cast("cure light wounds", 2))).toMatch(/only a friend/);
    play(game, cast("cure light wounds"), 2);
    expect(hpOf(game, 1)).toBe(19);
    play(game, cast("cure light wounds"), 6);
    expect(hpOf(game, 1)).toBe(30);
  });

  it("put a unit to sleep if they cover its hit dice, until it is hurt", () => {
    const awake = inTurn([mages(4, "sleep")], [unit(8)]);
    play(awake, cast("sleep"), 4);
    expect(awake.state.active).toBe(1);
    const game = inTurn([mages(4, "sleep")], [unit(8)]);
    play(game, cast("sleep"), 5);
    expect([game.state.round, game.state.active]).toEqual([2, 0]);
    play(game, attack(1), 2, 1);
    play(game, HOLD);
    expect([game.state.round, game.state.active]).toEqual([3, 1]);
  });

  it("keep a unit asleep for ten rounds", () => {
    const game = inTurn([mages(4, "sleep")]);
    play(game, cast("sleep"), 5);
    while (game.state.active === 0) play(game, HOLD);
    expect(game.state.round).toBe(12);
  });

  it.each([{ creature: "troll" }, { count: 4, creature: "skeleton" }])("do not put %j to sleep", (troop) => {
    const game = inTurn([mages(8, "sleep")], [{ troops: [troop] }]);
    play(game, cast("sleep"), 16);
    expect(game.state.active).toBe(1);
  });

  it("include a breath, which comes back", () => {
    const game = inTurn([{ troops: [{ hitDice: 8, breath: { damage: "4d6", recharge: "1d4" } }] }]);
    play(game, cast("breath"), 14, 2, 1);
    play(game, HOLD);
    expect([hpOf(game, 1), refusalOf(game, cast("breath"))]).toEqual([16, "Its breath is back in round 3."]);
  });
});

describe("on a map", () => {
  const field = (rows, ours, theirs, rest = {}) =>
    inTurn([unit(8, 30, ours)], [unit(4, 30, theirs)], { map: { rows }, ...rest });
  const move = (...xs) => ({ type: "move", path: xs.map((x) => square(x, 0)) });

  it("a unit moves once and then attacks, and missiles reach 6 squares", () => {
    const game = field([".........."], { at: [0, 0] }, { at: [7, 0] });
    expect(refusalOf(game, attack(1))).toMatch(/Out of reach/);
    play(game, move(1));
    expect(refusalOf(game, move(2))).toMatch(/already moved/);
    expect(refusalOf(game, attack(1, "melee"))).toMatch(/Out of reach/);
    play(game, attack(1), 2, 1);
    expect([hpOf(game, 1), game.state.active]).toEqual([25, 1]);
  });

  it("leaving an enemy provokes nothing, and a move is speed ÷ 5 squares", () => {
    const game = field([".........."], { at: [1, 0] }, { at: [0, 0] });
    expect(refusalOf(game, move(2, 3, 4, 5, 6, 7, 8))).toMatch(/can move 6/);
    play(game, move(2, 3, 4, 5, 6, 7));
    expect(hpOf(game, 0)).toBe(30);
  });

  it("woods give cover from missiles, and a hill helps in melee", () => {
    const game = field(["T^"], { at: [0, 0] }, { at: [1, 0] });
    play(game, HOLD);
    play(game, attack(0, "ranged"), 9);
    play(game, HOLD);
    play(game, attack(0, "melee"), 5, 1);
    expect(hpOf(game, 0)).toBe(25);
  });

  it("a wall is scaled on a plain 15, and stone is proof against ordinary troops", () => {
    const game = field([".#...."], { at: [0, 0] }, { at: [5, 0] });
    expect(refusalOf(game, { type: "batter", structure: 0, weapon: "melee" })).toMatch(/harm stone/);
    play(game, { type: "scale", to: square(2, 0) }, 14);
    play(game, HOLD);
    play(game, { type: "scale", to: square(2, 0) }, 15);
    expect(game.state.forces[0].x).toBe(2);
  });

  it("a gate takes damage less its hardness, and half from missiles", () => {
    const them = { structures: [{ name: "Gate", kind: "gate", at: [1, 0], hardness: 3 }] };
    const game = field(["......"], { at: [0, 0] }, { at: [5, 0] }, { them });
    play(game, { type: "batter", structure: 0, weapon: "melee" }, 4);
    play(game, HOLD);
    play(game, { type: "batter", structure: 0, weapon: "ranged" }, 5);
    expect(game.state.harm).toEqual({ 0: 9 + 1 });
    expect(game.steps.at(-1)?.events[0]?.rolls?.[0]?.modifiers).toEqual([
      { value: 4, reason: "numbers" },
      { value: -5, reason: "missiles" },
      { value: -3, reason: "hardness" },
    ]);
  });

  it("a unit that retreats with no way out surrenders", () => {
    const game = field(["~~~~", "~.~.", "~~~~"], { at: [1, 1] }, { at: [3, 1] });
    play(game, { type: "retreat" });
    expect(game.state.forces[0].gone).toBe("surrendered");
  });
});

describe("losses", () => {
  it("in soldiers follow the share of hit points lost, line by line", () => {
    const game = inTurn([{ troops: [{ count: 24 }, { count: 8 }], stats: { hp: 40 } }]);
    play(game, { type: "deed", deed: "damage", amount: 10, force: 0 });
    expect(game.battle.system.survivors(game.battle.force(0))).toEqual([18, 6]);
  });

  it("to the party add up, though each is less than a hit point", () => {
    const game = inTurn([{ troops: [{ count: 128 }], stats: { hp: 32 } }]);
    const deed = (what, amount) => play(game, { type: "deed", deed: what, amount, force: 0, party: true });
    deed("kill", 3);
    expect([heads(game, 0), hpOf(game, 0)]).toEqual([125, 32]);
    deed("kill", 5);
    expect([heads(game, 0), hpOf(game, 0)]).toEqual([120, 30]);
    deed("restore", 4);
    expect([heads(game, 0), hpOf(game, 0)]).toEqual([124, 31]);
    deed("kill", 124);
    expect([heads(game, 0), game.state.outcome.team]).toEqual([0, 1]);
    expect(chronicle(game).at(-1).story).toBe("Them won the field.");
  });
});
