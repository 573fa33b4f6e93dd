/** The chance that a d20 + bonus reaches a mark, where a 1 always fails and a 20 always passes. */
export function chanceOnD20(bonus: number, mark: number): number {
  const faces = 21 + bonus - mark;
  return faces <= 1 ? 0.05 : faces >= 19 ? 0.95 : faces * 0.05;
}

/** The most enemies that a commander weighs for one order, so that a great battle costs no more a blow than a small one. */
export const MOST_WEIGHED = 8;
