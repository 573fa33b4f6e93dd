// One core, through the library.
import { forecast, muster, systems } from "../src/index.ts";
import { generatedBattle } from "./generated.ts";
import { about, atLeast, atMost, exampleBattle, type Row, type Speed, speedOf } from "./measure.ts";
import { ceiling, checkOdds, overDroll, overRpgDiceRoller } from "./peers.ts";

/** Code that has only ever met one system runs faster than it will for a GM. */
function runEverySystem(): void {
  for (const { key } of systems()) {
    forecast(exampleBattle("rematch", key), { trials: 300 });
    forecast(muster(generatedBattle(4, key, { mapped: false })).state, { trials: 2_000 });
  }
}

function described({ battles, attacks, rounds }: Speed): string {
  return `${about(battles)} battles/s of ${about(rounds)} rounds, ${about(attacks)} attacks/s`;
}

export async function duel(): Promise<Row[]> {
  runEverySystem();
  const state = exampleBattle("reference-duel");
  checkOdds("The engine", forecast(state, { trials: 100_000 }).sides[0]?.win ?? 0, 100_000);
  const engine = speedOf(state).battles;
  const most = ceiling();
  const [droll, rpg] = [overDroll().duels, (await overRpgDiceRoller()).duels];
  return [
    ...Object.entries({ "the engine": engine, "`ceiling.mjs`": most, droll, "rpg-dice-roller": rpg }).map(
      ([who, duels]) => ({ what: `Reference duel: ${who}`, figure: `${about(duels)} duels/s` }),
    ),
    atLeast("The engine against the ceiling", engine / most, 0.1),
    atLeast("The engine against the better peer", engine / Math.max(droll, rpg), 4),
  ];
}

export function map(): Row[] {
  runEverySystem();
  const rematch = speedOf(exampleBattle("rematch"));
  return [
    { what: "The rematch", figure: described(rematch) },
    atLeast("Its attack rolls against the bare droll loop's", rematch.attacks / overDroll().attacks, 1),
    { what: "The siege", figure: described(speedOf(exampleBattle("great-siege"))) },
  ];
}

export function scale(): Row[] {
  runEverySystem();
  return systems().flatMap(({ key, title }) => {
    const [few, many] = [20, 200].map((forces) => speedOf(muster(generatedBattle(forces, key)).state)) as [
      Speed,
      Speed,
    ];
    return [
      { what: `${title}, 20 forces`, figure: described(few) },
      { what: `${title}, 200 forces`, figure: described(many) },
      atMost(`${title}: time for an attack, 200 forces against 20`, few.attacks / many.attacks, 3, "×"),
    ];
  });
}
