import { ListChecks } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { Battle } from "../../../battle/battle.ts";
import { verdictFor } from "../../../play/chronicle-names.ts";
import { counted } from "../../../problems/words.ts";
import { liveryOf } from "../../../render/map/heraldry.ts";
import { Button, classes, IconButton, useHotkeys, useSteady } from "../../kit/index.ts";
import type { Seat, SeatProps } from "../seat.ts";
import { ForceRow } from "./force-row.tsx";
import css from "./forces.module.css";
import { inTurnOrder, viewOf } from "./view.ts";

export function verdictOf({ outcome, setup }: Battle): string {
  const victor = setup.teams[outcome?.team ?? -1];
  return verdictFor(victor);
}

function momentOf({ battle, hand }: Seat): string {
  if (battle.outcome !== null) return verdictOf(battle);
  if (battle.round === 0) return battle.system.title;
  if (hand.group.length > 1) return `Orders for ${counted(hand.group.length, "force")}`;
  const force = hand.force ?? battle.forces[battle.active];
  return force === undefined
    ? `Next: ${battle.system.proceedLabel(battle).toLowerCase()}`
    : `${force.plan.name} to act`;
}

/** The round, and every force in the order that it acts. */
export function TurnList({ seat }: SeatProps): ReactElement {
  const { battle, hand, conduct, show } = seat;
  const { force, group, several } = hand;
  const views = useMemo(() => inTurnOrder(battle).map((one) => viewOf(battle, one)), [battle]);
  const onPick = useSteady(hand.pick);
  const leader = force?.id ?? battle.active;

  const pickSide = (): void =>
    hand.change({
      several: true,
      picked: [leader, ...views.filter((one) => one.present && one.side === force?.side).map(({ id }) => id)],
    });
  const pickNext = (): void => {
    const awaited = battle.round > 0 && battle.outcome === null ? battle.system.awaiting(battle) : [];
    const next = awaited[(awaited.indexOf(leader) + 1) % awaited.length];
    if (next !== undefined) hand.change({ picked: [next], armed: null });
  };
  useHotkeys({
    "shift+a": force && pickSide,
    u: pickNext,
    i: () => show({ kind: "card", force: hand.inspected ?? Math.max(0, leader) }),
  });

  return (
    <>
      <div className={css.round}>
        <div className="row spread">
          <h1 className="display clipped">{battle.round === 0 ? "Drawn up" : `Round ${battle.round}`}</h1>
          {force && (
            <IconButton
              label="Order several at once"
              icon={ListChecks}
              className={css.tiny}
              aria-pressed={several}
              onClick={() => hand.change(several ? { several: false, picked: [] } : { several: true })}
            />
          )}
        </div>
        <p className="secondary clipped" role="status">
          {momentOf(seat)}
        </p>
        {several && (
          <Button className={css.whole} onClick={pickSide}>
            Pick the whole side
          </Button>
        )}
      </div>
      <ol className={classes(css.list, "grow")} aria-label="Forces">
        {views.map((view) => (
          <ForceRow
            key={view.id}
            view={view}
            leading={view.id === leader}
            grouped={group.includes(view.id)}
            inspected={view.id === hand.inspected}
            told={conduct.waiting.get(view.id)?.words}
            onPick={onPick}
            onShow={show}
          />
        ))}
      </ol>
      {battle.field.mapped && (
        <p className={css.legend}>
          <span style={{ color: liveryOf(force?.side ?? 0).text }}>●</span> It can move here
          <span style={{ color: liveryOf(1).text }}>◇</span> Next to an enemy
        </p>
      )}
    </>
  );
}
