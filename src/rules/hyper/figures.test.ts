import { describe, expect, it } from "vitest";
import { problemsOf } from "../../../test/battle-files.ts";
import { attack, fileOf, Minutes, totals, unit } from "../../../test/minutes.ts";
import { muster, openBattle } from "../../index.ts";

const creatures = {
  pawn: { hp: 3, ac: 10, melee: "club +1 (1d6)" },
  rook: { hp: 20, ac: 17, melee: "battleaxe +6/+1 (1d8/x3)" },
  nag: { hp: 15, ac: 13, speed: 60, melee: "2 hooves +2 (1d4) and bite -3 (1d3)" },
};

function battleOf(west: object[], east: object[] = [unit("Foe")], rest: object = {}) {
  return openBattle(muster(fileOf(west, east, { creatures, ...rest })).state);
}

function cardOf(...troops: object[]) {
  const battle = battleOf([{ name: "Unit", troops }]);
  return battle.system.card(battle, battle.force(0));
}

describe("a unit's figures", () => {
  it("add 5 to the highest attack for each further one, and take its multiplier", () => {
    const { stats } = cardOf({
      count: 50,
      melee: "bite +2 (1d8) and 2 claws +7 (1d6/x3)",
      ranged: "longbow +6/+1 (1d8/x3)",
    });
    expect(stats).toMatchObject({
      count: 50,
      melee: { bonus: 17, multiplier: 3 },
      ranged: { bonus: 11, multiplier: 3 },
    });
  });

  it("count another creature type's attacks, and its AC whatever its numbers", () => {
    const { stats } = cardOf({ count: 99, creature: "pawn" }, { count: 1, creature: "rook" });
    expect(stats).toMatchObject({ ac: 14, melee: { bonus: 16, multiplier: 3 }, ranged: null });
  });

  it("count a mount as a type, but not as a head", () => {
    expect(cardOf({ count: 40, creature: "rook", mount: "nag" }).stats).toMatchObject({
      count: 40,
      ac: 15,
      speed: 60,
      melee: { bonus: 26 },
    });
  });

  it("take lines of one creature, or typed in with none, as one type", () => {
    expect(cardOf({ count: 20, creature: "pawn" }, { count: 20, creature: "pawn", name: "Other" }).stats).toMatchObject(
      { melee: { bonus: 1 } },
    );
    const typed = cardOf(
      { count: 30, ac: 10, melee: "club +1 (1d6)" },
      { count: 10, ac: 18, melee: "spear +3 (1d8/x3)" },
    );
    expect(typed.stats).toMatchObject({ ac: 12, melee: { bonus: 3, multiplier: 3 } });
  });

  it("give each type one blow in a single attack or a charge", () => {
    const riders = { name: "Riders", troops: [{ count: 40, creature: "rook", mount: "nag" }] };
    const play = new Minutes(fileOf([riders], [unit("Foe", 1000)], { creatures }));
    expect(totals(play.round({ Riders: attack("Foe", { full: false }) }, [1]))).toEqual([[12, 10]]);
    expect(totals(play.round({ Riders: { type: "charge", target: "Foe" } }, [1]))).toEqual([[14, 10]]);
  });

  it("are worked out afresh when the weakest type is gone", () => {
    const mixed = {
      name: "Mixed",
      troops: [
        { count: 80, creature: "rook" },
        { count: 20, creature: "pawn" },
      ],
    };
    const play = new Minutes(fileOf([mixed], [unit("Foe", 1000, { melee: "club +14 (1d6)" })], { creatures }));
    const both = { Mixed: attack("Foe"), Foe: attack("Mixed") };
    expect(totals(play.round(both, [1, 19]))).toEqual([
      [17, 10],
      [33, 14],
    ]);
    expect(play.game.battle.system.survivors(play.unit("Mixed"))).toEqual([80, 1]);
    expect(totals(play.round(both, [1, 1]))).toEqual([
      [17, 10],
      [15, 14],
    ]);
    expect(totals(play.round(both, [1, 1]))).toEqual([
      [12, 10],
      [15, 17],
    ]);
    expect(play.story()).toContain("lost the last of one kind: pawn");
  });

  it("lose the type with the lower AC first, where hit points are equal", () => {
    const { rows } = cardOf({ count: 20, creature: "rook", hp: 3 }, { count: 20, creature: "pawn" });
    expect(rows[0]?.reason).toContain("pawn, then rook");
  });

  it("list the abilities that these rules ignore", () => {
    expect(cardOf({ count: 20, creature: "battle mage" }).ignored).toContain("spells");
  });
});

describe("a file", () => {
  it("is refused for a force with no troops, a scale above 20, or a name that is near nothing", () => {
    const problems = (west: object, rest = {}) => problemsOf(() => battleOf([west], undefined, rest)).join();
    expect(problems({ name: "Paper", stats: { size: "large", hp: 6, ac: 13 } })).toContain("Paper needs troops");
    expect(problems(unit("Levy"), { options: { individualScale: 21 } })).toContain("20");
    expect(problems(unit("Levy", 100, {}, { near: ["Fo"] }))).toContain('named "Fo". Did you mean "Foe"?');
  });

  it("is warned of when it is too small, when numbers go to waste, and when a unit cannot be hurt", () => {
    const even = battleOf([unit("Levy")]);
    expect([even.system.misfit(even), even.system.surprises(even)]).toEqual([null, []]);
    expect(even.system.misfit(battleOf([unit("Few", 20)], [unit("Foe", 12)]))).toContain("No unit has 30 soldiers");
    expect(even.system.surprises(battleOf([unit("Host", 5000)])).join()).toContain("Numbers add nothing");
    expect(even.system.surprises(battleOf([unit("Golems", 100, { ac: 25 })])).join()).toContain("harm Golems");
  });
});
