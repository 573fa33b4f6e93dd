import type { ReactElement, ReactNode } from "react";
import { Button, classes } from "../../kit/index.ts";
import css from "./stage.module.css";

/** A line over the field that says what the table is waiting for. */
export function Strip(props: {
  readonly title: string;
  readonly text: string;
  readonly onCancel?: () => void;
  readonly children?: ReactNode;
}): ReactElement {
  const { title, text, onCancel, children } = props;
  return (
    <section className={classes(css.floating, css.strip)} aria-label={title}>
      <p role="status">
        <b>{title}</b> <span className="secondary">{text}</span>
      </p>
      {children}
      {onCancel && (
        <Button look="quiet" hotkey="Esc" onClick={onCancel}>
          Cancel
        </Button>
      )}
    </section>
  );
}
