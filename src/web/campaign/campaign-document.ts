import { formatDate } from "../../campaign/calendar.ts";
import type { Campaign, CampaignResult } from "../../campaign/campaign.ts";
import type { CampaignOrder } from "../../campaign/orders.ts";
import { isServing } from "../../campaign/state.ts";
import { InputError } from "../../problems/problem.ts";
import { counted } from "../../problems/words.ts";
import { CAMPAIGN } from "../../saves/campaign.ts";
import type { Summary } from "../store/document.ts";
import { JournalDocument } from "../store/journal-document.ts";
import type { Stored } from "../store/library.ts";
import { treasuryPicture } from "./course.ts";

export class CampaignDocument extends JournalDocument<Campaign> {
  get title(): string {
    return this.history.state.name;
  }

  get screen(): string {
    return "campaign";
  }

  give(order: CampaignOrder): CampaignResult {
    const result = this.history.give(order);
    if (result.kind === "done") this.changed();
    return result;
  }

  async rename(name: string): Promise<void> {
    const result = name === this.title ? null : this.give({ type: "settings", name });
    if (result?.kind === "refused") throw new InputError(result.reason);
  }

  summary(): Summary {
    const { name, day, realms, forces } = this.history.state;
    return {
      title: name,
      caption: `Campaign · ${counted(forces.filter(isServing).length, "force")}`,
      progress: formatDate(day),
      sides: realms.map((realm) => realm.name),
    };
  }

  async picture(): Promise<string | null> {
    return treasuryPicture(this.history);
  }
}

export function openDocument(stored: Stored): CampaignDocument {
  return new CampaignDocument(CAMPAIGN, stored);
}
