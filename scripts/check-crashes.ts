// Kills the server in mid-save, 100 times unless told otherwise: npx tsx scripts/check-crashes.ts [KILLS]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crashInMidSave } from "../test/crash.ts";
import { Server } from "../test/server.ts";
import buildCommand from "../test/setup.ts";

const kills = Number(process.argv[2] ?? 100);
buildCommand();
const server = new Server(mkdtempSync(join(tmpdir(), "warmuster-")));
try {
  const { acknowledged, caughtWriting, tornLines, faults } = await crashInMidSave(server, kills);
  console.log(`${kills} kills, ${acknowledged} steps acknowledged, ${faults.length} faults.`);
  console.log(`${caughtWriting} kills fell between a write and its acknowledgement; ${tornLines} tore a line.`);
  for (const fault of faults) console.log(fault);
  process.exitCode = faults.length === 0 ? 0 : 1;
} finally {
  await server.kill();
  rmSync(server.folder, { recursive: true, force: true });
}
