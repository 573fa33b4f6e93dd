import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

const LOOPBACK_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

/** Keeps out other sites open in the GM's browser: by Origin, and by Host if they point their own name at loopback. */
export const gmOnly: MiddlewareHandler = async (context, next) => {
  const { host = "", origin, "sec-fetch-site": site = "none" } = context.req.header();
  const foreign = context.req.path.startsWith("/api/") && site !== "none" && site !== "same-origin";
  if (!LOOPBACK_HOST.test(host) || (origin !== undefined && origin !== `http://${host}`) || foreign)
    return context.json({ error: "Warmuster answers only its own pages, on this computer." }, 403);
  return next();
};

/** Nothing runs or loads but the app's own files. */
export const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  // Charts and dialogs write style elements.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", "data:", "blob:"],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
};

export const safeHeaders: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
  contentSecurityPolicy: { ...CONTENT_POLICY, frameAncestors: ["'none'"] },
});
