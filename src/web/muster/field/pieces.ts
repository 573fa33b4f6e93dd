// The things on the map that can be picked up: forces, structures and labels.
import { block, type Placed, type Square, squaresOf } from "../../../field/shape.ts";
import type { BattleMap } from "../../../field/terrain.ts";
import type { Edit } from "../../../muster/edit.ts";
import { problemsOf } from "../../../muster/edit-draft.ts";
import { sitedStructures } from "../../../muster/edit-map.ts";
import { forcePath, postedForces } from "../../../muster/edit-names.ts";
import type { Path } from "../../../muster/faults.ts";
import { sizeOf } from "../../../muster/map.ts";
import { toast } from "../../kit/index.ts";
import type { Desk } from "../desk.ts";

export interface Piece extends Placed {
  readonly kind: "force" | "structure" | "label";
  readonly name: string;
  readonly path: Path;
}

/** The smaller first, since a gate is set in a wall. */
export function piecesOf({ file, units }: Desk): Piece[] {
  const forces = postedForces(file).flatMap(({ post, entry: { name } }) =>
    (units.get(name) ?? []).map(
      ({ x, y, shape }): Piece => ({ kind: "force", name, path: forcePath(post), x, y, shape }),
    ),
  );
  const labels = (file.map?.labels ?? []).map(
    ({ name, at: [x, y] }, index): Piece => ({
      kind: "label",
      name,
      path: ["map", "labels", index],
      x,
      y,
      shape: block(1),
    }),
  );
  const structures = sitedStructures(file).flatMap(({ path, entry }): Piece[] =>
    entry.at
      ? [{ kind: "structure", name: entry.name, path, x: entry.at[0], y: entry.at[1], shape: block(...sizeOf(entry)) }]
      : [],
  );
  return [...forces, ...labels, ...structures.sort((a, b) => a.shape.w * a.shape.h - b.shape.w * b.shape.h)];
}

export function pieceAt(pieces: readonly Piece[], at: Square): Piece | undefined {
  return pieces.find((piece) => squaresOf(piece).includes(at));
}

/** A piece moved by so many squares, and kept on the map. */
export function shifted(piece: Piece, dx: number, dy: number, { width, height }: BattleMap): Piece {
  const within = (at: number, most: number): number => Math.max(0, Math.min(most, at));
  return { ...piece, x: within(piece.x + dx, width - piece.shape.w), y: within(piece.y + dy, height - piece.shape.h) };
}

/** Puts a piece where it has been moved to, unless a force cannot stand there. */
export function putDown({ file, units, begun, problems, change }: Desk, { kind, path, x, y }: Piece): boolean {
  const edits: Edit[] = [{ set: [...path, "at"], to: [x, y] }];
  if (kind === "force") {
    const moved = structuredClone(file);
    for (const { post, entry } of postedForces(moved)) {
      const [unit, another] = units.get(entry.name) ?? [];
      if (forcePath(post).join() === path.join()) entry.at = [x, y];
      else if (entry.at === undefined && unit && !another && !begun) {
        // The rest of the line would close up behind it, so each is told to stay where it is.
        entry.at = [unit.x, unit.y];
        edits.push({ set: [...forcePath(post), "at"], to: entry.at });
      }
    }
    const known = new Set(problems.map(({ cause }) => cause));
    const refusal = problemsOf(moved).find(({ path: at, cause }) => at?.at(-1) === "at" && !known.has(cause));
    if (refusal) {
      toast(refusal.cause, { problem: true });
      return false;
    }
  }
  change(edits);
  return true;
}
