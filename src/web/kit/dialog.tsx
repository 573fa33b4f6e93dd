import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { classes } from "./classes.ts";
import css from "./surfaces.module.css";

export interface DialogProps {
  readonly title: string;
  readonly description?: ReactNode;
  readonly onClose: () => void;
  readonly width?: number;
  /** Its buttons, the main one last. */
  readonly footer?: ReactNode;
  readonly children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, description, onClose, width = 460, footer, children }: DialogProps): ReactElement {
  // A button that was clicked does not get the focus back, or Space would open the dialog again.
  const [opener] = useState(() => document.querySelector(":focus-visible"));
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Radix's own overlay adds a style element, which the Content-Security-Policy forbids. */}
        <div className={css.scrim} />
        <Radix.Content
          className={css.dialog}
          style={{ width }}
          {...(!description && { "aria-describedby": undefined })}
          // What was being typed is taken before the dialog goes.
          onPointerDownOutside={() => document.activeElement instanceof HTMLElement && document.activeElement.blur()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
          }}
        >
          <div className={css.heading}>
            <Radix.Title>{title}</Radix.Title>
            {description && <Radix.Description className="secondary">{description}</Radix.Description>}
          </div>
          {children && <div className={classes(css.body, "stack")}>{children}</div>}
          {footer && <div className={classes(css.footer, "row")}>{footer}</div>}
          <Button look="quiet" icon={X} aria-label="Close" className={css.close} onClick={onClose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
