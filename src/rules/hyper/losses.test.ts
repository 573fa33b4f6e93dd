import { describe, expect, it } from "vitest";
import { attack, fileOf, Minutes, totals, unit } from "../../../test/minutes.ts";
import type { Deed } from "../../battle/plan.ts";

/** Against AC 10, a roll of 10 with this weapon takes so many per cent. */
const taking = (percent: number) => ({ melee: `axe +${percent} (1d8/x3)` });

function struckFor(percent: number, victim: object = unit("Foe", 1000), rest: object = {}): Minutes {
  const play = new Minutes(fileOf([unit("Axes", 100, taking(percent))], [victim, unit("Spare")], rest));
  play.round({ Axes: attack("Foe") }, [10]);
  return play;
}

function deed(play: Minutes, name: string, deed: Deed, amount: number): void {
  play.give({ type: "deed", deed, amount, force: play.unit(name).id, party: true });
}

describe("the roll", () => {
  it.each([
    [0, 10, 1000],
    [0, 11, 990],
    [15, 1, 940],
    [0, 19, 910],
    [0, 20, 700],
  ])("at +%i with a %i leaves %i of 1,000 at AC 10", (bonus, natural, left) => {
    const play = new Minutes(fileOf([unit("Axes", 100, taking(bonus))], [unit("Foe", 1000)]));
    play.round({ Axes: attack("Foe") }, [natural]);
    expect(play.heads("Foe")).toEqual([left]);
  });

  it("does nothing on a natural 20 that does not exceed the AC", () => {
    const play = new Minutes(fileOf([unit("Levy")], [unit("Foe", 100, { ac: 20 })]));
    play.round({ Levy: attack("Foe") }, [20]);
    expect(play.heads("Foe")).toEqual([100]);
  });
});

describe("losses", () => {
  it("add over all attackers before they are rounded, and the rest are the next round's 100%", () => {
    const play = new Minutes(fileOf([unit("One"), unit("Two")], [unit("Foe", 30)]));
    play.round({ One: attack("Foe"), Two: attack("Foe") }, [12, 13]);
    expect(play.heads("Foe")).toEqual([28]);
    play.round({ One: attack("Foe"), Two: attack("Foe") }, [19, 19]);
    expect(play.heads("Foe")).toEqual([23]);
  });

  it("land together, so that two units can destroy each other", () => {
    const play = new Minutes(fileOf([unit("Axes", 100, taking(100))], [unit("Foe", 100, taking(100))]));
    play.round({ Axes: attack("Foe"), Foe: attack("Axes") }, [10, 10]);
    expect(play.game.state.outcome).toMatchObject({ team: -1, ending: "none left" });
  });

  it("count the party's kills and healing at the end of the round", () => {
    const play = new Minutes(fileOf([unit("Axes", 100, taking(10))], [unit("Foe")]));
    deed(play, "Foe", "kill", 24);
    deed(play, "Foe", "restore", 5);
    expect(play.heads("Foe")).toEqual([100]);
    play.round({ Axes: attack("Foe") }, [10]);
    expect([play.heads("Foe"), play.conditions("Foe")]).toEqual([[71], []]);
  });

  it("turn damage into heads, heal only the fallen, and let recruits swell the ranks", () => {
    const play = new Minutes(fileOf([unit("Levy")], [unit("Foe")]));
    const after = (what: Deed, amount: number) => {
      deed(play, "Foe", what, amount);
      play.round({});
      return play.heads("Foe")[0];
    };
    expect([after("damage", 52), after("heal", 500), after("restore", 20)]).toEqual([90, 100, 120]);
    expect(play.game.battle.system.survivors(play.unit("Foe"))).toEqual([120]);
  });

  it("take the party's usual toll from the biggest enemy, unless the GM has entered its deeds", () => {
    const play = new Minutes(
      fileOf({ forces: [unit("Levy")], party: { toll: "4d10" } }, [unit("Few", 50), unit("Many")]),
    );
    play.round({}, [30]);
    expect([play.heads("Few", "Many"), play.conditions("Many")]).toEqual([[50, 70], ["Shaken"]]);
    deed(play, "Few", "kill", 1);
    play.round({});
    expect(play.heads("Few", "Many")).toEqual([49, 70]);
  });
});

describe("fear", () => {
  it.each([
    [29, []],
    [30, ["Shaken"]],
    [49, ["Shaken"]],
    [50, ["Frightened"]],
    [69, ["Frightened"]],
    [70, ["Panicked"]],
  ])("after %i%% is %j", (percent, conditions) => {
    expect(struckFor(percent).conditions("Foe")).toEqual(conditions);
  });

  it("costs a Shaken unit 2, for one round only", () => {
    const play = struckFor(30);
    expect(totals(play.round({ Foe: attack("Axes") }, [5]))).toEqual([[3, 10]]);
    expect(totals(play.round({ Foe: attack("Axes") }, [5]))).toEqual([[5, 10]]);
  });

  it("spares the fearless", () => {
    expect(struckFor(80, unit("Foe", 1000, { fearless: true })).conditions("Foe")).toEqual([]);
  });

  it("sends a unit off at a run, open to one more attack without its Dex", () => {
    const play = struckFor(50, unit("Foe", 1000, { flatFooted: 8 }));
    expect(totals(play.round({ Axes: attack("Foe"), Foe: { type: "flee" } }, [1]))).toEqual([[51, 8]]);
    expect(play.unit("Foe")).toMatchObject({ gone: "fled", broke: true, state: { heads: 285 } });
  });

  const cornered = (percent: number): Minutes => {
    const map = { rows: ["~~~~", "~...", "~~~~"] };
    const play = new Minutes(
      fileOf([unit("Foe", 1000, {}, { at: [1, 1] })], [unit("Axes", 100, taking(percent), { at: [2, 1] })], { map }),
    );
    play.round({ Axes: attack("Foe") }, [10]);
    return play;
  };

  it("leaves a cornered Frightened unit fighting at −2", () => {
    const play = cornered(50);
    expect(play.game.automaticOrder(play.unit("Foe").id)).toMatchObject({ type: "attack" });
    expect(totals(play.round({ Foe: attack("Axes") }, [5]))).toEqual([[3, 10]]);
  });

  it("makes a cornered Panicked unit surrender", () => {
    const play = cornered(70);
    expect(play.refusal("Foe", attack("Axes"))).toContain("Panicked");
    play.round({ Foe: { type: "flee" } });
    expect(play.unit("Foe").gone).toBe("surrendered");
  });
});

describe("few", () => {
  it("are handed to the GM at 15, or at the option's figure", () => {
    expect(struckFor(20, unit("Foe", 20)).unit("Foe").gone).toBeNull();
    expect(struckFor(25, unit("Foe", 20)).story()).toContain("For the GM to play: 15 × Soldier");
    expect(struckFor(20, unit("Foe", 25), { options: { individualScale: 20 } }).unit("Foe").gone).toBe("handed over");
  });

  it("stay if they began so, and add their percentages up to 100", () => {
    const play = struckFor(25, unit("Foe", 3, { hp: 100 }));
    const { system } = play.game.battle;
    expect(system.standing(play.game.battle, play.unit("Foe")).bar).toEqual({ now: 225, most: 300, unit: "hp" });
    deed(play, "Foe", "damage", 72);
    play.round({});
    play.round({ Axes: attack("Foe") }, [10]);
    play.round({ Axes: attack("Foe") }, [10]);
    expect(play.unit("Foe")).toMatchObject({ gone: null, state: { heads: 3, wounds: 99 } });
    play.round({ Axes: attack("Foe") }, [1]);
    expect(play.unit("Foe").gone).toBe("destroyed");
  });
});

describe("a structure", () => {
  const town = (more: object = {}) => ({
    forces: [unit("Foe")],
    structures: [{ name: "Palisade", kind: "gate", hardness: 5, hp: 70, shelters: ["Foe"], ...more }],
  });
  const batter = { Axes: { type: "batter", structure: 0, full: true } } as const;

  it("defends at Hardness + 10, adds its percentages up to 100, and gives cover until it falls", () => {
    const play = new Minutes(fileOf([unit("Axes", 100, taking(30))], town()));
    expect(totals(play.round(batter, [18]))).toEqual([[48, 15]]);
    play.round(batter, [18]);
    play.round(batter, [18]);
    expect(totals(play.round({ Axes: attack("Foe") }, [1]))).toEqual([[31, 14]]);
    expect(play.round(batter, [1]).map(({ type }) => type)).toContain("razed");
    expect(totals(play.round({ Axes: attack("Foe") }, [1]))).toEqual([[31, 10]]);
  });

  it("of stone is harmed only by engines and big creatures", () => {
    const play = new Minutes(fileOf([unit("Axes"), unit("Ogres", 20, { size: "large" })], town({ stone: true })));
    expect(play.refusal("Axes", batter.Axes)).toContain("harm stone");
    expect(play.refusal("Ogres", batter.Axes)).toBeNull();
  });

  it("keeps no side in the battle", () => {
    const play = new Minutes(fileOf([unit("Axes", 100, taking(110))], town()));
    play.round({ Axes: attack("Foe") }, [10]);
    expect(play.game.state.outcome?.team).toBe(0);
  });
});

describe("overflow", () => {
  const onMap = (options: object = {}): Minutes => {
    const at = (x: number, y: number) => ({ at: [x, y] });
    const east = [
      unit("Foe", 100, {}, at(5, 5)),
      unit("Left", 100, {}, at(6, 5)),
      unit("Right", 100, {}, at(7, 5)),
      unit("Far", 100, {}, at(8, 5)),
    ];
    const structures = [{ name: "Mill", kind: "building", hp: 100, ...at(5, 7) }];
    const play = new Minutes(
      fileOf([unit("Axes", 100, taking(160), at(4, 5))], east, { map: { width: 12, height: 12 }, structures, options }),
    );
    play.round({ Axes: attack("Foe") }, [10]);
    return play;
  };

  it("is shared among the factions near the target, and then within each", () => {
    const play = onMap();
    expect(play.heads("Foe", "Axes", "Left", "Right", "Far")).toEqual([0, 80, 90, 90, 100]);
    expect(play.game.state.harm).toEqual({ 0: 20 });
  });

  it("reaches as far as overflowRange says", () => {
    expect(onMap({ overflowRange: 1 }).heads("Axes", "Left", "Right")).toEqual([70, 70, 100]);
  });

  it("falls, without a map, only on those that the GM names, and does not overflow again", () => {
    const east = [unit("Foe", 100, {}, { near: ["Next"] }), unit("Next"), unit("Last", 100, {}, { near: ["next"] })];
    const play = new Minutes(fileOf([unit("Axes", 100, taking(250))], east));
    play.round({ Axes: attack("Foe") }, [10]);
    expect(play.heads("Axes", "Foe", "Next", "Last")).toEqual([100, 0, 0, 100]);
  });

  it("follows a name that the GM gives in play", () => {
    const play = new Minutes(fileOf([unit("Axes", 100, taking(110))], [unit("Foe"), unit("Next")]));
    play.give({ type: "set", force: play.unit("Foe").id, key: "near", value: "Axes" });
    play.round({ Axes: attack("Foe") }, [10]);
    expect(play.heads("Axes", "Next")).toEqual([90, 100]);
  });
});
