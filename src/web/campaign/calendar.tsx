import { FastForward } from "lucide-react";
import type { ReactElement } from "react";
import { dateOf, formatDate } from "../../campaign/calendar.ts";
import { DAYS_IN_MONTH, DAYS_IN_WEEK } from "../../troops/cost.ts";
import { Button, IconButton, useHotkeys } from "../kit/index.ts";
import css from "./campaign.module.css";
import { useCouncil } from "./council.ts";
import { AdvanceDialog } from "./dialogs/realm-dialogs.tsx";

const SPANS = [
  { word: "Day", days: 1, hotkey: "D" },
  { word: "Week", days: DAYS_IN_WEEK, hotkey: "W" },
  { word: "Month", days: DAYS_IN_MONTH, hotkey: "M" },
];

const DAYS = Array.from({ length: DAYS_IN_MONTH }, (_, day) => day + 1);

export function Calendar(): ReactElement {
  const { state, give, ask } = useCouncil();
  const { dayOfMonth } = dateOf(state.day);
  const pass = (days: number) => (): void => void give({ type: "advance", days });
  useHotkeys(Object.fromEntries(SPANS.map(({ days, hotkey }) => [hotkey.toLowerCase(), pass(days)])));
  return (
    <section className={css.calendar} aria-label="Calendar">
      <p className="display" aria-live="polite">
        {formatDate(state.day)}
      </p>
      <span className={css.month} aria-hidden="true">
        {DAYS.map((day) => (
          <span key={day} data-when={Math.sign(day - dayOfMonth)} />
        ))}
      </span>
      {SPANS.map(({ word, days, hotkey }) => (
        <Button key={word} hotkey={hotkey} aria-label={`Pass a ${word.toLowerCase()}`} onClick={pass(days)}>
          + {word}
        </Button>
      ))}
      <IconButton icon={FastForward} label="Pass more time" onClick={() => ask(<AdvanceDialog />)} />
    </section>
  );
}
