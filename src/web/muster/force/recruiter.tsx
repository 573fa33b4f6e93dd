import { ClipboardPaste, Search } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useId, useMemo, useRef, useState } from "react";
import type { Edit } from "../../../muster/edit.ts";
import { forcePath } from "../../../muster/edit-names.ts";
import { Button, KeyCap, TextField, useHotkeys } from "../../kit/index.ts";
import { useDesk } from "../desk.ts";
import { focusAt } from "../pages.ts";
import css from "./force.module.css";
import { PasteDialog } from "./paste-dialog.tsx";
import { type Levy, raise, search } from "./recruiting.ts";

/** The search of the catalogue, and the way in for stat blocks. With no `force`, what is chosen becomes a new one. */
export function Recruiter({ side, force }: { readonly side: number; readonly force: number | null }): ReactElement {
  const desk = useDesk();
  const { file } = desk;
  const input = useRef<HTMLInputElement>(null);
  const list = useId();
  const [query, setQuery] = useState("");
  const [browsing, setBrowsing] = useState(false);
  const [lit, setLit] = useState(0);
  const [pasted, setPasted] = useState<string | null>(null);
  const open = browsing || force === null || query !== "";
  const finds = useMemo(() => (open ? search(file, query) : []), [open, file, query]);
  useHotkeys({ "/": () => input.current?.focus() });
  useEffect(() => {
    if (force === null) input.current?.focus();
  }, [force]);

  // A click closes the list, and not the loss of focus before it: the page would shift under the pointer.
  useEffect(() => {
    const close = ({ target }: Event): void => setBrowsing(target === input.current);
    addEventListener("click", close);
    return () => removeEventListener("click", close);
  }, []);

  const ask = (text: string): void => {
    setQuery(text);
    setLit(0);
  };
  const enlist = (levy: Levy, first: readonly Edit[] = []): void => {
    const standing = file.sides[side]?.forces ?? [];
    const post = [side, force ?? standing.length] as const;
    const troops = [...forcePath(post), "troops"];
    const own = levy[0]?.[0]?.troops?.[0]?.creature === undefined;
    desk.change([...first, ...raise(file, side, force, levy)]);
    ask("");
    setBrowsing(false);
    desk.open({ kind: "force", post });
    if (own) focusAt([...troops, standing[post[1]]?.troops?.length ?? 0, "hp"]);
    else focusAt(troops, "[role=combobox]");
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = finds[lit];
    if (event.key === "Tab") setBrowsing(false);
    if (by) {
      const next = open ? (lit + by + finds.length) % finds.length : 0;
      setBrowsing(true);
      setLit(next);
      document.getElementById(`${list}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && chosen) enlist(chosen.levy);
    else if (event.key === "Escape") {
      if (query === "" && !browsing) input.current?.blur();
      ask("");
      setBrowsing(false);
    } else return;
    event.preventDefault();
  };
  return (
    <div>
      <div className="row">
        <TextField
          ref={input}
          label="Search the catalogue"
          hideLabel
          className="grow"
          icon={Search}
          placeholder="Add troops: “300 hobgoblins”"
          role="combobox"
          aria-expanded={open}
          aria-controls={open ? list : undefined}
          aria-activedescendant={open ? `${list}-${lit}` : undefined}
          aria-keyshortcuts="/"
          spellCheck={false}
          value={query}
          onChange={ask}
          onKeyDown={onKeyDown}
          onPaste={(event) => {
            const text = event.clipboardData.getData("text");
            if (!text.trim().includes("\n")) return;
            event.preventDefault();
            setPasted(text);
          }}
          after={
            <>
              <span className={`caption ${css.extra}`}>Search the catalogue</span>
              <KeyCap>/</KeyCap>
            </>
          }
        />
        <Button icon={ClipboardPaste} onClick={() => setPasted("")}>
          Paste stat block
        </Button>
      </div>
      {open && (
        <div
          id={list}
          role="listbox"
          aria-label="Creatures"
          tabIndex={-1}
          className={css.finds}
          data-tall={force === null}
        >
          {finds.map(({ title, figures, levy }, index) => (
            // biome-ignore lint/a11y: the search field has the keyboard, and points to the option that is lit
            <div
              key={title + figures}
              id={`${list}-${index}`}
              role="option"
              aria-selected={index === lit}
              onPointerMove={() => setLit(index)}
              onClick={() => enlist(levy)}
            >
              <b>{title}</b>
              <span className="secondary clipped grow">{figures}</span>
              {index === lit && (
                <span className="row secondary" aria-hidden="true">
                  Add <KeyCap>Enter</KeyCap>
                </span>
              )}
            </div>
          ))}
        </div>
      )}
      {pasted !== null && <PasteDialog text={pasted} use="troops" onTake={enlist} onClose={() => setPasted(null)} />}
    </div>
  );
}
