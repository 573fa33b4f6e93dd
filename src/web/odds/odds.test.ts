import { readFileSync } from "node:fs";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, it } from "vitest";
import { Game, muster } from "../../index.ts";
import { figuresToVary, forceToVary } from "./first-tries.ts";
import { useHistory } from "./use-history.ts";

const example = (name) => muster(readFileSync(`examples/${name}.yaml`, "utf8"), { seed: 1 });

it.each([
  ["crow-hill", "Axe orcs", ["hp", "ac", "drill", "count"]],
  ["reference-duel", "Legion", ["hp", "ac", "drill"]],
  ["orcs-and-elves", "Orc warband", ["count", "hp", "ac"]],
  ["bridge-skirmish", "Grub the ogre", ["hp", "ac", "count"]],
])("in %s, Balance tries the figures of %s that count, the finest first", (name, force, figures) => {
  expect(figuresToVary(new Game(example(name).state).battle, force)).toEqual(figures);
});

it("Balance opens on the enemy's most numerous force", () => {
  expect(forceToVary(example("bridge-skirmish").file)).toBe("Hobgoblins");
});

it("the chart draws a glimpse of the odds while it is the present, and keeps only what many battles gave", () => {
  const game = new Game(example("reference-duel").state);
  const charted = (win, trials, done = false) => {
    const live = { value: { trials, teams: [{ win }] }, stale: false, done };
    const Chart = () =>
      useHistory(game, live)
        .map(({ wins }) => wins[0])
        .join();
    const drawn = renderToString(createElement(Chart));
    game.give({ type: "note", text: "Time passed." });
    return drawn;
  };
  expect(charted(0.1, 8)).toBe("0.1");
  expect(charted(0.2, 5000)).toBe("0.2");
  expect(charted(0.3, 300, true)).toBe("0.2,0.3");
  expect(charted(0.4, 8)).toBe("0.2,0.3,0.4");
});
