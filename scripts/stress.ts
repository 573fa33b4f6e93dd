// Plays made-up battles with random legal orders and rulings: `npm run stress -- BATTLES [FIRST_SEED] [RULES]`.
import { Game, systems } from "../src/index.ts";
import { chanceBattle } from "../test/chance-battles.ts";
import { playByChance } from "../test/invariants.ts";

const [battles = "1000", first = "0", only] = process.argv.slice(2);
const keys = only === undefined ? systems().map(({ key }) => key) : [only];
let faults = 0;
let steps = 0;
for (let seed = Number(first); seed < Number(first) + Number(battles); seed++) {
  const rules = keys[seed % keys.length] as string;
  try {
    const game = new Game(chanceBattle(seed, rules));
    playByChance(game, seed, 60);
    steps += game.steps.length;
  } catch (error) {
    faults++;
    console.log(`seed ${seed} under ${rules}: ${(error as Error).stack?.split("\n").slice(0, 3).join("\n")}`);
  }
}
console.log(`${battles} battles, ${steps} steps, ${faults} with a fault`);
process.exitCode = faults === 0 ? 0 : 1;
