import type { LucideIcon } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { KeyCap } from "./button.tsx";
import { classes } from "./classes.ts";
import css from "./surfaces.module.css";

export interface MenuItem {
  readonly label: string;
  readonly onSelect: () => void;
  /** A second, fainter line. */
  readonly hint?: ReactNode;
  readonly icon?: LucideIcon;
  readonly hotkey?: string;
  readonly disabled?: boolean;
  readonly danger?: boolean;
  /** Draws a line above it. */
  readonly apart?: boolean;
}

export interface MenuProps {
  /** The button that opens it. */
  readonly children: ReactElement;
  readonly items: readonly MenuItem[];
  readonly side?: "top" | "bottom";
  readonly align?: "start" | "center" | "end";
  /** For a menu that a key opens too. */
  readonly open?: boolean;
  readonly onOpenChange?: (open: boolean) => void;
  /** Where the focus goes when it closes, if not back to its button. */
  readonly onClosed?: () => void;
}

export function Menu({
  children,
  items,
  side,
  align = "start",
  open,
  onOpenChange,
  onClosed,
}: MenuProps): ReactElement {
  return (
    <Radix.Root modal={false} open={open} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={css.menu}
          {...{ side, align }}
          sideOffset={6}
          collisionPadding={8}
          loop
          onCloseAutoFocus={(event) => {
            if (onClosed === undefined) return;
            event.preventDefault();
            if (document.activeElement === document.body) onClosed();
          }}
        >
          {items.map(({ label, onSelect, hint, icon: Icon, hotkey, disabled, danger, apart }, index) => (
            <Fragment key={index}>
              {apart && <Radix.Separator className={css.rule} />}
              <Radix.Item className={classes(css.item, danger && css.danger)} disabled={disabled} onSelect={onSelect}>
                {Icon && <Icon />}
                <span className="grow">
                  {label} {hint && <small>{hint}</small>}
                </span>
                {hotkey && <KeyCap>{hotkey}</KeyCap>}
              </Radix.Item>
            </Fragment>
          ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
