import { parentPort } from "node:worker_threads";
import { outpost } from "../forecast/remote.ts";
import { sure } from "../problems/problem.ts";

const STINT_MS = 50;

const port = sure(parentPort);
port.on(
  "message",
  outpost(
    (answer) => port.postMessage(answer),
    () => performance.now(),
    STINT_MS,
  ),
);
