import { FileSpreadsheet, type LucideIcon, Map as MapIcon, ScrollText, WalletCards } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { attempt } from "../app/attempt.ts";
import { Button, Dialog, Segmented, Switch } from "../kit/index.ts";
import { likelyAudience } from "../players/audience.ts";
import { AudienceFields } from "../players/audience-fields.tsx";
import { useBattle } from "../store/use-battle.ts";
import css from "./handouts.module.css";
import {
  type Making,
  printCards,
  saveCards,
  saveLosses,
  saveMarkdown,
  savePng,
  saveReport,
  saveSvg,
} from "./making.ts";

const EDITIONS = [
  { value: "players", label: "Players’ edition" },
  { value: "gm", label: "GM’s edition" },
] as const;

function Handout(props: {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly about: ReactNode;
  readonly children: ReactNode;
}): ReactElement {
  const { icon: Icon, title, about, children } = props;
  return (
    <li className={css.handout} aria-label={title}>
      <Icon />
      <div className="grow">
        <h3>{title}</h3>
        <div className="secondary row wrap">{about}</div>
      </div>
      {children}
    </li>
  );
}

export function ExportDialog({ onClose }: { readonly onClose: () => void }): ReactElement | null {
  const { game, settings } = useBattle();
  // A wrong guess of this way round costs a click, and of the other a secret.
  const [edition, setEdition] = useState<(typeof EDITIONS)[number]["value"]>("players");
  const [audience, setAudience] = useState(game && likelyAudience(settings, game.state));
  const [grid, setGrid] = useState(true);
  const [counters, setCounters] = useState(true);
  const [busy, setBusy] = useState<Making | null>(null);
  if (game === null || audience === null) return null;
  const players = edition === "players" ? audience : undefined;
  const button = (label: string, making: Making): ReactElement => {
    const make = (): void => {
      if (busy !== null) return;
      setBusy(() => making);
      attempt(() => making(game, { players, grid, counters }).finally(() => setBusy(null)));
    };
    return (
      <Button className={css.make} aria-busy={busy === making} onClick={make}>
        {busy === making ? "Making…" : label}
      </Button>
    );
  };
  const drawing = (
    <>
      <Switch label="Grid" checked={grid} onChange={setGrid} />
      <Switch label="Counters" checked={counters} onChange={setCounters} />
    </>
  );
  return (
    <Dialog title="Handouts" width={580} onClose={onClose}>
      <Segmented label="Edition" className={css.edition} value={edition} options={EDITIONS} onChange={setEdition} />
      {players ? (
        <AudienceFields sides={game.state.setup.sides} audience={audience} onChange={setAudience} />
      ) : (
        <p className="secondary">This has everything: hidden forces, your notes and the odds.</p>
      )}
      <ul>
        <Handout
          icon={WalletCards}
          title="Unit cards"
          about={`${players ? "Their own" : "All the"} forces, with boxes to tick, and the rules.`}
        >
          {button("Print", printCards)}
          {button("HTML", saveCards)}
        </Handout>
        <Handout
          icon={ScrollText}
          title="Battle report"
          about={`The story and the losses. HTML adds maps${players ? "" : " and the odds"}.`}
        >
          {button("Markdown", saveMarkdown)}
          {button("HTML", saveReport)}
        </Handout>
        {game.state.setup.map !== null && (
          <Handout icon={MapIcon} title="Map for a virtual tabletop" about={drawing}>
            {button("PNG", savePng)}
            {button("SVG", saveSvg)}
          </Handout>
        )}
        <Handout icon={FileSpreadsheet} title="Losses" about="A row for each force, for a spreadsheet.">
          {button("CSV", saveLosses)}
        </Handout>
      </ul>
    </Dialog>
  );
}
