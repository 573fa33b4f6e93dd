import { type ReactElement, useMemo } from "react";
import type { Order } from "../../battle/orders.ts";
import { marginOf } from "../../forecast/interval.ts";
import { suggesting } from "../../forecast/suggest.ts";
import { adviceNote, percent, plusMinus } from "../../forecast/words.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { classes, Meter } from "../kit/index.ts";
import { useBattle } from "../store/use-battle.ts";
import css from "./odds.module.css";
import { SEED, useWork } from "./use-work.ts";

/** The GM is waiting for this, and not for the live odds to sharpen. */
const URGENT = { weight: 40 };

/** The few best orders for a force. Pressing one gives it to `onChoose`. */
export function Suggestions(props: {
  readonly force: number;
  readonly onChoose: (order: Order) => void;
}): ReactElement {
  const { force, onChoose } = props;
  const { state } = useBattle();
  const ask = useMemo(() => state && (() => suggesting(state, { force, seed: SEED })), [state, force]);
  const { value, stale, done, share, problem } = useWork(ask, URGENT);
  // Rows that changed places under the pointer would give the wrong order, so only the last word is shown.
  const advice = done && !stale ? value : null;
  const side = state?.forces[force]?.side ?? 0;
  const { text, bar } = liveryOf(side);
  return (
    <div className={css.section} aria-busy={!done}>
      {problem && <p className="problem">{problem}</p>}
      {!done && <Meter share={share} colour="var(--gold)" />}
      {advice !== null && advice.suggestions.length > 0 && (
        <>
          <p className={classes("row spread caption", css.inset)}>
            <span>Order</span>
            <span className="clipped">Chance of victory</span>
          </p>
          <ol className={css.suggestions} aria-label="Suggested orders">
            {advice.suggestions.map((one) => (
              <li key={one.label}>
                <button type="button" onClick={() => onChoose(one.order)}>
                  <span className="row spread">
                    <b className="clipped">{one.label}</b>
                    <b style={{ color: text }}>{percent(one.win, 0)}</b>
                  </span>
                  <Meter share={one.win} colour={bar} />
                  <span className="row spread secondary">
                    <span className="clipped">
                      Loses {percent(one.lost, 0)} of the army{one.usual && " · Auto’s choice"}
                    </span>
                    {plusMinus(marginOf(one))}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
      <p className="caption" role="status">
        {advice ? adviceNote(advice) : done ? "" : "Playing the orders out…"}
      </p>
    </div>
  );
}
