import { describe, expect, it } from "vitest";
import { begun, drawing, times } from "../../../test/proving-ground.ts";

describe("layers (M2)", () => {
  it("lose the rest of a hit that takes the last hit point", () => {
    const bout = begun({ X: { stats: { hp: 33 } } }).harm("X", 30);
    expect(bout.strength("X")).toBe("Medium 3");
    expect(bout.harm("X", 7).strength("X")).toBe("Small 33");
    expect(bout.harm("X", 1000).strength("X")).toBe("Tiny 33");
  });

  it("fall at exactly 0", () => {
    expect([19, 20].map((damage) => begun().harm("X", damage).strength("X"))).toEqual(["Medium 1", "Small 20"]);
  });

  it("end with the Fine one, whose fall is defeat", () => {
    const bout = begun();
    for (let layer = 0; layer < 4; layer++) bout.harm("X", 20);
    expect([bout.strength("X"), bout.winner]).toEqual(["Fine 20", null]);
    bout.harm("X", 20, ...times(5, 10));
    expect([bout.strength("X"), bout.heads("X"), bout.winner]).toEqual(["destroyed", 0, "Us"]);
  });

  it("take the head count down in step, from the starting count to each smaller Size's", () => {
    const bout = begun({ X: { troops: [{ count: 2000, hp: 20 }] } });
    const heads = times(16, 10).map((damage) => bout.harm("X", damage).heads("X"));
    expect(heads).toEqual([1800, 1600, 1300, 1000, 750, 500, 300, 100, 75, 50, 38, 25, 15, 5, 3, 1]);
  });
});

describe("the footprint (M13)", () => {
  it.each([
    ["fine", 1],
    ["medium", 1],
    ["large", 4],
    ["huge", 9],
    ["gargantuan", 16],
    ["colossal", 36],
  ])("of a %s force is %i squares", (size, squares) => {
    const bout = begun({ A: { stats: { size } }, map: `A......X ${"........ ".repeat(5)}` });
    expect(bout.picture.match(/A/g)).toHaveLength(squares);
  });

  it("shrinks toward the enemy, and so stays in contact", () => {
    const map = `
      A...
      ....
      ....
      ...X`;
    const bout = begun({ map, A: { stats: { size: "huge" } } });
    expect(bout.harm("A", 20).picture).toBe(drawing(".... .AA. .AA. ...X"));
    expect(bout.harm("A", 20).picture).toBe(drawing(".... .... ..A. ...X"));
  });

  it("favours neither side of the map in a tie", () => {
    const kept = Array.from({ length: 200 }, (_, seed) =>
      begun({ map: "A. .. .. X.", A: { stats: { size: "large" } } }, seed)
        .harm("A", 20)
        .place("A"),
    );
    expect(kept.every(([, y]) => y === 1)).toBe(true);
    expect(Math.abs(kept.filter(([x]) => x === 0).length - 100)).toBeLessThan(32);
  });
});
