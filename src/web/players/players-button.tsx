import { Monitor, MonitorCheck, MonitorX } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ExportDialog } from "../handouts/export-dialog.tsx";
import { Button } from "../kit/index.ts";
import { useSignal } from "../store/signal.ts";
import { useBattle } from "../store/use-battle.ts";
import { broadcast } from "./broadcast.ts";
import css from "./players.module.css";
import { PlayersDialog } from "./players-dialog.tsx";
import { useShowing } from "./use-showing.ts";

/** In the top bar of every screen of a battle. For as long as it is there, the players' screens follow the battle. */
export default function PlayersButton(): ReactElement {
  const open = useBattle();
  const showing = useShowing(open);
  const [dialog, setDialog] = useState<"players" | "export" | null>(null);
  useSignal(broadcast.changes);
  const status = !showing ? null : broadcast.cutOff ? "cut off" : "live";
  const close = (): void => setDialog(null);
  return (
    <>
      <Button
        className={css.button}
        icon={status === null ? Monitor : status === "live" ? MonitorCheck : MonitorX}
        data-status={status}
        title={status === null ? undefined : `The players’ screen is ${status}`}
        disabled={open.game === null && !showing}
        onClick={() => setDialog("players")}
      >
        <span className={css.label}>Players’ screen</span>
        {status && <span className="unseen">: {status}</span>}
      </Button>
      {dialog === "players" && (
        <PlayersDialog open={open} showing={showing} onExport={() => setDialog("export")} onClose={close} />
      )}
      {dialog === "export" && <ExportDialog onClose={close} />}
    </>
  );
}
