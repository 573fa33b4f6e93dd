import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { sure } from "../../../problems/problem.ts";
import { Screen } from "./screen.tsx";

/** Where the browser allows it, a television does not go to sleep in the middle of a battle. */
function stayAwake(): void {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => null);
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);

createRoot(sure(document.getElementById("app"))).render(
  <StrictMode>
    <Screen />
  </StrictMode>,
);
