import type { ReactElement } from "react";
import { usualLength } from "../../forecast/words.ts";
import { useBattle } from "../store/use-battle.ts";
import { BalanceControl } from "./balance-control.tsx";
import { forceToVary } from "./first-tries.ts";
import { OddsSection } from "./odds-bar.tsx";
import { useForecast } from "./use-forecast.ts";

/** The odds of the battle as it is mustered, and Balance for the force of this name. */
export function MusterOdds({ force }: { readonly force: string | null }): ReactElement | null {
  const { mustered, begun } = useBattle();
  const odds = useForecast(mustered?.state ?? null);
  if (mustered === null) return null;
  const names = mustered.file.sides.flatMap(({ forces }) => forces.map(({ name }) => name));
  const varied = names.find((name) => name === force) ?? forceToVary(mustered.file);
  const { value: forecast } = odds;
  return (
    <>
      <OddsSection odds={odds} title={begun ? "Odds from the start" : "Live odds"}>
        {forecast && (
          <p className="secondary">
            Usually over in {usualLength(forecast.rounds)}. {forecast.misfit ?? forecast.surprises[0]}
          </p>
        )}
      </OddsSection>
      {varied !== undefined && <BalanceControl file={mustered.file} force={varied} />}
    </>
  );
}
