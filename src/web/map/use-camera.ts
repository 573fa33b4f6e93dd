import { type RefObject, useLayoutEffect, useState } from "react";
import type { Bounds } from "../../render/map/outline.ts";
import type { Counter } from "../../render/map/scene.ts";
import { type Camera, confined, framing, type Size, showing, zoomed } from "./camera.ts";

export interface Lens {
  readonly camera: Camera;
  readonly view: Size;
  pan(dx: number, dy: number): void;
  /** About a point of the view; by default its middle. */
  zoom(factor: number, x?: number, y?: number): void;
  show(bounds: Bounds): void;
  /** Shows the whole map, or, if it is showing already, the forces. */
  fit(): void;
}

const SLACK = 80;

function roundForces(counters: readonly Counter[], map: Size): Bounds {
  if (counters.length === 0) return { x: 0, y: 0, w: map.width, h: map.height };
  const x = Math.max(0, Math.min(...counters.map((one) => one.x)) - 0.5);
  const y = Math.max(0, Math.min(...counters.map((one) => one.y)) - 0.5);
  const right = Math.min(map.width, Math.max(...counters.map((one) => one.x + one.shape.w)) + 0.5);
  const bottom = Math.min(map.height, Math.max(...counters.map((one) => one.y + one.shape.h)) + 0.5);
  return { x, y, w: right - x, h: bottom - y };
}

/** The camera over a map. Until it is moved by hand it keeps its frame, whatever the size of the window. */
export function useCamera(
  element: RefObject<HTMLElement | null>,
  map: Size,
  counters: readonly Counter[],
  opening: "map" | "forces",
): Lens {
  const [view, setView] = useState<Size>({ width: 0, height: 0 });
  /** Null frames the whole map. */
  const [frame, setFrame] = useState(() => (opening === "forces" ? roundForces(counters, map) : null));
  const [moved, setMoved] = useState<Camera | null>(null);
  useLayoutEffect(() => {
    const watched = element.current;
    if (watched === null) return;
    const measure = (): void => setView({ width: watched.clientWidth, height: watched.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(watched);
    return () => observer.disconnect();
  }, [element]);

  const framed = confined(framing(frame ?? roundForces([], map), map, view), map, view, 0);
  const camera = moved === null ? framed : confined(moved, map, view, SLACK);
  const move = (to: (from: Camera) => Camera): void =>
    setMoved((from) => confined(to(from ?? framed), map, view, SLACK));
  return {
    camera,
    view,
    pan: (dx, dy) => move((from) => ({ ...from, left: from.left + dx, top: from.top + dy })),
    zoom: (factor, x = view.width / 2, y = view.height / 2) => move((from) => zoomed(from, factor, x, y, map, view)),
    show: (bounds) => {
      const { left, top, zoom } = camera;
      const { x, y, w, h } = bounds;
      const seen =
        left + x * zoom >= 0 &&
        top + y * zoom >= 0 &&
        left + (x + w) * zoom <= view.width &&
        top + (y + h) * zoom <= view.height;
      if (!seen && view.width > 0) move((from) => showing(from, bounds, view));
    },
    fit: () => {
      setFrame(frame === null && moved === null ? roundForces(counters, map) : null);
      setMoved(null);
    },
  };
}
