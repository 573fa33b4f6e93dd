import { useMemo } from "react";
import type { BattleState } from "../../battle/battle.ts";
import { forecasting } from "../../forecast/forecast.ts";
import type { Forecast } from "../../forecast/report.ts";
import { SEED, useWork, type Working } from "./use-work.ts";

/** A great battle never gets to ±0.5 in a GM's turn, and should not keep a laptop's fan going. */
const PATIENCE_MS = 8_000;

function withinTwoPoints({ margin }: Forecast): boolean {
  return margin <= 0.02;
}

/** A battle's odds: shown as soon as they are within 2 points, and then sharpened. */
export function useForecast(state: BattleState | null, patience = PATIENCE_MS): Working<Forecast> {
  const ask = useMemo(() => state && (() => forecasting(state, { seed: SEED })), [state]);
  return useWork(ask, { patience, weight: 4, worthy: withinTwoPoints });
}

/** The side whose shape and colour stand for a team. */
export function bannerOf({ sides }: Pick<Forecast, "sides">, team: number): number {
  return sides.findIndex((side) => side.team === team);
}
