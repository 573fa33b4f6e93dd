// The end of a battle (A2).
import { expect, it } from "vitest";
import { Bout, begun, fileOf, mustered } from "../../test/proving-ground.ts";

const remove = (force) => ({ type: "remove", force });
/** A, X and Y each on a side of their own. */
function threeSides(alliance) {
  const file = fileOf({ Y: {} });
  const [
    us,
    {
      forces: [x, y],
    },
  ] = file.sides;
  const sides = [us, { name: "East", alliance, forces: [x] }, { name: "North", alliance, forces: [y] }];
  return new Bout({ ...file, sides }).give({ type: "proceed" });
}

it("comes the moment that one side alone has a force", () => {
  const bout = begun({ Y: {} });
  expect([bout.give(remove("X")).winner, bout.give(remove("Y")).winner]).toEqual([null, "Us"]);
  expect(bout.refusal({ type: "set", force: "A", key: "ac", value: 1 })).toMatch(/The battle is over/);
});

it("waits for a force that is still to arrive", () => {
  const bout = begun({ Y: { arrives: 3 } }).give(remove("X"));
  expect([bout.winner, bout.hold().force("Y").present, bout.hold().force("Y").present]).toEqual([null, false, true]);
});

it("is a draw when none is left", () => {
  const bout = mustered({ rules: "grand", options: { morale: "loyalty" } }).give({ type: "proceed" }, 2, 2);
  expect(bout.winner).toBe("draw");
});

it("is a draw at the end of the round limit, 100 by default", () => {
  const bout = begun({ options: { roundLimit: 2 } });
  expect([bout.hold(3).winner, bout.hold().winner]).toEqual([null, "draw"]);
  expect(begun().game.state.setup.options.roundLimit).toBe(100);
});

it("goes to a side that holds out, even in flight, but not to one that has yet to arrive", () => {
  const them = { holdUntil: 2 };
  expect([begun({ them }).hold(3).winner, begun({ them }).hold(4).winner]).toEqual([null, "Them"]);
  expect(
    begun({ them, map: `A.X${".".repeat(9)}` })
      .hold(3)
      .set("X", "routing", true).winner,
  ).toBe("Them");
  expect(begun({ them, X: { arrives: 4 } }).hold(2).winner).toBe(null);
});

it("may be called by the GM, for a side or as a draw", () => {
  expect([begun().give({ type: "end", side: 1 }).winner, begun().give({ type: "end" }).winner]).toEqual([
    "Them",
    "draw",
  ]);
});

it("leaves two of three sides to fight on, unless they are allies, who win as one", () => {
  expect(threeSides().give(remove("A")).winner).toBe(null);
  expect(threeSides("The league").hold().refusal({ type: "attack", target: "Y" })).toMatch(/same side/);
  expect(threeSides("The league").give(remove("A")).winner).toBe("The league");
});
