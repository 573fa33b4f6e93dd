import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { type Placed, placedOn, type Square, square, squaresOf, xOf, yOf } from "../../../field/shape.ts";
import type { BattleMap } from "../../../field/terrain.ts";
import type { Bounds } from "../../../render/map/outline.ts";
import { sceneOf } from "../../../render/map/scene.ts";
import { toast, useHotkeys } from "../../kit/index.ts";
import { type MapHandle, MapView } from "../../map/map-view.tsx";
import type { Drag } from "../../map/use-pointers.ts";
import { aimAt, inGroup, placeOf, standingAt, wantsPointing } from "../orders/plan.ts";
import type { SeatProps } from "../seat.ts";
import { Ghost, Marks, PlanArrows } from "./marks.tsx";
import { Preview } from "./preview.tsx";
import { Reach } from "./reach.tsx";
import { Declared, Trail } from "./trail.tsx";
import type { Aiming } from "./use-aim.ts";

export function Battlefield({
  seat,
  aiming,
  map,
}: SeatProps & { readonly aiming: Aiming; readonly map: BattleMap }): ReactElement {
  const { game, battle, hand, conduct } = seat;
  const { force, armed, offers, placing } = hand;
  const { aim, plan } = aiming;
  const view = useRef<MapHandle>(null);
  const [carried, carry] = useState<Placed | null>(null);
  const scene = useMemo(() => ({ ...sceneOf(battle), map }), [battle, map]);
  const ringed = useMemo(() => (hand.group.length > 0 ? hand.group : [battle.active]), [hand.group, battle]);
  const moves = useMemo(
    () => (placing !== null ? [] : armed === null ? inGroup(offers, "move") : [armed]),
    [armed, offers, placing],
  );

  // The keyboard goes to the map whenever a square is wanted, and whenever an arrow key has nothing else to do.
  useEffect(() => {
    if (placing !== null || (armed !== null && wantsPointing(armed))) view.current?.focus();
  }, [armed, placing]);
  const start = (): void => view.current?.focus(force === null ? undefined : square(force.x, force.y));
  useHotkeys({ arrowleft: start, arrowright: start, arrowup: start, arrowdown: start });

  /** A counter that is dragged makes a move if it can, and is otherwise put there by the GM's word. */
  const onDrag = (from: Square): Drag | null => {
    const dragged = battle.forces[aimAt(battle, from).target ?? -1];
    if (dragged === undefined || battle.outcome !== null || conduct.asking !== null) return null;
    const corner = (to: Square): Square =>
      square(Math.max(0, dragged.x + xOf(to) - xOf(from)), Math.max(0, dragged.y + yOf(to) - yOf(from)));
    return {
      move: (to) => carry(standingAt(dragged, corner(to))),
      end: (to) => {
        carry(null);
        if (to === null || to === from) return;
        const at = corner(to);
        const onto = aimAt(battle, to);
        const own = dragged === force;
        const move = own
          ? moves.flatMap(({ options }) => options).find((option) => option.at === at && option.target === undefined)
          : undefined;
        if (own && onto.target !== undefined && onto.target !== dragged.id)
          aiming.press(onto, { adding: false, by: "mouse" });
        else if (move !== undefined) conduct.give(move.order);
        else {
          const before = game.steps.length;
          conduct.give({ type: "place", force: dragged.id, at });
          if (battle.round > 0 && game.steps.length > before)
            toast(`${dragged.plan.name}: placed by the GM's ruling, with no move spent.`);
        }
      },
    };
  };

  const placed = placing === null || aim?.at === undefined ? carried : standingAt(battle.force(placing), aim.at);
  const aimed = aim && (aim.target ?? aim.structure) !== undefined ? placeOf(battle, aim) : undefined;
  const watched =
    (aim?.at === undefined ? aimed : undefined) ??
    battle.forces[hand.inspected ?? force?.id ?? battle.active] ??
    (battle.outcome && battle.forces.find(({ present }) => present));
  return (
    <MapView
      ref={view}
      scene={scene}
      opening="forces"
      active={ringed}
      follow={watched}
      scale={battle.system.scale(battle.options)}
      cursor={
        carried ? "grabbing" : plan && aimed ? "crosshair" : plan || aim?.target !== undefined ? "pointer" : "default"
      }
      onHover={(at) => aiming.point(at === null ? null : aimAt(battle, at))}
      onPress={(at, press) => aiming.press(aimAt(battle, at), press)}
      onDrag={onDrag}
      describe={() => (plan === null ? "" : `Enter: ${plan.offer.label}`)}
      under={
        <>
          {force && <Reach battle={battle} force={force} offers={moves} />}
          <Trail game={game} battle={battle} layer="under" />
        </>
      }
      over={
        <>
          <Trail game={game} battle={battle} layer="over" />
          <Declared battle={battle} />
          <Marks seat={seat} aiming={aiming} />
          {force && plan && carried === null && <PlanArrows battle={battle} force={force} plan={plan} />}
          {placed && <Ghost place={placed} colour="#33291a" />}
        </>
      }
      floating={({ camera: { left, top, zoom }, view: room }) => {
        const inTheWay = carried !== null || placing !== null || (plan === null && (armed !== null || aimed === force));
        if (aim === null || aimed === undefined || inTheWay) return null;
        const boxOf = ({ x, y, shape }: Placed): Bounds => ({
          x: left + x * zoom,
          y: top + y * zoom,
          w: shape.w * zoom,
          h: shape.h * zoom,
        });
        // The ground between the force and its aim has the arrow on it.
        const between = force === null ? [] : [placedOn([...squaresOf(force), ...squaresOf(aimed)])];
        const others = [...scene.counters, ...between].map(boxOf);
        return <Preview {...{ seat, aim, plan }} among={{ room, beside: boxOf(aimed), others }} />;
      }}
    />
  );
}
