import { Crew } from "../../forecast/crew.ts";
import { type Answer, fighterAt } from "../../forecast/remote.ts";

const MOST_WORKERS = 8;

function nextAnswer(worker: Worker): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "The odds could not be loaded. Reload the page."));
    };
  });
}

async function hire(): Promise<Crew> {
  const crew = new Crew(() => performance.now());
  // A core is left for the page, where there is one to spare.
  const workers = Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1));
  const joining = Array.from({ length: workers }, async () => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const heard = (): Promise<Answer> => nextAnswer(worker);
    crew.join(await fighterAt((dispatch) => worker.postMessage(dispatch), heard));
  });
  await Promise.race(joining);
  return crew;
}

let hired: Promise<Crew> | null = null;

/** The page's workers, which all of its odds share. They start when first wanted, and stay warm. */
export function pool(): Promise<Crew> {
  hired ??= hire();
  return hired;
}
