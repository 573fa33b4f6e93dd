import type { CSSProperties, ReactElement } from "react";
import { dateOf, formatDate } from "../../campaign/calendar.ts";
import { outlookOf } from "../../campaign/summary.ts";
import { numeral } from "../../problems/words.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { DAYS_IN_MONTH, formatGold, goldFromCopper } from "../../troops/cost.ts";
import { classes } from "../kit/index.ts";
import { pointsOf, type Spot } from "../odds/plot.tsx";
import css from "./chart.module.css";
import { useCouncil } from "./council.ts";
import { courseOf, type Point } from "./course.ts";
import type { RealmProps } from "./dialogs/realm-dialogs.tsx";

const GOLD = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/** Round multiples of a unit between two values, about so many of them. */
function ticksBetween(least: number, most: number, wanted: number, unit: number): number[] {
  const rough = Math.max(1, (most - least) / wanted / unit);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = unit * power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, place) => (first + place) * step);
}

export function TreasuryChart({ realm }: RealmProps): ReactElement {
  const { campaign, state } = useCouncil();
  const { past, now, ahead, runsOut } = courseOf(campaign, realm);
  const [[start, opening] = now] = past;
  const amounts = [...past, ahead].map(([, copper]) => copper);
  const most = amounts.reduce((all, amount) => Math.max(all, amount), 1000);
  // Room is left under the zero line for the day on which it runs out.
  const low = amounts.reduce((all, amount) => Math.min(all, amount), runsOut === null ? 0 : -most / 3.5);
  const high = 1.08 * Math.max(most, -low / 4);
  const spot = ([day, copper]: Point): Spot => [(day - start) / (ahead[0] - start), (copper - low) / (high - low)];
  const line = (...points: Point[]): string => pointsOf(points.map(spot));
  const at = (point: Point): CSSProperties => ({
    left: `${100 * spot(point)[0]}%`,
    bottom: `${100 * spot(point)[1]}%`,
  });
  const { bar, text } = liveryOf(realm.id);
  const levels = ticksBetween(low, high, 5, 100).filter((level) => level >= 0 || runsOut === null);
  const months = ticksBetween(start, ahead[0], 7, DAYS_IN_MONTH).filter((day) => spot([day, 0])[0] < 0.95);
  const description = `The treasury of ${realm.name}: ${formatGold(opening)} at first, and ${formatGold(realm.treasury)} now. ${outlookOf(state, realm)}.`;
  return (
    <div className={css.chart} role="img" aria-label={description}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {levels.map((level) => (
          <polyline
            key={level}
            className={level === 0 ? css.zero : css.rule}
            points={line([start, level], [ahead[0], level])}
          />
        ))}
        <polygon points={line([start, 0], ...past, [now[0], 0])} fill={bar} opacity={0.24} />
        <polygon points={line([now[0], 0], now, ahead, [ahead[0], 0])} fill={bar} opacity={0.07} />
        <polyline className={css.line} points={line(...past)} stroke={text} />
        <polyline className={classes(css.line, css.ahead)} points={line(now, ahead)} stroke={text} />
        <polyline className={css.today} points={line([now[0], low], [now[0], high])} />
      </svg>
      {levels.map((level) => (
        <span key={level} className={css.level} style={at([start, level])}>
          {GOLD.format(goldFromCopper(level) || 0).replace("-", "−")}
        </span>
      ))}
      {months.map((day) => (
        <span key={day} className={css.tick} style={at([day, low])}>
          Month {numeral(dateOf(day).month)}
        </span>
      ))}
      <span className={css.now} style={at([now[0], high])}>
        Today
      </span>
      {runsOut !== null && (
        <>
          <span className={classes(css.dot, css.empty)} style={at([runsOut, 0])} />
          <span
            className={css.runsOut}
            style={{ ...at([runsOut, 0]), translate: `${-100 * spot([runsOut, 0])[0]}% calc(100% + 7px)` }}
          >
            Runs out: {formatDate(runsOut)}
          </span>
        </>
      )}
      <span className={css.dot} style={at(now)} />
    </div>
  );
}
