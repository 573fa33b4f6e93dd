import type { ReactElement } from "react";
import { useBattle } from "../store/use-battle.ts";
import { HistoryChart } from "./history-chart.tsx";
import { OddsSection } from "./odds-bar.tsx";
import { useForecast } from "./use-forecast.ts";
import { useHistory } from "./use-history.ts";

/** The odds of the open battle as it stands, and how they have moved. */
export function LiveOdds(): ReactElement {
  const { game, state } = useBattle();
  const odds = useForecast(state);
  const moments = useHistory(game, odds);
  return (
    <OddsSection odds={odds}>
      {game && odds.value && <HistoryChart game={game} forecast={odds.value} moments={moments} />}
    </OddsSection>
  );
}
