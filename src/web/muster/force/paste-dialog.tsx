import { type ReactElement, useMemo, useState } from "react";
import type { Edit } from "../../../muster/edit.ts";
import { numberedName } from "../../../muster/edit-forces.ts";
import { importText } from "../../../muster/import.ts";
import type { BattleFile } from "../../../muster/keys.ts";
import { alike } from "../../../muster/matching.ts";
import { sameName } from "../../../muster/names.ts";
import { LIMITS } from "../../../problems/limits.ts";
import { describeProblem, InputError, type Problem } from "../../../problems/problem.ts";
import { counted, listed } from "../../../problems/words.ts";
import type { Creature } from "../../../troops/creature.ts";
import type { CreatureFigures } from "../../../troops/figures.ts";
import { statBlockFigures } from "../../../troops/statblock/index.ts";
import { resolveTroop } from "../../../troops/troop.ts";
import { Button, Dialog, Stepper, TextArea } from "../../kit/index.ts";
import { useDesk } from "../desk.ts";
import css from "./force.module.css";
import { figuresOf, forceName, type Levy, usualCount } from "./recruiting.ts";

interface Pasted {
  /** By the names that they will have among the file's creatures. */
  readonly creatures: readonly {
    readonly key: string;
    readonly figures: CreatureFigures;
    readonly creature: Creature;
  }[];
  readonly roster: Levy;
  readonly remarks: readonly Problem[];
}

const NOTHING: Pasted = { creatures: [], roster: [], remarks: [] };
const MOST_REMARKS = 5;

function read({ creatures: own = {}, rules, sides }: BattleFile, text: string): Pasted {
  try {
    const found = importText(text, undefined, rules);
    if (found.kind === "roster") {
      const roster = found.battle.sides.map(({ forces }) => forces);
      if (roster.length <= sides.length) return { ...NOTHING, roster, remarks: found.warnings };
      throw new InputError(
        `The roster has ${roster.length} sides, and the battle has ${sides.length}. Add a side first.`,
      );
    }
    const taken = new Set(Object.keys(own).map(sameName));
    const creatures = found.blocks.map((block) => {
      const { name: _name, ...figures } = statBlockFigures(block);
      const key = alike(own[block.name], figures) ? block.name : numberedName(block.name, taken);
      return { key, figures, creature: resolveTroop(figures) };
    });
    return { ...NOTHING, creatures, remarks: found.warnings };
  } catch (error) {
    if (error instanceof InputError) return { ...NOTHING, remarks: error.problems };
    throw error;
  }
}

const PURPOSES = {
  troops: {
    action: "Add troops",
    about: "One or several, in the 3.5, Pathfinder or old-school layout; or rows from a spreadsheet.",
  },
  general: {
    action: "Make general",
    about: "The general takes the creature's level, base attack, abilities and saves.",
  },
  library: { action: "Add creatures", about: "One or several, in the 3.5, Pathfinder or old-school layout." },
} as const;

/** Reads stat blocks into the file's own creatures. `onTake` is given troops of them, and the edits that define them. */
export function PasteDialog(props: {
  readonly text?: string;
  readonly use: keyof typeof PURPOSES;
  onTake(levy: Levy, definitions: readonly Edit[]): void;
  onClose(): void;
}): ReactElement {
  const { use, onTake, onClose } = props;
  const { file, change } = useDesk();
  const [text, setText] = useState(props.text ?? "");
  const [counts, setCounts] = useState<Readonly<Record<string, number>>>({});
  const { creatures, roster, remarks } = useMemo(() => (text.trim() ? read(file, text) : NOTHING), [file, text]);
  const countOf = ({ key, creature }: Pasted["creatures"][number]): number => counts[key] ?? usualCount(creature);
  const ready =
    use === "general" ? creatures.length === 1 : creatures.length > 0 || (use === "troops" && roster.length > 0);

  const take = (): void => {
    const definitions = creatures.map(({ key, figures }) => ({ set: ["creatures", key], to: figures }));
    const forces = creatures
      .filter(countOf)
      .map((one) => ({ name: forceName(one.key, countOf(one)), troops: [{ count: countOf(one), creature: one.key }] }));
    if (forces.length + roster.length === 0) change(definitions);
    else onTake(roster.length > 0 ? roster : [forces], definitions);
    onClose();
  };
  return (
    <Dialog
      title="Paste a stat block"
      description={PURPOSES[use].about}
      width={640}
      onClose={onClose}
      footer={
        <Button look="main" disabled={!ready} onClick={take}>
          {PURPOSES[use].action}
        </Button>
      }
    >
      <TextArea label="Stat block" hideLabel rows={9} spellCheck={false} value={text} onChange={setText} />
      <div className="stack" aria-live="polite">
        {creatures.map((one) => (
          <div key={one.key} className={css.pasted}>
            {use === "troops" && (
              <Stepper
                label={`Count of ${one.key}`}
                hideLabel
                value={countOf(one)}
                least={0}
                most={LIMITS.soldiersInForce}
                onChange={(count) => setCounts({ ...counts, [one.key]: count })}
              />
            )}
            <b>{one.key}</b>
            <span className="secondary">{figuresOf(one.creature)}</span>
          </div>
        ))}
        {roster.length > 0 && (
          <p>
            A roster of{" "}
            {listed(
              roster.map(({ length }) => counted(length, "force")),
              "against",
            )}
            .
          </p>
        )}
        {use === "general" && creatures.length > 1 && (
          <p className="problem">A force has one general: paste one block.</p>
        )}
        {remarks
          .slice(0, MOST_REMARKS)
          .map(describeProblem)
          .map((remark) => (
            <p key={remark} className={ready ? "caption" : "problem"}>
              {remark}
            </p>
          ))}
        {remarks.length > MOST_REMARKS && <p className="caption">And {remarks.length - MOST_REMARKS} more.</p>}
      </div>
    </Dialog>
  );
}
