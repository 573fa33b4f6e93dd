import { describe, expect, it } from "vitest";
import { Game, muster, playersView, script, square } from "../../index.ts";
import { newsBetween, withNews } from "./news.ts";

const FORD = `
name: The ford
rules: mass
options: { morale: off }
map: { width: 30, height: 10 }
turnOrder: [Levy, Wolves, Raiders]
sides:
  - name: Town
    forces:
      - { name: Levy, at: [2, 2], stats: { size: medium, hp: 20, ac: 14, melee: spear +2 (1d8+1) } }
  - name: The wild
    forces:
      - { name: Wolves, at: [20, 8], hidden: true, stats: { size: medium, hp: 9, ac: 12, melee: bite +1 (1d6) } }
  - name: Horde
    forces:
      - { name: Raiders, at: [3, 2], notes: Bribed, stats: { size: medium, hp: 37, ac: 13, melee: axe +4 (1d8) } }
      - { name: Giants, arrives: 3, stats: { size: small, hp: 50, ac: 17, melee: club +9 (2d8) } }
`;
const [LEVY, WOLVES, RAIDERS] = [0, 1, 2];

function begun(text = FORD, rules = undefined) {
  const game = new Game(muster(text, { seed: 1, rules }).state);
  give(game, { type: "proceed" });
  return game;
}

function give(game, order, ...dice) {
  expect(game.give(order, dice.length > 0 ? { hand: script(dice).hand } : {})).toMatchObject({ kind: "done" });
}

const seen = (game, enemy = "words") => playersView(game, { side: 0, enemy });
const names = (game) => seen(game).forces.map(({ name }) => name);
const told = (game, enemy) => seen(game, enemy).lines.map(({ story, result }) => `${story} ${result}`.trim());
const hide = (game, force, value) => give(game, { type: "set", force, key: "hidden", value });

function attack(game, ...dice) {
  const { battle } = game;
  const offers = battle.system.offers(battle, battle.force(battle.active));
  give(game, offers.find(({ group, options }) => group === "attack" && options.length > 0).options[0].order, ...dice);
}

describe("the players' view", () => {
  it("has no hidden force, nobody still to come, and no side that only they explain", () => {
    const view = seen(begun(), "exact");
    expect(view.forces.map(({ id, name, side }) => [id, name, side])).toEqual([
      [0, "Levy", 0],
      [1, "Raiders", 1],
    ]);
    expect(view.sides).toEqual([
      { name: "Town", own: true },
      { name: "Horde", own: false },
    ]);
    expect(JSON.stringify(view)).not.toMatch(/Wolves|wild|Giants|Bribed/);
  });

  it("gives the enemy in figures, in words or as a bare counter, and their own side always in figures", () => {
    const game = begun();
    give(game, { type: "deed", force: RAIDERS, deed: "damage", amount: 37 });
    const [exact, words, counters] = ["exact", "words", "counters"].map((enemy) => seen(game, enemy).forces);
    expect(exact[1]).toMatchObject({ word: null, figures: { headline: "Small", pips: { now: 4, most: 5 } } });
    expect(words[1]).toMatchObject({ word: "Bloodied", figures: null });
    expect(counters[1]).toMatchObject({ word: null, figures: null, conditions: [] });
    expect(counters[0].figures.bar).toEqual({ now: 20, most: 20, unit: "hp" });
    expect(told(game, "words")).toEqual(["Harm came to the Raiders.", expect.stringMatching(/thinned|dearly|Gaps/)]);
    expect(told(game, "counters")).toEqual(["Harm came to the Raiders."]);
  });

  it("shows their own dice without the AC, and their own wounds without the enemy's dice", () => {
    const game = begun();
    attack(game, 15, 5);
    if (game.state.active === LEVY) give(game, { type: "hold", force: LEVY });
    give(game, { type: "hold", force: WOLVES });
    attack(game, 18, 3);
    const [ours, theirs] = seen(game).lines.filter(({ target }) => target !== null);
    expect(ours.result).toBe("");
    expect(ours.rolls.map(({ rolled, against }) => [rolled, against])).toEqual([
      [15, null],
      [5, null],
    ]);
    expect(theirs).toMatchObject({ result: "3 damage; 17 of 20 hp left", rolls: [] });
    expect(seen(game, "exact").lines[0].rolls[0].against).toEqual({ label: "AC", value: 13, modifiers: [] });
  });

  it("passes the marker over a hidden force, and into the next round if that force is last", () => {
    const game = begun(FORD.replace("[Levy, Wolves, Raiders]", "[Levy, Raiders, Wolves]"));
    give(game, { type: "hold", force: LEVY });
    give(game, { type: "hold", force: RAIDERS });
    const waiting = seen(game);
    expect([game.state.round, game.state.active]).toEqual([1, WOLVES]);
    expect([waiting.round, waiting.active]).toEqual([2, 0]);
    give(game, { type: "move", force: WOLVES, path: [square(19, 8)] });
    give(game, { type: "hold", force: WOLVES });
    expect(newsBetween(waiting, seen(game))).toBeUndefined();
  });

  it("never tells what a force did in hiding, and forgets it again when its reveal is undone", () => {
    const game = begun();
    give(game, { type: "hold", force: LEVY });
    give(game, { type: "move", force: WOLVES, path: [square(19, 8)] });
    const before = seen(game);
    hide(game, WOLVES, false);
    expect(told(game)).toEqual(["The Levy held position.", "The Wolves came out of hiding."]);
    expect(seen(game).forces[1]).toMatchObject({ name: "Wolves", id: 2, side: 2, x: 19 });
    game.undo();
    expect(seen(game)).toEqual(before);
  });

  it("takes a force out of the story as well as off the field as soon as it is hidden", () => {
    const game = begun();
    attack(game, 15, 5);
    hide(game, RAIDERS, true);
    expect(JSON.stringify(seen(game, "exact"))).not.toMatch(/Raiders|Horde|37/);
    hide(game, RAIDERS, false);
    expect(told(game)).toEqual([
      expect.stringMatching(/^The Levy .+ the Raiders\.$/),
      "The Raiders came out of hiding.",
    ]);
  });

  it("brings in reinforcements only as they arrive", () => {
    const game = begun();
    while (game.state.round < 3) {
      expect(names(game)).not.toContain("Giants");
      give(game, { type: "hold", force: game.state.active });
    }
    expect(told(game).at(-1)).toBe("The Giants came onto the field.");
  });

  it("has the GM's open lines, and no secret note, ruling, check or modifier on an enemy", () => {
    const game = begun();
    give(game, { type: "note", text: "A horn sounds." });
    const before = seen(game);
    give(game, { type: "note", text: "It is a trap.", secret: true });
    give(game, { type: "set", force: RAIDERS, key: "ac", value: 30 });
    give(game, { type: "check", force: LEVY, check: "Notice the wolves", dc: 15 });
    give(game, { type: "modify", force: RAIDERS, name: "Possessed", attack: 2 });
    expect(told(game)).toEqual(["A horn sounds."]);
    expect(seen(game)).toEqual(before);
  });

  it("names no winner whom the players have not met", () => {
    const game = begun();
    give(game, { type: "end", side: 1 });
    expect([seen(game).verdict, told(game).at(-1)]).toEqual(["Victory for the enemy", "The enemy won the field."]);
  });

  it("does not name an alliance while only one of its sides is known", () => {
    const game = begun(FORD.replace(/name: (The wild|Horde)\n/g, "$&    alliance: The pact\n"));
    give(game, { type: "end", side: 2 });
    expect(seen(game).verdict).toBe("Victory for Horde");
  });

  it("leaves out a command check that is made only because the general is with a hidden force", () => {
    const game = begun(`
options: { morale: off, sharedCommand: true }
rules: mass
turnOrder: [Raiders]
sides:
  - { name: Town, forces: [{ name: Levy, troops: [{ count: 50, creature: orc }] }] }
  - name: Horde
    forces:
      - { name: Guard, hidden: true, general: { name: Grax }, troops: [{ count: 50, creature: orc }] }
      - { name: Raiders, general: { name: Grax }, troops: [{ count: 50, creature: orc }] }
`);
    expect(game.steps[0].events).toContainEqual(expect.objectContaining({ trial: "command" }));
    expect(told(game, "exact")).toEqual([]);
  });

  it("says nothing of orders that wait to be resolved together", () => {
    const game = begun(FORD.replace(/stats: \{.*?\} /g, "troops: [{ count: 50, creature: orc }] "), "hyper");
    const before = seen(game, "exact");
    while (game.state.active >= 0) give(game, game.automaticOrder());
    expect(game.steps.length).toBeGreaterThan(3);
    expect(seen(game, "exact")).toEqual(before);
  });

  it("gives no size away by a footprint where there is no map", () => {
    const game = begun(FORD.replace(/map: .*\n| at: \[.*?\],/g, "").replace("medium, hp: 37", "colossal, hp: 37"));
    expect(game.state.forces[RAIDERS].shape.w).toBeGreaterThan(1);
    expect(seen(game).forces[1].shape).toEqual({ w: 1, h: 1, cells: null });
  });

  it("travels as the parts that have changed, and the map only once", () => {
    const game = begun();
    const before = seen(game);
    give(game, { type: "note", text: "Rain." });
    const news = newsBetween(before, seen(game));
    expect(Object.keys(news)).toEqual(["lines"]);
    expect(withNews(before, news)).toEqual(seen(game));
    expect(withNews(null, news)).toBeNull();
  });
});
