import { Crown, ScrollText } from "lucide-react";
import { memo, type ReactElement, useEffect, useRef } from "react";
import { liveryOf } from "../../../render/map/heraldry.ts";
import { Button, classes, Meter, SideBadge, sameData } from "../../kit/index.ts";
import type { Opened } from "../seat.ts";
import css from "./forces.module.css";
import { Facts, Tags } from "./parts.tsx";
import type { ForceView } from "./view.ts";

interface RowProps {
  readonly view: ForceView;
  /** It is this one's turn, or it leads the group. */
  readonly leading: boolean;
  readonly grouped: boolean;
  readonly inspected: boolean;
  /** The order that waits for its turn. */
  readonly told: string | undefined;
  readonly onPick: (id: number, adding: boolean) => void;
  readonly onShow: (opened: Opened) => void;
}

export const ForceRow = memo(function ForceRow(props: RowProps): ReactElement {
  const { view, leading, grouped, inspected, told, onPick, onShow } = props;
  const { id, name, side } = view;
  const row = useRef<HTMLLIElement>(null);
  const unfolded = leading || inspected;
  useEffect(() => {
    if (!unfolded) return;
    // In the next frame, so that the page is laid out once.
    const frame = requestAnimationFrame(() => row.current?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, [unfolded]);
  return (
    <li
      ref={row}
      className={classes(
        css.row,
        (leading || grouped) && css.inHand,
        inspected && css.inspected,
        !view.present && css.away,
      )}
      aria-current={leading}
    >
      <button
        type="button"
        aria-pressed={grouped || inspected}
        onClick={(event) => onPick(id, event.shiftKey || event.ctrlKey || event.metaKey)}
      >
        <SideBadge side={side} glyph={view.glyph} />
        <span className={css.summary}>
          <b className="clipped" title={name}>
            {name}
          </b>
          <span className="row spread">
            <span className="clipped">{view.headline}</span> {view.figure}
          </span>
          {view.present && <Meter share={view.share} colour={liveryOf(side).bar} />}
        </span>
        {unfolded && <Facts facts={view.facts} />}
        <Tags inHand={leading} view={view} now={told === undefined ? view.turn : [told]} />
      </button>
      {unfolded && (
        <div className={css.more}>
          <Button
            look="quiet"
            icon={ScrollText}
            aria-label={`Card of ${name}`}
            onClick={() => onShow({ kind: "card", force: id })}
          >
            Card
          </Button>
          <Button
            look="quiet"
            icon={Crown}
            aria-label={`Rule on ${name}`}
            onClick={() => onShow({ kind: "ruling", force: id })}
          >
            Rule
          </Button>
        </div>
      )}
    </li>
  );
}, sameData);
