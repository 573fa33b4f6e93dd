import { TriangleAlert, X } from "lucide-react";
import { type ReactElement, useSyncExternalStore } from "react";
import { Button } from "./button.tsx";
import { classes } from "./classes.ts";
import css from "./surfaces.module.css";

export interface ToastOptions {
  readonly problem?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

type Toast = ToastOptions & { readonly text: string };

const MOST_AT_ONCE = 3;
let shown: readonly Toast[] = [];
const listeners = new Set<() => void>();

function show(toasts: readonly Toast[]): void {
  shown = toasts;
  for (const listener of listeners) listener();
}

function dismiss(gone: Toast): void {
  show(shown.filter((one) => one !== gone));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says something for a few seconds, from anywhere. */
export function toast(text: string, options: ToastOptions = {}): void {
  const fresh = { text, ...options };
  show([...shown.filter((one) => one.text !== text), fresh].slice(-MOST_AT_ONCE));
  setTimeout(() => dismiss(fresh), options.action ? 12_000 : 3_000 + 40 * text.length);
}

/** Where toasts appear: once, at the root of the app. */
export function Toasts(): ReactElement {
  const toasts = useSyncExternalStore(subscribe, () => shown);
  return (
    <div className={classes(css.toasts, "stack")} aria-live="polite">
      {toasts.map((one) => (
        <div key={one.text} className={classes(css.toast, "row")}>
          {one.problem && <TriangleAlert />}
          <span className="grow">{one.text}</span>
          {one.action && (
            <Button
              look="outline"
              onClick={() => {
                dismiss(one);
                one.action?.run();
              }}
            >
              {one.action.label}
            </Button>
          )}
          <Button look="quiet" icon={X} aria-label="Dismiss" onClick={() => dismiss(one)} />
        </div>
      ))}
    </div>
  );
}
