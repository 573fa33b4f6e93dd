import type { Bounds } from "../../render/map/outline.ts";

/** Where the map's top left corner is in the view, and the size of a square, all in pixels. */
export interface Camera {
  readonly left: number;
  readonly top: number;
  readonly zoom: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const RULER = 18;
const NEAREST = 130;
const COMFORTABLE = 58;
/** In squares. */
const MARGIN = 3;

function fitting(w: number, h: number, view: Size): number {
  return Math.max(1, Math.min((view.width - RULER) / w, (view.height - RULER) / h));
}

/** Shows these squares with a margin, as large as is comfortable. The margin gives way before the map leaves a gap. */
export function framing({ x, y, w, h }: Bounds, map: Size, view: Size): Camera {
  const covering = Math.max((view.width - RULER) / map.width, (view.height - RULER) / map.height);
  const roomy = Math.min(COMFORTABLE, fitting(w + 2 * MARGIN, h + 2 * MARGIN, view));
  const zoom = Math.min(NEAREST, fitting(w, h, view), Math.max(roomy, covering));
  return {
    zoom,
    left: (view.width + RULER) / 2 - (x + w / 2) * zoom,
    top: (view.height + RULER) / 2 - (y + h / 2) * zoom,
  };
}

/** Keeps the map in view. `slack` is how far its edge may be drawn in, to get at what lies under the controls. */
export function confined({ left, top, zoom }: Camera, map: Size, view: Size, slack: number): Camera {
  const held = (at: number, length: number, room: number): number => {
    const spare = room - RULER - length;
    return Math.round(
      RULER +
        (spare > 0 && slack === 0
          ? spare / 2
          : Math.min(Math.max(0, spare) + slack, Math.max(Math.min(0, spare) - slack, at - RULER))),
    );
  };
  return { zoom, left: held(left, map.width * zoom, view.width), top: held(top, map.height * zoom, view.height) };
}

/** Zooms about a point of the view. */
export function zoomed(camera: Camera, factor: number, x: number, y: number, map: Size, view: Size): Camera {
  const furthest = Math.min(COMFORTABLE, fitting(map.width, map.height, view)) * 0.8;
  const zoom = Math.min(NEAREST, Math.max(furthest, camera.zoom * factor));
  const grown = zoom / camera.zoom;
  return { zoom, left: x - (x - camera.left) * grown, top: y - (y - camera.top) * grown };
}

/** The least pan that brings these squares into view, with one to spare. */
export function showing(camera: Camera, { x, y, w, h }: Bounds, view: Size): Camera {
  const { zoom } = camera;
  const shifted = (at: number, start: number, length: number, room: number): number =>
    Math.max(RULER - (start - 1) * zoom, Math.min(at, room - (start + length + 1) * zoom));
  return { zoom, left: shifted(camera.left, x, w, view.width), top: shifted(camera.top, y, h, view.height) };
}
