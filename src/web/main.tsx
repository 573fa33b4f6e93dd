import "./app/no-eval.ts";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { sure } from "../problems/problem.ts";
import { App } from "./app/app.tsx";
import { keepOffline } from "./app/offline.ts";
import { unsaved } from "./store/document.ts";
import { IS_SITE } from "./store/shelf.ts";

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

if (IS_SITE) keepOffline();

createRoot(sure(document.getElementById("app"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
