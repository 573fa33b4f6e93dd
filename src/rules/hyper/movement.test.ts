import { describe, expect, it } from "vitest";
import { attack, fileOf, Minutes, totals, unit } from "../../../test/minutes.ts";
import { square } from "../../index.ts";

const at = (name: string, x: number, y: number, troop: object = {}, keys: object = {}) =>
  unit(name, 100, troop, { at: [x, y], ...keys });

/** The squares of a row after `from`, as far as `to`. */
function along(y: number, from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) }, (_, step) => square(from + Math.sign(to - from) * (step + 1), y));
}

function field(west: object[], east: object[], terrain: object[] = [], seed = 0): Minutes {
  return new Minutes(fileOf(west, east, { map: { width: 40, height: 7, terrain } }), seed);
}

describe("movement", () => {
  it("allows one move with an attack, two alone, and four in a straight run", () => {
    const play = field([at("Levy", 0, 3), at("Plate", 0, 5, { armour: "heavy" })], [at("Foe", 12, 0)]);
    const allowed = (order: object, squares: number, name = "Levy") =>
      play.refusal(name, { type: "move", ...order, path: along(play.place(name)[1], 0, squares) }) === null;
    expect([
      allowed(attack("Foe", { full: false }), 6),
      allowed(attack("Foe", { full: false }), 7),
      allowed(attack("Foe"), 1),
    ]).toEqual([true, false, false]);
    expect([allowed({}, 12), allowed({}, 13), allowed({ type: "withdraw" }, 12)]).toEqual([true, false, true]);
    expect([allowed({ type: "run" }, 24), allowed({ type: "run" }, 25), allowed({ type: "run" }, 19, "Plate")]).toEqual(
      [true, false, false],
    );
    expect(play.refusal("Levy", { type: "run", path: [square(0, 2), square(1, 3)] })).toContain("straight");
  });

  const contest = (speed: number, seed = 0): number[] => {
    const play = field([at("Levy", 2, 3)], [at("Foe", 10, 3, { speed })], [], seed);
    play.round({ Levy: { type: "move", path: along(3, 2, 6) }, Foe: { type: "move", path: along(3, 10, 6) } });
    return [play.place("Levy")[0], play.place("Foe")[0]];
  };

  it("gives a contested square to the faster unit", () => {
    expect([contest(40), contest(20)]).toEqual([
      [5, 6],
      [6, 7],
    ]);
  });

  it("has equals roll off for it", () => {
    const won = Array.from({ length: 60 }, (_, seed) => contest(30, seed)).filter(([levy]) => levy === 6).length;
    expect(won).toBeGreaterThan(15);
    expect(won).toBeLessThan(45);
  });

  it("lets a melee attack follow a target that ends within the remaining move", () => {
    const chase = (to: number, full: boolean, rolls: number[]) => {
      const play = field([at("Levy", 2, 3)], [at("Foe", 3, 3)]);
      play.round({ Levy: attack("Foe", { full }), Foe: { type: "withdraw", path: along(3, 3, to) } }, rolls);
      return [play.place("Levy")[0], play.heads("Foe")[0]];
    };
    expect([chase(9, false, [15]), chase(10, false, []), chase(5, true, [])]).toEqual([
      [8, 95],
      [2, 100],
      [2, 100],
    ]);
  });

  it("lets a unit receive a charge with a full attack", () => {
    const play = field([at("Levy", 2, 3)], [at("Foe", 12, 3)]);
    expect(totals(play.round({ Levy: attack("Foe"), Foe: { type: "charge", target: "Levy" } }, [5, 5]))).toEqual([
      [5, 8],
      [7, 10],
    ]);
    expect(play.place("Foe")).toEqual([3, 3]);
  });

  it("stops a charge at difficult ground, which a check lets a unit cross at full pace", () => {
    const reached = (roll: number) => {
      const play = field([at("Levy", 2, 3)], [at("Foe", 15, 3)], [{ kind: "difficult", at: [3, 0], size: [12, 7] }]);
      expect(play.refusal("Levy", { type: "charge", target: "Foe" })).toContain("open ground");
      play.round({ Levy: { type: "cross", path: along(3, 2, 14) } }, [roll]);
      return play.place("Levy")[0];
    };
    expect([reached(14), reached(15)]).toEqual([8, 14]);
  });

  it("takes a unit over a wall on a 15", () => {
    const play = field([at("Levy", 4, 3)], [at("Foe", 20, 3)], [{ kind: "wall", at: [5, 0], size: [1, 7] }]);
    const climb = (roll: number) => {
      play.round({ Levy: { type: "scale", path: [square(6, 3)] } }, [roll]);
      return play.place("Levy")[0];
    };
    expect([climb(14), climb(15)]).toEqual([4, 6]);
  });

  it("takes a fleeing unit four moves toward home, and then off the map", () => {
    const play = field([at("Levy", 30, 3)], [at("Foe", 39, 3)]);
    play.round({ Levy: { type: "flee" } });
    expect(play.place("Levy")).toEqual([6, 3]);
    play.give({ type: "deed", deed: "kill", amount: 7, force: 0, party: true });
    play.round({ Levy: { type: "flee" } });
    expect(play.unit("Levy")).toMatchObject({ gone: "withdrew", broke: false, state: { heads: 93 } });
  });
});

describe("shots", () => {
  const bow = { ranged: "longbow +0 (1d8/x3)" };
  const volley = attack("Foe", { weapon: "ranged" });

  it("take −2 for each increment after the first, at 50 ft a square, from where the target ends", () => {
    const play = field([at("Bows", 0, 3, bow)], [at("Foe", 10, 3)]);
    expect(totals(play.round({ Bows: volley }, [10]))).toEqual([[2, 10]]);
    expect(totals(play.round({ Bows: volley, Foe: { type: "move", path: along(3, 10, 2) } }, [10]))).toEqual([
      [10, 10],
    ]);
  });

  it("meet cover in woods, and are stopped by a wall", () => {
    const woods = field([at("Bows", 0, 3, bow)], [at("Foe", 2, 3)], [{ kind: "woods", at: [2, 3] }]);
    expect(totals(woods.round({ Bows: volley }, [10]))).toEqual([[10, 14]]);
    const walled = field([at("Bows", 0, 3, bow)], [at("Foe", 8, 3)], [{ kind: "wall", at: [4, 0], size: [1, 7] }]);
    expect(walled.refusal("Bows", volley)).toContain("wall");
  });

  it("from hiding surprise an enemy that walks into their reach", () => {
    const play = field([at("Bows", 0, 3, bow, { hidden: true })], [at("Foe", 22, 3, { flatFooted: 7 })]);
    expect(totals(play.round({ Bows: volley, Foe: { type: "move", path: along(3, 22, 10) } }, [10, 10]))).toEqual([
      [2, 7],
    ]);
  });
});
