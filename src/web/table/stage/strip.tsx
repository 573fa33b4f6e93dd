import type { ReactElement, ReactNode, Ref } from "react";
import { Button, classes } from "../../kit/index.ts";
import css from "./stage.module.css";

/** A line over the field that says what the table is waiting for. */
export function Strip(props: {
  readonly title: string;
  readonly text: string;
  readonly onCancel?: () => void;
  readonly children?: ReactNode;
  readonly ref?: Ref<HTMLElement>;
}): ReactElement {
  const { title, text, onCancel, children, ref } = props;
  return (
    <section ref={ref} className={classes(css.floating, css.strip)} aria-label={title}>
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
