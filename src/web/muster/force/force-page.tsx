import { type ReactElement, useMemo, useState } from "react";
import { fitToRules, lineCounts } from "../../../muster/edit-forces.ts";
import { forcePath, type Post, renameForce } from "../../../muster/edit-names.ts";
import { type ForceEntry, forceKeys } from "../../../muster/keys.ts";
import { spellsOf } from "../../../muster/plan.ts";
import { schemas } from "../../../muster/schema.ts";
import { counted, listed } from "../../../problems/words.ts";
import { type Glyph, glyphOf } from "../../../render/map/glyphs.ts";
import { GLYPHS } from "../../../troops/glyphs.ts";
import { Button, Dialog, Panel, SideBadge } from "../../kit/index.ts";
import { problemAt, useDesk } from "../desk.ts";
import { Fold } from "../form/disclosure.tsx";
import { Keys } from "../form/form.tsx";
import { inWords } from "../form/shape.ts";
import { Heading } from "../heading.tsx";
import { marked } from "../pages.ts";
import { DrillPanel, GeneralPanel, useIdle } from "./command.tsx";
import css from "./force.module.css";
import { ForceActions } from "./force-actions.tsx";
import { Recruiter } from "./recruiter.tsx";
import { Troops } from "./troops.tsx";
import { writtenSpells } from "./usual.ts";

const ON_THE_FIELD = ["tactic", "arrives", "hidden", "at"];
const ASIDES = ["extraPerDay", "notes"];
/** The keys that every system shares, and that have no panel of their own. */
const COMPANY = Object.keys(forceKeys.shape).filter(
  (key) => ![...ON_THE_FIELD, ...ASIDES, "name", "troops", "general", "drill", "glyph", "roster"].includes(key),
);

function GlyphPicker(props: { readonly post: Post; readonly glyph: Glyph }): ReactElement {
  const { post, glyph } = props;
  const { set } = useDesk();
  const [open, setOpen] = useState(false);
  const path = [...forcePath(post), "glyph"];
  const choose = (to?: Glyph): void => {
    set(path, to);
    setOpen(false);
  };
  return (
    <div {...marked(path)}>
      <button type="button" className={css.emblem} aria-label="Change its glyph" onClick={() => setOpen(true)}>
        <SideBadge side={post[0]} glyph={glyph} size={46} />
      </button>
      {open && (
        <Dialog
          title="The glyph on its counter"
          onClose={() => setOpen(false)}
          footer={<Button onClick={() => choose()}>Go by its troops</Button>}
        >
          <div className={css.glyphs}>
            {GLYPHS.map((one) => (
              <button
                key={one}
                type="button"
                className={css.emblem}
                title={inWords(one)}
                aria-pressed={one === glyph}
                onClick={() => choose(one)}
              >
                <SideBadge side={post[0]} glyph={one} size={38} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** What is wrong with a force as a whole, and the way out if it is only too large. */
function Objection({ post }: { readonly post: Post }): ReactElement | null {
  const desk = useDesk();
  const { file, change } = desk;
  const path = forcePath(post);
  const problem = problemAt(desk, path) ?? problemAt(desk, [...path, "troops"]);
  const refit = useMemo(() => problem && fitToRules(file, file.rules), [problem, file]);
  if (!refit) return null;
  const parts = refit.divided.find((one) => one.post.join() === post.join())?.parts;
  return (
    <p className={css.objection}>
      <span className="grow">{problem}</span>
      {parts && (
        <Button look="outline" onClick={() => change(refit.edits)}>
          Divide it into {parts}
        </Button>
      )}
    </p>
  );
}

export function ForcePage({ post, entry }: { readonly post: Post; readonly entry: ForceEntry }): ReactElement {
  const desk = useDesk();
  const { file, system, battle, units, change } = desk;
  const path = forcePath(post);
  const schema = schemas(file.rules).force;
  const parts = units.get(entry.name) ?? [];
  const [unit] = parts;
  const plan = unit?.plan;
  const counts = lineCounts(entry);
  const soldiers = counted(
    counts.reduce((all, count) => all + count, 0),
    "soldier",
  );
  const strength =
    counts.length === 0
      ? "given by its figures"
      : counts.length === 1
        ? soldiers
        : `${soldiers} of ${counts.length} kinds`;
  const headline = battle && unit && system.standing(battle, unit).headline;
  const usual = {
    tactic: "auto",
    arrives: 1,
    hidden: false,
    at: file.map && unit ? [unit.x, unit.y] : undefined,
    spells: writtenSpells(spellsOf(plan?.troops ?? [])),
  };
  const byFigures = counts.length === 0;
  const idle = useIdle(unit);
  const general = <GeneralPanel force={path} general={plan?.general} />;
  const drill = (
    <DrillPanel
      force={path}
      drill={entry.drill ?? plan?.drill}
      aside={entry.drill === undefined ? "From its troops" : undefined}
    />
  );
  const own = (
    <Panel title={`Under ${system.title}`}>
      <Keys path={path} schema={schema} except={Object.keys(forceKeys.shape)} explained />
    </Panel>
  );
  return (
    <div {...marked(path)} className="stack">
      <Heading
        badge={
          <GlyphPicker
            post={post}
            glyph={glyphOf(plan ?? { name: entry.name, glyph: entry.glyph ?? null, troops: [] })}
          />
        }
        title={entry.name}
        naming={{
          label: "Name of the force",
          path: [...path, "name"],
          rename: (name) => change(renameForce(file, post, name)),
        }}
        subtitle={`${file.sides[post[0]]?.name} · ${strength}`}
      >
        <ForceActions post={post} entry={entry} />
      </Heading>
      <Objection post={post} />
      <Troops post={post} aside={parts.length > 1 ? `They form ${parts.length} units` : (headline ?? undefined)} />
      {byFigures && own}
      {!idle.general && general}
      <div className={idle.drill ? undefined : css.pair}>
        {!idle.drill && drill}
        <Panel title="On the field">
          <Keys path={path} schema={schema} only={ON_THE_FIELD} usual={usual} className={css.halves} />
        </Panel>
      </div>
      <Panel>
        <Keys path={path} schema={schema} only={COMPANY} usual={usual} />
      </Panel>
      {!byFigures && own}
      {(idle.general || idle.drill) && (
        <Panel>
          <Fold
            title={listed([...(idle.general ? ["General"] : []), ...(idle.drill ? ["Drill"] : [])])}
            aside={`Ignored under ${system.title}, and kept for other rules`}
            faulty={(["general", "drill"] as const).some(
              (key) => idle[key] && problemAt(desk, [...path, key], true) !== null,
            )}
          >
            {idle.general && general}
            {idle.drill && drill}
          </Fold>
        </Panel>
      )}
      <Panel>
        <Keys path={path} schema={schema} only={ASIDES} explained />
      </Panel>
    </div>
  );
}

/** A force that is still to be raised. It enters the file with its first troops. */
export function RecruitPage({ side }: { readonly side: number }): ReactElement {
  const { file } = useDesk();
  return (
    <>
      <Heading
        badge={<SideBadge side={side} glyph="banner" size={46} />}
        title="A new force"
        subtitle={`${file.sides[side]?.name} · choose its first troops`}
      />
      <Panel title="Troops" aside="Or both armies at once: “150 militia against 300 orcs”">
        <div {...marked(["sides", side, "forces"])}>
          <Recruiter side={side} force={null} />
        </div>
      </Panel>
    </>
  );
}
