import { memo, type ReactElement, type ReactNode } from "react";
import type { Glyph } from "../../render/map/glyphs.ts";
import { badgeSvg, liveryOf } from "../../render/map/heraldry.ts";
import { Drawing } from "./drawing.tsx";
import css from "./surfaces.module.css";

/** A side's shape and colour, with a force's glyph if it is given one. Put the name beside it. */
export const SideBadge = memo(function SideBadge(props: {
  readonly side: number;
  readonly glyph?: Glyph | null;
  readonly size?: number;
}): ReactElement {
  const { side, glyph = null, size = glyph === null ? 14 : 30 } = props;
  return (
    <svg className={css.badge} width={size} height={size} viewBox="0 0 100 100" aria-hidden="true">
      <Drawing svg={badgeSvg(side, glyph)} />
    </svg>
  );
});

/** A thin bar, filled to a share from 0 to 1. Put the figure beside it. */
export function Meter({ share, colour }: { readonly share: number; readonly colour: string }): ReactElement {
  return (
    <span className={css.meter}>
      <span style={{ width: `${100 * Math.min(1, Math.max(0, share))}%`, background: colour }} />
    </span>
  );
}

/** A word or two in a pill: in a side's colour, in grey if it is `quiet`, or else in gold, for what holds now. */
export function Chip(props: {
  readonly side?: number;
  readonly quiet?: boolean;
  readonly children: ReactNode;
}): ReactElement {
  const { side, quiet, children } = props;
  const color = side !== undefined ? liveryOf(side).text : quiet ? "#b7bec9" : "var(--gold)";
  return (
    <span className={css.chip} style={{ color }}>
      {children}
    </span>
  );
}

/** A diamond for each layer, hollow once it is lost. */
export function Pips(props: { readonly now: number; readonly most: number; readonly colour: string }): ReactElement {
  const { now, most, colour } = props;
  return (
    <span className={css.pips} style={{ color: colour }} role="img" aria-label={`${now} of ${most} layers`}>
      {Array.from({ length: most }, (_, layer) => layer).map((layer) => (
        <span key={layer} data-held={layer < now} />
      ))}
    </span>
  );
}
