import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { classes } from "./classes.ts";
import css from "./controls.module.css";
import { Tooltip } from "./tooltip.tsx";

export interface ButtonProps extends ComponentProps<"button"> {
  /** `main` is gold: one to a screen. */
  readonly look?: "plain" | "main" | "outline" | "quiet" | "danger";
  readonly icon?: LucideIcon;
  /** Shown as a key cap. Bind it with `useHotkeys`. */
  readonly hotkey?: string;
}

export function KeyCap({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <span aria-hidden="true">
      <kbd className={css.key}>{children}</kbd>
    </span>
  );
}

export function Button({
  look = "plain",
  icon: Icon,
  hotkey,
  className,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button type="button" className={classes(css.button, css[look], className)} aria-keyshortcuts={hotkey} {...rest}>
      {Icon && <Icon />}
      {children}
      {hotkey && <KeyCap>{hotkey}</KeyCap>}
    </button>
  );
}

/** A button that is only a picture. Its label is its tooltip. */
export function IconButton({
  label,
  hotkey,
  className,
  ...rest
}: ButtonProps & { readonly label: string; readonly icon: LucideIcon }): ReactElement {
  return (
    <Tooltip text={hotkey ? `${label} (${hotkey})` : label}>
      <Button look="quiet" aria-label={label} className={classes(css.square, className)} {...rest} />
    </Tooltip>
  );
}
