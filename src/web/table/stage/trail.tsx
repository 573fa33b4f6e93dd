import { memo, type ReactElement } from "react";
import type { Battle } from "../../../battle/battle.ts";
import type { Game } from "../../../play/game.ts";
import { liveryOf } from "../../../render/map/heraldry.ts";
import { placeOf, standingAt } from "../orders/plan.ts";
import { Arrow, arcOf, Pill, wayOf } from "./arrow.tsx";
import { blowsOf, latestEvents } from "./latest.ts";
import css from "./stage.module.css";

/** The game changes in place, so these are drawn again when `battle` does. */
interface Props {
  readonly game: Game;
  readonly battle: Battle;
}

/** What has just happened: under the counters, the ways that were marched and shot; over them, the harm done. */
export const Trail = memo(function Trail({
  game,
  battle,
  layer,
}: Props & { readonly layer: "under" | "over" }): ReactElement {
  const events = latestEvents(game);
  if (layer === "over") {
    return (
      <g key={game.steps.length} className={css.blow}>
        {[...blowsOf(events)].map(([id, text]) => {
          const { x, y, shape } = battle.force(id);
          return (
            <Pill key={id} at={[x + shape.w / 2, y - 0.1]} text={text} fill={text === "Miss" ? "#39414e" : "#9c1f14"} />
          );
        })}
      </g>
    );
  }
  const arrows = new Map(
    events.flatMap((event) => {
      if (event.type !== "move" && event.type !== "attack") return [];
      const force = battle.force(event.force);
      const points =
        event.type === "move"
          ? wayOf(standingAt(force, event.from), event.path)
          : arcOf(force, battle.force(event.target));
      return [
        [
          String(points),
          { points, colour: liveryOf(force.side).counter, dashes: event.type === "move" ? "9 7" : "2 6" },
        ] as const,
      ];
    }),
  );
  return (
    <g>
      {[...arrows].map(([key, arrow]) => (
        <Arrow key={key} {...arrow} opacity={game.steps.at(-1)?.events.length === 0 ? 0.2 : 0.65} />
      ))}
    </g>
  );
});

/** The orders that wait to be resolved, where a system has all declare first. */
export const Declared = memo(function Declared({ battle }: Pick<Props, "battle">): ReactElement {
  return (
    <g>
      {battle.forces.map((force) => {
        const declared = force.present && battle.system.declared?.(battle, force);
        if (!declared) return null;
        const { target, structure, at, path = [] } = declared;
        const victim = placeOf(battle, { target, structure });
        const colour = liveryOf(force.side).band;
        return (
          <g key={force.id} data-declared={force.plan.name}>
            <Arrow points={wayOf(force, path)} colour={colour} opacity={0.85} />
            {victim && victim !== force && (
              <Arrow
                points={arcOf(at === undefined ? force : standingAt(force, at), victim)}
                colour={colour}
                dashes="2 6"
              />
            )}
          </g>
        );
      })}
    </g>
  );
});
