import "../app/no-eval.ts";
import { outpost } from "../../forecast/remote.ts";

/** The longest that a worker goes on with odds that an order has made stale. */
const STINT_MS = 12;

const receive = outpost(
  (answer) => postMessage(answer),
  () => performance.now(),
  STINT_MS,
);
addEventListener("message", ({ data }) => receive(data));
