import type { ReactElement, ReactNode } from "react";
import type { Forecast } from "../../forecast/report.ts";
import { percent, plusMinus } from "../../forecast/words.ts";
import { counted } from "../../problems/words.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { classes, SideBadge } from "../kit/index.ts";
import css from "./odds.module.css";
import { bannerOf } from "./use-forecast.ts";
import type { Working } from "./use-work.ts";

/** Draws rarer than this are left to the Forecast screen. */
const NOTABLE = 0.005;

/** Every team's share of one bar. Every other one is hatched, so that they differ by more than colour. */
export function OddsBar({ forecast, tall }: { readonly forecast: Forecast; readonly tall?: boolean }): ReactElement {
  const parts = forecast.teams.map(({ name, win }, team) => (
    <span
      key={name}
      hidden={win === 0}
      className={classes(team % 2 === 1 && css.hatched)}
      style={{ flexGrow: 100 * win, backgroundColor: liveryOf(bannerOf(forecast, team)).bar }}
    />
  ));
  return (
    <div className={classes(css.bar, tall && css.tall)} aria-hidden="true">
      {parts[0]}
      {forecast.draw > 0 && <span style={{ flexGrow: 100 * forecast.draw, backgroundColor: "var(--lifted)" }} />}
      {parts.slice(1)}
    </div>
  );
}

export function sharpness({ margin, trials }: Forecast): string {
  return margin === 0 ? "The battle is over" : `${plusMinus(margin)} · ${counted(trials, "battle")}`;
}

/** The heading, figures and bar that the Table and Muster share, with whatever goes beneath. */
export function OddsSection(props: {
  readonly odds: Working<Forecast>;
  readonly title?: string;
  readonly children?: ReactNode;
}): ReactElement {
  const { odds, title = "Live odds", children } = props;
  const { value: forecast, stale, done, problem } = odds;
  return (
    <section
      className={css.section}
      aria-label={title}
      data-margin={stale ? undefined : forecast?.margin}
      data-done={done}
    >
      <div className="row spread">
        <h2 className="eyebrow">{title}</h2>
        <span className="caption clipped">
          {forecast && !stale ? sharpness(forecast) : problem ? "" : "Fighting it out…"}
        </span>
      </div>
      {problem && <p className="problem">{problem}</p>}
      {forecast === null ? (
        !problem && <div className={css.waiting} />
      ) : (
        <div className={classes(css.section, stale && css.stale)}>
          <ul className={css.teams} data-pair={forecast.teams.length === 2}>
            {forecast.teams.map(({ name, win }, team) => (
              <li key={name}>
                <SideBadge side={bannerOf(forecast, team)} />
                <b style={{ color: liveryOf(bannerOf(forecast, team)).text }}>{percent(win, 0)}</b>
                <span className="clipped" title={name}>
                  {name}
                </span>
              </li>
            ))}
          </ul>
          <OddsBar forecast={forecast} />
          {forecast.draw >= NOTABLE && (
            <p className={classes("caption", css.draw)}>A draw {percent(forecast.draw, 0)}</p>
          )}
        </div>
      )}
      {children}
    </section>
  );
}
