import { ArrowRight, Download, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { isFree, rosterOf } from "../../campaign/state.ts";
import { ledgerCsv } from "../../render/ledger.ts";
import { stemOf } from "../../saves/names.ts";
import { download } from "../app/download.ts";
import { Button, classes, TopBarSlot, toast, useHotkeys } from "../kit/index.ts";
import { useDocument } from "../store/use-document.ts";
import { Battles } from "./battles.tsx";
import { Books } from "./books.tsx";
import { Calendar } from "./calendar.tsx";
import css from "./campaign.module.css";
import type { CampaignDocument } from "./campaign-document.ts";
import { type Council, InCouncil } from "./council.ts";
import { SendDialog } from "./dialogs/battle-dialogs.tsx";
import { RaiseDialog } from "./dialogs/raise-dialog.tsx";
import { FoundDialog } from "./dialogs/realm-dialogs.tsx";
import { Dues } from "./dues.tsx";
import { ForceAside } from "./force-aside.tsx";
import { RealmHeading, Treasury } from "./realm.tsx";
import { Rosters } from "./rosters.tsx";

export default function CampaignScreen(): ReactElement {
  const document = useDocument() as CampaignDocument;
  const campaign = document.history;
  const { state } = campaign;
  const [shown, setShown] = useState<{ readonly realm: number; readonly force?: number }>({ realm: 0 });
  const [dialog, ask] = useState<ReactElement | null>(null);
  const council: Council = {
    campaign,
    state,
    ask,
    show: (realm, force) => setShown({ realm, force }),
    give: (order) => {
      const result = document.give(order);
      if (result.kind === "refused") toast(result.reason, { problem: true });
      return result;
    },
  };
  const realm = state.realms[shown.realm] ?? state.realms[0];
  const roster = realm ? rosterOf(state, realm.id) : [];
  const force = roster.find(({ id }) => id === shown.force) ?? roster[0];
  const march = state.forces.some(isFree) && ((): void => ask(<SendDialog />));
  const raise = realm && ((): void => ask(<RaiseDialog realm={realm} />));
  useHotkeys({ b: march, r: raise });
  // The byte order mark tells a spreadsheet that it is UTF-8.
  const exportLedger = (): void =>
    download(`${stemOf(state.name)}-ledger.csv`, `\ufeff${ledgerCsv(campaign)}`, "text/csv");
  return (
    <InCouncil value={council}>
      <TopBarSlot>
        <Button icon={Download} onClick={exportLedger}>
          Export ledger
        </Button>
        <Button look="main" disabled={!march} aria-keyshortcuts="B" onClick={march || undefined}>
          To battle <ArrowRight />
        </Button>
      </TopBarSlot>
      <div className={classes(css.screen, "grow")}>
        <Rosters realm={realm} force={force} />
        <div className={css.middle}>
          <Calendar />
          <div className={css.page}>
            <Dues />
            <Battles />
            {realm ? (
              <>
                <RealmHeading realm={realm} />
                <Treasury realm={realm} />
                <Books realm={realm} />
              </>
            ) : (
              <div className={css.empty}>
                <h1 className="display">No realms yet</h1>
                <p>A realm has a treasury, an income and a roster of forces that lasts from battle to battle.</p>
                <Button look="outline" icon={Plus} onClick={() => ask(<FoundDialog />)}>
                  Add the first realm
                </Button>
              </div>
            )}
          </div>
        </div>
        <aside className={css.aside} aria-label="Force">
          {force && <ForceAside force={force} />}
          {realm && !force && (
            <div className={css.empty}>
              <p>{realm.name} has no forces.</p>
              <Button look="outline" icon={Plus} hotkey="R" onClick={raise}>
                Raise a force
              </Button>
            </div>
          )}
        </aside>
      </div>
      {dialog}
    </InCouncil>
  );
}
