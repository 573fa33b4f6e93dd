import { memo, type ReactElement } from "react";

/** Markup from render/, inside an `<svg>`. It is parsed again only when it changes. */
export const Drawing = memo(function Drawing({ svg }: { readonly svg: string }): ReactElement {
  return <g dangerouslySetInnerHTML={{ __html: svg }} />;
});
