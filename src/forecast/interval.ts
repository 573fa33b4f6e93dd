/** The normal deviate that leaves 2.5% on each side. */
const Z = 1.959964;

/** A chance and its 95% interval, each from 0 to 1. */
export interface Odds {
  readonly win: number;
  readonly low: number;
  readonly high: number;
}

/** Wilson's interval, which stays honest at 0% and 100%. */
export function oddsOf(wins: number, trials: number): Odds {
  const win = wins / trials;
  const weight = (Z * Z) / trials;
  const middle = (win + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * (win * (1 - win) + weight / 4)) / (1 + weight);
  return { win, low: wins === 0 ? 0 : middle - half, high: wins === trials ? 1 : middle + half };
}

export function marginOf({ low, high }: Odds): number {
  return (high - low) / 2;
}

/** About how many trials narrow the interval of such a chance to ± the margin. */
export function trialsFor(win: number, margin: number): number {
  return Math.ceil(Z * Z * Math.max((win * (1 - win)) / margin ** 2, 1 / (2 * margin)));
}
