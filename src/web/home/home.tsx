import { Upload } from "lucide-react";
import type { ReactElement } from "react";
import { attempt } from "../app/attempt.ts";
import { Banner } from "../app/notice.tsx";
import { go, HOME } from "../app/route.ts";
import { SaveTrouble } from "../app/save-trouble.tsx";
import { Button, Frame } from "../kit/index.ts";
import { create, shelved } from "../store/library.ts";
import { Card } from "./card.tsx";
import { Credits } from "./credits.tsx";
import css from "./home.module.css";
import { Keeping } from "./keeping.tsx";
import { type Listed, useDescriptions, useListing } from "./listing.ts";
import { NewBattle } from "./new-battle.tsx";
import { NewCampaign } from "./new-campaign.tsx";
import { useOpening } from "./opening.tsx";
import { Section, ShelfSection } from "./shelf-section.tsx";
import { EXAMPLES } from "./showcase.ts";

const NONE: readonly Listed[] = [];

export function Home(): ReactElement {
  const listing = useListing();
  const documents = listing?.documents ?? NONE;
  const known = useDescriptions(documents);
  const [choose, opening] = useOpening();
  const ofKind = (kind: string): Listed[] => documents.filter(({ id }) => (known.get(id)?.kind ?? "battle") === kind);
  const [battles, campaigns] = [ofKind("battle"), ofKind("campaign")];
  const banner = (
    <>
      <SaveTrouble />
      {listing?.fault && (
        <Banner title="Your battles cannot be reached." text={listing.fault}>
          <Button onClick={() => shelved.raise()}>Try again</Button>
        </Banner>
      )}
    </>
  );
  const actions = (
    <Button icon={Upload} onClick={choose}>
      Open file
    </Button>
  );
  return (
    <Frame home={HOME} banner={banner} actions={actions}>
      <title>Warmuster</title>
      {listing && (
        <div className={css.home}>
          <header className={css.welcome}>
            <h1 className="display">The war table</h1>
            <p>Muster armies from stat blocks, fight the battle with your players watching, and know the odds.</p>
          </header>
          <Section title="New battle" note="Choose the rules; you can switch while you muster.">
            <NewBattle />
          </Section>
          {battles.length > 0 && <ShelfSection title="Your battles" documents={battles} known={known} />}
          <ShelfSection
            title="Campaigns"
            documents={campaigns}
            known={known}
            aside={<NewCampaign />}
            empty="Realms, pay and training, from battle to battle."
          />
          <Examples />
          <footer className="stack">
            <Keeping deleted={listing.deleted} onRestore={choose} />
            <Credits />
          </footer>
        </div>
      )}
      {opening}
    </Frame>
  );
}

function Examples(): ReactElement {
  return (
    <Section
      title="Examples"
      note="Each opens as a copy of your own. Or drop a battle file, stat block or roster here."
    >
      <ul className={css.grid}>
        {EXAMPLES.map(({ name, text, about, picture }) => (
          <Card
            key={name}
            id={name}
            about={about}
            picture={async () => picture}
            to={() => attempt(async () => go("table", await create(name, { file: text })))}
          />
        ))}
      </ul>
    </Section>
  );
}
