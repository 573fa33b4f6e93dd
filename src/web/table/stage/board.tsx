import { Castle } from "lucide-react";
import { type DOMAttributes, memo, type ReactElement, useLayoutEffect, useMemo, useRef, useState } from "react";
import { hpLeft } from "../../../battle/structures.ts";
import { liveryOf } from "../../../render/map/heraldry.ts";
import type { Bounds } from "../../../render/map/outline.ts";
import { classes, Meter, Pips, SideBadge, sameData, useSteady } from "../../kit/index.ts";
import { Facts, Tags } from "../forces/parts.tsx";
import { type ForceView, viewOf } from "../forces/view.ts";
import type { Aim } from "../orders/plan.ts";
import type { SeatProps } from "../seat.ts";
import css from "./board.module.css";
import { blowsOf, latestEvents } from "./latest.ts";
import type { Surroundings } from "./placing.ts";
import { Preview } from "./preview.tsx";
import { type Aiming, isSame } from "./use-aim.ts";

type Handlers = Pick<Aiming, "point" | "press">;

interface CardProps extends Handlers {
  readonly view: ForceView;
  readonly inHand: boolean;
  readonly aimed: boolean;
  readonly blow: string | undefined;
}

function aimedBy(aim: Aim, { point, press }: Handlers): DOMAttributes<HTMLElement> {
  return {
    onPointerMove: ({ pointerType }) => pointerType === "mouse" && point(aim),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && point(null),
    onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && point(aim),
    onClick: ({ nativeEvent, shiftKey, ctrlKey, metaKey }) => {
      const touched = nativeEvent instanceof PointerEvent && nativeEvent.pointerType === "touch";
      press(aim, { adding: shiftKey || ctrlKey || metaKey, by: touched ? "touch" : "mouse" });
    },
  };
}

const Card = memo(function Card({ view, inHand, aimed, blow, ...handlers }: CardProps): ReactElement {
  const { counter } = liveryOf(view.side);
  return (
    <button
      type="button"
      className={classes(css.card, inHand && css.inHand, !view.present && css.away)}
      data-aimed={aimed}
      data-counter={view.name}
      {...aimedBy({ target: view.id }, handlers)}
    >
      <span className="row">
        <SideBadge side={view.side} glyph={view.glyph} size={40} />
        <span className="grow">
          <b className={classes(css.name, "display")}>{view.name}</b>
          <span className="row spread">
            <span className="row">
              {view.headline} {view.present && view.pips && <Pips {...view.pips} colour={counter} />}
            </span>
            <b>{view.figure}</b>
          </span>
        </span>
      </span>
      {view.present && <Meter share={view.share} colour={counter} />}
      {view.present && <Facts facts={view.facts} />}
      <Tags inHand={inHand} view={view} now={view.turn} />
      {blow && <span className={classes(css.blow, blow === "Miss" && css.miss)}>{blow}</span>}
    </button>
  );
}, sameData);

/** A battle with no map: each side's cards in a column. */
export function Board({ seat, aiming }: SeatProps & { readonly aiming: Aiming }): ReactElement {
  const { game, battle, hand } = seat;
  const { aim, plan } = aiming;
  const { sides, structures } = battle.setup;
  const board = useRef<HTMLDivElement>(null);
  const [found, setFound] = useState<Surroundings | null>(null);
  const views = useMemo(
    () => battle.forces.filter(({ gone }) => gone !== "reformed").map((force) => viewOf(battle, force)),
    [battle],
  );
  const blows = blowsOf(latestEvents(game));
  const handlers = {
    point: useSteady((at: Aim | null) => (at === null || !isSame(aim, at)) && aiming.point(at)),
    press: useSteady(aiming.press),
  };
  useLayoutEffect(() => {
    const card = aim && board.current?.querySelector("[data-aimed=true]");
    if (!card || board.current === null) return setFound(null);
    if (!card.matches(":hover")) card.scrollIntoView({ block: "nearest" });
    const room = board.current.getBoundingClientRect();
    const boxOf = (element: Element): Bounds => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left - room.left, y: top - room.top, w: width, h: height };
    };
    setFound({ room, beside: boxOf(card), others: [...board.current.querySelectorAll("button, h2")].map(boxOf) });
  }, [aim]);

  return (
    <>
      <div ref={board} className={css.board}>
        <p className={css.title}>
          <span className="display">{battle.setup.name}</span>No map: every enemy is within reach
        </p>
        {sides.map(({ name }, side) => (
          <section key={name} className={css.side} aria-label={name}>
            <h2 className="display row" style={{ color: liveryOf(side).band }}>
              <SideBadge side={side} size={16} /> {name}
            </h2>
            <div className={css.cards}>
              {views
                .filter((view) => view.side === side)
                .map((view) => (
                  <Card
                    key={view.id}
                    view={view}
                    inHand={hand.group.includes(view.id) || (hand.force === null && view.id === battle.active)}
                    aimed={aim?.target === view.id}
                    blow={blows.get(view.id)}
                    {...handlers}
                  />
                ))}
              {structures.map(({ name: title, side: owner, hp, hardness }, structure) =>
                // A neutral one stands with the last side.
                (owner < 0 ? sides.length - 1 : owner) !== side ? null : (
                  <button
                    key={title}
                    type="button"
                    className={classes(css.card, hpLeft(battle, structure) <= 0 && css.away)}
                    data-aimed={aim?.structure === structure}
                    {...aimedBy({ structure }, handlers)}
                  >
                    <b className={classes(css.name, "display row")}>
                      <Castle /> {title}
                    </b>
                    <Meter share={hpLeft(battle, structure) / hp} colour="#54472f" />
                    {Math.ceil(hpLeft(battle, structure))} of {hp} hp · hardness {hardness}
                    {owner < 0 && " · neutral"}
                  </button>
                ),
              )}
            </div>
          </section>
        ))}
      </div>
      {aim && plan && found && <Preview {...{ seat, aim, plan }} among={found} />}
    </>
  );
}
