import { Flag } from "lucide-react";
import { Fragment, type ReactElement } from "react";
import type { Roll } from "../../../battle/events.ts";
import type { PlayersView, SeenForce, SeenLine } from "../../../play/players/view.ts";
import { signed } from "../../../problems/words.ts";
import { glyphSeen } from "../../../render/seen.ts";
import { classes, SideBadge } from "../../kit/index.ts";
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

function Line({ line, by }: { readonly line: SeenLine; readonly by: SeenForce | undefined }): ReactElement {
  const { result, rolls, weight } = line;
  return (
    <div className={classes(story.line, story[weight])}>
      {by ? <SideBadge side={by.side} glyph={glyphSeen(by)} size={weight === "minor" ? 16 : 20} /> : <Flag />}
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
}

/** The chronicle, newest at the foot. */
export function Tale({ view: { lines, forces } }: { readonly view: PlayersView }): ReactElement {
  const byId = new Map(forces.map((force) => [force.id, force]));
  return (
    <section className={classes(css.tale, story.chronicle)} aria-label="Chronicle">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard */}
      <div className={story.scroll} role="log" aria-label="The story so far" tabIndex={0}>
        <div className={story.lines}>
          {lines.map((line, index) => (
            <Fragment key={index}>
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
