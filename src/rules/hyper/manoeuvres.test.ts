import { describe, expect, it } from "vitest";
import { attack, fileOf, Minutes, type Named, totals, unit } from "../../../test/minutes.ts";

const nimble = { ac: 14, flatFooted: 11 };
const duel = (levy: object = {}, keys: object = {}): Minutes =>
  new Minutes(fileOf([unit("Levy", 1000, levy, keys), unit("Mates")], [unit("Foe", 1000, nimble)]));

describe("declarations", () => {
  it("may be given in any order and changed, and show nowhere but in the GM's view", () => {
    const play = duel();
    const levy = play.unit("Levy").id;
    expect(play.give(play.order("Foe", { type: "charge", target: "Levy" }))).toEqual([]);
    expect(play.game.state.active).toBe(levy);
    expect(play.game.give({ type: "proceed" }).kind).toBe("refused");
    play.give(play.order("Foe", attack("Mates")));
    const { battle } = play.game;
    expect(battle.system.standing(battle, play.unit("Foe"))).toMatchObject({
      turn: ["Full attack on Mates"],
      conditions: [],
    });
    expect(battle.system.declared?.(battle, play.unit("Foe"))?.target).toBe(play.unit("Mates").id);
    expect(battle.system.awaiting(battle)).toHaveLength(3);
  });

  it("are asked for again when a ruling makes them impossible", () => {
    const play = duel();
    for (const name of ["Levy", "Mates"]) play.give(play.order(name, { type: "hold" }));
    play.give(play.order("Foe", attack("Mates")));
    play.give({ type: "remove", force: play.unit("Mates").id });
    expect(play.game.state.active).toBe(play.unit("Foe").id);
  });

  it.each<[object, string]>([
    [{ type: "atack" }, 'Did you mean "attack"?'],
    [attack("Mates"), "same side"],
    [attack("Foe", { weapon: "ranged" }), "no ranged weapon"],
    [{ type: "charge", target: "Foe", full: true }, "Only an attack"],
    [{ type: "move", path: [1] }, "no map"],
    [{ type: "hold", path: "north" }, "list of squares"],
    [{ type: "defend", potions: 1 }, "no potions"],
    [{ type: "aid", target: "Foe", friend: "Levy" }, "cannot aid itself"],
    [{ type: "hide" }, "needs woods"],
  ])("are refused with a reason: %j", (order, reason) => {
    expect(duel().refusal("Levy", order as Named)).toContain(reason);
  });
});

describe("manoeuvres", () => {
  it.each<[Named, number[], number[][]]>([
    [
      { type: "charge", target: "Foe" },
      [5, 5],
      [
        [7, 14],
        [5, 8],
      ],
    ],
    [
      attack("Foe", { defensively: true }),
      [5, 5],
      [
        [1, 14],
        [5, 12],
      ],
    ],
    [{ type: "defend" }, [5], [[5, 14]]],
  ])("change the roll and the AC: %j", (order, rolls, expected) => {
    expect(totals(duel().round({ Levy: order, Foe: attack("Levy") }, rolls))).toEqual(expected);
  });

  it("take cover as +4 and concealment as +2", () => {
    const play = duel({}, { modifiers: ["cover", "concealment"] });
    expect(totals(play.round({ Foe: attack("Levy") }, [5]))).toEqual([[5, 16]]);
  });

  it("let a feint that wins deny the enemy its Dex in the next round only", () => {
    const play = duel();
    const acs = () => totals(play.round({ Levy: attack("Foe"), Mates: attack("Foe") }, [1, 1])).map(([, ac]) => ac);
    play.round({ Levy: { type: "feint", target: "Foe" } }, [10, 10]);
    expect(acs()).toEqual([14, 14]);
    play.round({ Levy: { type: "feint", target: "Foe" } }, [11, 10]);
    expect([acs(), acs()]).toEqual([
      [11, 14],
      [14, 14],
    ]);
  });

  it("allow no feint against the mindless", () => {
    const play = new Minutes(fileOf([unit("Levy")], [{ name: "Dead", troops: [{ count: 50, creature: "skeleton" }] }]));
    expect(play.refusal("Levy", { type: "feint", target: "Dead" })).toContain("mindless");
  });

  it("let a roll of 10 aid a friend's attack or AC in the same round", () => {
    const round = (boon: "attack" | "ac", roll: number) =>
      totals(
        duel().round(
          { Levy: attack("Foe"), Foe: attack("Levy"), Mates: { type: "aid", friend: "Levy", target: "Foe", boon } },
          [roll, 5, 5],
        ),
      ).flat();
    expect([round("attack", 9), round("attack", 10), round("ac", 10)]).toEqual([
      [5, 14, 5, 10],
      [7, 14, 5, 10],
      [5, 14, 5, 12],
    ]);
  });

  it("reward reading an enemy's movements in the next round", () => {
    const play = duel();
    play.round({ Levy: { type: "read", target: "Foe" } }, [12, 11]);
    expect(totals(play.round({ Levy: attack("Foe"), Foe: attack("Levy") }, [5, 5]))).toEqual([
      [7, 14],
      [5, 12],
    ]);
  });

  it("keep good ground until the unit leaves it", () => {
    const play = duel();
    const ac = (order: Named, rolls: number[]) =>
      totals(play.round({ Levy: order, Foe: attack("Levy") }, rolls)).at(-1)?.[1];
    expect([ac({ type: "ground" }, [14, 1]), ac({ type: "ground" }, [15, 1]), ac({ type: "hold" }, [1])]).toEqual([
      10, 12, 12,
    ]);
    expect(ac({ type: "charge", target: "Foe" }, [1, 1])).toBe(8);
  });

  it("take a withdrawing unit out of reach of all but a charge or a shot", () => {
    const attacks = (order: Named, rolls: number[]) =>
      totals(duel({ ranged: "sling +0 (1d4)" }).round({ Levy: order, Foe: { type: "withdraw" } }, rolls)).length;
    expect(attacks(attack("Foe"), [])).toBe(0);
    expect(attacks({ type: "charge", target: "Foe" }, [1])).toBe(1);
    expect(attacks(attack("Foe", { weapon: "ranged" }), [1])).toBe(1);
  });

  it("bring the fallen back with potions, beside a single attack, or with a friend's aid", () => {
    const play = duel({}, { potions: 30 });
    play.round({ Foe: attack("Levy") }, [15]);
    expect(play.refusal("Levy", attack("Foe", { potions: 5 }))).toContain("place of a move");
    expect(play.refusal("Levy", { type: "hold", potions: 31 })).toContain("0 to 30");
    play.round({ Levy: attack("Foe", { full: false, potions: 20 }) }, [1]);
    expect(play.unit("Levy").state).toMatchObject({ heads: 970, potions: 10 });
    play.round({ Mates: { type: "tend", friend: "Levy", amount: 500 } });
    expect(play.heads("Levy")).toEqual([1000]);
  });
});

describe("hiding", () => {
  const ambush = (): Minutes =>
    new Minutes(
      fileOf(
        [unit("Lurkers", 100, { skills: { hide: 3 } }, { hidden: true }), unit("Bait")],
        [unit("Foe", 1000, nimble)],
      ),
    );

  it("keeps a unit from being a target until a Spot beats its Hide", () => {
    const play = ambush();
    play.round({}, [10, 13]);
    expect(play.refusal("Foe", attack("Lurkers"))).toContain("no such enemy");
    play.round({}, [10, 14]);
    expect(play.refusal("Foe", attack("Lurkers"))).toBeNull();
  });

  it("leaves a victim flat-footed against all, and unable to act", () => {
    const play = ambush();
    const events = play.round({ Lurkers: attack("Foe"), Bait: attack("Foe"), Foe: attack("Bait") }, [10, 5, 1, 1]);
    expect(totals(events)).toEqual([
      [1, 11],
      [1, 11],
    ]);
    expect(play.unit("Lurkers").hidden).toBe(false);
  });

  it("gives no surprise to a unit that is spotted first", () => {
    expect(totals(ambush().round({ Lurkers: attack("Foe"), Foe: attack("Bait") }, [1, 20, 1, 1]))).toEqual([
      [1, 14],
      [1, 10],
    ]);
  });

  it("can be done in battle, from concealment, after the round's attacks", () => {
    const play = duel({}, { modifiers: ["concealment"] });
    expect(totals(play.round({ Levy: { type: "hide" }, Foe: attack("Levy") }, [1, 10, 10]))).toHaveLength(1);
    expect(play.unit("Levy").hidden).toBe(true);
  });
});

describe("the GM", () => {
  it("can set a unit's figures and its fear, and call for its checks", () => {
    const play = duel({ skills: { spot: 4 } });
    const force = play.unit("Levy").id;
    for (const [key, value] of Object.entries({ count: 400, ac: 18, melee: 6, meleeFurther: 1, fear: "shaken" }))
      play.give({ type: "set", force, key, value });
    expect(play.give({ type: "check", force, check: "spot", dc: 12 }, [10])[0]).toMatchObject({
      passed: true,
      rolls: [{ total: 12 }],
    });
    expect(totals(play.round({ Levy: attack("Foe"), Foe: attack("Levy") }, [1, 19]))).toEqual([
      [10, 14],
      [19, 18],
    ]);
    expect(play.heads("Levy")).toEqual([396]);
  });
});
