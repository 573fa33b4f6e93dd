// The ledger, the history, and the roll of captives and casualties.

import { NotebookPen } from "lucide-react";
import { type ReactElement, useState } from "react";
import { formatDate, formatDays } from "../../campaign/calendar.ts";
import { ledgerOf } from "../../campaign/ledger.ts";
import { itemName, tellEvents, whoIsHeld } from "../../campaign/telling.ts";
import { inSentence } from "../../play/chronicle-names.ts";
import { capitalised, numeral } from "../../problems/words.ts";
import { formatGold } from "../../troops/cost.ts";
import { Button, classes, Panel, Segmented } from "../kit/index.ts";
import css from "./books.module.css";
import { useCouncil } from "./council.ts";
import { CaptivesDialog } from "./dialogs/battle-dialogs.tsx";
import { NoteDialog, type RealmProps } from "./dialogs/realm-dialogs.tsx";

const PAGE = 100;

/** Lines under their dates, the newest first, a page at a time. */
function Dated<T extends { readonly day: number }>(props: {
  readonly title: string;
  readonly heading: readonly string[];
  readonly lines: readonly T[];
  readonly className?: string;
  readonly cells: (line: T) => ReactElement;
}): ReactElement {
  const { title, heading, lines, className, cells } = props;
  const [most, setMost] = useState(PAGE);
  const shown = lines.slice(-most).reverse();
  if (lines.length === 0) return <p className={css.none}>Nothing yet.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be reachable by the keyboard
    <section className={css.scroll} aria-label={title} tabIndex={0}>
      <table className={classes(css.table, className)}>
        <thead className={heading.length === 1 ? "unseen" : undefined}>
          <tr>
            {heading.map((word) => (
              <th key={word} scope="col">
                {word}
              </th>
            ))}
          </tr>
        </thead>
        {[...new Set(shown.map(({ day }) => day))].map((day) => (
          <tbody key={day}>
            <tr>
              <th scope="rowgroup" colSpan={heading.length}>
                {formatDate(day)}
              </th>
            </tr>
            {[...shown.entries()].flatMap(([place, line]) =>
              line.day === day ? <tr key={lines.length - place}>{cells(line)}</tr> : [],
            )}
          </tbody>
        ))}
      </table>
      {lines.length > most && (
        <Button className={css.more} onClick={() => setMost(most + 5 * PAGE)}>
          Show earlier lines ({numeral(lines.length - most)} more)
        </Button>
      )}
    </section>
  );
}

function Ledger({ realm }: RealmProps): ReactElement {
  return (
    <Dated
      title="Ledger"
      heading={["Item", "Amount", "Balance"]}
      className={css.ledger}
      lines={ledgerOf(useCouncil().campaign, realm.id)}
      cells={({ item, about, days, amount, balance }) => (
        <>
          <td>
            {itemName(item)}{" "}
            <span className={css.about}>{[about, days > 0 && formatDays(days)].filter(Boolean).join(" · ")}</span>
          </td>
          <td data-tone={item === "unpaid" ? "bad" : amount > 0 ? "good" : "plain"}>
            {amount > 0 && "+"}
            {formatGold(amount)}
          </td>
          <td className={css.balance}>{formatGold(balance)}</td>
        </>
      )}
    />
  );
}

function History(): ReactElement {
  const { campaign, state } = useCouncil();
  return (
    <Dated
      title="History"
      heading={["What happened"]}
      lines={tellEvents(state, campaign.events)}
      cells={({ text }) => <td>{text}</td>}
    />
  );
}

function Losses(): ReactElement {
  const { state, ask } = useCouncil();
  const nameOf = (force: number): string => state.forces[force]?.entry.name ?? "";
  if (state.captives.length + state.casualties.length === 0)
    return <p className={css.none}>No captives are held, and nobody of name has fallen.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
    <section className={classes(css.scroll, css.losses)} aria-label="Captives and the fallen" tabIndex={0}>
      {[...state.captives.entries()].map(([place, captives]) => (
        <div key={`held ${place}`} className="row">
          <p className="grow">
            <b>{whoIsHeld(captives)}</b>{" "}
            <span className="secondary">
              of {nameOf(captives.force)}, held by {inSentence(captives.captor)}
            </span>
          </p>
          <Button
            aria-label={`Decide on the captives of ${nameOf(captives.force)}`}
            onClick={() => ask(<CaptivesDialog captives={captives} />)}
          >
            Decide
          </Button>
        </div>
      ))}
      {[...state.casualties.entries()].reverse().map(([place, { name, role, force, fate, day }]) => (
        <div key={`fallen ${place}`} className="row">
          <p className="grow">
            <b>{name}</b>{" "}
            <span className="secondary">
              {role} of {nameOf(force)}
            </span>
          </p>
          <span className="secondary">
            {capitalised(fate)} · {formatDate(day)}
          </span>
        </div>
      ))}
    </section>
  );
}

export function Books({ realm }: RealmProps): ReactElement {
  const { state, ask } = useCouncil();
  const [book, setBook] = useState("ledger");
  const held = state.captives.length;
  const options = [
    { value: "ledger", label: "Ledger" },
    { value: "history", label: "History" },
    { value: "losses", label: `Captives and fallen${held > 0 ? ` (${held})` : ""}` },
  ];
  return (
    <Panel className={css.books}>
      <div className="row spread">
        <Segmented small label="Book" value={book} options={options} onChange={setBook} />
        <Button look="quiet" icon={NotebookPen} onClick={() => ask(<NoteDialog />)}>
          Note
        </Button>
      </div>
      {book === "ledger" ? <Ledger key={realm.id} realm={realm} /> : book === "history" ? <History /> : <Losses />}
    </Panel>
  );
}
