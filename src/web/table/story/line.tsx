import { Crown, EyeOff, Flag, History, type LucideIcon, PenLine, Users } from "lucide-react";
import { Fragment, memo, type ReactElement } from "react";
import type { BattleEvent, Roll } from "../../../battle/events.ts";
import { arithmetic, describeRoll, type Entry } from "../../../play/chronicle.ts";
import { isCoreEvent } from "../../../play/telling.ts";
import type { Glyph } from "../../../render/map/glyphs.ts";
import { classes, SideBadge } from "../../kit/index.ts";
import css from "./story.module.css";

/** A roll with its modifiers summed and their reasons left out. */
function brief(roll: Roll): Roll {
  const sum = roll.total - roll.rolled;
  return {
    ...roll,
    modifiers: sum === 0 ? [] : [{ value: sum, reason: "" }],
    against: roll.against && { ...roll.against, modifiers: [] },
  };
}

/** The arithmetic: a line for each roll that had a number to reach, with the damage that followed it. */
export function Rolls({
  rolls,
  reasons,
}: {
  readonly rolls: readonly Roll[];
  readonly reasons: boolean;
}): ReactElement | null {
  if (rolls.length === 0) return null;
  return (
    <p className={css.rolls} title={rolls.map(describeRoll).join("\n")}>
      {rolls.map((roll, index) => (
        <Fragment key={index}>
          {index > 0 && (reasons || roll.against !== null ? <br /> : " · ")}
          {(reasons || (roll.against !== null && roll.label !== "Attack")) && `${roll.label} `}
          {roll.dice !== "0" && <b>{roll.rolled}</b>} {arithmetic(reasons ? roll : brief(roll))}
          {!reasons && roll.against === null && ` ${roll.label.toLowerCase()}`}
        </Fragment>
      ))}
    </p>
  );
}

function signOf(event: BattleEvent): LucideIcon {
  if (!isCoreEvent(event)) return Flag;
  if (event.type === "note") return event.secret ? EyeOff : PenLine;
  return event.type === "deed" && event.party ? Users : event.type === "deed" || event.type === "ruling" ? Crown : Flag;
}

interface LineProps {
  readonly entry: Entry;
  readonly side: number | undefined;
  readonly glyph: Glyph | undefined;
  readonly reasons: boolean;
  readonly onBack: (steps: number) => void;
}

export const Line = memo(function Line({ entry, side, glyph, reasons, onBack }: LineProps): ReactElement {
  const { event, story, result, rolls, weight, step } = entry;
  const Sign = signOf(event);
  const [first = ""] = result.split("; ");
  return (
    <div className={classes(css.line, css[weight], event.type === "note" && css.note)}>
      {side === undefined || event.type === "ruling" ? (
        <Sign />
      ) : (
        <SideBadge side={side} glyph={glyph} size={weight === "minor" ? 16 : 20} />
      )}
      <div className="grow">
        <p>
          {story} {result && <b>{first}</b>}
          {result && <span className={css.rest}>{result.slice(first.length)}.</span>}
        </p>
        {(reasons || weight !== "minor") && <Rolls rolls={rolls} reasons={reasons} />}
      </div>
      <button
        type="button"
        className={css.back}
        title="Go back to just before this"
        aria-label="Go back to just before this"
        onClick={() => onBack(step)}
      >
        <History />
      </button>
    </div>
  );
});
