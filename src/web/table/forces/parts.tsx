import type { ReactElement } from "react";
import { Chip } from "../../kit/index.ts";
import css from "./forces.module.css";
import type { ForceView } from "./view.ts";

export function Facts({ facts }: Pick<ForceView, "facts">): ReactElement {
  return (
    <span className={css.facts}>
      {facts.map(({ label, value }) => (
        <span key={`${label} ${value}`}>
          <span className="clipped">{label}</span> <b>{value}</b>
        </span>
      ))}
    </span>
  );
}

/** A force's conditions in its side's colour, then what it has left to do, or has been told. */
export function Tags(props: {
  readonly view: ForceView;
  readonly now: readonly string[];
  readonly inHand?: boolean;
}): ReactElement | null {
  const { view, now, inHand } = props;
  if (view.tags.length + now.length === 0) return null;
  return (
    <span className={css.tags}>
      {view.tags.map((tag) => (
        <Chip key={tag} side={view.side}>
          {tag}
        </Chip>
      ))}
      {now.map((words) => (
        <Chip key={words} quiet={!inHand}>
          {words}
        </Chip>
      ))}
    </span>
  );
}
