import type { ReactElement } from "react";
import type { Placed, Square } from "../../../field/shape.ts";
import { between, type Point, spot, stroke } from "../../../render/map/outline.ts";
import { UNIT } from "../../../render/map/svg.ts";
import { standingAt } from "../orders/plan.ts";

export function middleOf({ x, y, shape }: Placed): Point {
  return [x + shape.w / 2, y + shape.h / 2];
}

export function wayOf(from: Placed, path: readonly Square[]): Point[] {
  return [from, ...path.map((at) => standingAt(from, at))].map(middleOf);
}

/** A bow from the edge of one counter to the edge of another. Neighbours get a short straight thrust. */
export function arcOf(from: Placed, to: Placed): Point[] {
  const [start, end] = [middleOf(from), middleOf(to)];
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy) || 1;
  const rim = ({ shape }: Placed): number => Math.min(shape.w, shape.h) / 2 / length;
  if ((1 - rim(from) - rim(to)) * length < 0.6)
    return [between(start, end, rim(from) - 0.2 / length), between(end, start, rim(to) - 0.2 / length)];
  const [x, y] = between(start, end);
  const rise = dx < 0 ? -0.2 : 0.2;
  const bend: Point = [x + dy * rise, y - dx * rise];
  return [
    between(start, bend, 2 * rim(from)),
    between(start, bend, 0.5 + rim(from)),
    between(end, bend, 0.5 + rim(to)),
    between(end, bend, 2 * rim(to)),
  ];
}

export function Arrow(props: {
  readonly points: readonly Point[];
  readonly colour: string;
  readonly dashes?: string;
  readonly opacity?: number;
}): ReactElement | null {
  const { points, colour, dashes, opacity } = props;
  const [before, tip] = [points.at(-2), points.at(-1)];
  if (before === undefined || tip === undefined) return null;
  const turn = (Math.atan2(tip[1] - before[1], tip[0] - before[0]) * 180) / Math.PI;
  return (
    <g opacity={opacity}>
      <path
        d={stroke(points)}
        fill="none"
        stroke={colour}
        strokeWidth={2}
        vectorEffect="non-scaling-stroke"
        strokeDasharray={dashes}
        strokeLinecap="round"
      />
      <path
        d="M4 0l-16 -7.5v15z"
        fill={colour}
        stroke="#fbf3dd"
        strokeWidth={1}
        transform={`translate(${spot(tip)}) rotate(${turn})`}
      />
    </g>
  );
}

/** A few words on the map, which keep their size on the screen at any zoom. */
export function Pill({
  at: [x, y],
  text,
  fill = "#1a1e25",
}: {
  readonly at: Point;
  readonly text: string;
  readonly fill?: string;
}): ReactElement {
  const width = text.length * 6.6 + 16;
  return (
    <g style={{ transform: `translate(${x * UNIT}px, ${y * UNIT}px) scale(var(--pixel))` }}>
      <rect x={-width / 2} y={-10} width={width} height={20} rx={10} fill={fill} />
      <text y={4} fill="#fff" fontSize={11.5} fontWeight={620} textAnchor="middle">
        {text}
      </text>
    </g>
  );
}
