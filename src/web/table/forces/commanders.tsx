import { FastForward, Flag, Keyboard, StepForward } from "lucide-react";
import { memo, type ReactElement } from "react";
import { Button, IconButton, Segmented, SideBadge, sameData, Tooltip, useHotkeys, useSteady } from "../../kit/index.ts";
import { type Seat, type SeatProps, withSide } from "../seat.ts";
import css from "./forces.module.css";

const COMMANDERS = [
  { value: "gm", label: "GM" },
  { value: "auto", label: "Auto" },
] as const;

interface PanelProps {
  readonly sides: readonly string[];
  readonly automatic: readonly number[];
  readonly over: boolean;
  readonly onAutomatic: (sides: number[]) => void;
  readonly onPlay: (how: "step" | "playRound" | "finish") => void;
  readonly onShow: Seat["show"];
}

/** Who commands each side, and the buttons that hand every side to the automatic commander. */
export function Commanders({ seat: { open, battle, conduct, show } }: SeatProps): ReactElement {
  const over = battle.outcome !== null;
  useHotkeys(over ? {} : { ".": conduct.step, "shift+r": conduct.playRound, "shift+f": conduct.finish });
  const onAutomatic = useSteady((automatic: number[]) => open.setSettings({ automatic }));
  const onPlay = useSteady<Parameters<PanelProps["onPlay"]>>((how) => conduct[how]());
  const sides = battle.setup.sides.map(({ name }) => name);
  return <Controls {...{ sides, over, onAutomatic, onPlay }} automatic={open.settings.automatic} onShow={show} />;
}

const Controls = memo(function Controls({
  sides,
  automatic,
  over,
  onAutomatic,
  onPlay,
  onShow,
}: PanelProps): ReactElement {
  const plays = [
    {
      label: "Step",
      icon: StepForward,
      run: () => onPlay("step"),
      help: "The automatic commander gives one order (.)",
    },
    { label: "Round", icon: FastForward, run: () => onPlay("playRound"), help: "Play out this round (Shift+R)" },
    {
      label: "Finish",
      icon: Flag,
      run: () => onPlay("finish"),
      help: "Play out the battle, with the app's dice (Shift+F)",
    },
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
          onClick={() => onShow({ kind: "keys" })}
        />
      </div>
      <ul className={css.sides}>
        {sides.map((name, side) => (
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
              onChange={(who) => onAutomatic(withSide(automatic, side, who === "auto"))}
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
}, sameData);
