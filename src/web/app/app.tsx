import { lazy, type ReactElement, Suspense } from "react";
import { Toasts } from "../kit/index.ts";
import { Boundary } from "./boundary.tsx";
import { DocumentPage } from "./document-page.tsx";
import { useRoute } from "./route.ts";

const Home = lazy(() => import("../home/home.tsx"));

export function App(): ReactElement {
  const { screen, id } = useRoute();
  return (
    <>
      <Boundary key={id}>
        <Suspense>{id === null ? <Home /> : <DocumentPage id={id} screen={screen} />}</Suspense>
      </Boundary>
      <Toasts />
    </>
  );
}
