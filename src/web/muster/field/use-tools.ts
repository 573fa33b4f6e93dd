// What a press or a drag on the map does, with the tool in hand.
import { useState } from "react";
import type { StructureKind } from "../../../field/ground.ts";
import { block, type Placed, type Square, square, squaresOf, xOf, yOf } from "../../../field/shape.ts";
import { type BattleMap, TERRAIN_LETTERS, type Terrain } from "../../../field/terrain.ts";
import { valueAt } from "../../../muster/edit.ts";
import { numberedName } from "../../../muster/edit-forces.ts";
import { paintGround, sitedStructures } from "../../../muster/edit-map.ts";
import type { Path } from "../../../muster/faults.ts";
import { sameName } from "../../../muster/names.ts";
import { capitalised } from "../../../problems/words.ts";
import { toast } from "../../kit/index.ts";
import type { Drag, Pointing } from "../../map/use-pointers.ts";
import { problemAt, useDesk } from "../desk.ts";
import { asList } from "../form/shape.ts";
import { focusAt } from "../pages.ts";
import { type Piece, pieceAt, piecesOf, putDown, shifted } from "./pieces.ts";

export type Tool = "move" | "label" | Terrain | `built ${StructureKind}`;

export interface Kit {
  readonly tool: Tool;
  /** Squares across; 0 fills the block between two corners. */
  readonly brush: number;
  /** Whose new structures are; −1 for nobody's. */
  readonly owner: number;
}

export interface Tools extends Required<Pointing> {
  /** The squares that would change, if the GM let go now. */
  readonly marks: readonly Placed[];
  /** What has been picked up by a press, or the first corner of a block. */
  readonly held: Piece | Square | null;
  letGo(): void;
}

export function isTerrain(tool: Tool): tool is Terrain {
  return tool in TERRAIN_LETTERS;
}

function between(one: Square, other: Square): Placed {
  const [w, h] = [Math.abs(xOf(one) - xOf(other)) + 1, Math.abs(yOf(one) - yOf(other)) + 1];
  return { x: Math.min(xOf(one), xOf(other)), y: Math.min(yOf(one), yOf(other)), shape: block(w, h) };
}

/** A quick hand skips squares, and the stroke must not. */
function stepsBetween(from: Square, to: Square): Square[] {
  const [dx, dy] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const along = (start: number, by: number, step: number): number => Math.round(start + (by * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => square(along(xOf(from), dx, step), along(yOf(from), dy, step)));
}

export function useTools(map: BattleMap, { tool, brush, owner }: Kit, select: (path: Path | null) => void): Tools {
  const desk = useDesk();
  const [marks, setMarks] = useState<readonly Placed[]>([]);
  const [holding, setHolding] = useState<{ readonly tool: Tool; readonly what: Piece | Square } | null>(null);
  const held = holding?.tool === tool ? holding.what : null;
  const letGo = (): void => {
    setHolding(null);
    setMarks([]);
  };
  // After an edit from elsewhere, what is in hand may be gone, or another may have its place in the file.
  const [seen, setSeen] = useState(desk.file);
  if (seen !== desk.file) {
    setSeen(desk.file);
    letGo();
  }
  const byCorners = isTerrain(tool) ? brush === 0 : tool.startsWith("built");
  const dab = (at: Square): Placed => {
    const reach = isTerrain(tool) ? brush >> 1 : 0;
    const corner = (by: number): Square =>
      square(Math.max(0, Math.min(map.width - 1, xOf(at) + by)), Math.max(0, Math.min(map.height - 1, yOf(at) + by)));
    return between(corner(-reach), corner(reach));
  };
  const add = (list: Path, value: object): void => {
    const path = [...list, asList(valueAt(desk.typed, list)).length];
    desk.change([{ insert: path, values: [value] }]);
    select(path);
    if (tool === "label") focusAt(path);
  };
  const lay = (areas: readonly Placed[]): void => {
    const [{ x, y, shape }] = areas as [Placed];
    letGo();
    // What is drawn leaves out whatever has a problem, and paint would make that loss for good.
    const problem = isTerrain(tool) && problemAt(desk, ["map"], true);
    if (problem) toast(`Mend this first: ${problem}`, { problem: true });
    else if (isTerrain(tool)) desk.change(paintGround(desk.file, map, areas.flatMap(squaresOf), tool));
    else if (tool === "label") add(["map", "labels"], { name: "Place", at: [x, y] });
    else {
      const kind = tool.replace("built ", "");
      const taken = new Set(sitedStructures(desk.file).map(({ entry }) => sameName(entry.name)));
      const size = shape.w * shape.h > 1 ? [shape.w, shape.h] : undefined;
      const entry = { name: numberedName(capitalised(kind), taken), kind, at: [x, y], size };
      add(owner in desk.file.sides ? ["sides", owner, "structures"] : ["structures"], entry);
    }
  };
  const centred = (piece: Piece, at: Square): Piece =>
    shifted(piece, xOf(at) - piece.x - ((piece.shape.w - 1) >> 1), yOf(at) - piece.y - ((piece.shape.h - 1) >> 1), map);

  const onPress = (at: Square): void => {
    if (tool === "move") {
      const piece = pieceAt(piecesOf(desk), at);
      // A force may be put down on a label or in a gate, but a press on another force picks that one up.
      if (held !== null && typeof held === "object" && (piece?.kind !== "force" || piece.name === held.name)) {
        if (squaresOf(held).includes(at) || putDown(desk, centred(held, at))) letGo();
        return;
      }
      select(piece?.path ?? null);
      setHolding(piece ? { tool, what: piece } : null);
      setMarks(piece ? [piece] : []);
    } else if (!byCorners) lay([dab(at)]);
    else if (typeof held === "number") lay([between(held, at)]);
    else if (tool === "built gate") lay([dab(at)]);
    else {
      setHolding({ tool, what: at });
      setMarks([dab(at)]);
    }
  };
  const dragging = (
    marksAt: (at: Square) => readonly Placed[],
    finish: (marks: readonly Placed[]) => void,
    from: Square,
  ): Drag => {
    let last = marksAt(from);
    let moved = false;
    setHolding(null);
    return {
      move: (at) => {
        moved = true;
        last = marksAt(at);
        setMarks(last);
      },
      // Letting go past the edge of the map finishes a stroke or a wall, but puts a piece back.
      end: (at) => {
        letGo();
        if (at !== null || (moved && tool !== "move")) finish(last);
      },
    };
  };
  const onDrag = (from: Square): Drag | null => {
    if (byCorners) return dragging((at) => [between(from, at)], lay, from);
    if (isTerrain(tool)) {
      const trail = [from];
      const reached = (at: Square): Placed[] => {
        trail.push(...stepsBetween(trail.at(-1) as Square, at));
        return [...new Set(trail)].map(dab);
      };
      return dragging(reached, lay, from);
    }
    const piece = tool === "move" && pieceAt(piecesOf(desk), from);
    if (!piece) return null;
    select(piece.path);
    const moved = (at: Square): Piece[] => [shifted(piece, xOf(at) - xOf(from), yOf(at) - yOf(from), map)];
    return dragging(moved, ([to]) => putDown(desk, to as Piece), from);
  };
  const onHover = (at: Square | null): void => {
    if (held !== null && at !== null) setMarks([typeof held === "number" ? between(held, at) : centred(held, at)]);
  };
  return { marks, held, letGo, onPress, onDrag, onHover };
}
