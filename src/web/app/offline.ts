import { toast } from "../kit/index.ts";
import { shelved } from "../store/library.ts";

/** For the static site. Neither service is there over plain HTTP, and the site works without them. */
export function keepOffline(): void {
  // Asked once there is something to keep, since some browsers put the question to the user.
  const stop = shelved.subscribe(() => {
    stop();
    void navigator.storage?.persist();
  });
  // A new version waits until every tab is closed, so that it never swaps the scripts under a battle.
  navigator.serviceWorker?.register("sw.js").then(
    async ({ active }) => {
      await navigator.serviceWorker.ready;
      if (active === null) toast("Warmuster now works on this device without a network.");
    },
    () => toast("This browser will not keep Warmuster for use without a network.", { problem: true }),
  );
}
