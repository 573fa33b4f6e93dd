import { Ellipsis, ScrollText, TriangleAlert } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button, classes, Menu, type MenuItem, SideBadge } from "../kit/index.ts";
import css from "./home.module.css";
import type { Description } from "./listing.ts";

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
function Thumbnail({
  picture,
  broken,
}: {
  readonly picture: CardProps["picture"];
  readonly broken: boolean;
}): ReactElement {
  const [address, setAddress] = useState<string | null>();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      void picture().then(setAddress);
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [picture]);
  return (
    <div className={css.thumbnail} ref={frame}>
      {address && <img alt="" draggable={false} src={address} />}
      {address === null && (broken ? <TriangleAlert /> : <ScrollText />)}
    </div>
  );
}

export interface CardProps {
  readonly id: string;
  readonly modified?: number;
  /** Gives the address of its picture, or null if it has none. */
  readonly picture: () => Promise<string | null>;
  /** Undefined until it has been worked out. */
  readonly about: Description | undefined;
  /** Where it leads, or what it does. */
  readonly to: string | (() => void);
  readonly menu?: readonly MenuItem[];
}

export function Card({ id, modified, picture, about, to, menu }: CardProps): ReactElement {
  const title = about?.title ?? id;
  const opener = { className: classes(css.opener, "clipped"), title, children: title };
  return (
    <li className={css.card} aria-busy={about === undefined}>
      <Thumbnail picture={picture} broken={about?.kind === null} />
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
