import { type FormEvent, type ReactElement, useId, useState } from "react";
import { LIMITS } from "../../problems/limits.ts";
import { Button, Dialog, TextField } from "../kit/index.ts";
import { messageOf } from "../store/document.ts";

export function RenameDialog(props: {
  readonly title: string;
  readonly onRename: (title: string) => Promise<void>;
  readonly onClose: () => void;
}): ReactElement {
  const { onRename, onClose } = props;
  const [title, setTitle] = useState(props.title);
  const [problem, setProblem] = useState<string | null>(null);
  const form = useId();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onRename(title.trim()).then(onClose, (error) => setProblem(messageOf(error)));
  };
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button look="main" type="submit" form={form} disabled={title.trim() === ""}>
        Rename
      </Button>
    </>
  );
  return (
    <Dialog title="Rename" onClose={onClose} footer={footer}>
      <form id={form} onSubmit={submit}>
        <TextField label="Name" value={title} onChange={setTitle} problem={problem} maxLength={LIMITS.nameLength} />
      </form>
    </Dialog>
  );
}
