import { Ellipsis, ScrollText, TriangleAlert } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button, classes, Menu, type MenuItem, SideBadge } from "../kit/index.ts";
import css from "./home.module.css";
import { type Description, type Listed, pictureOf } from "./listing.ts";

const SPANS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

const RELATIVE = new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" });

export function ago(time: number): string {
  const seconds = (Date.now() - time) / 1000;
  const span = SPANS.find(([, length]) => seconds >= length);
  return span ? RELATIVE.format(-Math.floor(seconds / span[1]), span[0]) : "just now";
}

/** Drawn only once it is nearly in view. */
function Thumbnail({ listed, broken }: { readonly listed: Listed; readonly broken: boolean }): ReactElement {
  const [svg, setSvg] = useState<string | null>();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      void pictureOf(listed).then(setSvg);
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [listed]);
  return (
    <div className={css.thumbnail} ref={frame}>
      {svg && <img alt="" draggable={false} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />}
      {svg === null && (broken ? <TriangleAlert /> : <ScrollText />)}
    </div>
  );
}

export interface CardProps {
  readonly listed: Listed;
  /** Undefined until it has been worked out. */
  readonly about: Description | undefined;
  /** Where it leads, or what it does. */
  readonly to: string | (() => void);
  readonly menu?: readonly MenuItem[];
}

export function Card({ listed, about, to, menu }: CardProps): ReactElement {
  const { id, modified } = listed;
  const title = about?.title ?? id.slice(id.lastIndexOf("/") + 1);
  const opener = { className: classes(css.opener, "clipped"), title, children: title };
  return (
    <li className={css.card} aria-busy={about === undefined}>
      <Thumbnail listed={listed} broken={about?.kind === null} />
      {about && modified !== undefined && <span className={classes(css.progress, "clipped")}>{about.progress}</span>}
      <div className={css.words}>
        <h3 className="display">
          {typeof to === "string" ? <a href={to} {...opener} /> : <button type="button" onClick={to} {...opener} />}
        </h3>
        <p className={classes(css.sides, "row")}>
          {[...(about?.sides ?? []).entries()].map(([side, name]) => (
            <span key={side} className="row">
              <SideBadge side={side} size={12} />
              <span className="clipped">{name}</span>
            </span>
          ))}
        </p>
        <p className="secondary clipped">{about?.caption ?? "\u00a0"}</p>
        {modified !== undefined && (
          <p className="caption clipped">
            {ago(modified)} · {id}
          </p>
        )}
      </div>
      {menu && (
        <Menu items={menu} align="end">
          <Button look="quiet" icon={Ellipsis} className={css.more} aria-label={`More for ${title}`} />
        </Menu>
      )}
    </li>
  );
}
