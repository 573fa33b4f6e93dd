import type { ReactElement } from "react";
import { Home } from "../home/home.tsx";
import { Toasts } from "../kit/index.ts";
import { Boundary } from "./boundary.tsx";
import { DocumentPage } from "./document-page.tsx";
import { useRoute } from "./route.ts";

export function App(): ReactElement {
  const { screen, id } = useRoute();
  return (
    <>
      <Boundary key={id}>{id === null ? <Home /> : <DocumentPage id={id} screen={screen} />}</Boundary>
      <Toasts />
    </>
  );
}
