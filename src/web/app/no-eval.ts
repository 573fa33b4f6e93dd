// Import this first in every page and worker: zod would otherwise try `new Function`, which the CSP forbids.
import { config } from "zod/v4/core";

config({ jitless: true });
