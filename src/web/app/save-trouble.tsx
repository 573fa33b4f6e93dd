import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { partsOf } from "../../saves/names.ts";
import { Button, toast } from "../kit/index.ts";
import { type OpenDocument, saving, unsaved } from "../store/document.ts";
import { contentsOf, create, reopened } from "../store/library.ts";
import { useSignal } from "../store/signal.ts";
import { downloadWhole } from "./actions.ts";
import { attempt } from "./attempt.ts";
import { Banner } from "./notice.tsx";
import { go, routeOf } from "./route.ts";

function takeTheirs(document: OpenDocument): void {
  document.abandon();
  reopened.raise();
}

async function keepBoth(document: OpenDocument): Promise<void> {
  const made = await create(`${partsOf(document.id).stem} copy`, contentsOf(document));
  document.abandon();
  const { screen, id } = routeOf(location.hash);
  if (id === document.id) go(screen, made);
  toast(`Your version is now ${made}. The other is still ${document.id}.`);
}

function Trouble({ document }: { readonly document: OpenDocument }): ReactElement | null {
  const { status, title, id } = document;
  if (!("reason" in status)) return null;
  const failed = status.kind === "failed";
  const text = failed
    ? `${status.reason} Your work is kept in this tab, and Warmuster keeps trying.`
    : "It has been changed in another tab or on disk, and nothing has been overwritten.";
  return (
    <Banner title={`“${title}” is not saved.`} text={text}>
      <Button icon={Download} onClick={() => attempt(() => downloadWhole(id))}>
        Download
      </Button>
      {failed ? (
        <Button onClick={() => document.save()}>Try now</Button>
      ) : (
        <>
          <Button onClick={() => takeTheirs(document)}>Reload and drop mine</Button>
          <Button look="outline" onClick={() => attempt(() => keepBoth(document))}>
            Keep both
          </Button>
        </>
      )}
    </Banner>
  );
}

/** Every save that has gone wrong, whichever screen is shown. */
export function SaveTrouble(): ReactElement[] {
  useSignal(saving);
  return [...unsaved].map((document) => <Trouble key={document.id} document={document} />);
}
