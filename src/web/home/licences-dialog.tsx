import CINZEL from "@fontsource/cinzel/LICENSE?raw";
import INTER from "@fontsource-variable/inter/LICENSE?raw";
import type { ReactElement } from "react";
import MIT from "../../../LICENSE?raw";
import OGL from "../../../OGL.txt?raw";
import { GLYPH_CREDIT } from "../../render/map/glyphs.ts";
import { Dialog } from "../kit/index.ts";
import css from "./home.module.css";

const LICENCES = [
  { title: "The rules and the catalogue: Open Game License 1.0a", text: OGL },
  { title: "Warmuster's code: MIT", text: MIT },
  { title: "The Cinzel typeface: SIL Open Font License", text: CINZEL },
  { title: "The Inter typeface: SIL Open Font License", text: INTER },
];

export default function LicencesDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const outside = { target: "_blank", rel: "noreferrer" };
  return (
    <Dialog title="Credits and licences" width={680} onClose={onClose}>
      <p>
        {GLYPH_CREDIT} (
        <a href="https://creativecommons.org/licenses/by/3.0/" {...outside}>
          the licence
        </a>
        ), recoloured. The app is built on open-source libraries,{" "}
        <a href="licences.txt" {...outside}>
          listed with their licences
        </a>
        .
      </p>
      {LICENCES.map(({ title, text }) => (
        <details key={title} className={css.licence}>
          <summary>{title}</summary>
          <p className="secondary">{text}</p>
        </details>
      ))}
    </Dialog>
  );
}
