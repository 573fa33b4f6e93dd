import { randomUUID } from "node:crypto";
import { type News, withNews } from "../play/players/news.ts";
import type { PlayersView } from "../play/players/view.ts";

/** The view that the shared screens show. It was filtered in the GM's browser: this has no battle to give away. */
export class Screens {
  view: PlayersView | null = null;
  /** Names the view as it stands, so that the GM's page knows whether news of a part will do. Null after a start. */
  edition: string | null = null;
  private readonly watchers = new Set<() => void>();

  get watching(): number {
    return this.watchers.size;
  }

  show(news: News): void {
    this.view = withNews(this.view, news);
    this.edition = randomUUID();
    this.wake();
  }

  /** Gives the function that ends the watch. */
  watch(onChange: () => void): () => void {
    this.watchers.add(onChange);
    return () => this.watchers.delete(onChange);
  }

  wake(): void {
    for (const watcher of this.watchers) watcher();
  }
}
