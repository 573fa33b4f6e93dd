import { memo, type ReactElement, useEffect, useState } from "react";
import type { Game } from "../../play/game.ts";
import { describeProblem } from "../../problems/problem.ts";
import { Notice } from "../app/notice.tsx";
import { go } from "../app/route.ts";
import { Button, TopBarSlot, useHotkeys } from "../kit/index.ts";
import { LiveOdds } from "../odds/live-odds.tsx";
import { type OpenBattle, useBattle } from "../store/use-battle.ts";
import { DiceSwitch } from "./dice-switch.tsx";
import { CardDialog } from "./forces/card-dialog.tsx";
import { Commanders } from "./forces/commanders.tsx";
import { TurnList } from "./forces/turn-list.tsx";
import { KeysDialog } from "./keys-dialog.tsx";
import { OrderBar } from "./orders/order-bar.tsx";
import { useConduct } from "./orders/use-conduct.ts";
import { useHand } from "./orders/use-hand.ts";
import { PartyDialog, RulingDialog } from "./rulings/ruling-dialog.tsx";
import type { Opened, Seat } from "./seat.ts";
import { Stage } from "./stage/stage.tsx";
import { Chronicle } from "./story/chronicle.tsx";
import css from "./table.module.css";

/** A button that was clicked lets go of the focus, so that Space ends the turn and does not press it again. */
function releaseClicked({ detail }: MouseEvent): void {
  const held = document.activeElement;
  if (
    detail > 0 &&
    held instanceof HTMLElement &&
    held.matches("button, a") &&
    !held.closest("[role=dialog], [aria-haspopup]")
  )
    held.blur();
}

const Odds = memo(LiveOdds);

function Table({ open, game }: { readonly open: OpenBattle; readonly game: Game }): ReactElement {
  const { battle } = game;
  const [opened, show] = useState<Opened | null>(null);
  const conduct = useConduct(open, game, opened !== null && opened.kind !== "suggest");
  const hand = useHand(battle, conduct);
  const seat: Seat = { open, game, battle, conduct, hand, opened, show };
  useHotkeys({ "?": () => show({ kind: "keys" }) });
  useEffect(() => {
    // So does the tab that was clicked to come here.
    document.querySelector<HTMLElement>("a:focus:not(:focus-visible)")?.blur();
    document.addEventListener("click", releaseClicked);
    return () => document.removeEventListener("click", releaseClicked);
  }, []);
  return (
    <div className={css.table}>
      <TopBarSlot>
        <DiceSwitch seat={seat} />
      </TopBarSlot>
      <div className={css.forces}>
        <TurnList seat={seat} />
        <Commanders seat={seat} />
      </div>
      <Stage seat={seat} />
      <OrderBar seat={seat} />
      <div className={css.story}>
        <div className={css.odds}>
          <Odds />
        </div>
        <Chronicle seat={seat} />
      </div>
      {opened?.kind === "ruling" && <RulingDialog seat={seat} />}
      {opened?.kind === "party" && <PartyDialog seat={seat} />}
      {opened?.kind === "card" && <CardDialog seat={seat} />}
      {opened?.kind === "keys" && <KeysDialog onClose={() => show(null)} />}
    </div>
  );
}

export default function TableScreen(): ReactElement {
  const open = useBattle();
  if (open.game !== null) return <Table key={open.id} open={open} game={open.game} />;
  return (
    <Notice title="This battle is not ready to fight" detail={open.problems.map(describeProblem).join("\n")}>
      <Button look="main" onClick={() => go("muster")}>
        Go to Muster
      </Button>
    </Notice>
  );
}
