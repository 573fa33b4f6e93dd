import { Maximize, WifiOff } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { PlayersView } from "../../../play/players/view.ts";
import { Button, classes, Logo, Segmented } from "../../kit/index.ts";
import { Battlefield } from "./battlefield.tsx";
import { ForceList, Hosts } from "./forces.tsx";
import css from "./screen.module.css";
import { Tale } from "./tale.tsx";
import { type Line, useView } from "./use-view.ts";

const TABS = [
  { value: "story", label: "Chronicle" },
  { value: "forces", label: "Forces" },
] as const;

const WAITING: Readonly<Record<Line, string>> = {
  open: "Waiting for the GM to show a battle.",
  dropped: "Looking for the GM’s computer…",
  refused: "This address is no longer in use. Ask your GM for the new one.",
};

function nowWords({ round, active, forces, verdict }: PlayersView): string {
  const acting = forces.find(({ id }) => id === active);
  if (verdict !== null) return verdict;
  if (acting !== undefined) return `${acting.name} to act`;
  return round === 0 ? "The armies are drawn up" : "Orders are being given";
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

function Battle({ view, line }: { readonly view: PlayersView; readonly line: Line }): ReactElement {
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("story");
  const { name, rules, round, map } = view;
  return (
    <main className={classes(css.screen, map === null && css.mapless)} data-tab={tab}>
      <header className={css.bar}>
        <Logo />
        <div className={css.title}>
          <h1 className="display clipped">{name}</h1>
          <p className="caption clipped">{rules}</p>
        </div>
        <div className={css.now} role="status">
          {round > 0 && <b className="display">Round {round}</b>}
          <span className="clipped">{nowWords(view)}</span>
        </div>
        {document.fullscreenEnabled && (
          <Button
            look="quiet"
            icon={Maximize}
            aria-label="Full screen"
            className={css.full}
            onClick={toggleFullScreen}
          />
        )}
      </header>
      {line === "dropped" && (
        <p className={css.dropped} role="alert">
          <WifiOff /> Reconnecting…
        </p>
      )}
      <section className={css.field} aria-label="The field">
        {map === null ? <Hosts view={view} /> : <Battlefield view={view} map={map} />}
      </section>
      <Segmented className={css.tabs} label="Show" value={tab} options={TABS} onChange={setTab} />
      <ForceList view={view} />
      <Tale view={view} />
    </main>
  );
}

/** What the players look at. It is given their view, and has no way to ask for more. */
export function Screen(): ReactElement {
  const { view, line } = useView();
  if (view !== null) return <Battle view={view} line={line} />;
  return (
    <main className={css.waiting}>
      <Logo size={72} />
      <h1 className="display">Warmuster</h1>
      <p role="status">{WAITING[line]}</p>
    </main>
  );
}
