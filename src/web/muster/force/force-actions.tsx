import { ArrowDown, ArrowRightLeft, ArrowUp, Copy, Ellipsis, Merge, Split, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { duplicateForce, lineCounts, mergeForces } from "../../../muster/edit-forces.ts";
import { forcePath, type Post, removeForce } from "../../../muster/edit-names.ts";
import type { ForceEntry } from "../../../muster/keys.ts";
import { inSentence } from "../../../play/chronicle-names.ts";
import { Button, Dialog, Menu, Select, toast } from "../../kit/index.ts";
import { useDesk } from "../desk.ts";
import { focusAt } from "../pages.ts";
import css from "./force.module.css";
import { SplitDialog } from "./split-dialog.tsx";

interface Props {
  readonly post: Post;
  readonly entry: ForceEntry;
}

function MergeDialog(
  props: Props & { readonly others: readonly { value: number; label: string }[]; onClose(): void },
): ReactElement {
  const { post, entry, others, onClose } = props;
  const [side, index] = post;
  const { file, change, open } = useDesk();
  const [other, setOther] = useState((others.find(({ value }) => value > index) ?? others.at(-1))?.value ?? 0);
  const merge = (): void => {
    change(mergeForces(file, post, [side, other]));
    open({ kind: "force", post: [side, other < index ? index - 1 : index] });
    onClose();
  };
  return (
    <Dialog
      title={`Merge into ${inSentence(entry.name)}`}
      description="It takes in the other's soldiers, heroes, spells and notes, and keeps its own general, Drill and place."
      onClose={onClose}
      footer={
        <Button look="main" onClick={merge}>
          Merge
        </Button>
      }
    >
      <Select label="The force to take in" value={other} options={others} onChange={setOther} />
    </Dialog>
  );
}

export function ForceActions({ post, entry }: Props): ReactElement {
  const { file, change, open } = useDesk();
  const [dialog, setDialog] = useState<"split" | "merge" | null>(null);
  const [side, index] = post;
  const fellows = file.sides[side]?.forces ?? [];
  const others = fellows.flatMap(({ name, troops }, value) =>
    value !== index && troops?.length ? { value, label: name } : [],
  );
  const soldiers = lineCounts(entry).reduce((all, count) => all + count, 0);

  const moveTo = (to: Post): void => {
    change([{ move: forcePath(post), to: forcePath(to) }]);
    open({ kind: "force", post: to });
    focusAt(forcePath(to), "[aria-haspopup=menu]");
  };
  const duplicate = (): void => {
    change(duplicateForce(file, post));
    open({ kind: "force", post: [side, index + 1] }, [...forcePath([side, index + 1]), "name"]);
  };
  const remove = (): void => {
    change(removeForce(file, post));
    toast(`Deleted ${entry.name}. Undo brings it back.`);
  };
  const items = [
    {
      label: "Merge with…",
      icon: Merge,
      disabled: others.length === 0 || soldiers === 0,
      onSelect: () => setDialog("merge"),
    },
    { label: "Move up", icon: ArrowUp, apart: true, disabled: index === 0, onSelect: () => moveTo([side, index - 1]) },
    {
      label: "Move down",
      icon: ArrowDown,
      disabled: index === fellows.length - 1,
      onSelect: () => moveTo([side, index + 1]),
    },
    ...file.sides.flatMap(({ name, forces }, to) =>
      to === side
        ? []
        : { label: `Move to ${inSentence(name)}`, icon: ArrowRightLeft, onSelect: () => moveTo([to, forces.length]) },
    ),
    { label: "Delete", icon: Trash2, danger: true, apart: true, onSelect: remove },
  ];
  const close = (): void => setDialog(null);
  return (
    <div className={css.actions}>
      <Button look="quiet" icon={Split} aria-label="Split" disabled={soldiers < 2} onClick={() => setDialog("split")}>
        <span className={css.extra}>Split</span>
      </Button>
      <Button look="quiet" icon={Copy} aria-label="Duplicate" onClick={duplicate}>
        <span className={css.extra}>Duplicate</span>
      </Button>
      <Menu items={items} align="end">
        <Button look="quiet" icon={Ellipsis} aria-label="More for this force" />
      </Menu>
      {dialog === "split" && <SplitDialog post={post} entry={entry} onClose={close} />}
      {dialog === "merge" && <MergeDialog post={post} entry={entry} others={others} onClose={close} />}
    </div>
  );
}
