import { Pencil } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Path } from "../../muster/faults.ts";
import { LIMITS } from "../../problems/limits.ts";
import { problemAt, useDesk } from "./desk.ts";
import css from "./muster.module.css";
import { marked } from "./pages.ts";

interface Naming {
  readonly label: string;
  readonly path: Path;
  rename(name: string): void;
}

function NameField({ name, label, path, rename }: Naming & { readonly name: string }): ReactElement {
  const problem = problemAt(useDesk(), path);
  const [draft, setDraft] = useState<string | null>(null);
  const commit = (): void => {
    if (draft?.trim() && draft.trim() !== name) rename(draft.trim());
    setDraft(null);
  };
  return (
    <div {...marked(path)}>
      <h1 className="unseen">{name}</h1>
      <label className={css.naming}>
        {/* The hidden copy of the text gives the field its width. */}
        <span className="display" data-text={draft ?? name}>
          <input
            aria-label={label}
            aria-invalid={problem !== null}
            size={1}
            maxLength={LIMITS.nameLength}
            spellCheck={false}
            value={draft ?? name}
            onChange={(event) => setDraft(event.target.value)}
            onFocus={(event) => event.target.select()}
            onBlur={commit}
            onKeyDown={({ key }) => (key === "Enter" ? commit() : key === "Escape" && setDraft(null))}
          />
        </span>
        <Pencil />
      </label>
      {problem && <p className="problem">{problem}</p>}
    </div>
  );
}

/** The top of a page. Given `naming`, its title can be typed over. Its children are the page's actions. */
export function Heading(props: {
  readonly badge?: ReactNode;
  readonly title: string;
  readonly naming?: Naming;
  readonly subtitle: ReactNode;
  readonly children?: ReactNode;
}): ReactElement {
  const { badge, title, naming, subtitle, children } = props;
  return (
    <div className={css.heading}>
      {badge}
      <div className="grow">
        {naming ? <NameField name={title} {...naming} /> : <h1 className="display">{title}</h1>}
        <p className={css.subtitle}>{subtitle}</p>
      </div>
      {children}
    </div>
  );
}
