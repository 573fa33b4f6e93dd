import { useEffect, useEffectEvent, useState } from "react";
import type { BattleState } from "../../../battle/battle.ts";
import type { BattleEvent } from "../../../battle/events.ts";
import type { Order } from "../../../battle/orders.ts";
import { NOBODY } from "../../../dice/roller.ts";
import type { Game, Question } from "../../../play/game.ts";
import { type Stakes, stakesOf } from "../../../play/stakes.ts";
import { toast } from "../../kit/index.ts";
import type { OpenBattle } from "../../store/use-battle.ts";
import { automatic, type Intent, inTurn, obeying, oneAfterAnother, type Run } from "./runs.ts";
import { NO_ORDERS, useQueued } from "./use-queued.ts";

/** `watched` rests after each order that shows something, and asks only for dice. `hurried` asks for nothing. */
type Pace = "at once" | "watched" | "hurried";

interface Job {
  readonly run: Run;
  readonly pace: Pace;
  /** The order that stopped to ask, and the answers so far. */
  readonly order?: Order;
  readonly answers?: readonly (number | null)[];
  /** The app rolls what is left of this order. */
  readonly rollRest?: boolean;
}

export interface Asking {
  readonly question: Question;
  readonly stakes: Stakes | null;
  /** What has happened in the order so far. */
  readonly events: readonly BattleEvent[];
  /** Tells it from the question before. */
  readonly key: string;
}

/** Work that waits for an answer or for its next beat. It lapses if the battle is changed under it, as by undo. */
interface Waiting {
  readonly job: Job;
  readonly state: BattleState;
  readonly asking: Asking | null;
}

export interface Conduct {
  readonly asking: Asking | null;
  /** A round or the whole battle is being played out. */
  readonly playing: boolean;
  /** It is the turn of an automatic side, or of a force with orders waiting. */
  readonly due: boolean;
  /** Those turns wait for the GM's word. */
  readonly paused: boolean;
  /** Orders for forces whose turn has not come. */
  readonly waiting: ReadonlyMap<number, Intent>;
  give(...orders: Order[]): void;
  run(run: Run): void;
  /** Each force carries out its intent now, or when its turn comes. */
  tell(intents: ReadonlyMap<number, Intent>): void;
  answer(answer: number | null, rollRest?: boolean): void;
  step(): void;
  playRound(): void;
  finish(): void;
  /** Drops a question, and halts whatever is playing. */
  stop(): void;
  resume(): void;
}

const BEAT_MS = 650;
const SLICE_MS = 40;

/** Gives orders to the game: asks for the dice and choices that they need, and plays the automatic sides. */
export function useConduct(open: OpenBattle, game: Game, resting: boolean): Conduct {
  const { settings } = open;
  const { state } = game;
  const [held, hold] = useState<Waiting | null>(null);
  const [halted, setHalted] = useState(false);
  const [told, setTold] = useQueued(open.id, game);
  const pending = held?.state === state ? held : null;
  // After an undo nothing plays by itself, or it would at once do again what was undone.
  const paused = halted || game.canRedo;
  if (game.canRedo && told.size > 0) setTold(NO_ORDERS);

  const commands = state.setup.sides.map((_, side) => side).filter((side) => !settings.automatic.includes(side));
  const isAutomatic = ({ state: { active, forces, round, outcome } }: Game): boolean =>
    outcome === null &&
    round > 0 &&
    (active === NOBODY ? commands.length === 0 : !commands.includes(forces[active]?.side ?? NOBODY));
  const intent = state.outcome === null ? told.get(state.active) : undefined;
  const due = intent !== undefined || isAutomatic(game);

  const work = (job: Job): void =>
    open.play((now) => {
      const { run, pace } = job;
      const deadline = performance.now() + SLICE_MS;
      let order = job.order ?? run(now);
      let { answers = [], rollRest = false } = job;
      hold(null);
      while (order !== null) {
        const table =
          pace === "hurried" ? {} : { rolls: settings.rolls, commands: pace === "watched" ? [] : commands, answers };
        const result = now.give(order, table);
        if (result.kind === "refused") {
          setHalted(due);
          return toast(result.reason, { problem: true });
        }
        if (result.kind === "asks") {
          const { question, events } = result;
          if (rollRest && question.kind === "roll") {
            answers = [...answers, null];
            continue;
          }
          const stakes = question.kind === "roll" ? stakesOf(now.state, order, table, question) : null;
          const asking = { question, stakes, events, key: `${now.lines.length} ${answers.length}` };
          return hold({ job: { run, pace, order, answers }, state: now.state, asking });
        }
        const rests =
          pace === "watched" ? result.step.events.length > 0 : pace === "hurried" && performance.now() > deadline;
        if (rests && now.state.outcome === null) return hold({ job: { run, pace }, state: now.state, asking: null });
        [order, answers, rollRest] = [run(now), [], false];
      }
    });

  const start = (run: Run, pace: Pace = "at once"): void => {
    if (pending?.asking) toast("Answer the question first, or cancel it.");
    else work({ run, pace });
  };
  /** An automatic side's orders, up to and including the first that shows something. */
  const beat = (from = game.steps.length): Run =>
    automatic((now) => isAutomatic(now) && (now.steps.length === from || now.steps.at(-1)?.events.length === 0));
  const playDue = (): void => {
    if (intent === undefined) start(beat());
    else {
      setTold(new Map([...told].filter(([id]) => id !== state.active)));
      start(obeying(state.active, intent));
    }
  };

  const onBeat = useEffectEvent(() => (pending === null ? playDue() : work(pending.job)));
  const going = !resting && (pending === null ? due && !paused : pending.asking === null);
  const delay = pending?.job.pace === "hurried" || game.steps.at(-1)?.events.length === 0 ? 0 : BEAT_MS;
  useEffect(() => {
    if (!going || state.outcome !== null) return;
    const timer = setTimeout(onBeat, delay);
    return () => clearTimeout(timer);
  }, [going, delay, state]);

  return {
    asking: pending?.asking ?? null,
    playing: pending !== null && pending.job.pace !== "at once",
    due,
    paused,
    waiting: told,
    give: (...orders) => start(inTurn(...orders)),
    run: start,
    tell: (intents) => {
      const awaited = game.battle.system.awaiting(game.battle);
      const all = [...told, ...intents];
      setTold(new Map(all.filter(([id]) => !awaited.includes(id))));
      setHalted(false);
      start(oneAfterAnother([...intents].filter(([id]) => awaited.includes(id)).map(([id, own]) => obeying(id, own))));
    },
    answer: (answer, rollRest) =>
      pending && work({ ...pending.job, answers: [...(pending.job.answers ?? []), answer], rollRest }),
    step: () => start(inTurn((now) => now.automaticOrder())),
    playRound: () =>
      start(
        automatic((now) => now.state.round <= Math.max(1, state.round)),
        "watched",
      ),
    finish: () =>
      start(
        automatic(() => true),
        "hurried",
      ),
    stop: () => {
      hold(null);
      setHalted(due);
    },
    resume: () => {
      setHalted(false);
      playDue();
    },
  };
}
