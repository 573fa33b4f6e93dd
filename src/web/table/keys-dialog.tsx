import { Fragment, type ReactElement } from "react";
import { Dialog, KeyCap } from "../kit/index.ts";
import css from "./table.module.css";

const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ["Space", "End the turn, begin the battle, or resolve the round"],
  ["N Enter", "Aim at the next target, and attack it"],
  ["M A F D R C O", "Move, attack, formation, defend, ready, cast, other orders"],
  ["← ↑ → ↓", "Move the cursor on the map; Enter chooses its square"],
  ["U", "Take up the next force that awaits orders"],
  ["Shift+A", "Give the next order to the whole side"],
  ["G P S", "A GM's ruling, the party's deeds, a suggestion"],
  ["I", "The card of the force in hand"],
  [".", "Let the automatic commander give one order"],
  ["Shift+R Shift+F", "Play out the round, or the battle"],
  ["+ − 0", "Zoom in, zoom out, fit"],
  ["Ctrl+Z Ctrl+Y", "Undo and redo"],
  ["Esc", "Cancel, or pause"],
];

export function KeysDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  return (
    <Dialog title="Keys at the table" width={600} onClose={onClose}>
      <dl className={css.keys}>
        {KEYS.map(([keys, does]) => (
          <Fragment key={keys}>
            <dt className="row">
              <span className="unseen">{keys}</span>
              {keys.split(" ").map((key) => (
                <KeyCap key={key}>{key}</KeyCap>
              ))}
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
