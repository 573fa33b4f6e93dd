import type { ReactElement } from "react";
import { ArmedStrip } from "../orders/armed-strip.tsx";
import type { SeatProps } from "../seat.ts";
import { Aftermath } from "../story/aftermath.tsx";
import { DyingStrips } from "../story/fates.tsx";
import { Battlefield } from "./battlefield.tsx";
import { Board } from "./board.tsx";
import { QuestionPanel } from "./question-panel.tsx";
import css from "./stage.module.css";
import { Strip } from "./strip.tsx";
import { SuggestPanel } from "./suggest-panel.tsx";
import { useAim } from "./use-aim.ts";

/** The map, or the board of cards, and all that floats over it. */
export function Stage({ seat }: SeatProps): ReactElement {
  const { battle, hand, conduct } = seat;
  const { map } = battle.setup;
  const aiming = useAim(seat);
  return (
    <div className={css.stage}>
      {map === null ? <Board seat={seat} aiming={aiming} /> : <Battlefield seat={seat} aiming={aiming} map={map} />}
      <div className={css.strips}>
        {battle.outcome === null && <DyingStrips seat={seat} />}
        {hand.armed && <ArmedStrip seat={seat} offer={hand.armed} onPoint={aiming.point} />}
        {hand.placing !== null && (
          <Strip
            title={`Place ${battle.force(hand.placing).plan.name}`}
            text="Choose its top left square."
            onCancel={hand.drop}
          />
        )}
      </div>
      {seat.opened?.kind === "suggest" && hand.force && <SuggestPanel seat={seat} force={hand.force} />}
      {conduct.asking && <QuestionPanel key={conduct.asking.key} seat={seat} asking={conduct.asking} />}
      {battle.outcome && <Aftermath seat={seat} />}
    </div>
  );
}
