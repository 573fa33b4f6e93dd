#!/usr/bin/env node
// Only the commands' descriptions are loaded here. Each loads its work when it runs, so that the start is quick.
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { balance } from "./commands/balance.ts";
import { campaign } from "./commands/campaign.ts";
import { catalogue } from "./commands/catalogue.ts";
import { check } from "./commands/check.ts";
import { cost } from "./commands/cost.ts";
import { examples } from "./commands/examples.ts";
import { exporting } from "./commands/export.ts";
import { forecast, suggest } from "./commands/forecast.ts";
import { importing } from "./commands/import.ts";
import { start } from "./commands/new.ts";
import { run } from "./commands/run.ts";
import { schema } from "./commands/schema.ts";
import { serve } from "./commands/serve.ts";
import { examplesHelp, execute } from "./program.ts";

const program = new Command("warmuster")
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText(
    "after",
    examplesHelp([
      ["examples", "list the battles that come with Warmuster"],
      ["run gorondar", "fight one of them"],
      ["new mass ford.yaml", "start a battle of your own"],
      ["help run", "learn about a command"],
    ]),
  );

serve(program);
check(program);
run(program);
forecast(program);
balance(program);
suggest(program);
importing(program);
exporting(program);
catalogue(program);
cost(program);
campaign(program);
examples(program);
start(program);
schema(program);

await execute(program);
