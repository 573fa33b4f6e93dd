import { lazy, type ReactElement, Suspense, useState } from "react";
import { GLYPH_CREDIT } from "../../render/map/glyphs.ts";
import { classes } from "../kit/index.ts";
import css from "./home.module.css";

const LicencesDialog = lazy(() => import("./licences-dialog.tsx"));

export function Credits(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <p className={classes(css.credits, "caption")}>
      The rules are Open Game Content. {GLYPH_CREDIT}.{" "}
      <button type="button" onClick={() => setOpen(true)}>
        Credits and licences
      </button>
      <Suspense>{open && <LicencesDialog onClose={() => setOpen(false)} />}</Suspense>
    </p>
  );
}
