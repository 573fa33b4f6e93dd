import { Play } from "lucide-react";
import { createContext, type ReactElement, type ReactNode, useContext } from "react";
import type { BattleState } from "../../battle/battle.ts";
import type { Chance } from "../../forecast/report.ts";
import { trialGame } from "../../forecast/trials.ts";
import { percent } from "../../forecast/words.ts";
import { editBattleFile } from "../../muster/edit.ts";
import { LIMITS } from "../../problems/limits.ts";
import { attempt } from "../app/attempt.ts";
import { Tooltip } from "../kit/index.ts";
import { SEED } from "../odds/use-work.ts";
import { openAsNewBattle } from "../store/use-battle.ts";
import css from "./forecast.module.css";

/** Opens a trial as a battle of its own, which plays itself at the table. `outcome` goes on from "a battle in which". */
export type Watch = (trial: number, outcome: string) => void;

export const Watching = createContext<Watch>(() => {});

export function watcherOf(state: BattleState): Watch {
  return (trial, outcome) =>
    attempt(async () => {
      const name = `${state.setup.name}: ${outcome}`.slice(0, LIMITS.nameLength);
      const setup = { ...state.setup, name, source: editBattleFile(state.setup.source, [{ set: ["name"], to: name }]) };
      const game = trialGame({ ...state, setup }, SEED, trial);
      game.playOn(() => game.canUndo);
      openAsNewBattle(game, { automatic: setup.sides.map((_, side) => side), rolls: [] });
    });
}

/** Anything that opens a battle with its outcome, if the forecast has had one. */
export function WatchLink(props: {
  readonly trial: number | null;
  readonly outcome: string;
  /** What it shows, in words. */
  readonly figure: string;
  readonly className?: string;
  readonly children: ReactNode;
}): ReactElement {
  const { trial, outcome, figure, className, children } = props;
  const watch = useContext(Watching);
  if (trial === null) return <span className={className}>{children}</span>;
  const label = `Watch a battle in which ${outcome}`;
  return (
    <Tooltip text={label}>
      <button
        type="button"
        className={className}
        aria-label={`${figure}. ${label}`}
        onClick={() => watch(trial, outcome)}
      >
        {children}
      </button>
    </Tooltip>
  );
}

export function ChanceLink({ of, outcome }: { readonly of: Chance; readonly outcome: string }): ReactElement {
  const figure = percent(of.chance, 0);
  return (
    <WatchLink trial={of.trial} outcome={outcome} figure={figure} className={css.chance}>
      {figure}
      <Play />
    </WatchLink>
  );
}
