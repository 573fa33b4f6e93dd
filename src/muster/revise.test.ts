import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { against, problemsOf } from "../../test/battle-files.ts";
import { Game, muster, musterForce, type Order, reviseOrder, square, systems } from "../index.ts";

const LEVY = "name: Levy, hidden: true, modifiers: [cover], troops: [{ count: 100, hp: 9, ac: 12, melee: spear }]";
const BOWS = "name: Bows, at: [2, 2], troops: [{ count: 50, ranged: longbow }]";
const REST = "map: { width: 40, height: 20 }\noptions: { morale: off }\nturnOrder: [Orcs, Bows]";
const TEXT = against([LEVY, BOWS], REST);

function give(game: Game, ...orders: Order[]) {
  for (const order of orders) expect(game.give(order)).toMatchObject({ kind: "done" });
}

/** A battle in which the GM has already ruled on the levy. */
function begun(text = TEXT, rules?: string) {
  const game = new Game(muster(text, { rules }).state);
  give(
    game,
    { type: "proceed" },
    { type: "place", force: 0, at: square(7, 10) },
    { type: "deed", force: 0, deed: "damage", amount: 3 },
    { type: "set", force: 0, key: "hidden", value: false },
    { type: "set", force: 0, key: "ac", value: 25 },
    { type: "set", force: 0, key: "tactic", value: "hold" },
    { type: "modify", force: 0, name: "bless", attack: 1 },
  );
  return game;
}

const revise = (game: Game, text: string) => give(game, reviseOrder(game.state, text));
const names = (game: Game) => game.state.forces.map(({ plan, gone }) => (gone ? `(${plan.name})` : plan.name));

test("an edit of a comment changes no force", () => {
  const game = begun();
  const { forces } = game.state;
  revise(game, `# At dawn\n${TEXT}`);
  expect(game.state.forces).toEqual(forces);
  expect(game.state.setup.source).toContain("At dawn");
});

test("an edit changes what was edited, and keeps losses, place and the GM's rulings", () => {
  const game = begun();
  revise(game, TEXT.replace("hp: 9", "hp: 12").replace("[cover]", "[concealment]"));
  const levy = game.battle.force(0);
  expect(levy).toMatchObject({ x: 7, y: 10, hidden: false, plan: { tactic: "hold" } });
  expect(levy.effects.map(({ name }) => name)).toEqual(["bless", "concealment"]);
  expect(game.battle.system.card(game.battle, levy).stats).toMatchObject({ hp: 12, ac: 25 });
  expect(game.battle.system.standing(game.battle, levy).bar).toMatchObject({ now: 9, most: 12 });
});

test("a force moves only when its own place is edited", () => {
  const game = begun();
  revise(game, TEXT.replace("[2, 2]", "[3, 4]"));
  expect(game.state.forces.slice(0, 2)).toMatchObject([
    { x: 7, y: 10 },
    { x: 3, y: 4 },
  ]);
});

test("a force renamed in place is the same force", () => {
  const game = begun();
  revise(game, TEXT.replace("Levy", "Fyrd"));
  expect(names(game)).toEqual(["Fyrd", "Bows", "Orcs"]);
  expect(game.battle.force(0).x).toBe(7);
});

test("ids stay the battle's own when forces are added, dropped and reordered", () => {
  const game = begun();
  give(game, ...musterForce(game.state, 1, "{ name: Wolves, troops: [{ count: 9, creature: wolf }] }"));
  const sheltered = `${REST}\nstructures: [{ name: Barn, at: [0, 0], shelters: [Riders, Bows] }]`;
  revise(game, against(["name: Riders, troops: [{ count: 5 }]", BOWS, LEVY], sheltered));
  expect(game.state.setup).toMatchObject({ turnOrder: [2, 1], structures: [{ shelters: [4, 1] }] });
  revise(game, against([BOWS, LEVY], REST));
  expect(names(game)).toEqual(["Levy", "Bows", "Orcs", "Wolves", "(Riders)"]);
});

test("a side put first in the file comes last in the battle", () => {
  const game = begun();
  const text = TEXT.replace(
    "sides:\n",
    "sides:\n  - { name: Elves, alliance: Horde, forces: [{ name: Scouts, troops: [{}] }] }\n",
  );
  revise(game, text);
  revise(game, text.replace("hp: 9", "hp: 10"));
  expect(game.state.setup.sides.map(({ name }) => name)).toEqual(["Town", "Horde", "Elves"]);
  expect(game.state.forces.map(({ side, team }) => `${side} ${team}`)).toEqual(["0 0", "0 0", "1 1", "2 1"]);
});

test("a battle under other rules than its file's can be edited, and its parts keep their ids", () => {
  const text = against(`${LEVY.replace("100", "5000")}, at: [14, 0]`, "map: { width: 40, height: 20 }\nrules: grand");
  const game = begun(text, "mass");
  revise(game, text.replace("5000", "7000"));
  expect(names(game)).toEqual(["Levy 1", "Levy 2", "Orcs", "Levy 3"]);
});

test("a change of rules is refused", () => {
  const game = begun();
  expect(game.give(reviseOrder(game.state, `${TEXT}rules: grand`))).toMatchObject({ kind: "refused" });
});

test("the GM's new force may use the file's creatures, and is divided if it must be", () => {
  const game = begun(`${TEXT}creatures: { Ghast lord: { hp: 30 } }`);
  give(
    game,
    ...musterForce(game.state, 1, {
      name: "Dead",
      at: [30, 1],
      hidden: true,
      troops: [{ count: 3000, creature: "ghast lords" }],
    }),
  );
  expect(game.state.forces.slice(3)).toMatchObject([
    { side: 1, x: 30, y: 1, hidden: true, present: true, plan: { name: "Dead 1", troops: [{ hp: 30 }] } },
    { present: true, plan: { name: "Dead 2" } },
  ]);
});

test("no two forces in the battle get one name", () => {
  const game = begun();
  expect(problemsOf(() => musterForce(game.state, 0, { name: "orcs", troops: [{}] }))).toEqual([
    expect.stringContaining("already"),
  ]);
  give(game, ...musterForce(game.state, 0, { name: "Wolves", troops: [{}] }));
  const text = against([LEVY, BOWS, "name: Wolves, troops: [{}]"], REST);
  expect(problemsOf(() => reviseOrder(game.state, text))).toEqual([expect.stringContaining("already")]);
});

test.each(systems().map(({ key }) => key))(
  "under %s, renaming a force in mid-battle costs and restores nothing",
  (rules) => {
    const text = readFileSync("examples/rematch.yaml", "utf8");
    const game = new Game(muster(text, { rules, seed: 1 }).state);
    const strengths = () =>
      game.battle.forces.map((force) => [
        force.x,
        force.y,
        force.gone,
        game.battle.system.standing(game.battle, force).bar,
      ]);
    game.playOn(() =>
      game.battle.forces.some(
        (force) => game.state.round > 1 && game.battle.system.standing(game.battle, force).health < 1,
      ),
    );
    const before = strengths();
    revise(game, text.replace(/name: (Axe|Sword|Flail) orcs/g, "name: $1 band").replace("Human fighters", "Men"));
    expect(strengths()).toEqual(before);
    expect(names(game).join()).toMatch(/Men.*Axe band/);
  },
);

describe.each(systems().map(({ key }) => key))("under %s, soldiers moved between forces in the file", (rules) => {
  const spears = (name: string, count: number) => `name: ${name}, troops: [{ count: ${count}, hp: 9, melee: spear }]`;
  const file = (...forces: string[]) => against(forces, `rules: ${rules}`);
  const [most, half] = rules === "grand" ? [8000, 4000] : rules === "squad" ? [16, 8] : [200, 100];
  const whole = file(spears("Levy", most));
  const parted = file(spears("Levy", half), spears("Rear", half));
  const after = (text: string, hurt?: number) => {
    const game = new Game(muster(text).state);
    give(game, { type: "proceed" });
    if (hurt !== undefined)
      give(game, { type: "deed", force: hurt, deed: "kill", amount: rules === "squad" ? 1 : half / 4 });
    return game;
  };

  test.each([
    ["a split", whole, parted, 0, "Levy"],
    ["a merge into the hurt", parted, whole, 0, "Levy"],
    ["a merge of the hurt", parted, whole, 1, "Rear"],
  ])("are refused in %s after losses, and not before", (_, from, to, hurt, name) => {
    expect(() => reviseOrder(after(from, hurt).state, to)).toThrow(`${name} is no longer as it was mustered`);
    revise(after(from), to);
  });

  test("are not taken for a change of one count, or a fresh force of the same kind", () => {
    revise(after(whole, 0), file(spears("Levy", half)));
    revise(after(whole, 0), file(spears("Levy", most), spears("Rear", half)));
  });
});

test("what the GM has put near a unit stays near it under a new name", () => {
  const text = against([LEVY.replace("hidden: true, ", "")], "rules: hyper\nstructures: [{ name: Mill }]");
  const game = new Game(muster(text).state);
  for (const value of ["Orcs", "Mill"]) give(game, { type: "set", force: 0, key: "near", value });
  revise(game, text.replace("Orcs", "Reavers").replace("Mill", "Tower"));
  expect(game.state.forces[0].figures.near).toEqual(["Reavers", "Tower"]);
});

test.each([
  ["renamed", "[{ name: Old mill }, { name: Barn }]", { 0: 7 }],
  ["moved down the list", "[{ name: Barn }, { name: Mill }]", { 1: 7 }],
  ["taken away", "[{ name: Barn }]", {}],
])("a structure that is %s in mid-battle gives its damage to no other", (_, structures, harm) => {
  const text = (list) => against([BOWS.replace("at: [2, 2], ", "")], `structures: ${list}`);
  const game = new Game({ ...muster(text("[{ name: Mill }, { name: Barn }]")).state, harm: { 0: 7 } });
  give(game, { type: "proceed" });
  give(game, reviseOrder(game.state, text(structures)));
  expect(game.state.harm).toEqual(harm);
});
