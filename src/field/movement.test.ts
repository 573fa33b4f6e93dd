import { describe, expect, it } from "vitest";
import { begun, mustered } from "../../test/proving-ground.ts";
import { square } from "../index.ts";

const FLIERS = { troops: [{ count: 100, fly: 30, melee: "1d8" }] };
const BLOCKED = "That way is blocked, or ends on another force.";
const refusal = (map, path, A = {}) => begun({ map, A }).refusal({ type: "move", path });
/** The squares that a path costs, as a force that cannot move is told. */
const cost = (map, path, A = {}) =>
  Number(/(\d+) squares? away/.exec(refusal(map, path, { ...A, stats: { speed: 0 } }))[1]);

describe("moving (A3, A4)", () => {
  it("goes speed ÷ 5 squares a move", () => {
    expect(refusal("A.........X", "e e e e e e e e e", { stats: { speed: 20 } })).toBe(
      "That is 9 squares away, and it can move 8.",
    );
  });

  it("counts diagonals as 1, 2, 1, 2", () => {
    const map = "A....X ...... ...... ...... ......";
    expect(["se", "se se", "se se se", "se se se se", "se e se"].map((path) => cost(map, path))).toEqual([
      1, 3, 4, 6, 4,
    ]);
  });

  it("pays double for difficult ground and woods, and nothing more for roads, hills and ramparts", () => {
    expect([cost("A:T..X", "e e e"), cost("A=^R.X", "e e e"), cost("A..X .:..", "se")]).toEqual([5, 3, 3]);
  });

  it("passes through friends, never through enemies, and ends on neither", () => {
    expect([refusal("AB..X", "e e"), refusal("AB..X", "e"), refusal("AX..", "e e")]).toEqual([null, BLOCKED, BLOCKED]);
  });

  it("enters no water or wall, cuts no wall's corner, and stays on the map", () => {
    const tries = [
      ["A~..X", "e e"],
      ["A#..X", "e e"],
      ["A#.X ....", "se"],
      ["A~.X ~...", "se"],
      ["A..X", "w"],
    ];
    for (const [map, path] of tries) expect(refusal(map, path)).toBe(BLOCKED);
  });

  it("is hindered by none of these in flight", () => {
    expect(cost("A~#T:..X", "e e e e", FLIERS)).toBe(4);
    expect(refusal("A~..X", "e", FLIERS)).toBe(null);
  });

  it("needs a gap as wide as the force", () => {
    expect(refusal("A.#..X ...... ..#...", "e e e", { stats: { size: "large" } })).toBe(BLOCKED);
  });

  it("is offered to exactly the squares within a move, each by a legal path", () => {
    const map = `
      A:.#..
      .B.#.X
      ~~....`;
    const bout = begun({ map, A: { stats: { speed: 15 } } });
    const { battle } = bout.game;
    const { options } = battle.system.offers(battle, bout.force("A")).find(({ label }) => label === "Move");
    expect(options.map(({ label }) => label).sort()).toEqual(["0, 1", "1, 0", "2, 0", "2, 1", "2, 2"]);
    for (const { order } of options) expect(bout.refusal(order)).toBe(null);
  });

  it("has no meaning without a map (A5)", () => {
    expect(begun().refusal({ type: "move", path: [square(1, 0)] })).toBe("There is no map to move on.");
  });
});

describe("deployment (A5)", () => {
  const ARCHERS = { troops: [{ count: 100, ranged: "longbow (1d8)" }] };
  const SWORDS = { troops: [{ count: 100, melee: "1d8" }] };
  const open = (width, height) => `${".".repeat(width)} `.repeat(height);

  it("draws each side up abreast, more than two moves from its edge, with archers behind", () => {
    const bout = mustered({ map: open(60, 11), A: SWORDS, B: SWORDS, C: ARCHERS, X: SWORDS });
    const [a, b, c, x] = ["A", "B", "C", "X"].map((name) => bout.place(name)[0]);
    expect(a).toBe(b);
    expect(c).toBeLessThan(a);
    expect(c).toBeGreaterThanOrEqual(12);
    expect(59 - x).toBeGreaterThanOrEqual(12);
    expect(a).toBeLessThan(x);
  });

  it("keeps the armies apart and out of the water on a small map", () => {
    const bout = mustered({ map: "..~....~.. ..~....~.. ..~....~..", A: SWORDS, X: SWORDS });
    expect(bout.picture.match(/~/g)).toHaveLength(6);
    expect(bout.place("X")[0] - bout.place("A")[0]).toBeGreaterThan(1);
  });

  it("follows each side's home edge", () => {
    const bout = mustered({ map: open(9, 40), us: { edge: "south" }, them: { edge: "north" } });
    expect([bout.place("A")[1] > 20, bout.place("X")[1] < 20]).toEqual([true, true]);
  });
});
