// The frame that the small charts of a chance share.
import type { ReactElement, ReactNode } from "react";
import css from "./odds.module.css";

/** Both from 0 to 1: across from the left, and up from the foot. */
export type Spot = readonly [x: number, y: number];

export interface Tick {
  readonly x: number;
  readonly label: string;
  readonly colour?: string;
}

export function pointsOf(spots: readonly Spot[]): string {
  return spots.map(([x, y]) => `${(100 * x).toFixed(2)},${(100 - 100 * y).toFixed(2)}`).join(" ");
}

/** A dot that keeps its shape however the plot is stretched. */
export function Dot({ at, colour }: { readonly at: Spot; readonly colour: string }): ReactElement {
  return (
    <span className={css.dot} style={{ left: `${100 * at[0]}%`, bottom: `${100 * at[1]}%`, background: colour }} />
  );
}

/** Labels need this share of the width between them. Of two that crowd, the earlier in the list stays. */
const ROOM = 0.17;

/** Its children are drawn in a box of 100, and `over` is laid on top. */
export function Plot(props: {
  readonly description: string;
  /** The chance at which a dotted line runs. */
  readonly mark: number;
  readonly ticks: readonly Tick[];
  readonly over?: ReactNode;
  readonly children: ReactNode;
}): ReactElement {
  const { description, mark, ticks, over, children } = props;
  const roomy: Tick[] = [];
  for (const tick of ticks) if (roomy.every(({ x }) => Math.abs(x - tick.x) >= ROOM)) roomy.push(tick);
  const levels = [0, 1].filter((end) => Math.abs(end - mark) > 0.2);
  return (
    <div className={css.plot} role="img" aria-label={description}>
      {[...levels, mark].map((level) => (
        <span key={level} className={css.level} style={{ bottom: `${100 * level}%`, translate: `0 ${100 * level}%` }}>
          {Math.round(100 * level)}
          {level === mark && "%"}
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {children}
        <polyline
          className={css.mark}
          points={pointsOf([
            [0, mark],
            [1, mark],
          ])}
        />
      </svg>
      {over}
      {roomy.map(({ x, label, colour }) => (
        <span
          key={x}
          className={css.tick}
          style={{ left: `${100 * x}%`, translate: x < 0.06 ? "0" : x > 0.94 ? "-85%" : "-50%", color: colour }}
        >
          {label}
        </span>
      ))}
    </div>
  );
}
