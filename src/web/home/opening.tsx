import { Upload } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { describeProblem } from "../../problems/problem.ts";
import { attempt } from "../app/attempt.ts";
import { chooseFiles } from "../app/download.ts";
import { go } from "../app/route.ts";
import { Button, classes, Dialog, toast, useHotkeys } from "../kit/index.ts";
import { messageOf } from "../store/document.ts";
import css from "./home.module.css";

/** What the GM should read before going on to a new document, if there is one. */
interface Report {
  readonly lines: readonly string[];
  readonly id: string | null;
}

async function openFiles(files: readonly File[]): Promise<Report> {
  const { importFile } = await import("./import.ts");
  const lines: string[] = [];
  let last: string | null = null;
  for (const file of files) {
    try {
      const { id, news, warnings = [] } = await importFile(file);
      if (news) toast(news);
      lines.push(...warnings.map(describeProblem));
      last = id;
    } catch (error) {
      lines.push(messageOf(error));
    }
  }
  return { lines, id: files.length === 1 ? last : null };
}

/** Whether files are being dragged over the window. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
    if (event.type === "drop") onDrop([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return over;
}

/** Gives the function that asks for files, and what must be drawn for it and for a drop. */
export function useOpening(): readonly [() => void, ReactElement] {
  const [report, setReport] = useState<Report | null>(null);
  const take = (files: Promise<File[]> | File[]): void =>
    attempt(async () => {
      const made = await openFiles(await files);
      if (made.lines.length > 0) setReport(made);
      else if (made.id !== null) go("open", made.id);
    });
  const choose = (): void => take(chooseFiles());
  const over = useDrop(take);
  useHotkeys({ "mod+o": choose });
  const close = (): void => (report?.id ? go("open", report.id) : setReport(null));
  return [
    choose,
    <>
      {over && (
        <div className={classes(css.drop, "stack")}>
          <Upload />
          Drop a battle file, save, backup, stat block or roster
        </div>
      )}
      {report && (
        <Dialog
          title={report.id === null ? "Not everything could be read" : "Opened, with notes"}
          width={600}
          onClose={close}
          footer={
            <Button look="main" onClick={close}>
              {report.id === null ? "OK" : "Go on"}
            </Button>
          }
        >
          <p className={css.report}>{report.lines.join("\n")}</p>
        </Dialog>
      )}
    </>,
  ];
}
