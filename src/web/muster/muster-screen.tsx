import { ArrowRight, Gavel } from "lucide-react";
import { type ReactElement, useCallback, useState } from "react";
import { go } from "../app/route.ts";
import { Button, classes, TopBarSlot, toast } from "../kit/index.ts";
import { MusterOdds } from "../odds/index.ts";
import type { OpenDocument } from "../store/document.ts";
import { useBattle } from "../store/use-battle.ts";
import { useDocument } from "../store/use-document.ts";
import { Armies } from "./armies.tsx";
import { LibraryPage, OptionsPage, TextPage } from "./battle-pages.tsx";
import { type Desk, DeskContext, deskOf, useDesk, useDraft } from "./desk.ts";
import { FieldPage } from "./field/field-page.tsx";
import { ForcePage, RecruitPage } from "./force/force-page.tsx";
import css from "./muster.module.css";
import { focusAt, isEmptySide, type Page, pageOf, settled } from "./pages.ts";
import { ArmyCosts, ForceCard, Problems, Remarks } from "./reckoning.tsx";
import { RulesBar } from "./rules-bar.tsx";
import { SidePage } from "./side-page.tsx";
import { useTyping } from "./use-typing.ts";

/** By battle, so that a look at another screen comes back to the same page. */
const lastPages = new WeakMap<OpenDocument, Page>();

function Middle({ page }: { readonly page: Page }): ReactElement | undefined {
  const { file } = useDesk();
  if (page.kind === "force") {
    const entry = file.sides[page.post[0]]?.forces[page.post[1]];
    return entry && <ForcePage post={page.post} entry={entry} />;
  }
  if ("side" in page) return page.kind === "side" ? <SidePage side={page.side} /> : <RecruitPage side={page.side} />;
  return page.kind === "options" ? <OptionsPage /> : page.kind === "library" ? <LibraryPage /> : <TextPage />;
}

function Pages({ page }: { readonly page: Page }): ReactElement {
  const { file, battle, problems } = useDesk();
  const force = page.kind === "force" ? file.sides[page.post[0]]?.forces[page.post[1]]?.name : undefined;
  const key = JSON.stringify(page);
  if (page.kind === "field") return <FieldPage />;
  return (
    <>
      <div className={css.middle}>
        <RulesBar />
        <div key={key} className={css.page}>
          <Middle page={page} />
        </div>
      </div>
      <aside className={css.aside} aria-label="Card and odds">
        {page.kind === "force" ? (
          <ForceCard key={key} post={page.post} name={force ?? ""} />
        ) : (
          battle && <ArmyCosts battle={battle} />
        )}
        <Problems />
        {problems.length === 0 && <MusterOdds force={force ?? null} />}
        <Remarks />
      </aside>
    </>
  );
}

export default function MusterScreen(): ReactElement {
  const battle = useBattle();
  const shown = useDocument();
  const { begun, game, problems } = battle;
  const draft = useDraft(battle);
  useTyping(battle);
  const [wanted, setWanted] = useState<Page>(() => lastPages.get(shown) ?? { kind: "force", post: [0, 0] });
  const open = useCallback<Desk["open"]>(
    (page, path) => {
      lastPages.set(shown, page);
      setWanted(page);
      if (path) focusAt(path);
    },
    [shown],
  );
  const page = draft && settled(draft.file, wanted);

  const toTheTable = (): void => {
    const [first] = problems;
    if (game !== null || first === undefined) {
      go("table");
      return;
    }
    const empty = draft && isEmptySide(draft.file, first);
    toast(empty ? "Each side needs a force first." : `Mend this first: ${first.cause}`, { problem: !empty });
    if (draft) open(pageOf(draft.file, first.path), first.path);
  };
  return (
    <div className={css.screen} data-page={page?.kind}>
      <TopBarSlot>
        <Button look="main" className={css.onward} onClick={toTheTable}>
          To the table <ArrowRight />
        </Button>
      </TopBarSlot>
      {begun && (
        <p className={classes(css.begun, "row")} role="note">
          <Gavel />
          <span>
            <b>The battle has begun, so an edit here is a GM's ruling.</b> It goes into the chronicle, losses are kept,
            and undo takes it back. Other rules or another size of map start a copy.
            {problems.length > 0 && <b> The table has not taken up the last edits, since they have a problem.</b>}
          </span>
        </p>
      )}
      {draft && page ? (
        <DeskContext value={deskOf(draft, battle, open)}>
          <Armies page={page} />
          <Pages page={page} />
        </DeskContext>
      ) : (
        <div className={classes(css.page, css.alone)}>
          <TextPage />
        </div>
      )}
    </div>
  );
}
