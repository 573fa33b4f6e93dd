// The reference duel as a plain loop over other people's dice.
import { execFileSync } from "node:child_process";
import droll from "droll";
import { rate } from "./measure.ts";

const EXACT_WIN = 0.8432719294;
const DAMAGE = ["1d3", "1d4", "1d6", "1d8", "1d10", "2d6", "2d8", "3d6", "3d8"];

type Roll = () => number;

export interface Peer {
  readonly duels: number;
  readonly attacks: number;
}

/** A loop that gets the wrong odds is not fighting the same duel. */
export function checkOdds(who: string, win: number, duels: number): void {
  if (Math.abs(win - EXACT_WIN) > 4.5 * Math.sqrt((EXACT_WIN * (1 - EXACT_WIN)) / duels))
    throw new Error(`${who} gives the horde ${win} of ${duels} duels, not ${EXACT_WIN}.`);
}

function timed(who: string, prepare: (notation: string) => Roll): Peer {
  const d20 = prepare("1d20");
  const damage = DAMAGE.map(prepare);
  let [duels, wins, attacks] = [0, 0, 0];
  const speed = rate((count) => {
    for (let left = count; left > 0; left--) {
      let [horde, legion] = [98, 88];
      while (horde > 0 && legion > 0) {
        attacks++;
        if (d20() > 2) legion -= 7 + (damage[((horde - 1) / 14) | 0] as Roll)();
        if (legion <= 0) break;
        attacks++;
        if (d20() > 1) horde -= 6 + (damage[((legion - 1) / 11) | 0] as Roll)();
      }
      duels++;
      if (legion <= 0) wins++;
    }
  });
  checkOdds(who, wins / duels, duels);
  return { duels: speed, attacks: (speed * attacks) / duels };
}

/** droll has no way to roll a formula that it has parsed, so it reads each as it rolls. */
export function overDroll(): Peer {
  return timed("droll", (notation) => () => droll.roll(notation).total);
}

export async function overRpgDiceRoller(): Promise<Peer> {
  const { Parser } = await import("@dice-roller/rpg-dice-roller");
  return timed("rpg-dice-roller", (notation) => {
    const [dice] = Parser.parse(notation) as [{ roll(): { value: number } }];
    return () => dice.roll().value;
  });
}

/** Duels a second, in the better of two runs. */
export function ceiling(): number {
  const once = (): number =>
    JSON.parse(execFileSync(process.execPath, ["bench/ceiling.mjs"], { encoding: "utf8" })).duelsPerSecond;
  return Math.max(once(), once());
}
