// Prints the measured figures of docs/rules/mass.md and docs/rules/grand.md: npx tsx scripts/measure-quirks.ts
import { readFileSync } from "node:fs";
import { type Forecast, forecast, muster, readBattleFile } from "../src/index.ts";

const TRIALS = 20_000;

function fight(file: object | string, trials = TRIALS): Forecast {
  return forecast(muster(file).state, { trials, seed: 1 });
}

function duel(rules: string, ours: readonly object[], theirs: readonly object[], rest: object = {}): object {
  const side = (name: string, forces: readonly object[]): object => ({
    name,
    forces: forces.map((force, index) => ({ name: `${name}${index}`, tactic: "stand", ...force })),
  });
  return { rules, sides: [side("A", ours), side("B", theirs)], ...rest };
}

function report(label: string, { sides, forces, rounds }: Forecast): void {
  const percent = (share = 0): string => `${(100 * share).toFixed(1)}%`;
  const broke = percent(forces[0]?.breaks.chance);
  console.log(`${label}: first side wins ${percent(sides[0]?.win)}, breaks ${broke}, ${rounds.mean.toFixed(1)} rounds`);
}

function soldiers(count: number, figures: object = {}, drill = 15): object {
  return { drill, general: { bab: 5 }, troops: [{ count, hp: 10, ac: 15, melee: "1d8+2", ...figures }] };
}

for (const parts of [1, 2, 4]) {
  const split = Array.from({ length: parts }, () => soldiers(1000 / parts));
  report(`Mass: 1,000 in ${parts} against 1,000`, fight(duel("mass", split, [soldiers(1000)])));
}
for (const melee of ["1d8+9", "1d8+90"])
  report(`Mass: 100 dealing ${melee} against 1,000`, fight(duel("mass", [soldiers(100, { melee })], [soldiers(1000)])));
for (const drill of [5, 10, 13, 20])
  report(`Mass: Drill ${drill}`, fight(duel("mass", [soldiers(1000, {}, drill)], [soldiers(1000, {}, drill)])));
report("Mass: the red dragon", fight(readFileSync("examples/red-dragon.yaml", "utf8"), 2000));
const [crown, dragon] = readBattleFile(readFileSync("examples/red-dragon.yaml", "utf8")).sides;
const unplaced = (side: typeof crown): object[] => [{ ...side?.forces[0], at: undefined, tactic: "auto" }];
report("Mass: the host alone", fight(duel("mass", unplaced(crown), unplaced(dragon))));

const legion = { drill: 15, stats: { size: "gargantuan", hp: 11, ac: 15, might: 6 } };
report("Grand: first of two like legions", fight(duel("grand", [legion], [legion], { turnOrder: ["A0", "B0"] })));
const [levy, host] = [soldiers(250_000, { hp: 4 }), soldiers(10_000, { hp: 33 })];
report("Grand: 250,000 of 4 hp against 10,000 of 33", fight(duel("grand", [levy], [host])));
for (const tactic of ["attack", "skirmish"]) {
  const raiders = { tactic, drill: 10, stats: { size: "huge", hp: 20, ac: 15, might: 2, speed: 50 } };
  const garrison = { drill: 10, stats: { size: "huge", hp: 30, ac: 15, might: 2 } };
  const file = duel("grand", [raiders], [garrison], { map: { width: 40, height: 9 }, options: { morale: "off" } });
  report(`Grand: raiders under ${tactic}`, fight(file, 2000));
}
for (const rules of ["grand", "mass"])
  report(`${rules}: 140 against 10`, fight(duel(rules, [soldiers(140)], [soldiers(10)])));
