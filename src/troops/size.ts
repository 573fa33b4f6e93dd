/** The sizes of creatures and of forces alike. A Size is a place in this list: Fine is 0 and Colossal is 8. */
export const SIZES = [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
] as const;

export type SizeName = (typeof SIZES)[number];

export const FINE = 0;
export const MEDIUM = 4;
export const LARGE = 5;
export const HUGE = 6;
export const COLOSSAL = 8;

export function sizeName(size: number): SizeName {
  return SIZES[size] ?? "fine";
}

/** What a creature's size adds to its attacks and its AC. */
export function sizeModifier(size: number): number {
  return [8, 4, 2, 1, 0, -1, -2, -4, -8][size] ?? 0;
}
