import { type ReactElement, useMemo, useState } from "react";
import type { BattleState } from "../../battle/battle.ts";
import type { BattleFile } from "../../muster/keys.ts";
import { systemNamed } from "../../rules/index.ts";
import { go } from "../app/route.ts";
import { Button, classes, Segmented, Select } from "../kit/index.ts";
import { BalanceControl } from "../odds/balance-control.tsx";
import { forceToVary } from "../odds/first-tries.ts";
import { useForecast } from "../odds/use-forecast.ts";
import { useBattle } from "../store/use-battle.ts";
import { Fates } from "./fates.tsx";
import css from "./forecast.module.css";
import { Length } from "./length.tsx";
import { Losses } from "./losses.tsx";
import { Matters } from "./matters.tsx";
import { Systems } from "./systems.tsx";
import { Verdict } from "./verdict.tsx";
import { Watching, watcherOf } from "./watch.tsx";

const PATIENCE_MS = 60_000;

const STARTS = [
  { value: "now", label: "From now" },
  { value: "start", label: "From the start" },
] as const;

function Balancing({ file }: { readonly file: BattleFile }): ReactElement {
  const names = file.sides.flatMap(({ forces }) => forces.map(({ name }) => name));
  const [chosen, setChosen] = useState("");
  const force = names.includes(chosen) ? chosen : (forceToVary(file) ?? "");
  const options = names.map((name) => ({ value: name, label: name }));
  return (
    <BalanceControl file={file} force={force}>
      <Select label="The force to balance" value={force} options={options} onChange={setChosen} />
    </BalanceControl>
  );
}

function Outlook(props: {
  readonly state: BattleState;
  readonly file?: BattleFile;
  readonly choice: ReactElement | false;
}): ReactElement {
  const { state, file, choice } = props;
  const { value, stale, done, problem } = useForecast(state, PATIENCE_MS);
  // A stale forecast's trial numbers and force ids belong to another battle.
  const forecast = stale ? null : value;
  const watch = useMemo(() => watcherOf(state), [state]);
  const system = systemNamed(state.setup.rules);
  const from = state.round === 0 ? "from the start" : `from round ${state.round}`;
  return (
    <Watching value={watch}>
      <div className={css.screen}>
        <div className={css.outlook} aria-busy={!done}>
          <div className={classes("row spread", css.wide)}>
            <div className="grow">
              <h1 className={classes("display clipped", css.title)}>{state.setup.name}</h1>
              <p className="secondary">
                {system.title}, {from}, with the automatic commander on every side
              </p>
            </div>
            {choice}
          </div>
          {forecast === null ? (
            <p className={problem ? "problem" : "secondary"}>{problem ?? "Fighting it out…"}</p>
          ) : (
            <>
              <Verdict forecast={forecast} />
              <Length rounds={forecast.rounds} round={system.scale(state.setup.options).round} />
              <Fates forecast={forecast} state={state} />
              <Losses forecast={forecast} state={state} />
              <Matters state={state} />
            </>
          )}
        </div>
        {file && (
          <aside className={css.aside} aria-label="Other ways to fight it">
            <Systems file={file} />
            <Balancing file={file} />
          </aside>
        )}
      </div>
    </Watching>
  );
}

export default function ForecastScreen(): ReactElement {
  const { state: now, mustered, begun, problems } = useBattle();
  const [start, setStart] = useState<"now" | "start">("now");
  const underWay = begun && now?.outcome === null;
  const state = (underWay && start === "now" ? now : mustered?.state) ?? now;
  if (state === null)
    return (
      <div className={classes("stack", css.empty)}>
        <h1 className={classes("display", css.title)}>No odds yet</h1>
        <p className="secondary">{problems[0]?.cause}</p>
        <Button look="main" onClick={() => go("muster")}>
          Finish the muster
        </Button>
      </div>
    );
  const choice = underWay && mustered !== null && (
    <Segmented label="Forecast from" value={start} options={STARTS} onChange={setStart} />
  );
  return <Outlook state={state} file={mustered?.file} choice={choice} />;
}
