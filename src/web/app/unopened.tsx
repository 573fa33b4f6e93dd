import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { InputError } from "../../problems/problem.ts";
import { DamagedSave, linesBefore } from "../../saves/lines.ts";
import { partsOf } from "../../saves/names.ts";
import { isSaveName } from "../../saves/shelf.ts";
import { Button } from "../kit/index.ts";
import { messageOf } from "../store/document.ts";
import { create, readContents, reopened } from "../store/library.ts";
import { downloadWhole } from "./actions.ts";
import { attempt } from "./attempt.ts";
import { Notice } from "./notice.tsx";
import { go } from "./route.ts";

/** The header and the first state, without which nothing can be rescued. */
const OPENING_LINES = 2;

/** Says why a document will not open, and offers what can be had from it. */
export function Unopened({ id, error }: { readonly id: string; readonly error: unknown }): ReactElement {
  const line = error instanceof InputError ? error.problems[0]?.line : undefined;
  const rescue = (upTo: number | null): void =>
    attempt(async () => {
      const { file, save = "" } = await readContents(id);
      go("open", await create(`${partsOf(id).stem} rescued`, upTo ? { save: linesBefore(save, upTo) } : { file }));
    });
  return (
    <Notice title="This file will not open" detail={messageOf(error)} advice="Nothing has been changed in it.">
      <Button onClick={() => go("", null)}>Home</Button>
      {line === undefined ? (
        <Button onClick={() => reopened.raise()}>Try again</Button>
      ) : (
        <Button icon={Download} onClick={() => attempt(() => downloadWhole(id))}>
          Download
        </Button>
      )}
      {line !== undefined && !isSaveName(id) && <Button onClick={() => rescue(null)}>Copy the muster alone</Button>}
      {error instanceof DamagedSave && error.line > OPENING_LINES && (
        <Button look="main" onClick={() => rescue(error.line)}>
          Copy what comes before line {error.line}
        </Button>
      )}
    </Notice>
  );
}
