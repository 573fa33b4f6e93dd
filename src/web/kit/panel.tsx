import type { ReactElement, ReactNode } from "react";
import { classes } from "./classes.ts";
import css from "./surfaces.module.css";

/** A titled card. `aside` stands at the right of the title. */
export function Panel(props: {
  readonly title?: ReactNode;
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}): ReactElement {
  const { title, aside, className, children } = props;
  return (
    <section className={classes(css.panel, className)}>
      {title && (
        <div className="row spread">
          <h2>{title}</h2>
          <div className="row secondary">{aside}</div>
        </div>
      )}
      {children}
    </section>
  );
}
