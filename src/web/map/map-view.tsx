import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from "react";
import { type Placed, type Square, square, squaresOf, xOf, yOf } from "../../field/shape.ts";
import { type BattleMap, terrainAt } from "../../field/terrain.ts";
import { groundSvg, labelsSvg } from "../../render/map/ground.ts";
import type { Scene, Work } from "../../render/map/scene.ts";
import { UNIT } from "../../render/map/svg.ts";
import { worksSvg } from "../../render/map/works.ts";
import { classes, Drawing, useHotkeys } from "../kit/index.ts";
import { Counters } from "./counters.tsx";
import { Corner, Rulers, type Scale, ZOOM_STEP } from "./furniture.tsx";
import css from "./map.module.css";
import { type Lens, useCamera } from "./use-camera.ts";
import { type Pointing, usePointers } from "./use-pointers.ts";

export interface MapHandle {
  /** Takes the keyboard, with its cursor on a square. */
  focus(at?: Square): void;
}

export interface MapViewProps extends Pointing {
  readonly scene: Scene & { readonly map: BattleMap };
  /** The ids of the counters that wear the gold ring. */
  readonly active?: readonly number[];
  /** Kept in view as it changes. The keyboard's cursor starts on it. */
  readonly follow?: Placed | null;
  /** What is in view at first. */
  readonly opening?: "map" | "forces";
  readonly scale?: Scale;
  /** SVG to go under the counters, and over them, at UNIT to a square. In CSS, `--pixel` is a pixel of the screen. */
  readonly under?: ReactNode;
  readonly over?: ReactNode;
  /** HTML over the map, which the lens can place by a square. */
  readonly floating?: (lens: Lens) => ReactNode;
  /** What a screen reader adds about the square under the keyboard's cursor. */
  readonly describe?: (at: Square) => string;
  readonly cursor?: CSSProperties["cursor"];
  readonly ref?: Ref<MapHandle>;
}

/** The least size of a square, in pixels, at which a counter's name can be read. */
const LEGIBLE = 26;
const NONE: readonly number[] = [];
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A map to pan, zoom and point at. It knows no rules, and fills its parent. */
export function MapView(props: MapViewProps): ReactElement {
  const {
    scene,
    active = NONE,
    follow = null,
    opening = "map",
    scale,
    under,
    over,
    floating,
    describe,
    cursor,
  } = props;
  const { map, counters } = scene;
  const surface = useRef<HTMLDivElement>(null);
  const lens = useCamera(surface, map, counters, opening);
  const pointers = usePointers(surface, lens, map, props);
  const [keyed, setKeyed] = useState<Square | null>(null);
  const help = useId();

  const ground = useMemo(() => groundSvg(map), [map]);
  const labels = useMemo(() => labelsSvg(map), [map]);
  const worksText = JSON.stringify(scene.works);
  const works = useMemo(() => worksSvg(map, JSON.parse(worksText) as Work[]), [map, worksText]);

  const followed = follow && square(follow.x, follow.y);
  const keepUp = useEffectEvent((at: Square | null): void => {
    setKeyed(null);
    if (at !== null && follow !== null) lens.show({ ...follow, ...follow.shape });
  });
  useEffect(() => keepUp(followed), [followed]);

  const point = (at: Square): void => {
    setKeyed(at);
    lens.show({ x: xOf(at), y: yOf(at), w: 1, h: 1 });
    props.onHover?.(at);
  };
  useImperativeHandle(props.ref, () => ({
    focus: (at) => {
      surface.current?.focus();
      if (at !== undefined) point(at);
    },
  }));
  const zoomIn = (): void => lens.zoom(ZOOM_STEP);
  useHotkeys({ "+": zoomIn, "=": zoomIn, "-": () => lens.zoom(1 / ZOOM_STEP), 0: lens.fit });

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow !== undefined) {
      const from = keyed ?? followed ?? square(map.width >> 1, map.height >> 1);
      const stepped = (at: number, by: number, most: number): number =>
        Math.max(0, Math.min(most - 1, at + by * (event.shiftKey ? 5 : 1)));
      point(square(stepped(xOf(from), arrow[0], map.width), stepped(yOf(from), arrow[1], map.height)));
    } else if (event.key === "Enter" && keyed !== null) props.onPress?.(keyed, { adding: event.shiftKey, by: "key" });
    else {
      if (event.key.length === 1 || event.key === "Escape") setKeyed(null);
      return;
    }
    event.preventDefault();
  };
  const spoken = (at: Square): string => {
    const counter = counters.find((one) => squaresOf(one).includes(at));
    return [`${xOf(at)}, ${yOf(at)}`, terrainAt(map, xOf(at), yOf(at)), counter?.name, describe?.(at)]
      .filter(Boolean)
      .join(". ");
  };

  const { left, top, zoom } = lens.camera;
  const sheet = {
    viewBox: `0 0 ${map.width * UNIT} ${map.height * UNIT}`,
    width: map.width * zoom,
    height: map.height * zoom,
    className: css.sheet,
  };
  const pixel = { "--pixel": UNIT / zoom } as CSSProperties;
  const panned = { transform: `translate(${left}px, ${top}px)` };
  return (
    <div className={css.view}>
      <div
        ref={surface}
        role="application"
        aria-label="Battlefield"
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is worked with the arrow keys
        tabIndex={0}
        className={css.surface}
        style={{ cursor }}
        {...pointers}
        onPointerDownCapture={() => setKeyed(null)}
        onKeyDown={onKeyDown}
        onBlur={() => setKeyed(null)}
      >
        <div className={css.layer} style={panned}>
          <svg {...sheet} className={classes(css.sheet, css.ground)} aria-hidden="true">
            <Drawing svg={ground} />
            <Drawing svg={works} />
          </svg>
        </div>
        <div className={css.layer} style={panned}>
          <svg {...sheet} style={pixel} aria-hidden="true">
            {under}
            <Drawing svg={labels} />
          </svg>
          <svg {...sheet} aria-hidden="true" data-sheet>
            <Counters counters={counters} active={active} distant={zoom < LEGIBLE} />
          </svg>
          <svg {...sheet} style={pixel} aria-hidden="true">
            {over}
            {keyed !== null && (
              <rect className={css.cursor} x={xOf(keyed) * UNIT} y={yOf(keyed) * UNIT} width={UNIT} height={UNIT} />
            )}
          </svg>
        </div>
        <Rulers lens={lens} map={map} marked={keyed ?? followed} />
      </div>
      <span id={help} hidden>
        The arrow keys move a cursor, Enter chooses its square, and plus and minus zoom.
      </span>
      <span className="unseen" aria-live="polite">
        {keyed !== null && spoken(keyed)}
      </span>
      <Corner lens={lens} scale={scale} />
      {floating?.(lens)}
    </div>
  );
}
