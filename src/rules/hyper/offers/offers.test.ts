import { describe, expect, it } from "vitest";
import { fileOf, Minutes, unit } from "../../../../test/minutes.ts";
import { square } from "../../../index.ts";

function onMap(): Minutes {
  const foes = [3, 8, 12, 30].map((x, row) => unit(`Foe ${x}`, 100, {}, { at: [x, [2, 1, 6, 8][row]] }));
  const levy = unit("Levy", 100, { melee: "axe +6/+1 (1d8)", ranged: "sling +0 (1d4)" }, { at: [2, 3] });
  return new Minutes(fileOf([levy], foes, { map: { width: 32, height: 10 } }));
}

function offered({ game: { battle } }: Minutes) {
  return battle.system.offers(battle, battle.force(0));
}

describe("the offers", () => {
  it("give a click on an enemy the best attack that is sure to reach it", () => {
    const attacks = offered(onMap()).filter(({ group }) => group === "attack");
    const click = (id: number) => attacks.flatMap(({ options }) => options).find(({ target }) => target === id)?.order;
    expect([1, 2, 3, 4].map(click)).toMatchObject([
      { type: "attack", full: true },
      { type: "attack", full: false, weapon: "melee" },
      { type: "charge" },
      undefined,
    ]);
  });

  it("are all legal", () => {
    const play = onMap();
    const orders = offered(play).flatMap(({ options }) => options.map(({ order }) => order));
    expect(orders.length).toBeGreaterThan(100);
    expect(orders.filter((order) => play.game.battle.system.refuse(play.game.battle, order) !== null)).toEqual([]);
  });

  it("let an action be added to a single move", () => {
    const play = onMap();
    play.give({ type: "move", force: 0, path: [square(2, 4)] });
    const shot = offered(play).find(({ label }) => label === "Move, then shoot")?.options[0];
    expect(shot?.order).toMatchObject({ type: "attack", weapon: "ranged", path: [square(2, 4)] });
  });

  it("leave a Frightened unit only flight", () => {
    const play = onMap();
    play.give({ type: "set", force: 0, key: "fear", value: "frightened" });
    expect(offered(play).map(({ label }) => label)).toEqual(["Flee"]);
  });
});
