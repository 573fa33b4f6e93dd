/** The most that Warmuster takes. Each is well above what a GM brings, and anything past it is refused at once. */
export const LIMITS = {
  fileBytes: 10_000_000,
  saveBytes: 200_000_000,
  statBlockText: 2_000_000,
  statBlocks: 1_000,
  /** Keys and values in a battle file, with its aliases written out. */
  fileValues: 200_000,
  fileLines: 500_000,
  nesting: 32,
  troopLines: 1_000,
  rosterRows: 5_000,
  sides: 8,
  /** After large forces have been divided. */
  forces: 500,
  structures: 500,
  mapSquares: 200,
  diceInRoll: 1_000,
  dieFaces: 1_000,
  soldiersInForce: 10_000_000,
  /** Any single statistic, modifier or amount of damage. */
  figure: 1_000_000,
  rounds: 1_000,
  campaignDays: 1_000_000,
  nameLength: 200,
  trials: 1_000_000_000,
  threads: 256,
  /** Phones and televisions that watch at once. */
  screens: 100,
} as const;
