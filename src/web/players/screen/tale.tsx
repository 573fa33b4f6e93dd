import { Flag } from "lucide-react";
import { Fragment, memo, type ReactElement } from "react";
import type { Roll } from "../../../battle/events.ts";
import type { PlayersView, SeenLine } from "../../../play/players/view.ts";
import { signed } from "../../../problems/words.ts";
import type { Glyph } from "../../../render/map/glyphs.ts";
import { glyphSeen } from "../../../render/seen.ts";
import { classes, SideBadge, sameData } from "../../kit/index.ts";
import story from "../../table/story/story.module.css";
import css from "./screen.module.css";

function Throw({ roll: { label, dice, rolled, total, against } }: { readonly roll: Roll }): ReactElement {
  return (
    <span>
      {label} {dice === "0" ? total : <b>{rolled}</b>}
      {dice !== "0" &&
        total !== rolled &&
        ` ${signed(total - rolled).replace(/^./, "$& ")} = ${signed(total).replace("+", "")}`}
      {against && ` vs ${against.label} ${against.value}`}
    </span>
  );
}

interface LineProps {
  readonly line: SeenLine;
  readonly by: { readonly side: number; readonly glyph: Glyph } | undefined;
}

const Line = memo(function Line({ line, by }: LineProps): ReactElement {
  const { result, rolls, weight } = line;
  return (
    <div className={classes(story.line, story[weight])}>
      {by ? <SideBadge side={by.side} glyph={by.glyph} size={weight === "minor" ? 16 : 20} /> : <Flag />}
      <div>
        <p>
          {line.story} {result && <b>{result}.</b>}
        </p>
        {rolls.length > 0 && weight !== "minor" && (
          <p className={classes(story.rolls, css.rolls)}>
            {rolls.map((roll, index) => (
              <Throw key={index} roll={roll} />
            ))}
          </p>
        )}
      </div>
    </div>
  );
}, sameData);

/** Lines have no numbers, and the oldest drop off, so each is known by its words and by how often they have come. */
function keysOf(lines: readonly SeenLine[]): string[] {
  const times = new Map<string, number>();
  return lines.map(({ round, story: words }) => {
    const key = `${round} ${words}`;
    times.set(key, (times.get(key) ?? 0) + 1);
    return `${times.get(key)} ${key}`;
  });
}

/** The chronicle, newest at the foot. */
export function Tale({ view: { lines, forces } }: { readonly view: PlayersView }): ReactElement {
  const byId = new Map(forces.map((force) => [force.id, { side: force.side, glyph: glyphSeen(force) }]));
  const keys = keysOf(lines);
  return (
    <section className={classes(css.tale, story.chronicle)} aria-label="Chronicle">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard */}
      <div className={story.scroll} role="log" aria-label="The story so far" tabIndex={0}>
        <div className={story.lines}>
          {lines.map((line, index) => (
            <Fragment key={keys[index]}>
              {line.round > (lines[index - 1]?.round ?? 0) && (
                <h2 className={classes(story.round, "display")}>Round {line.round}</h2>
              )}
              <Line line={line} by={byId.get(line.force ?? -1)} />
            </Fragment>
          ))}
          {lines.length === 0 && <p className={story.waiting}>The story is yet to begin.</p>}
        </div>
      </div>
    </section>
  );
}
