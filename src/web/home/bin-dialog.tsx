import { type ReactElement, useState } from "react";
import type { Shelved } from "../../saves/names.ts";
import { BIN } from "../../saves/shelf.ts";
import { attempt } from "../app/attempt.ts";
import { Button, Dialog } from "../kit/index.ts";
import { purge, restore } from "../store/library.ts";
import { ago } from "./card.tsx";

export function BinDialog(props: { readonly deleted: readonly Shelved[]; readonly onClose: () => void }): ReactElement {
  const { deleted, onClose } = props;
  const [sure, setSure] = useState(false);
  const empty = async (): Promise<void> => {
    for (const document of deleted) await purge(document);
    onClose();
  };
  const footer = deleted.length > 0 && (
    <Button look="danger" onClick={() => (sure ? attempt(empty) : setSure(true))}>
      {sure ? "Yes, remove them: this cannot be undone" : "Remove all for good…"}
    </Button>
  );
  return (
    <Dialog title="Deleted" description="These are kept until you remove them." onClose={onClose} footer={footer}>
      {deleted.length === 0 && <p className="secondary">Nothing is here.</p>}
      {deleted.map(({ id, modified }) => (
        <div key={id} className="row">
          <span className="grow clipped">{id.slice(BIN.length)}</span>
          <span className="caption">changed {ago(modified)}</span>
          <Button aria-label={`Restore ${id.slice(BIN.length)}`} onClick={() => attempt(() => restore(id))}>
            Restore
          </Button>
        </div>
      ))}
    </Dialog>
  );
}
