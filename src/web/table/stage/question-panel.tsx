import { Dices } from "lucide-react";
import { type FormEvent, type ReactElement, useLayoutEffect, useRef, useState } from "react";
import type { RollRequest } from "../../../dice/roller.ts";
import { arithmeticToCome, Chronicler, voiceOf } from "../../../play/chronicle.ts";
import { glyphOf } from "../../../render/map/glyphs.ts";
import { Button, classes, SideBadge, TextField } from "../../kit/index.ts";
import type { Asking, Conduct } from "../orders/use-conduct.ts";
import type { SeatProps } from "../seat.ts";
import { Rolls } from "../story/line.tsx";
import css from "./stage.module.css";
import { callFor, diceOf, sumOf } from "./typed-dice.ts";

function RollForm({ roll, conduct }: { readonly roll: RollRequest; readonly conduct: Conduct }): ReactElement {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const { count, faces } = roll;
  const blank = typed.trim() === "";
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const sum = sumOf(typed, roll);
    if (blank || sum !== null) conduct.answer(sum);
    else setWrong(true);
  };
  return (
    <form className="stack" onSubmit={submit}>
      <TextField
        label={count === 1 ? "What the die shows" : "The total of the dice, or each of them"}
        inputMode="numeric"
        icon={Dices}
        placeholder={`${count} to ${count * faces}, before modifiers`}
        problem={wrong ? `${diceOf(roll)} gives ${count} to ${count * faces}. Leave out the modifiers.` : null}
        value={typed}
        onChange={setTyped}
      />
      <div className="row">
        <Button look="quiet" hotkey="Esc" onClick={conduct.stop}>
          Cancel
        </Button>
        <span className="grow" />
        <Button onClick={() => conduct.answer(null, true)}>Roll the rest</Button>
        <Button look="main" type="submit" hotkey="Enter">
          {blank ? "Roll it" : "Take it"}
        </Button>
      </div>
    </form>
  );
}

/** Asks for a roll or a choice in the middle of an order, and leaves the field in view. */
export function QuestionPanel({
  seat: { battle, conduct },
  asking,
}: SeatProps & { readonly asking: Asking }): ReactElement {
  const { question, stakes, events } = asking;
  const force = battle.forces[question.force];
  const name = force?.plan.name ?? "";
  const title = question.kind === "roll" ? callFor(name, question, stakes) : question.question;
  const sum = question.kind === "roll" && stakes && arithmeticToCome(stakes.roll);
  const sofar = new Chronicler(battle.system, voiceOf(battle)).tell(events, 0).at(-1);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>("input, [data-suggested=true]")?.focus(), []);
  return (
    <div
      ref={panel}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      className={classes(css.floating, css.question, "stack")}
      onKeyDown={({ key }) => key === "Escape" && conduct.stop()}
    >
      {sofar && (
        <div className={css.sofar}>
          {sofar.story} <b>{sofar.result}</b>
          <Rolls rolls={sofar.rolls} reasons={false} />
        </div>
      )}
      <h2 className="row" aria-live="polite">
        {force && <SideBadge side={force.side} glyph={glyphOf(force.plan)} />}
        {title}
      </h2>
      {sum && <p className="secondary">{`${diceOf(question)} ${sum}`}</p>}
      {question.kind === "roll" ? (
        <RollForm roll={question} conduct={conduct} />
      ) : (
        <div className="row wrap">
          {question.answers.map((answer, index) => (
            <Button
              key={answer}
              look={index === question.suggested ? "main" : "plain"}
              data-suggested={index === question.suggested}
              onClick={() => conduct.answer(index)}
            >
              {answer}
            </Button>
          ))}
          <Button look="quiet" hotkey="Esc" onClick={conduct.stop}>
            Cancel the order
          </Button>
        </div>
      )}
    </div>
  );
}
