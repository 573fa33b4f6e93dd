import type { ReactElement } from "react";
import { Segmented } from "../kit/index.ts";
import type { SeatProps } from "./seat.ts";

const WHO_ROLLS = [
  { value: "app", label: "App rolls" },
  { value: "we", label: "We roll" },
] as const;

/** "We roll" begins with the sides that the GM commands. The die beside each side then changes that side alone. */
export function DiceSwitch({ seat: { open, battle } }: SeatProps): ReactElement {
  const { automatic, rolls } = open.settings;
  const sides = battle.setup.sides.map((_, side) => side);
  const commanded = sides.filter((side) => !automatic.includes(side));
  return (
    <Segmented
      label="Who rolls the dice"
      value={rolls.length > 0 ? "we" : "app"}
      options={WHO_ROLLS}
      onChange={(who) => open.setSettings({ rolls: who === "app" ? [] : commanded.length > 0 ? commanded : sides })}
    />
  );
}
