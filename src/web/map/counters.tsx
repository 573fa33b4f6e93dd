import { memo, type ReactElement } from "react";
import { bandNames } from "../../render/map/band-names.ts";
import { counterSvg } from "../../render/map/counter.ts";
import type { Counter } from "../../render/map/scene.ts";
import { UNIT } from "../../render/map/svg.ts";
import { Drawing, sameData } from "../kit/index.ts";
import css from "./map.module.css";

interface PieceProps {
  readonly counter: Counter;
  /** Null for one that is seen from afar. */
  readonly band: string | null;
  readonly active: boolean;
}

/** Scenes are made afresh at every step, so a counter is compared by what it says. */
const Piece = memo(function Piece({ counter, band, active }: PieceProps): ReactElement {
  const { x, y, name } = counter;
  return (
    <g className={css.counter} style={{ transform: `translate(${x * UNIT}px, ${y * UNIT}px)` }} data-counter={name}>
      <Drawing svg={counterSvg(counter, band, active)} />
    </g>
  );
}, sameData);

export const Counters = memo(function Counters(props: {
  readonly counters: readonly Counter[];
  readonly active: readonly number[];
  readonly distant: boolean;
}): ReactElement {
  const { counters, active, distant } = props;
  const bands = bandNames(counters);
  return (
    <g>
      {counters.map((counter, index) => (
        <Piece
          key={counter.id}
          counter={counter}
          band={distant && counter.shape.w * counter.shape.h === 1 ? null : (bands[index] ?? "")}
          active={active.includes(counter.id)}
        />
      ))}
    </g>
  );
});
