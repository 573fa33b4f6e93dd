import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Bout, times } from "../../../test/proving-ground.ts";
import { readBattleFile, square } from "../../index.ts";

const file = readBattleFile(readFileSync("examples/gorondar.yaml", "utf8"));
const HORDE = "Hogarth's orcs";
const GORONDAR = "Human fighters";

// The article gives few attack rolls. These are a miss, a hit in melee, a hit at any range and a critical, with the dice.
const MISS = 2;
const hit = (dice) => [15, dice];
const shot = (dice) => [20, 1, dice];
const critical = (dice) => [20, 20, dice];
const east = (squares) => "e ".repeat(squares).trim();

it("works out the article's forces, with 22 special units after the split", () => {
  const bout = new Bout(file);
  const cards = bout.game.state.forces.map(({ plan }) => bout.card(plan.name).stats);
  expect(cards.map(({ size, hp, ac, melee, ranged }) => [size, hp, ac, melee ?? ranged])).toEqual([
    ["medium", 32, 20, { dice: "1d8", might: 3 }],
    ["medium", 28, 18, { dice: "1d10", might: 3 }],
    ["medium", 28, 18, { dice: "1d8", might: 1 }],
    ["medium", 23, 12, null],
    ["small", 37, 20, { dice: "1d10", might: 3 }],
    ["small", 37, 20, { dice: "2d6", might: 2 }],
    ["huge", 40, 12, { dice: "1d12", might: 3 }],
  ]);
  expect(cards.slice(0, 6).reduce((sum, { specialUnits }) => sum + specialUnits, 0)).toBe(22);
});

it("gives Gorondar's 500 as one Large force 5 special units", () => {
  const [aurilia, horde] = file.sides;
  const whole = { name: "Army", troops: aurilia.forces.flatMap(({ troops }) => troops) };
  const { stats } = new Bout({ sides: [{ ...aurilia, forces: [whole] }, horde] }).card("Army");
  expect(stats).toMatchObject({ count: 500, size: "large", specialUnits: 5 });
});

it("replays the article's nine rounds", () => {
  const bout = new Bout({
    ...file,
    // A heavy blow stands for the two checks that the example's GM calls for.
    options: { iterativeAttacks: false, rallyDc: "size", fumbles: true, heavyBlow: 0.45 },
    turnOrder: ["Elven fighters", "Elven archers", GORONDAR, "Dwarven gunners", "Mages", HORDE, "Dwarven fighters"],
  });
  const horde = bout.force(HORDE).id;
  const attack = (...rolls) => bout.assault(HORDE, ...rolls);
  const chase = (squares, ...rolls) => bout.move(east(squares)).strike(HORDE, ...rolls);
  const fireball = (...rolls) => bout.give({ type: "cast", spell: "fireball", target: HORDE }, ...rolls).hold();
  let seen = 0;
  /** The hits on the horde since the last round, its Size and layer, and its checks of nerve and Fortitude. */
  const round = () => {
    const events = bout.game.steps.slice(seen).flatMap((step) => step.events);
    seen = bout.game.steps.length;
    const hits = events.filter(
      ({ type, force, target, damage }) => damage && horde === (type === "wound" ? force : target),
    );
    const checks = events
      .filter(
        ({ force, trial, character }) => force === horde && (["rout", "rally"].includes(trial) || character === 0),
      )
      .map(({ rolls: [{ label, total, against }] }) => `${label} ${total} vs ${against.value}`);
    return [hits.map(({ damage }) => damage), bout.strength(HORDE), ...checks];
  };

  // The example forgets the opening checks, so Aurilia's six forces pass them.
  bout.give({ type: "proceed" }, ...times(6, 10));
  bout.give({ type: "ready" });
  attack(...shot(8));
  bout.give({ type: "ready" });
  attack(...shot(5));
  bout.give({ type: "cast", spell: "mage armor", target: "Mages" }).hold();
  bout.give({ type: "charge", target: GORONDAR }, 10, MISS, ...hit(2), 2);
  expect(bout.tests.at(-1)).toBe("Attack 15 vs 20");
  attack(...hit(10));
  expect(round()).toEqual([[9, 7, 5, 13], "Huge 6"]);
  expect(bout.standing("Mages").facts.at(-1).value).toMatch(/^16 /);
  expect(bout.strength(GORONDAR)).toBe("Medium 32");

  // From here the order is the archers, gunners, mages, elven fighters, Gorondar, Hogarth and the dwarven fighters.
  attack(MISS);
  attack(MISS);
  fireball(9, 5, 10);
  attack(MISS);
  attack(1);
  bout.assault(GORONDAR, 7, 2);
  expect(bout.tests).toEqual(["Attack 18 vs 18"]);
  attack(...hit(1));
  expect(round()).toEqual([[9, 4], "Large 36", "Rout check 20 vs 15"]);
  expect(bout.strength(GORONDAR)).toBe("Medium 27");

  attack(...shot(2));
  attack(...shot(4));
  fireball(12, 10);
  attack(MISS);
  attack(...hit(4));
  bout.assault(GORONDAR, ...hit(9));
  attack(...hit(4));
  expect(round()).toEqual([[3, 6, 6, 7, 7], "Large 7"]);
  expect(bout.strength(GORONDAR)).toBe("Medium 15");

  attack(...shot(7), 11);
  // The example keeps all three forces in contact with the shrunken horde, and never makes it easier to hit in its rout.
  const place = (force, x, y) => bout.give({ type: "place", force, at: square(x, y) });
  place(HORDE, 13, 11);
  place("Dwarven fighters", 13, 10);
  attack(MISS);
  fireball(18, 5, 2);
  bout.give({ type: "modify", force: HORDE, name: "as if steady", ac: 5 });
  bout.give({ type: "modify", force: HORDE, name: "not helpless", ac: 4, against: "melee" });
  attack(...critical(12));
  attack(...hit(1));
  // Parting blows come in the order of the file, so Gorondar and the elves exchange their figures.
  bout.give({ type: "flee" }, ...hit(7), ...critical(5), MISS);
  bout.move(east(6));
  expect(round()).toEqual([[8, 18, 18, 4, 10, 11], "Small 19", "Rout check 21 vs 15", "Rout check 12 vs 15"]);

  attack(...shot(1));
  attack(...shot(8));
  bout.hold();
  chase(6, MISS);
  chase(6, ...hit(7));
  bout.give({ type: "rally" }, 3, ...hit(8), ...hit(8), ...hit(7));
  bout.move(east(4)).hold();
  expect(round()).toEqual([[2, 10, 10, 11, 11, 10], "Tiny 8", "Rally 13 vs 17"]);

  expect(bout.refusal({ type: "attack", target: HORDE })).toMatch(/Out of reach/);
  bout.hold(3);
  chase(6, ...hit(10));
  chase(6, ...hit(4));
  bout.give({ type: "rally" }, 16);
  // A rally ends the turn, so Hogarth's miss is a roll that the GM allows.
  bout.give({ type: "check", force: HORDE, check: "attack", modifier: 11, dc: 20 }, MISS);
  chase(1, ...critical(18), 1, 2);
  expect(bout.told).toContain("Panic took hold of Hogarth's orcs. | No rally for 2 rounds");
  expect(round()).toEqual([[13, 7, 27], "Diminutive 6", "Rally 26 vs 18", "Rout check 11 vs 18"]);

  bout.hold(3);
  attack(1);
  attack(...hit(7));
  bout.give({ type: "flee" }, 1, 1).hold();
  expect(round()).toEqual([[10], "Fine 40"]);

  bout.hold(3);
  chase(6, ...hit(9));
  chase(6, ...hit(3));
  expect(bout.refusal({ type: "rally" })).toBe("It cannot rally before round 9.");
  bout.give({ type: "flee" }, ...hit(4), ...hit(6)).hold();
  expect(round()).toEqual([[12, 6, 7, 9], "Fine 6"]);

  bout.hold(3);
  chase(6, ...hit(7), 12, ...times(6, 10));
  expect(round()).toEqual([[10], "destroyed", "Survival 23 vs 19"]);
  expect(bout.told).toContain("Hogarth survived.");
  expect([bout.round, bout.winner, bout.strength(GORONDAR)]).toEqual([9, "Aurilia", "Medium 15"]);
  expect(bout.refusal({ type: "attack", force: GORONDAR, target: HORDE })).toBe("The battle is over.");
});
