import { toast } from "../kit/index.ts";
import { messageOf } from "../store/document.ts";

/** Does what the GM asked for, and says why if it fails. */
export function attempt(work: () => Promise<unknown>): void {
  work().catch((error) => toast(messageOf(error), { problem: true }));
}
