// The battles that forces are away at, and how each stands.
import { Swords } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { formatDate } from "../../campaign/calendar.ts";
import type { Expedition } from "../../campaign/state.ts";
import { counted } from "../../problems/words.ts";
import { go } from "../app/route.ts";
import { Button, Select } from "../kit/index.ts";
import type { BattleDocument } from "../store/battle-document.ts";
import { open } from "../store/kinds.ts";
import css from "./campaign.module.css";
import { useCouncil } from "./council.ts";
import { openSent, ReturnDialog } from "./dialogs/battle-dialogs.tsx";
import { useKin } from "./kin.ts";

/** A battle that was copied or fought again has several documents. Null until they are open. */
function useFought(mark: string): readonly BattleDocument[] | null {
  const kin = useKin();
  const [documents, setDocuments] = useState<readonly BattleDocument[] | null>(null);
  useEffect(() => {
    if (kin === null) return;
    const opening = kin.filter((one) => one.kind === "battle" && one.mark === mark).map(({ id }) => open(id));
    void Promise.allSettled(opening).then((all) =>
      setDocuments(all.flatMap((one) => (one.status === "fulfilled" ? (one.value as BattleDocument) : []))),
    );
  }, [kin, mark]);
  return documents;
}

function Away({ battle, place }: { readonly battle: Expedition; readonly place: number }): ReactElement {
  const { campaign, give, ask } = useCouncil();
  const documents = useFought(battle.mark);
  const [chosen, setChosen] = useState("");
  const document =
    documents?.find(({ id }) => id === chosen) ?? documents?.find(({ game }) => game?.state.outcome) ?? documents?.[0];
  const game = document?.game;
  const progress = documents && (document?.summary().progress ?? "Its battle is not among your files");
  const sending = (): void => openSent(campaign.events.filter((event) => event.type === "sent").slice(place));
  return (
    <section className={css.due} aria-label={`Battle of ${battle.name}`} aria-busy={documents === null}>
      <Swords />
      <p>
        <b>{battle.name}</b>
        <span className="secondary">
          {progress && `${progress} · `}
          {counted(battle.forces.length, "force")} away since {formatDate(battle.day)}
        </span>
      </p>
      <div className="row wrap">
        {document && documents && documents.length > 1 && (
          <Select
            label="Which fighting of it"
            hideLabel
            value={document.id}
            options={documents.map((one) => ({ value: one.id, label: `${one.summary().progress} (${one.id})` }))}
            onChange={setChosen}
          />
        )}
        <Button look="quiet" onClick={() => give({ type: "recall", battle: place })}>
          Recall
        </Button>
        {document && <Button onClick={() => go(document.screen, document.id)}>Open</Button>}
        {documents && !document && <Button onClick={sending}>Muster it again</Button>}
        {game?.state.outcome && (
          <Button look="outline" onClick={() => ask(<ReturnDialog game={game} />)}>
            Bring back the result
          </Button>
        )}
      </div>
    </section>
  );
}

export function Battles(): ReactElement[] {
  return useCouncil().state.battles.flatMap((battle, place) =>
    battle.status === "away" ? <Away key={battle.mark} battle={battle} place={place} /> : [],
  );
}
