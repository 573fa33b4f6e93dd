import { Dices, Square, SquareCheck } from "lucide-react";
import type { ReactElement } from "react";
import { Button, Menu, Segmented, SideBadge } from "../kit/index.ts";
import { type SeatProps, withSide } from "./seat.ts";

const WHO_ROLLS = [
  { value: "app", label: "App rolls" },
  { value: "we", label: "We roll" },
] as const;

/** "We roll" begins with the sides that the GM commands. The menu beside it then changes one side at a time. */
export function DiceSwitch({ seat: { open, battle } }: SeatProps): ReactElement {
  const { automatic, rolls } = open.settings;
  const sides = battle.setup.sides.map((_, side) => side);
  const commanded = sides.filter((side) => !automatic.includes(side));
  const items = battle.setup.sides.map(({ name }, side) => ({
    label: name,
    icon: rolls.includes(side) ? SquareCheck : Square,
    hint: rolls.includes(side) ? "We roll its dice" : "The app rolls its dice",
    onSelect: () => open.setSettings({ rolls: withSide(rolls, side, !rolls.includes(side)) }),
  }));
  return (
    <>
      {rolls.length > 0 && (
        <Menu items={items} align="end" onClosed={() => null}>
          <Button look="quiet" icon={Dices} aria-label="Whose dice we roll">
            {rolls.map((side) => (
              <SideBadge key={side} side={side} size={11} />
            ))}
          </Button>
        </Menu>
      )}
      <Segmented
        label="Who rolls the dice"
        value={rolls.length > 0 ? "we" : "app"}
        options={WHO_ROLLS}
        onChange={(who) => open.setSettings({ rolls: who === "app" ? [] : commanded.length > 0 ? commanded : sides })}
      />
    </>
  );
}
