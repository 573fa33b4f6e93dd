import { type ComponentType, lazy } from "react";

export interface Screen {
  /** The word for it in the address. */
  readonly key: string;
  readonly label: string;
  /** The kind of document that it shows. */
  readonly kind: string;
  readonly View: ComponentType;
  load(): Promise<unknown>;
}

export function screen(
  key: string,
  label: string,
  kind: string,
  load: () => Promise<{ default: ComponentType }>,
): Screen {
  return { key, label, kind, load, View: lazy(load) };
}

/** In the order of their tabs. None is fetched until a document is open. */
export const SCREENS: readonly Screen[] = [
  // Muster, Table and Forecast show a battle, and Campaign a campaign.
  screen("muster", "Muster", "battle", () => import("../muster/muster-screen.tsx")),
  screen("table", "Table", "battle", () => import("../table/table-screen.tsx")),
  screen("forecast", "Forecast", "battle", () => import("../forecast/forecast-screen.tsx")),
  screen("campaign", "Campaign", "battle", () => import("../campaign/battle-tab.tsx")),
  screen("campaign", "Campaign", "campaign", () => import("../campaign/campaign-screen.tsx")),
];
