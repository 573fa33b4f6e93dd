// What `vite build --mode site` adds to the app: a manifest, a service worker, and the policy that no server will send.
import type { PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { CONTENT_POLICY } from "../src/server/guard.ts";

const POLICY = Object.entries(CONTENT_POLICY)
  .map(([key, sources]) => `${key.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)} ${sources.join(" ")}`)
  .join("; ");

export function staticSite(): PluginOption {
  const policy = { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } };
  return [
    { name: "warmuster-policy", transformIndexHtml: () => [policy] },
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Warmuster",
        short_name: "Warmuster",
        description: "The war table for tabletop game masters.",
        lang: "en-GB",
        theme_color: "#13161b",
        background_color: "#13161b",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,woff2,svg,txt}"],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ];
}
