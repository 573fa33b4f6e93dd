import { Archive, ArchiveRestore, Database, FolderOpen, Trash2 } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { Shelved } from "../../saves/names.ts";
import { attempt } from "../app/attempt.ts";
import { download } from "../app/download.ts";
import { Button, classes } from "../kit/index.ts";
import { unsaved } from "../store/document.ts";
import { folderAt } from "../store/server-shelf.ts";
import { IS_SITE, shelf } from "../store/shelf.ts";
import { BinDialog } from "./bin-dialog.tsx";
import css from "./home.module.css";

async function whereKept(): Promise<string> {
  if (!IS_SITE) return `Your battles are files in ${await folderAt(location.origin)}`;
  const promised = await navigator.storage?.persisted();
  const risk = promised ? "Clearing its site data" : "Clearing its site data, or running short of space,";
  return `Your battles are kept in this browser, on this device. ${risk} would remove them, so keep a backup.`;
}

async function backUp(): Promise<void> {
  const files = [...unsaved].flatMap((document) => document.files.filter((file) => file.unsaved));
  const { writeBackup } = await import("../../saves/backup.ts");
  const backup = await writeBackup(shelf, new Map(files.map(({ name, text }) => [name, text])));
  download(`warmuster-backup-${new Date().toISOString().slice(0, 10)}.json`, backup);
}

/** Where the battles are, and the ways to keep them safe. */
export function Keeping(props: { readonly deleted: readonly Shelved[]; readonly onRestore: () => void }): ReactElement {
  const [place, setPlace] = useState("");
  const [binOpen, setBinOpen] = useState(false);
  useEffect(() => void whereKept().then(setPlace, () => setPlace("")), []);
  return (
    <div className={classes(css.keeping, "row wrap")}>
      {IS_SITE ? <Database /> : <FolderOpen />}
      <p className="secondary grow">{place}</p>
      {props.deleted.length > 0 && (
        <Button look="quiet" icon={Trash2} onClick={() => setBinOpen(true)}>
          Deleted ({props.deleted.length})
        </Button>
      )}
      <Button look="quiet" icon={Archive} onClick={() => attempt(backUp)}>
        Back up everything
      </Button>
      <Button look="quiet" icon={ArchiveRestore} onClick={props.onRestore}>
        Restore a backup
      </Button>
      {binOpen && <BinDialog deleted={props.deleted} onClose={() => setBinOpen(false)} />}
    </div>
  );
}
