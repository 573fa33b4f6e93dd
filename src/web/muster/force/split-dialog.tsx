import { type ReactElement, useState } from "react";
import { evenShares, lineCounts, numberedName, splitForce, takenNames } from "../../../muster/edit-forces.ts";
import type { Post } from "../../../muster/edit-names.ts";
import type { ForceEntry } from "../../../muster/keys.ts";
import { LIMITS } from "../../../problems/limits.ts";
import { capitalised, counted, numeral } from "../../../problems/words.ts";
import { Button, Dialog, Segmented, Stepper } from "../../kit/index.ts";
import { useDesk } from "../desk.ts";
import css from "./force.module.css";

type Way = "even" | "kind" | "hand";

const MOST_LISTED = 6;

function sum(counts: readonly number[]): number {
  return counts.reduce((all, count) => all + count, 0);
}

export function SplitDialog(props: { readonly post: Post; readonly entry: ForceEntry; onClose(): void }): ReactElement {
  const { post, entry, onClose } = props;
  const { file, change } = useDesk();
  const whole = lineCounts(entry);
  const kinds = (entry.troops ?? []).map(({ name, creature }) => capitalised(name ?? creature ?? "Soldier"));
  const [way, setWay] = useState<Way>("even");
  const [many, setMany] = useState(2);
  const [detached, setDetached] = useState(() => evenShares(entry, 2)[1] ?? []);

  const shares = {
    even: () => evenShares(entry, many),
    kind: () => whole.map((_, own) => whole.map((count, line) => (line === own ? count : 0))),
    hand: () => [whole.map((count, line) => count - (detached[line] ?? 0)), detached],
  }[way]();
  const taken = takenNames(file);
  const parts = shares.map((counts, index) => ({
    name: index === 0 ? entry.name : numberedName(way === "kind" ? (kinds[index] as string) : entry.name, taken),
    counts,
  }));
  const split = (): void => {
    change(splitForce(file, post, parts));
    onClose();
  };
  const ways = [
    { value: "even", label: "Evenly" },
    ...(whole.length > 1 ? [{ value: "kind", label: "By kind" } as const] : []),
    { value: "hand", label: "By hand" },
  ] as const;
  return (
    <Dialog
      title={`Split ${entry.name}`}
      description="The first part keeps the general and the heroes. Officers like the general lead the rest."
      onClose={onClose}
      footer={
        <Button look="main" disabled={shares.some((counts) => sum(counts) === 0)} onClick={split}>
          Split
        </Button>
      }
    >
      <Segmented<Way> label="How to split it" value={way} options={ways} onChange={setWay} />
      {way === "even" && (
        <Stepper label="Parts" value={many} least={2} most={Math.min(sum(whole), LIMITS.forces)} onChange={setMany} />
      )}
      {way === "hand" &&
        kinds.map((kind, line) => (
          <div key={line} className={css.pasted}>
            <Stepper
              label={`${kind} to detach`}
              hideLabel
              value={detached[line] ?? 0}
              least={0}
              most={whole[line]}
              onChange={(count) => setDetached(detached.with(line, count))}
            />
            <span>
              of {numeral(whole[line] ?? 0)} · {kind}
            </span>
          </div>
        ))}
      <ul className="secondary">
        {parts.slice(0, MOST_LISTED).map(({ name, counts }) => (
          <li key={name} className="row spread">
            <b>{name}</b> {counted(sum(counts), "soldier")}
          </li>
        ))}
        {parts.length > MOST_LISTED && <li>And {parts.length - MOST_LISTED} more.</li>}
      </ul>
    </Dialog>
  );
}
