import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { inTurn, play, skirmish, skirmishFile } from "../../../test/skirmish.ts";
import { fightOut } from "../../battle/conduct.ts";
import { muster, openBattle, xOf } from "../../index.ts";
import { readRoster } from "../../muster/roster.ts";

const map = { width: 20, height: 5 };
const squad = (x, rest = {}) => ({ organisation: 8, at: [x, 2], ...rest });
const eventsOf = (game, type) => game.steps.flatMap(({ events }) => events.filter((event) => event.type === type));

function fought(file, trials) {
  const battle = openBattle(muster(file, { rules: "squad" }).state);
  return Array.from({ length: trials }, (_, trial) => {
    battle.reset();
    battle.dice.seed(1, trial);
    fightOut(battle);
    return { ...battle.outcome, round: battle.round };
  });
}

const wins = (outcomes) => outcomes.filter(({ team }) => team === 0).length / outcomes.length;

it("under stand, attacks the first-listed enemy and never casts or moves", () => {
  const ours = { organisation: 4, tactic: "stand", spells: [{ name: "fireball" }] };
  const game = inTurn([ours], [{ organisation: 8 }, { organisation: 4, stats: { hp: 1 } }]);
  expect(game.automaticOrder()).toEqual({ type: "attack", force: 0, target: 1, weapon: "melee" });
  expect(inTurn([squad(0, { tactic: "stand" })], [squad(7)], { map }).automaticOrder().type).toBe("hold");
});

it("under hold, shoots from where it stands", () => {
  const game = inTurn([squad(0, { tactic: "hold" })], [squad(5)], { map });
  expect(game.automaticOrder()).toMatchObject({ type: "attack", weapon: "ranged" });
});

it.each(["auto", "attack"])("under %s, closes and strikes in one turn", (tactic) => {
  const game = inTurn([squad(0, { tactic })], [squad(7)], { map });
  play(game, game.automaticOrder());
  expect(game.automaticOrder()).toMatchObject({ type: "attack", weapon: "melee" });
});

it("under skirmish, falls back to the end of its range and shoots", () => {
  const game = inTurn([squad(9, { tactic: "skirmish" })], [squad(10)], { map });
  play(game, game.automaticOrder());
  expect([game.state.forces[0].x, game.automaticOrder().weapon]).toEqual([4, "ranged"]);
});

it("finishes off the wounded, and so beats a side that does not", () => {
  const army = (tactic) => [8, [8, 8], 6].map((organisation) => ({ organisation, tactic }));
  expect(wins(fought(skirmishFile(army("auto"), army("stand").toReversed()), 2000))).toBeGreaterThan(0.55);
});

it("favours neither side of a map", () => {
  const army = [8, [8, 8], 6].map((organisation) => ({ organisation }));
  expect(wins(fought(skirmishFile(army, army, { map: { width: 24, height: 11 } }), 4000))).toBeCloseTo(0.5, 1);
});

it("keeps a fireball for a foe that is worth it, and leaves sleepers for last", () => {
  const mages = { organisation: 8, spells: [{ name: "fireball" }, { name: "sleep" }] };
  const game = inTurn([mages, { organisation: 8 }], [{ organisation: 1, stats: { hp: 3 } }, { organisation: 8 }]);
  expect(game.automaticOrder()).toMatchObject({ spell: "fireball", target: 3 });
  play(game, { type: "cast", spell: "sleep", target: 3 }, 9);
  expect(game.automaticOrder()).toMatchObject({ type: "attack", target: 2 });
});

it("heals a friend who is badly hurt", () => {
  const game = inTurn([{ organisation: 4, spells: [{ name: "cure light wounds" }] }, { organisation: 8 }]);
  expect(game.automaticOrder().type).toBe("attack");
  play(game, { type: "deed", deed: "damage", amount: 22, force: 1 });
  expect(game.automaticOrder()).toMatchObject({ type: "cast", target: 1 });
});

const wall = { name: "Wall", at: [10, 0], size: [1, 5] };
const gate = { name: "Gate", kind: "gate", at: [10, 2] };

it.each([
  ["breaks a gate", [wall, gate], {}, "razed"],
  ["scales a wall that it cannot break", [wall], {}, "scale"],
  ["shoots a wall down with engines", [{ ...wall, hp: 5 }], { troops: [{ count: 8, creature: "ballista" }] }, "razed"],
])("%s to reach the enemy", (_, structures, ours, event) => {
  const theirs = { organisation: 4, at: [19, 2], tactic: "hold" };
  const game = skirmish([squad(0, ours)], [theirs], { map, them: { structures } });
  game.playOn();
  expect(eventsOf(game, event).length).toBeGreaterThan(0);
  expect(game.state.outcome.ending).toBe("field");
});

it("shoots at a defender in range sooner than work at the wall, unless it is told to attack", () => {
  const orderUnder = (tactic) =>
    inTurn([squad(9, { tactic })], [squad(13)], { map, them: { structures: [wall] } }).automaticOrder().type;
  expect(["auto", "attack"].map(orderUnder)).toEqual(["attack", "scale"]);
});

it("batters the gate beside it, not the stone in front of it", () => {
  const ogres = { at: [9, 2], tactic: "attack", troops: [{ count: 2, creature: "ogre" }] };
  const game = inTurn([ogres], [squad(11)], { map, them: { structures: [wall, gate] } });
  expect(game.automaticOrder()).toMatchObject({ type: "batter", structure: 1 });
});

it("mans the ramparts of its own walls", () => {
  const walled = { ...map, terrain: [{ kind: "rampart", at: [9, 4] }] };
  const game = inTurn([squad(5)], [squad(19)], { map: walled, us: { structures: [wall, gate] } });
  play(game, game.automaticOrder());
  expect(game.state.forces[0]).toMatchObject({ x: 9, y: 4 });
});

it("shoots at an enemy who holds a ford, and does not wander along the bank", () => {
  const terrain = [
    { kind: "water", at: [10, 0], size: [2, 13] },
    { kind: "difficult", at: [10, 2], size: [2, 1] },
  ];
  const slow = { at: [9, 2], troops: [{ count: 8, speed: 15 }] };
  const game = inTurn([slow, squad(10)], [squad(11)], { map: { width: 20, height: 13, terrain } });
  expect(game.automaticOrder()).toMatchObject({ type: "attack", weapon: "ranged" });
});

it.each([
  ["auto", 6],
  ["attack", 12],
])("under %s, takes riders %i squares beside foot who march 6", (tactic, squares) => {
  const riders = { at: [0, 2], tactic, troops: [{ count: 8, speed: 60 }] };
  const game = inTurn([riders, { organisation: 8, at: [0, 3] }], [squad(19)], { map });
  expect(game.automaticOrder().path).toHaveLength(squares);
});

it("waits behind its own gate, but not for ever", () => {
  const game = skirmish([squad(0, { tactic: "hold" })], [squad(15)], { map, them: { structures: [wall, gate] } });
  game.playOn(({ round }) => round > 10);
  expect(eventsOf(game, "move").map(({ path }) => xOf(path.at(-1)))).toEqual([11]);
  game.playOn();
  expect(game.state.outcome.ending).not.toBe("limit");
});

it("searches for a hidden enemy", () => {
  const file = skirmishFile([squad(0)], [squad(15, { hidden: true, tactic: "hold" })], { map });
  expect(fought(file, 50).filter(({ ending }) => ending === "limit")).toEqual([]);
});

it("flies a dragon over a river to breathe, and leads off those who can never hurt it", () => {
  const river = { ...map, terrain: [{ kind: "water", at: [8, 0], size: [4, 5] }] };
  const dragon = { at: [0, 2], troops: [{ hitDice: 20, ac: 35, fly: 60, melee: "2d8", breath: { damage: "8d6" } }] };
  const game = skirmish([dragon], [squad(13, { stats: { hp: 500 }, tactic: "hold" }), squad(19)], { map: river });
  game.playOn();
  expect(eventsOf(game, "cast")[0].spell).toBe("breath");
  expect(game.state.forces.map(({ gone }) => gone)).toEqual([null, "destroyed", "withdrew"]);
});

it.each([
  ["the skirmish at the bridge", readFileSync("examples/bridge-skirmish.yaml", "utf8")],
  ["the border keep", readFileSync("examples/border-keep.yaml", "utf8")],
  ["Gorondar's battle", readFileSync("examples/gorondar.yaml", "utf8")],
  ["a battle of names and counts", readRoster("300 hobgoblins and 12 ogres against 150 militia").text],
])("ends %s within 30 rounds", (_, file) => {
  expect(Math.max(...fought(file, 300).map(({ round }) => round))).toBeLessThanOrEqual(30);
});
