export const HANDOUTS = ["cards", "markdown", "html", "svg", "csv"] as const;
export type HandoutKind = (typeof HANDOUTS)[number];
