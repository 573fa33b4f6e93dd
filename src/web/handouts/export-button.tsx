import { Download, Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { attempt } from "../app/attempt.ts";
import { Button, IconButton } from "../kit/index.ts";
import { useBattle } from "../store/use-battle.ts";
import { ExportDialog } from "./export-dialog.tsx";
import css from "./handouts.module.css";
import { printCards } from "./making.ts";

export function ExportButton(props: { readonly look?: "quiet" | "plain"; readonly label?: string }): ReactElement {
  const { look = "quiet", label = "Export" } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} icon={Download} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** For the corner of a unit card. `force` is its id in the battle as it stands. */
export function PrintCardButton({ force }: { readonly force: number }): ReactElement {
  const { game } = useBattle();
  return (
    <IconButton
      label="Print this card"
      icon={Printer}
      className={css.onPaper}
      disabled={game === null}
      onClick={() => game && attempt(() => printCards(game, { force }))}
    />
  );
}
