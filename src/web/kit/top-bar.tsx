import { Check, ChevronDown, LoaderCircle, Redo2, TriangleAlert, Undo2 } from "lucide-react";
import { createContext, type ReactElement, type ReactNode, useContext, useState } from "react";
import { createPortal } from "react-dom";
import { IconButton } from "./button.tsx";
import { classes } from "./classes.ts";
import { useHotkeys } from "./hotkeys.ts";
import { Menu, type MenuItem } from "./menu.tsx";
import css from "./top-bar.module.css";

export interface FrameProps {
  /** Where the logo leads. */
  readonly home: string;
  readonly tabs?: readonly { readonly label: string; readonly href: string; readonly current: boolean }[];
  /** The open battle or campaign, and the menu under its name. */
  readonly name?: string;
  readonly menu?: readonly MenuItem[];
  readonly saving?: "saved" | "saving" | "failed";
  /** Null where there is nothing to undo or redo. The frame binds their keys. */
  readonly history?: { readonly undo: (() => void) | null; readonly redo: (() => void) | null };
  /** At the far right, after whatever the screen puts there with `TopBarSlot`. */
  readonly actions?: ReactNode;
  /** Between the bar and the screen, such as word of a failed save. */
  readonly banner?: ReactNode;
  readonly children: ReactNode;
}

const SAVING = {
  saved: { Icon: Check, words: "Saved" },
  saving: { Icon: LoaderCircle, words: "Saving" },
  failed: { Icon: TriangleAlert, words: "Not saved" },
} as const;

const Slot = createContext<HTMLElement | null>(null);

/** Puts a screen's own controls at the right of the top bar. */
export function TopBarSlot({ children }: { readonly children: ReactNode }): ReactNode {
  const slot = useContext(Slot);
  return slot && createPortal(children, slot);
}

export function Logo({ size = 24 }: { readonly size?: number }): ReactElement {
  return (
    <svg width={size} height={size} viewBox="0 0 24 24" fill="#e2b659" aria-hidden="true">
      <path d="M12 0l1.6 2.4L12.7 4H20v1.5H4V4h7.3l-.9-1.6z" />
      <path
        fillRule="evenodd"
        d="M5.5 6.5h13V23L12 19l-6.5 4zM8.5 9v3l1 1v3.5h1.7V14h1.6v2.5h1.7V13l1-1V9h-1.5v1.3h-1.2V9h-1.6v1.3H10V9z"
      />
    </svg>
  );
}

/** The whole window: the top bar, and under it a screen that fills the rest. */
export function Frame(props: FrameProps): ReactElement {
  const { home, tabs = [], name, menu, saving, history, actions, banner, children } = props;
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  useHotkeys({ "mod+z": history?.undo, "mod+shift+z": history?.redo, "mod+y": history?.redo });
  const status = saving && SAVING[saving];
  return (
    <div className={css.frame}>
      <header className={css.bar}>
        <a href={home} className={classes(css.logo, "display")} aria-label="Warmuster: home">
          <Logo />
          <span>Warmuster</span>
        </a>
        {tabs.length > 0 && (
          <nav className={css.tabs} aria-label="Screens">
            {tabs.map(({ label, href, current }) => (
              <a key={label} href={href} aria-current={current ? "page" : undefined}>
                {label}
              </a>
            ))}
          </nav>
        )}
        {name !== undefined && menu === undefined && <span className={classes(css.name, "clipped")}>{name}</span>}
        {name !== undefined && menu !== undefined && (
          <Menu items={menu}>
            <button type="button" className={css.name}>
              <span className="clipped">{name}</span>
              <ChevronDown />
            </button>
          </Menu>
        )}
        {status && (
          <span className={css.saving} data-saving={saving}>
            <status.Icon />
            {status.words}
          </span>
        )}
        <div className={css.actions}>
          {history && (
            <div className={css.history}>
              <IconButton
                label="Undo"
                hotkey="Ctrl+Z"
                icon={Undo2}
                disabled={!history.undo}
                onClick={() => history.undo?.()}
              />
              <IconButton
                label="Redo"
                hotkey="Ctrl+Y"
                icon={Redo2}
                disabled={!history.redo}
                onClick={() => history.redo?.()}
              />
            </div>
          )}
          <div className={css.slot} ref={setSlot} />
          {actions}
        </div>
      </header>
      {banner}
      <main className={css.screen}>
        <Slot value={slot}>{children}</Slot>
      </main>
    </div>
  );
}
