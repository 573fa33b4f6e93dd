import type { ReactElement } from "react";
import type { Balance } from "../../forecast/balance.ts";
import type { Point } from "../../forecast/curve.ts";
import { VARIABLE_NAMES } from "../../forecast/vary.ts";
import { percent } from "../../forecast/words.ts";
import { numeral } from "../../problems/words.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import css from "./odds.module.css";
import { Dot, Plot, pointsOf, type Spot } from "./plot.tsx";

/** A side's chance against the figure that is varied, with the file's value and the answer marked. */
export function CurveChart({ balance, side }: { readonly balance: Balance; readonly side: number }): ReactElement {
  const { curve, key, now, value, win, target } = balance;
  const [first, last] = [curve[0], curve.at(-1)] as [Point, Point];
  // Head counts and hp are tried by multiples, and would crowd at the left of an even scale.
  const scale = key === "count" || key === "hp" ? Math.log : Number;
  const xOf = (at: number): number => (scale(at) - scale(first.value)) / (scale(last.value) - scale(first.value) || 1);
  const spots = curve.map((point): Spot => [xOf(point.value), point.win]);
  const present = curve.find((point) => point.value === now);
  const { bar, text } = liveryOf(side);
  const ends = [first, last].map((point) => `${percent(point.win, 0)} at ${numeral(point.value)}`);
  return (
    <Plot
      description={`The chance of ${balance.side} by ${VARIABLE_NAMES[key]}: from ${ends.join(" to ")}.`}
      mark={target}
      ticks={[
        { x: xOf(value), label: numeral(value), colour: "var(--gold)" },
        ...(present ? [{ x: xOf(present.value), label: `${numeral(present.value)} now`, colour: "var(--text)" }] : []),
        { x: 0, label: numeral(first.value) },
        { x: 1, label: numeral(last.value) },
      ]}
      over={
        <>
          {present && <Dot at={[xOf(present.value), present.win]} colour="var(--text)" />}
          <Dot at={[xOf(value), win]} colour="var(--gold)" />
        </>
      }
    >
      <polygon points={pointsOf([[0, 0], ...spots, [1, 0]])} fill={bar} opacity={0.2} />
      <polyline className={css.line} points={pointsOf(spots)} stroke={text} />
      <polyline
        className={css.answer}
        points={pointsOf([
          [xOf(value), 0],
          [xOf(value), win],
        ])}
      />
    </Plot>
  );
}
