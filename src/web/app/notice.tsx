import { TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { classes } from "../kit/index.ts";
import css from "./app.module.css";

/** Stands in for a screen that cannot be shown. Its children are the ways on. */
export function Notice(props: {
  readonly title: string;
  readonly detail: string;
  readonly advice?: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <section className={classes(css.notice, "stack")} role="alert">
      <h1 className="row">
        <TriangleAlert />
        {props.title}
      </h1>
      <p className={css.detail}>{props.detail}</p>
      {props.advice && <p className="secondary">{props.advice}</p>}
      <div className="row wrap">{props.children}</div>
    </section>
  );
}

/** A strip under the top bar, for something that waits on the GM. */
export function Banner(props: {
  readonly title: string;
  readonly text: string;
  readonly children?: ReactNode;
}): ReactElement {
  return (
    <div className={classes(css.banner, "row")} role="alert">
      <TriangleAlert />
      <p className="grow">
        <b>{props.title}</b> {props.text}
      </p>
      {props.children}
    </div>
  );
}
