import type { ReactElement, ReactNode } from "react";
import type { Card, Standing } from "../../battle/system.ts";
import { listed } from "../../problems/words.ts";
import type { Glyph } from "../../render/map/glyphs.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { Pips, SideBadge } from "./badge.tsx";
import css from "./unit-card.module.css";

export interface UnitCardProps {
  readonly name: string;
  readonly side: number;
  readonly glyph: Glyph;
  readonly card: Card;
  readonly standing: Standing;
  /** Under the name: `Mass Combat card`. */
  readonly subtitle?: string;
  /** At the top right, such as a button to print it. */
  readonly action?: ReactNode;
  /** Large figures along the foot, such as costs. */
  readonly totals?: readonly { readonly figure: string; readonly unit?: string; readonly label: string }[];
  /** Small print at the foot. */
  readonly children?: ReactNode;
}

/** A force on paper: each figure with its reason. */
export function UnitCard(props: UnitCardProps): ReactElement {
  const { name, side, glyph, card, standing, subtitle = standing.headline, action, totals = [], children } = props;
  return (
    <article className={css.card} aria-label={`Card of ${name}`}>
      <div className={css.head}>
        <SideBadge side={side} glyph={glyph} size={46} />
        <div className="grow">
          <h2 className="display">{name}</h2>
          <p className="row wrap">
            {standing.pips && <Pips {...standing.pips} colour={liveryOf(side).counter} />}
            {subtitle}
          </p>
        </div>
        {action}
      </div>
      <dl className={css.rows}>
        {card.rows.map(({ label, figure, reason }) => (
          <div key={`${label} ${figure} ${reason}`}>
            <dt>{label}</dt>
            <dd className={css.figure}>{figure}</dd>
            <dd>{reason}</dd>
          </div>
        ))}
      </dl>
      {totals.length > 0 && (
        <ul className={css.totals}>
          {totals.map(({ figure, unit, label }) => (
            <li key={label}>
              <span>
                <b className={css.figure}>{figure}</b> {unit}
              </span>
              {label}
            </li>
          ))}
        </ul>
      )}
      {card.ignored.length > 0 && <p className={css.note}>These rules ignore {listed(card.ignored)}.</p>}
      {children && <div className={css.note}>{children}</div>}
    </article>
  );
}
