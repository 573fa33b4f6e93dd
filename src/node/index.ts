export { appendSafely, writeSafely } from "./disk.ts";
