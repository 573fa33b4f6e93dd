import { ArrowRight } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { type Balance, balancing } from "../../forecast/balance.ts";
import { VARIABLE_NAMES, type Variable } from "../../forecast/vary.ts";
import { balanceNote, percent } from "../../forecast/words.ts";
import { editBattleFile } from "../../muster/edit.ts";
import type { BattleFile } from "../../muster/keys.ts";
import { inSentence } from "../../play/chronicle-names.ts";
import { capitalised, counted, numeral } from "../../problems/words.ts";
import { openBattle } from "../../rules/index.ts";
import { Button, classes, Meter, NumberField, Select } from "../kit/index.ts";
import { useBattle } from "../store/use-battle.ts";
import { CurveChart } from "./curve-chart.tsx";
import { figuresToVary } from "./first-tries.ts";
import css from "./odds.module.css";
import { SEED, useWork } from "./use-work.ts";

/** The live odds go first, and a GM who is typing asks again at the next key. */
const DELAY_MS = 600;

const nameOf = (key: Variable): string => (key === "hp" ? "hit points" : VARIABLE_NAMES[key]);

function Answer({ balance }: { readonly balance: Balance }): ReactElement {
  const { now, value, key, side, low, high, verdict } = balance;
  const amount = key === "count" ? counted(value, "soldier") : `${numeral(value)} ${VARIABLE_NAMES[key]}`;
  const range = [percent(low, 0), percent(high, 0)];
  return (
    <div className="grow" role="status">
      <p className="row secondary">
        {now !== null && now !== value && (
          <>
            {numeral(now)} <ArrowRight role="img" aria-label="becomes" />
          </>
        )}
        <b className={css.value}>{amount}</b>
        {now === value && "as it is"}
      </p>
      <p className="secondary">
        {side} would win {range[0] === range[1] ? range[0] : range.join(" to ")}
        {verdict === "searching" && "…"}
      </p>
    </div>
  );
}

/** Finds the value of one of a force's figures that gives its side the odds wanted, and writes it into the file. */
export function BalanceControl(props: {
  readonly file: BattleFile;
  readonly force: string;
  /** Stands above the controls. */
  readonly children?: ReactNode;
}): ReactElement {
  const { file, force, children } = props;
  const { text, edit, mustered } = useBattle();
  const [target, setTarget] = useState(50);
  const [chosen, setChosen] = useState<Variable | null>(null);
  const side = file.sides.find(({ forces }) => forces.some(({ name }) => name === force))?.name ?? "";
  const keys = useMemo(() => (mustered ? figuresToVary(openBattle(mustered.state), force) : []), [mustered, force]);
  const key = keys.find((one) => one === chosen) ?? keys[0] ?? "hp";
  const next = keys[(keys.indexOf(key) + 1) % keys.length] ?? key;
  const ask = useMemo(
    () => () => balancing(file, { side, win: target / 100, force, key, seed: SEED }),
    [file, side, target, force, key],
  );
  const { value: balance, stale, done, share, problem } = useWork(ask, { delay: DELAY_MS });
  const note = balance && done ? balanceNote(balance) : "";
  const apply = (): void =>
    edit(editBattleFile(text, balance?.edits.map(({ path, value }) => ({ set: path, to: value })) ?? []));
  return (
    <section className={css.card} aria-label="Balance" aria-busy={!done}>
      {children}
      <div className={classes("row", css.controls)}>
        <h2>Balance to</h2>
        <NumberField
          label={`The chance that ${side} should have, in per cent`}
          hideLabel
          className={css.target}
          value={target}
          least={1}
          most={99}
          after="%"
          onChange={setTarget}
        />
        <span className="secondary">varying</span>
        <Select
          label={`The figure of ${force} to vary`}
          hideLabel
          className="grow"
          value={key}
          options={keys.map((one) => ({
            value: one,
            label: capitalised(nameOf(one)),
          }))}
          onChange={setChosen}
        />
      </div>
      <p className="caption clipped">
        The chance of {inSentence(side)}, by the {nameOf(key)} of {inSentence(force)}
      </p>
      {problem && <p className="problem">{problem}</p>}
      {balance === null ? (
        !problem && <div className={css.waiting} style={{ height: 128 }} />
      ) : (
        <div className={classes(css.section, stale && css.stale)}>
          <CurveChart balance={balance} side={file.sides.findIndex(({ name }) => name === balance.side)} />
          <div className="row">
            <Answer balance={balance} />
            <Button look="outline" disabled={!done || balance.value === balance.now} onClick={apply}>
              Apply
            </Button>
          </div>
        </div>
      )}
      {note && <p className="secondary">{note}</p>}
      {done && balance?.verdict !== "reached" && (
        <Button onClick={() => setChosen(next)}>Try {nameOf(next)} instead</Button>
      )}
      {!done && (
        <div className={css.progress}>
          <Meter share={share} colour="var(--caption)" />
        </div>
      )}
    </section>
  );
}
