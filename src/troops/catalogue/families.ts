import { BEASTS } from "./beasts.ts";
import { CONSTRUCTS } from "./constructs.ts";
import { DRAGONS } from "./dragons.ts";
import { ENGINES } from "./engines.ts";
import { GIANTS } from "./giants.ts";
import { HORDES } from "./hordes.ts";
import { MOUNTS } from "./mounts.ts";
import { OUTSIDERS } from "./outsiders.ts";
import { PEOPLES } from "./peoples.ts";
import { SOLDIERS } from "./soldiers.ts";
import { UNDEAD } from "./undead.ts";

export const FAMILIES: Readonly<Record<string, string>> = {
  peoples: PEOPLES,
  soldiers: SOLDIERS,
  "siege engines": ENGINES,
  hordes: HORDES,
  giants: GIANTS,
  undead: UNDEAD,
  mounts: MOUNTS,
  beasts: BEASTS,
  outsiders: OUTSIDERS,
  "constructs and elementals": CONSTRUCTS,
  dragons: DRAGONS,
};
