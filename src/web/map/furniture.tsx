import { Maximize, Minus, Plus } from "lucide-react";
import { memo, type ReactElement } from "react";
import { type Square, xOf, yOf } from "../../field/shape.ts";
import { numeral } from "../../problems/words.ts";
import { compassSvg } from "../../render/map/ground.ts";
import { Drawing, IconButton, useSteady } from "../kit/index.ts";
import { RULER, type Size } from "./camera.ts";
import css from "./map.module.css";
import type { Lens } from "./use-camera.ts";

export interface Scale {
  readonly square: number;
  readonly unit: string;
}

export const ZOOM_STEP = 1.3;
const COMPASS = compassSvg();

/** The fewest squares, in round numbers, that are so many pixels long. */
function squaresFor(pixels: number, zoom: number): number {
  return [1, 2, 5, 10, 20].find((squares) => squares * zoom >= pixels) ?? 50;
}

/** The numbers of the columns and rows, with the marked square's picked out, and the compass. */
export function Rulers({
  lens,
  map,
  marked,
}: {
  readonly lens: Lens;
  readonly map: Size;
  readonly marked: Square | null;
}): ReactElement {
  const { left, top, zoom } = lens.camera;
  const every = squaresFor(22, zoom);
  const numbers = (count: number, start: number, room: number, upright: boolean): ReactElement[] =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) => index * every).flatMap((number) => {
      const at = start + (number + 0.5) * zoom;
      const own = marked !== null && number === (upright ? yOf : xOf)(marked);
      return at < RULER + 4 || at > room ? (
        []
      ) : (
        <text
          key={number}
          x={upright ? RULER / 2 : at}
          y={4 + (upright ? at : RULER / 2)}
          className={own ? css.marked : undefined}
        >
          {number}
        </text>
      );
    });
  return (
    <>
      <svg
        className={css.compass}
        viewBox="0 0 60 76"
        width={Math.min(60, Math.max(36, zoom * 1.2))}
        aria-hidden="true"
        style={{ left: Math.max(left, RULER) + 24, top: Math.max(top, RULER) + 14 }}
      >
        <Drawing svg={COMPASS} />
      </svg>
      <svg className={css.ruler} width="100%" height={RULER} aria-hidden="true">
        {numbers(map.width, left, lens.view.width, false)}
      </svg>
      <svg className={css.ruler} width={RULER} height="100%" aria-hidden="true">
        {numbers(map.height, top, lens.view.height, true)}
      </svg>
    </>
  );
}

const ZoomButtons = memo(function ZoomButtons(props: {
  readonly onZoom: (factor: number) => void;
  readonly onFit: () => void;
}): ReactElement {
  const { onZoom, onFit } = props;
  return (
    <div className={css.zoom}>
      <IconButton label="Zoom out" hotkey="−" icon={Minus} onClick={() => onZoom(1 / ZOOM_STEP)} />
      <IconButton label="Zoom in" hotkey="+" icon={Plus} onClick={() => onZoom(ZOOM_STEP)} />
      <IconButton label="Fit the map or the forces" hotkey="0" icon={Maximize} onClick={onFit} />
    </div>
  );
});

/** The scale bar and the zoom buttons. */
export function Corner({ lens, scale }: { readonly lens: Lens; readonly scale: Scale | undefined }): ReactElement {
  const squares = squaresFor(36, lens.camera.zoom);
  return (
    <div className={css.corner}>
      {scale && (
        <div className={css.scale} style={{ width: 2 * squares * lens.camera.zoom }}>
          <span>0</span>
          <span>
            {numeral(2 * squares * scale.square)} {scale.unit}
          </span>
        </div>
      )}
      <ZoomButtons onZoom={useSteady(lens.zoom)} onFit={useSteady(lens.fit)} />
    </div>
  );
}
