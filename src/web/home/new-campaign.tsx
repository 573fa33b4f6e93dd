import { Plus } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { Button } from "../kit/index.ts";

// Fetched on the click, since it brings the whole engine with it.
const NewCampaignDialog = lazy(() => import("../campaign/new-campaign.tsx"));

export function NewCampaign(): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={Plus} onClick={() => setAsking(true)}>
        New campaign
      </Button>
      <Suspense>{asking && <NewCampaignDialog onClose={() => setAsking(false)} />}</Suspense>
    </>
  );
}
