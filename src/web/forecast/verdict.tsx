import { Info, Play, TriangleAlert } from "lucide-react";
import { type ReactElement, useContext } from "react";
import type { Forecast } from "../../forecast/report.ts";
import { percent } from "../../forecast/words.ts";
import { inSentence } from "../../play/chronicle-names.ts";
import { listed } from "../../problems/words.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { Button, classes, Panel, SideBadge } from "../kit/index.ts";
import { OddsBar, sharpness } from "../odds/odds-bar.tsx";
import { bannerOf } from "../odds/use-forecast.ts";
import css from "./forecast.module.css";
import { ChanceLink, Watching } from "./watch.tsx";

function Team({ forecast, team }: { readonly forecast: Forecast; readonly team: number }): ReactElement | null {
  const watch = useContext(Watching);
  const odds = forecast.teams[team];
  if (odds === undefined) return null;
  const { name, win, low, high, trial } = odds;
  const side = bannerOf(forecast, team);
  const allies = forecast.sides.filter((one) => one.team === team && one.name !== name).map((one) => one.name);
  return (
    <li className={css.team}>
      <h3 className="row display" style={{ color: liveryOf(side).text }}>
        <SideBadge side={side} size={18} />
        <span className="clipped">{name}</span>
      </h3>
      {allies.length > 0 && <p className="secondary clipped">With {listed(allies.map(inSentence))}</p>}
      <div className={classes("row wrap", css.figure)}>
        <b style={{ color: liveryOf(side).text }}>{percent(win)}</b>
        <span className="secondary">
          {percent(low)} to {percent(high)}
          <br />
          <span className="caption">95% interval</span>
        </span>
        <Button
          icon={Play}
          disabled={trial === null}
          aria-label={`Watch a win for ${name}`}
          onClick={() => trial !== null && watch(trial, `${name} wins`)}
        >
          Watch a win
        </Button>
      </div>
    </li>
  );
}

/** Who wins, and what in the rules decides it. */
export function Verdict({ forecast }: { readonly forecast: Forecast }): ReactElement {
  const { teams, draw, drawTrial, limit, misfit, surprises } = forecast;
  return (
    <Panel title="The odds" aside={sharpness(forecast)} className={css.wide}>
      <ul className={css.teams} data-pair={teams.length === 2}>
        {teams.map(({ name }, team) => (
          <Team key={name} forecast={forecast} team={team} />
        ))}
      </ul>
      <OddsBar forecast={forecast} tall />
      {draw > 0 && (
        <p className={classes("row secondary", css.draw)}>
          A draw <ChanceLink of={{ chance: draw, trial: drawTrial }} outcome="nobody wins" />
          {limit.chance > 0 && `· ${percent(limit.chance)} of battles reach the round limit`}
        </p>
      )}
      {misfit && (
        <p className={css.remark}>
          <TriangleAlert /> {misfit}
        </p>
      )}
      {surprises.map((line) => (
        <p key={line} className={css.remark}>
          <Info /> {line}
        </p>
      ))}
    </Panel>
  );
}
