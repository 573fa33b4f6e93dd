import type { ReactElement } from "react";
import type { BattleMap } from "../../../field/terrain.ts";
import type { PlayersView, SeenForce } from "../../../play/players/view.ts";
import { footprint } from "../../../render/map/counter.ts";
import { liveryOf } from "../../../render/map/heraldry.ts";
import { UNIT } from "../../../render/map/svg.ts";
import { sceneSeen } from "../../../render/seen.ts";
import { MapView } from "../../map/map-view.tsx";

function middle({ x, y, shape }: SeenForce): string {
  return `${(x + shape.w / 2) * UNIT} ${(y + shape.h / 2) * UNIT}`;
}

/** Who last went for whom. It is a straight line, since the players are given no paths. */
function LastBlow({ view: { lines, forces, verdict } }: { readonly view: PlayersView }): ReactElement | null {
  const blow = lines.slice(-4).findLast(({ force, target }) => force !== null && target !== null && force !== target);
  const [from, to] = [blow?.force, blow?.target].map((id) => forces.find((one) => one.id === id && one.gone === null));
  if (from === undefined || to === undefined || verdict !== null) return null;
  return (
    <g fill="none" stroke={liveryOf(from.side).counter} strokeLinecap="round" strokeLinejoin="round">
      <path d={`M${middle(from)}L${middle(to)}`} strokeWidth={4} strokeDasharray="1 10" />
      <path d={footprint(to, -0.06)} strokeWidth={3} fill="#fbf3dd88" />
    </g>
  );
}

export function Battlefield({ view, map }: { readonly view: PlayersView; readonly map: BattleMap }): ReactElement {
  const scene = sceneSeen(map, view);
  const { active, forces, name, round, scale } = view;
  const handheld = matchMedia("(pointer: coarse)").matches;
  return (
    <MapView
      // Nobody is at a television to move the map, so it is framed afresh for each round and each newcomer.
      key={handheld ? name : `${name} ${round} ${forces.length}`}
      scene={scene}
      scale={handheld ? undefined : scale}
      opening="forces"
      active={active === null ? [] : [active]}
      follow={scene.counters.find(({ id }) => id === active) ?? null}
      under={<LastBlow view={view} />}
    />
  );
}
