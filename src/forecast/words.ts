// How the terminal and the page both put the odds.
import { counted, numeral } from "../problems/words.ts";
import type { Balance } from "./balance.ts";
import type { Matters } from "./matters.ts";
import { type Chance, type CharacterOutlook, type Forecast, type Length, quantile } from "./report.ts";
import type { Advice } from "./suggest.ts";
import { VARIABLE_NAMES } from "./vary.ts";

/** `62.4%`. It never rounds a doubt away: `<0.1%`, `>99.9%`. */
export function percent(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  const shown = Number((100 * chance).toFixed(decimals));
  if (shown === 0 && chance > 0) return `<${step.toFixed(decimals)}%`;
  if (shown === 100 && chance < 1) return `>${(100 - step).toFixed(decimals)}%`;
  return `${shown.toFixed(shown % 100 === 0 ? 0 : decimals)}%`;
}

/** A difference of chances in points: `+3.2`, `−0.4`. */
export function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return `${Number(size) === 0 ? "" : change < 0 ? "−" : "+"}${size}`;
}

/** `±0.5`. */
export function plusMinus(margin: number): string {
  return `±${(100 * margin).toFixed(margin < 0.0005 && margin > 0 ? 2 : 1)}`;
}

/** `5 to 8 rounds`. */
export function usualLength({ low, high }: Length): string {
  return `${low === high ? "" : `${low} to `}${counted(high, "round")}`;
}

/** `a minute`. */
export function aRound(round: string): string {
  return /^an? /.test(round) ? round : `a ${round}`;
}

interface Losses {
  readonly count: number;
  readonly lost: number;
}

/** A side's forces, with their soldiers and losses in all. */
export function armyOf(forecast: Forecast, side: string): Losses & Pick<Forecast, "forces"> {
  const forces = forecast.forces.filter((force) => force.side === side);
  const sum = (key: keyof Losses): number => forces.reduce((all, force) => all + force[key], 0);
  return { forces, count: sum("count"), lost: sum("lost") };
}

/** Whole soldiers, but tenths of a lone dragon. */
export function soldiersLost({ count, lost }: Losses): string {
  return numeral(Number(lost.toFixed(count < 10 ? 1 : 0)));
}

/** The named characters; none where the rules leave the beaten to the GM. */
export function mortals({ characters }: Forecast): (CharacterOutlook & { readonly dies: Chance })[] {
  return characters.flatMap((one) => (one.dies === null ? [] : [{ ...one, dies: one.dies }]));
}

/** The spread of a battle's length in at most so many bars. The last takes in the rare long battles. */
export function binned({ spread }: Length, most: number): (Chance & { readonly label: string })[] {
  const usual = spread.indexOf(quantile(spread, 0.99)) + 1;
  const width = Math.ceil(usual / most);
  const bins = Math.ceil(usual / width);
  return Array.from({ length: bins }, (_, bin) => {
    const rounds = spread.slice(bin * width, bin === bins - 1 ? undefined : (bin + 1) * width);
    const [first, last] = [rounds[0]?.round, rounds.at(-1)?.round];
    return {
      label: rounds.length > width ? `${first}+` : first === last ? `${first}` : `${first}–${last}`,
      chance: rounds.reduce((sum, { chance }) => sum + chance, 0),
      trial: rounds.find(({ trial }) => trial !== null)?.trial ?? null,
    };
  });
}

export function mattersNote({ trials, passedOver }: Matters): string {
  const rest = passedOver > 0 ? ` ${counted(passedOver, "smaller force")} counted only with their sides.` : "";
  return `From ${counted(trials, "battle")} each, on the same dice. A figure in brackets is within the noise.${rest}`;
}

/** Why a balance is only the nearest, in a sentence or two; empty if it gives the odds. */
export function balanceNote({ verdict, jump, key, side, force, target, curve, bound }: Balance): string {
  const figure = VARIABLE_NAMES[key];
  const wanted = percent(target, Number.isInteger(Math.round(1000 * target) / 10) ? 0 : 1);
  if (jump !== null) {
    const [from, to] = jump.map(({ win, value }) => `${percent(win, 0)} at ${numeral(value)}`);
    return `No ${figure} that was tried gives ${wanted}: the chance of ${side} jumps from ${from} to ${to}. This is the nearest.`;
  }
  const tried = `from ${numeral(curve[0]?.value ?? 0)} to ${numeral(curve.at(-1)?.value ?? 0)}`;
  if (verdict === "flat") return `The ${figure} of ${force} makes no difference here, ${tried}. Vary something else.`;
  if (verdict !== "beyond") return "";
  return `No ${figure} ${tried} gives ${side} ${wanted}. This is the nearest.${bound === null ? "" : ` ${bound}`}`;
}

export function adviceNote({ suggestions, weighed, trials }: Advice): string {
  if (suggestions.length === 0) return "Its side sees no enemy, so there is nothing to play out.";
  const rivals = suggestions.slice(1).filter(({ asGood }) => asGood).length;
  const close =
    rivals === 0 ? "" : ` ${rivals === 1 ? "Another is" : `${rivals} others are`} about as good as the first.`;
  const verdict = suggestions[0]?.usual && rivals > 0 ? " None is clearly better than the first." : close;
  return `${counted(weighed, "order")} played out in ${counted(trials, "battle")}.${verdict}`;
}
