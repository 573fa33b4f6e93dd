import { describe, expect, it } from "vitest";
import { fileOf, Minutes, unit } from "../../../../test/minutes.ts";
import { fightOut } from "../../../battle/conduct.ts";
import { TACTICS } from "../../../battle/plan.ts";
import { Game, muster, openBattle, square } from "../../../index.ts";

const SWORD = { melee: "longsword +6 (1d8)" };
const BOW = { ranged: "longbow +6 (1d8/x3)" };
const OPEN = { map: { width: 40, height: 15 } };

function orderOf(file: object, name: string) {
  const play = new Minutes(file);
  return { play, order: play.game.automaticOrder(play.unit(name).id) };
}

/** How each of so many battles ends: the winner's name, and the round. */
function endings(file: object, trials: number): { winner: string; round: number; limit: boolean }[] {
  const battle = openBattle(muster(file).state);
  return Array.from({ length: trials }, (_, trial) => {
    battle.reset();
    battle.dice.seed(7, trial);
    fightOut(battle);
    return {
      winner: battle.setup.teams[battle.outcome?.team ?? -1] ?? "",
      round: battle.round,
      limit: battle.outcome?.ending === "limit",
    };
  });
}

function winsOf(file: object, trials = 300): number {
  return endings(file, trials).filter(({ winner }) => winner === "A").length / trials;
}

function storyOf(file: object, seed = 1): string {
  const play = new Minutes(file, seed);
  play.game.playOn();
  return play.story();
}

describe("the automatic commander", () => {
  it("fights the same battles without a map however the file is ordered", () => {
    const army = (name: string) => [
      unit(`${name} swords`, 100, SWORD),
      unit(`${name} blades`, 100, SWORD),
      unit(`${name} bows`, 60, BOW, { tactic: "skirmish" }),
      unit(`${name} horse`, 40, { ...SWORD, mount: "light warhorse" }, { tactic: "attack" }),
      unit(`${name} scouts`, 30, BOW, { hidden: true }),
    ];
    const sides = [
      { name: "A", forces: army("Red"), party: { toll: "1d4" } },
      { name: "B", forces: [...army("Blue"), unit("Blue levy", 50)] },
    ];
    const reversed = sides.map((side) => ({ ...side, forces: side.forces.toReversed() })).toReversed();
    const written = endings({ rules: "hyper", sides }, 200);
    expect(new Set(written.map(({ winner }) => winner))).toContain("B");
    expect(endings({ rules: "hyper", sides: reversed }, 200)).toEqual(written);
  });

  it("under stand attacks the first-listed enemy in melee, and never quits", () => {
    const { play } = orderOf(
      fileOf([unit("Levy", 100, BOW, { tactic: "stand" })], [unit("Zeal", 100, { ac: 18 }), unit("Apt")]),
      "Levy",
    );
    play.give({ type: "set", force: 0, key: "count", value: 20 });
    expect(play.game.automaticOrder(0)).toMatchObject({ type: "attack", target: 1, weapon: "melee", full: true });
  });

  it.each([
    [51, {}, {}, {}, "attack"],
    [50, {}, {}, {}, "flee"],
    [50, { options: { breakAt: 0.25 } }, {}, {}, "attack"],
    [50, {}, { breakAt: 0 }, {}, "attack"],
    [50, {}, {}, { fearless: true }, "attack"],
  ])("with %i of 100 left, given %j %j %j, orders %s", (value, rest, keys, troop, type) => {
    const play = new Minutes(fileOf([unit("Levy", 100, troop, keys)], [unit("Foe")], rest));
    play.give({ type: "set", force: 0, key: "count", value });
    expect(play.game.automaticOrder(0)).toMatchObject({ type });
  });

  it("goes for the enemy that it can hurt, with its better weapon, and quits when there is none", () => {
    const golems = unit("Golems", 100, { ac: 30 });
    expect(orderOf(fileOf([unit("Levy", 100, BOW)], [golems, unit("Foe")]), "Levy").order).toMatchObject({
      target: 2,
      weapon: "ranged",
    });
    expect(orderOf(fileOf([unit("Levy")], [golems]), "Levy").order).toMatchObject({ type: "flee" });
  });

  it("concentrates its attacks, but spreads them once one enemy has enough", () => {
    const army = (name: string, count: number) =>
      Array.from({ length: count }, (_, index) => unit(`${name} ${index}`, 100, SWORD));
    const targets = (count: number) => {
      const { game } = new Minutes(fileOf(army("Red", count), army("Blue", 20)));
      game.playOn(({ active }) => active < 0);
      return new Set(
        game.battle.forces.slice(0, count).map((one) => game.battle.system.declared?.(game.battle, one)?.target),
      ).size;
    };
    expect(targets(4)).toBe(1);
    expect(targets(30)).toBeGreaterThan(2);
  });

  it("does not see what the enemy has declared", () => {
    const play = new Minutes(fileOf([unit("Levy")], [unit("One"), unit("Two")]));
    const before = play.game.automaticOrder(0);
    play.give({ type: "defend", force: (before as { target: number }).target });
    expect(play.game.automaticOrder(0)).toEqual(before);
  });

  it("hands round potions when it costs nothing", () => {
    const play = new Minutes(fileOf([unit("Levy", 100, {}, { potions: 30 })], [unit("Foe")]));
    play.give({ type: "set", force: 0, key: "count", value: 90 });
    expect(play.game.automaticOrder(0)).toMatchObject({ type: "attack", potions: 10 });
  });
});

describe("the automatic commander on a map", () => {
  it("charges an enemy that one move would not reach", () => {
    const file = fileOf([unit("Levy", 100, {}, { at: [2, 7] })], [unit("Foe", 100, {}, { at: [12, 7] })], OPEN);
    expect(orderOf(file, "Levy").order).toMatchObject({ type: "charge" });
  });

  it("keeps riders with the foot, until they are left behind or told to attack", () => {
    const squares = (keys: object, foot: number) => {
      const ours = [
        unit("Riders", 100, { speed: 60 }, { at: [2, 7], ...keys }),
        unit("Foot", 100, {}, { at: [foot, 8] }),
      ];
      return orderOf(fileOf(ours, [unit("Foe", 100, BOW, { at: [38, 7] })], OPEN), "Riders").order.path.length;
    };
    expect([squares({}, 2), squares({}, 20), squares({ tactic: "attack" }, 2)]).toEqual([12, 18, 24]);
  });

  it.each(["auto", "hold"])("under %s aims at an enemy who will march into range this round", (tactic) => {
    const bows = unit("Bows", 100, { ranged: "longbow +2 (1d8/x3)" }, { at: [2, 7], tactic });
    const { order } = orderOf(fileOf([bows], [unit("Foe", 100, {}, { at: [18, 7] })], OPEN), "Bows");
    expect(order).toMatchObject({ type: "attack", weapon: "ranged", path: [] });
  });

  it("does not march archers into the charge of an enemy who is marching too", () => {
    const bows = unit("Bows", 100, { ranged: "longbow +2 (1d8/x3)" }, { at: [2, 7] });
    const { order } = orderOf(fileOf([bows], [unit("Foe", 100, {}, { at: [32, 7] })], OPEN), "Bows");
    expect(order.path).toHaveLength(6);
  });

  it("under hold never leaves its square until it quits", () => {
    const game = new Game(
      muster(fileOf([unit("Levy", 100, SWORD, { tactic: "hold" })], [unit("Foe", 100, BOW)], OPEN)).state,
    );
    game.playOn();
    const moves = game.steps
      .flatMap(({ events }) => events)
      .filter((event) => event.type === "move" && event.force === 0);
    expect(moves.filter((move) => !("gait" in move && /retreat|flee/.test(String(move.gait))))).toEqual([]);
    expect(game.state.outcome?.ending).toBe("field");
  });

  it("under skirmish keeps a faster unit out of reach, shooting", () => {
    const horse = (tactic: string) => unit("Horse", 100, { ...BOW, speed: 60 }, { tactic });
    const foot = unit("Foot", 100, { melee: "axe +10/+5 (1d8)", speed: 20 });
    const wins = (tactic: string) => winsOf(fileOf([horse(tactic)], [foot], { map: { width: 40, height: 30 } }), 100);
    expect(wins("skirmish")).toBeGreaterThan(wins("hold") + 0.3);
  });

  it("lies in wait when hidden, and springs its ambush", () => {
    const lurkers = unit("Lurkers", 100, { ...BOW, skills: { hide: 20 } }, { hidden: true, at: [10, 7] });
    const story = storyOf(
      fileOf(
        [lurkers, unit("Bait", 100, {}, { at: [4, 7], tactic: "hold" })],
        [unit("Foe", 100, {}, { at: [36, 8] })],
        OPEN,
      ),
    );
    expect(story).toContain("Lurkers caught Foe flat-footed");
  });

  it("hides archers in woods from an enemy that is still far off", () => {
    const map = { width: 60, height: 15, terrain: [{ kind: "woods", at: [5, 7] }] };
    const bows = unit("Bows", 100, { ...BOW, skills: { hide: 20 } }, { at: [5, 7] });
    const play = new Minutes(fileOf([bows], [unit("Foe", 100, {}, { at: [50, 7] })], { map }));
    play.round({ Foe: { type: "move", path: [square(49, 7)] } });
    expect(play.game.automaticOrder(0)).toMatchObject({ type: "hide" });
  });

  it("steps archers into the woods beside them", () => {
    const map = { ...OPEN.map, terrain: [{ kind: "woods", at: [5, 6] }] };
    const file = fileOf([unit("Bows", 100, BOW, { at: [5, 7] })], [unit("Foe", 100, BOW, { at: [7, 7] })], { map });
    const { play, order } = orderOf(file, "Bows");
    play.give(order ?? { type: "proceed" });
    play.round({}, [1]);
    expect(play.place("Bows")).toEqual([5, 6]);
  });

  const town = (besiegers: object[]) =>
    fileOf(
      {
        forces: [unit("Guard", 100, SWORD, { at: [3, 7] })],
        structures: [
          { name: "the wall", at: [8, 0], size: [1, 15] },
          { name: "the gate", kind: "gate", at: [8, 7] },
        ],
      },
      besiegers,
      OPEN,
    );

  it("scales a wall with infantry, while the garrison stays inside", () => {
    const story = storyOf(town([unit("One", 100, SWORD), unit("Two", 100, SWORD)]));
    const over = story.search(/(?:came over|scaled|gained) the wall/);
    expect(over).toBeGreaterThan(0);
    expect(story.slice(0, over)).not.toMatch(/Guard (?:advanced|marched|made for|rushed)/);
  });

  it.each([
    ["rams", { count: 4, creature: "battering ram" }],
    ["catapults", { count: 4, creature: "light catapult", ranged: "light catapult +10 (4d6)" }],
    ["giants", { count: 20, creature: "hill giant" }],
  ])("sets %s to breaking in", (_, troop) => {
    expect(storyOf(town([{ name: "Breakers", at: [12, 7], troops: [troop] }]))).toContain("Breakers battered the");
  });

  it("sends riders to the gate, and not up the wall", () => {
    const riders = unit("Riders", 100, { ...SWORD, mount: "light warhorse" }, { at: [9, 3] });
    const play = new Minutes(town([riders]));
    expect(play.game.automaticOrder(1).path.at(-1)).toBe(square(9, 7));
  });

  it("has big creatures give up a breach once their army is over the wall", () => {
    const ogres = { name: "Ogres", at: [9, 7], troops: [{ count: 8, creature: "ogre" }] };
    const orderWithFriendsAt = (x: number) =>
      orderOf(town([ogres, unit("One", 100, {}, { at: [x, 1] }), unit("Two", 100, {}, { at: [x, 2] })]), "Ogres").order;
    expect(orderWithFriendsAt(12).type).toBe("batter");
    expect(orderWithFriendsAt(5).type).not.toBe("batter");
  });

  it("finds the way over a river", () => {
    const terrain = [{ kind: "water", at: [20, 1], size: [2, 14] }];
    const file = fileOf([unit("Levy", 100, SWORD)], [unit("Foe", 100, SWORD, { tactic: "hold" })], {
      map: { ...OPEN.map, terrain },
    });
    expect(endings(file, 20).filter(({ limit }) => limit)).toEqual([]);
  });

  it.each(TACTICS)("does not stall against %s", (tactic) => {
    const army = (name: string, keys: object) => [
      unit(`${name} foot`, 100, SWORD, keys),
      unit(`${name} bows`, 100, BOW, keys),
    ];
    const terrain = [
      { kind: "woods", at: [14, 3], size: [4, 8] },
      { kind: "wall", at: [24, 0], size: [1, 15] },
      { kind: "rampart", at: [25, 0], size: [1, 15] },
    ];
    for (const own of ["auto", "attack", "skirmish"]) {
      const file = fileOf(army("Red", { tactic: own }), army("Blue", { tactic }), { map: { ...OPEN.map, terrain } });
      expect(endings(file, 50).filter(({ limit }) => limit).length, own).toBeLessThan(2);
    }
  });

  it("favours neither side of an even field", () => {
    const army = (name: string) => [
      unit(`${name} 1`, 100, SWORD),
      unit(`${name} 2`, 100, BOW),
      unit(`${name} 3`, 100, SWORD),
    ];
    const all = endings(fileOf(army("Red"), army("Blue"), OPEN), 3000).filter(({ winner }) => winner !== "");
    expect(Math.abs(all.filter(({ winner }) => winner === "A").length / all.length - 0.5)).toBeLessThan(0.04);
  });
});
