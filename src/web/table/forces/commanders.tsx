import { FastForward, Flag, Keyboard, StepForward } from "lucide-react";
import type { ReactElement } from "react";
import { Button, IconButton, Segmented, SideBadge, Tooltip, useHotkeys } from "../../kit/index.ts";
import { type SeatProps, withSide } from "../seat.ts";
import css from "./forces.module.css";

const COMMANDERS = [
  { value: "gm", label: "GM" },
  { value: "auto", label: "Auto" },
] as const;

/** Who commands each side, and the buttons that hand every side to the automatic commander. */
export function Commanders({ seat: { open, battle, conduct, show } }: SeatProps): ReactElement {
  const { automatic } = open.settings;
  const over = battle.outcome !== null;
  useHotkeys(over ? {} : { ".": conduct.step, "shift+r": conduct.playRound, "shift+f": conduct.finish });
  const plays = [
    { label: "Step", icon: StepForward, run: conduct.step, help: "The automatic commander gives one order (.)" },
    { label: "Round", icon: FastForward, run: conduct.playRound, help: "Play out this round (Shift+R)" },
    { label: "Finish", icon: Flag, run: conduct.finish, help: "Play out the battle, with the app's dice (Shift+F)" },
  ];
  return (
    <section className={css.commanders} aria-label="Who commands">
      <div className="row spread">
        <h2 className="eyebrow">Who commands</h2>
        <IconButton
          label="Keys"
          hotkey="?"
          icon={Keyboard}
          className={css.tiny}
          onClick={() => show({ kind: "keys" })}
        />
      </div>
      <ul className={css.sides}>
        {battle.setup.sides.map(({ name }, side) => (
          <li key={name}>
            <SideBadge side={side} size={13} />
            <span className="grow clipped" title={name}>
              {name}
            </span>

            <Segmented
              small
              label={`Who commands ${name}`}
              value={automatic.includes(side) ? "auto" : "gm"}
              options={COMMANDERS}
              onChange={(who) => open.setSettings({ automatic: withSide(automatic, side, who === "auto") })}
            />
          </li>
        ))}
      </ul>
      <div className={css.plays}>
        {plays.map(({ label, icon, run, help }) => (
          <Tooltip key={label} text={help}>
            <Button icon={icon} disabled={over} onClick={run}>
              {label}
            </Button>
          </Tooltip>
        ))}
      </div>
    </section>
  );
}
