// The pages for the battle as a whole: its options, the GM's own definitions, and its file.
import { ClipboardPaste, RotateCcw } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Schema } from "../../muster/reading/shapes.ts";
import { schemas } from "../../muster/schema.ts";
import { describeProblem } from "../../problems/problem.ts";
import { listed } from "../../problems/words.ts";
import { Button, Panel } from "../kit/index.ts";
import { useBattle } from "../store/use-battle.ts";
import { useDesk } from "./desk.ts";
import { PasteDialog } from "./force/paste-dialog.tsx";
import { usualFigures } from "./force/usual.ts";
import { Keys, Value } from "./form/form.tsx";
import { LongText } from "./form/line.tsx";
import { keysOf } from "./form/shape.ts";
import { Heading } from "./heading.tsx";
import css from "./muster.module.css";

export function OptionsPage(): ReactElement {
  const { file, system, change } = useDesk();
  const { battle } = schemas(file.rules);
  const schema = keysOf(battle).options as Schema;
  const stated = Object.keys(file.options ?? {}).filter((key) => key in keysOf(schema));
  const reset = (): void =>
    change(
      stated.length === Object.keys(file.options ?? {}).length
        ? [{ set: ["options"], to: undefined }]
        : stated.map((key) => ({ set: ["options", key], to: undefined })),
    );
  return (
    <>
      <Heading title="Rule options" subtitle={system.goodFor}>
        <Button look="quiet" icon={RotateCcw} disabled={stated.length === 0} onClick={reset}>
          Defaults
        </Button>
      </Heading>
      <Panel title={system.title}>
        <Keys path={["options"]} schema={schema} explained className={css.settings} />
      </Panel>
      <Panel title="This battle">
        <Keys path={[]} schema={battle} only={["name", "turnOrder", "notes"]} explained />
      </Panel>
    </>
  );
}

export function LibraryPage(): ReactElement {
  const { file, system, change } = useDesk();
  const [pasting, setPasting] = useState(false);
  const shape = keysOf(schemas(file.rules).battle);
  const kinds = ["creatures", ...Object.keys(system.fileKeys.definitions)];
  // A creature may be based on the catalogue's of its own name.
  const usualOf = (name: string): object => {
    const { [name]: figures = {}, ...others } = file.creatures ?? {};
    return { ...usualFigures(figures, others), name };
  };
  return (
    <>
      <Heading title="Your own" subtitle={`This battle's own ${listed(kinds)}, for any force to use`}>
        <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
          Paste stat block
        </Button>
      </Heading>
      {kinds.map((kind) => (
        <Panel key={kind}>
          <Value
            path={[kind]}
            schema={shape[kind] as Schema}
            explained={kind !== "creatures"}
            usual={kind === "creatures" ? usualOf : undefined}
          />
        </Panel>
      ))}
      {pasting && (
        <PasteDialog use="library" onTake={(_, definitions) => change(definitions)} onClose={() => setPasting(false)} />
      )}
    </>
  );
}

function showLine(line: number): void {
  const area = document.querySelector<HTMLTextAreaElement>("[data-source]");
  if (area === null) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, one) => length + one.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = ((line - 1) / lines.length) * area.scrollHeight - area.clientHeight / 2;
}

/** It needs no desk, since it is all that can be shown of text that is not YAML. */
export function TextPage(): ReactElement {
  const { text, problems, edit } = useBattle();
  return (
    <div className={css.source}>
      <Heading
        title="Battle file"
        subtitle="The same battle as text. What you type is taken up when you leave the box."
      />
      <LongText
        label="The battle file's text"
        hideLabel
        data-source
        wrap="off"
        spellCheck={false}
        value={text.replaceAll("\r\n", "\n")}
        onCommit={(typed) => edit(text.includes("\r\n") ? typed.replaceAll("\n", "\r\n") : typed)}
      />
      <ul aria-live="polite">
        {problems.map((problem) => (
          <li key={describeProblem(problem) + problem.path}>
            <button type="button" className="problem" onClick={() => showLine(problem.line ?? 1)}>
              {describeProblem(problem)}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
