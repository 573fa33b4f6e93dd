import { type DOMAttributes, type PointerEvent, type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { type Square, square } from "../../field/shape.ts";
import type { Size } from "./camera.ts";
import type { Lens } from "./use-camera.ts";

export interface Press {
  /** Shift, Ctrl or ⌘ was held. */
  readonly adding: boolean;
  readonly by: "mouse" | "touch" | "key";
}

/** A drag that the owner of the map has taken over, such as a stroke of paint. */
export interface Drag {
  /** Told of each square that the pointer enters. */
  move(at: Square): void;
  /** Null if it was broken off, as by a second finger. */
  end(at: Square | null): void;
}

export interface Pointing {
  /** A click, a tap, or Enter on the keyboard's cursor. */
  readonly onPress?: (at: Square, press: Press) => void;
  /** The square under the mouse or the keyboard's cursor. */
  readonly onHover?: (at: Square | null) => void;
  /** Asked when a drag begins on a square. Null leaves it to pan the map, as the right button and two fingers always do. */
  readonly onDrag?: (from: Square) => Drag | null;
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The pixels that a click may slip by before it is a drag. */
const SLIP = 6;

/** Turns a mouse, a wheel and fingers into presses, drags, pans and zooms. */
export function usePointers(
  element: RefObject<HTMLElement | null>,
  lens: Lens,
  map: Size,
  { onPress, onHover, onDrag }: Pointing,
): DOMAttributes<HTMLElement> {
  const held = useRef(new Map<number, Spot>()).current;
  const gesture = useRef<"press" | "pan" | Drag>("press");
  const hovered = useRef<Square | null>(null);

  const spotOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Spot => {
    const box = element.current?.getBoundingClientRect();
    return { x: clientX - (box?.left ?? 0), y: clientY - (box?.top ?? 0) };
  };
  const squareAt = (spot: Spot): Square | null => {
    const { left, top, zoom } = lens.camera;
    const [x, y] = [Math.floor((spot.x - left) / zoom), Math.floor((spot.y - top) / zoom)];
    return x >= 0 && y >= 0 && x < map.width && y < map.height ? square(x, y) : null;
  };
  const hover = (at: Square | null): void => {
    if (at === hovered.current) return;
    hovered.current = at;
    onHover?.(at);
    if (at !== null && typeof gesture.current === "object") gesture.current.move(at);
  };
  const breakOff = (): void => {
    if (typeof gesture.current === "object") gesture.current.end(null);
    gesture.current = "pan";
  };

  const onWheel = useEffectEvent((event: WheelEvent): void => {
    event.preventDefault();
    const { x, y } = spotOf(event);
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    lens.zoom(Math.exp(-Math.max(-30, Math.min(30, event.ctrlKey ? pixels : pixels / 6)) / 100), x, y);
  });
  useEffect(() => {
    const watched = element.current;
    // React's own wheel listener is passive, and could not stop the page from zooming too.
    watched?.addEventListener("wheel", onWheel, { passive: false });
    return () => watched?.removeEventListener("wheel", onWheel);
  }, [element]);

  const onPointerMove = (event: PointerEvent): void => {
    const [was, now] = [held.get(event.pointerId), spotOf(event)];
    if (was !== undefined && gesture.current === "press") {
      if (Math.hypot(now.x - was.x, now.y - was.y) < SLIP) return;
      hovered.current = squareAt(was);
      gesture.current = (hovered.current !== null && onDrag?.(hovered.current)) || "pan";
    }
    if (was === undefined || gesture.current !== "pan") {
      hover(squareAt(now));
      return;
    }
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    held.set(event.pointerId, now);
    lens.pan((now.x - was.x) / held.size, (now.y - was.y) / held.size);
    if (other === undefined) return;
    const apart = ({ x, y }: Spot): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
    lens.zoom(apart(now) / apart(was), (now.x + other.x) / 2, (now.y + other.y) / 2);
  };

  return {
    onPointerMove,
    onPointerDown: (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      held.set(event.pointerId, spotOf(event));
      if (held.size > 1 || event.button !== 0) breakOff();
      else gesture.current = "press";
    },
    onPointerUp: (event) => {
      if (!held.delete(event.pointerId)) return;
      const [at, ended] = [squareAt(spotOf(event)), gesture.current];
      gesture.current = "pan";
      if (typeof ended === "object") ended.end(at);
      if (ended !== "press" || at === null) return;
      onPress?.(at, {
        adding: event.shiftKey || event.ctrlKey || event.metaKey,
        by: event.pointerType === "mouse" ? "mouse" : "touch",
      });
    },
    onPointerCancel: (event) => {
      held.delete(event.pointerId);
      breakOff();
    },
    onPointerLeave: (event) => {
      if (event.pointerType === "mouse") hover(null);
    },
    onContextMenu: (event) => event.preventDefault(),
  };
}
