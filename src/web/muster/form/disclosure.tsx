import { ChevronRight } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { classes } from "../../kit/index.ts";
import css from "./form.module.css";

/** Whether a fold is open. A problem inside opens it, and it stays open once the problem is mended. */
export function useFold(faulty: boolean, atFirst = false): readonly [boolean, () => void] {
  const [open, setOpen] = useState(atFirst || faulty);
  const [seen, setSeen] = useState(faulty);
  if (faulty !== seen) {
    setSeen(faulty);
    if (faulty) setOpen(true);
  }
  return [open, () => setOpen(!open)];
}

export function Fold(props: {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly faulty: boolean;
  readonly atFirst?: boolean;
  /** Beside the title, such as a button that removes the whole. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}): ReactElement {
  const { title, aside, faulty, atFirst, action, children } = props;
  const [open, toggle] = useFold(faulty, atFirst);
  return (
    <div className={css.fold}>
      <div className="row">
        <button type="button" className={classes(css.summary, "grow")} aria-expanded={open} data-fold onClick={toggle}>
          <ChevronRight />
          <b>{title}</b>
          <span className="caption clipped">{aside}</span>
        </button>
        {action}
      </div>
      {open && <div className={css.folded}>{children}</div>}
    </div>
  );
}
