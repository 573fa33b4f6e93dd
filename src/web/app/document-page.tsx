import { lazy, type ReactElement, type ReactNode, Suspense, useEffect, useState } from "react";
import { Button, Frame, toast } from "../kit/index.ts";
import { type OpenDocument, saving } from "../store/document.ts";
import { rename, reopened } from "../store/library.ts";
import { useSignal } from "../store/signal.ts";
import { Shown, useChangesElsewhere, useOpening } from "../store/use-document.ts";
import { documentMenu } from "./actions.ts";
import { attempt } from "./attempt.ts";
import { Boundary } from "./boundary.tsx";
import { Banner } from "./notice.tsx";
import { RenameDialog } from "./rename-dialog.tsx";
import { addressOf, go, HOME } from "./route.ts";
import { SaveTrouble } from "./save-trouble.tsx";
import { SCREENS } from "./screens.ts";
import { Unopened } from "./unopened.tsx";

const PlayersButton = lazy(() => import("../players/players-button.tsx"));

/** An open battle or campaign: the top bar, and one of its screens. */
export function DocumentPage({ id, screen }: { readonly id: string; readonly screen: string }): ReactElement {
  const opening = useOpening(id);
  if (opening?.document) return <Screens key={opening.turn} document={opening.document} wanted={screen} />;
  return (
    <Frame home={HOME} banner={<SaveTrouble />}>
      {opening && <Unopened id={id} error={opening.error} />}
    </Frame>
  );
}

function catchUp(): void {
  reopened.raise();
  toast("Reloaded, since it was changed in another tab or on disk.");
}

function Screens({ document, wanted }: { readonly document: OpenDocument; readonly wanted: string }): ReactElement {
  const version = useSignal(document.changes);
  useChangesElsewhere(document, catchUp);
  const own = SCREENS.filter(({ kind }) => kind === document.kind);
  const shown = own.find(({ key }) => key === wanted) ?? own.find(({ key }) => key === document.screen) ?? own[0];
  const address = addressOf(shown?.key ?? wanted, document.id);
  useEffect(() => location.replace(address), [address]);
  useEffect(() => {
    // Fetched ahead, so that the GM can still change screens if the server stops. A failure shows when one is opened.
    const soon = setTimeout(() => Promise.allSettled(SCREENS.map(({ load }) => load())), 1500);
    return () => clearTimeout(soon);
  }, []);
  const tabs = own.map(({ key, label }) => ({ label, href: addressOf(key, document.id), current: key === shown?.key }));
  return (
    <Shown value={document}>
      <title>{`${document.title} · Warmuster`}</title>
      <DocumentFrame document={document} tabs={tabs} screen={wanted}>
        <Boundary key={shown?.key} version={version}>
          <Suspense>{shown && <shown.View />}</Suspense>
        </Boundary>
      </DocumentFrame>
    </Shown>
  );
}

function DocumentFrame(props: {
  readonly document: OpenDocument;
  readonly tabs: readonly { readonly label: string; readonly href: string; readonly current: boolean }[];
  readonly screen: string;
  readonly children: ReactNode;
}): ReactElement {
  const { document, tabs, screen, children } = props;
  const { title, status, history, query } = document;
  const [renaming, setRenaming] = useState(false);
  useSignal(saving);
  const banner = (
    <>
      <SaveTrouble />
      {query && (
        <Banner title={query.title} text={query.text}>
          {query.answers.map(({ label, choose }) => (
            <Button key={label} onClick={() => attempt(async () => go(screen, (await choose()) ?? document.id))}>
              {label}
            </Button>
          ))}
        </Banner>
      )}
    </>
  );
  return (
    <Frame
      home={HOME}
      tabs={tabs}
      name={title}
      menu={documentMenu(document, () => setRenaming(true))}
      saving={status.kind === "conflict" ? "failed" : status.kind}
      history={{ undo: history.canUndo ? document.undo : null, redo: history.canRedo ? document.redo : null }}
      actions={<Suspense>{document.kind === "battle" && <PlayersButton />}</Suspense>}
      banner={banner}
    >
      {children}
      {renaming && (
        <RenameDialog
          title={title}
          onRename={async (to) => location.replace(addressOf(screen, await rename(document, to)))}
          onClose={() => setRenaming(false)}
        />
      )}
    </Frame>
  );
}
