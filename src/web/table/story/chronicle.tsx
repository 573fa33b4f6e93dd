import { EyeOff, PenLine, Sigma } from "lucide-react";
import { type FormEvent, Fragment, memo, type ReactElement, useState } from "react";
import { counted, numeral } from "../../../problems/words.ts";
import { glyphOf } from "../../../render/map/glyphs.ts";
import { ExportButton } from "../../handouts/export-button.tsx";
import { Button, classes, IconButton, TextField, toast, useSteady } from "../../kit/index.ts";
import type { Conduct } from "../orders/use-conduct.ts";
import type { SeatProps } from "../seat.ts";
import { Line } from "./line.tsx";
import { Scribe } from "./scribe.ts";
import css from "./story.module.css";

const LINES_AT_FIRST = 40;
const LINES_MORE = 200;

const Export = memo(ExportButton);

const NoteForm = memo(function NoteForm(props: {
  readonly busy: boolean;
  readonly give: Conduct["give"];
}): ReactElement {
  const [text, setText] = useState("");
  const [secret, setSecret] = useState(false);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (text.trim() === "") return;
    props.give({ type: "note", text: text.trim(), secret });
    if (!props.busy) setText("");
  };
  return (
    <form className={classes(css.noteForm, "row")} onSubmit={submit}>
      <TextField
        hideLabel
        className="grow"
        label="Add a line to the story"
        placeholder={secret ? "A note for your eyes only" : "Add a line to the story"}
        icon={PenLine}
        maxLength={10_000}
        value={text}
        onChange={setText}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
      <IconButton
        label="Keep the line from the players"
        icon={EyeOff}
        aria-pressed={secret}
        onClick={() => setSecret(!secret)}
      />
    </form>
  );
});

/** The story so far, newest at the foot. Only its end is drawn until more is asked for. */
export function Chronicle({ seat }: SeatProps): ReactElement {
  const { open, game, battle } = seat;
  const [scribe] = useState(() => new Scribe());
  const [most, setMost] = useState(LINES_AT_FIRST);
  const reasons = open.settings.reasons === true;
  const { entries, earlier } = scribe.latest(game, most);
  const give = useSteady(seat.conduct.give);
  const onBack = useSteady((steps: number): void => {
    const from = game.steps.length;
    open.play((now) => {
      while (now.steps.length > steps) now.undo();
    });
    const run = (): void =>
      open.play((now) => {
        while (now.steps.length < from && now.canRedo) now.redo();
      });
    toast(`Went back ${counted(from - steps, "step")}.`, { action: { label: "Redo them", run } });
  });
  const heading = (round: number): ReactElement => <h3 className={classes(css.round, "display")}>Round {round}</h3>;
  return (
    <section className={css.chronicle} aria-label="Chronicle">
      <div className={classes(css.head, "row")}>
        <h2 className="eyebrow grow">Chronicle</h2>
        <Button
          look="quiet"
          icon={Sigma}
          aria-pressed={reasons}
          onClick={() => open.setSettings({ reasons: !reasons })}
        >
          Reasons
        </Button>
        <Export />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard */}
      <div className={css.scroll} role="log" aria-label="The story so far" tabIndex={0}>
        <div className={css.lines}>
          {earlier > 0 && (
            <Button look="quiet" onClick={() => setMost(most + LINES_MORE)}>
              Show earlier lines ({numeral(earlier)})
            </Button>
          )}
          {entries.map((entry, index) => {
            const force = battle.forces[entry.event.force ?? -1];
            return (
              <Fragment key={earlier + index}>
                {entry.round > (entries[index - 1]?.round ?? 0) && heading(entry.round)}
                {/* The list of forces shows the order that initiative gave. */}
                {(reasons || entry.event.type !== "initiative") && (
                  <Line
                    entry={entry}
                    side={force?.side}
                    glyph={force && glyphOf(force.plan)}
                    reasons={reasons}
                    onBack={onBack}
                  />
                )}
              </Fragment>
            );
          })}
          {battle.round > (entries.at(-1)?.round ?? 0) && heading(battle.round)}
          {battle.round === 0 && <p className={css.waiting}>The story begins with the first round.</p>}
        </div>
      </div>
      <NoteForm busy={seat.conduct.asking !== null} give={give} />
    </section>
  );
}
