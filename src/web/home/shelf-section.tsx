import { Search } from "lucide-react";
import { type ReactElement, type ReactNode, useId, useState } from "react";
import { folded, numeral } from "../../problems/words.ts";
import { documentMenu } from "../app/actions.ts";
import { RenameDialog } from "../app/rename-dialog.tsx";
import { addressOf } from "../app/route.ts";
import { Button, classes, TextField } from "../kit/index.ts";
import { open } from "../store/kinds.ts";
import { rename } from "../store/library.ts";
import { Card } from "./card.tsx";
import css from "./home.module.css";
import type { Description, Listed } from "./listing.ts";

export function Section(props: {
  readonly title: string;
  readonly note?: string;
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}): ReactElement {
  const heading = useId();
  return (
    <section className="stack" aria-labelledby={heading}>
      <div className={classes(css.heading, "row")}>
        <h2 id={heading}>{props.title}</h2>
        <p className="secondary grow">{props.note}</p>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

const FIRST_SHOWN = 8;

/** The GM's own documents of one kind. */
export function ShelfSection(props: {
  readonly title: string;
  readonly documents: readonly Listed[];
  readonly known: ReadonlyMap<string, Description>;
  readonly aside?: ReactNode;
  /** What to say when there are none. */
  readonly empty?: string;
}): ReactElement {
  const { title, documents, known, aside, empty } = props;
  const [sought, setSought] = useState("");
  const [all, setAll] = useState(false);
  const [renaming, setRenaming] = useState<string | null>(null);
  const found = documents.filter(({ id }) => {
    const about = known.get(id);
    return folded([id, about?.title, about?.caption, about?.sides].join()).includes(folded(sought));
  });
  const many = documents.length > FIRST_SHOWN;
  const search = (many || sought !== "") && (
    <TextField
      label={`Search ${title.toLowerCase()}`}
      hideLabel
      placeholder="Search"
      icon={Search}
      value={sought}
      onChange={setSought}
    />
  );
  return (
    <Section
      title={title}
      note={documents.length === 0 ? empty : numeral(documents.length)}
      aside={
        <>
          {search}
          {aside}
        </>
      }
    >
      {found.length === 0 && sought !== "" && <p className="secondary">Nothing matches “{sought}”.</p>}
      {found.length > 0 && (
        <ul className={css.grid}>
          {(all ? found : found.slice(0, FIRST_SHOWN)).map((listed) => {
            const { id } = listed;
            const about = known.get(id);
            const menu = documentMenu({ id, title: id, kind: null, ...about }, () => setRenaming(id));
            return <Card key={id} {...listed} about={about} to={addressOf("open", id)} menu={menu} />;
          })}
        </ul>
      )}
      {found.length > FIRST_SHOWN && (
        <Button className={css.all} onClick={() => setAll(!all)}>
          {all ? "Show the latest" : `Show all ${numeral(found.length)}`}
        </Button>
      )}
      {renaming !== null && (
        <RenameDialog
          title={known.get(renaming)?.title ?? ""}
          onRename={async (to) => void (await rename(await open(renaming), to))}
          onClose={() => setRenaming(null)}
        />
      )}
    </Section>
  );
}
