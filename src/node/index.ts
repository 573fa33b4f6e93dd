export { appendSafely, writeSafely } from "./disk.ts";
export { forecast, onThreads, type Threading } from "./forecast.ts";
