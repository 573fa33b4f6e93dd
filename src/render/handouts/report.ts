// The battle report as one page, with everything that it needs inside it.
import type { BattleMap } from "../../field/terrain.ts";
import { numeral } from "../../problems/words.ts";
import { groundSvg } from "../map/ground.ts";
import { liveryOf } from "../map/heraldry.ts";
import { pictureSvg } from "../map/picture.ts";
import type { Scene } from "../map/scene.ts";
import { UNIT } from "../map/svg.ts";
import { type Account, type Host, hostsOf, type Passage, roundsOf, roundTitle } from "./account.ts";
import { type OddsHistory, oddsChart } from "./odds.ts";
import { Badges, CREDIT, type Fonts, html, Markup, page } from "./page.ts";
import { type RoundEnd, spread } from "./rounds.ts";

const STYLE = `
html{background:#13161b}
main{max-width:860px;margin:32px auto;padding:44px 50px 28px;border-radius:10px;background:var(--paper)}
header{padding-bottom:22px;text-align:center}
h1{margin:6px 0 10px;font-size:34px}
h2{display:flex;align-items:center;gap:12px;margin:30px 0 12px;font-size:19px;break-after:avoid}
h2::after{flex:1;border-top:1px solid #bfab7c;content:""}
.eyebrow,thead th{color:var(--faint);font-size:11px;font-weight:620;letter-spacing:.07em;text-transform:uppercase}
.outcome{font-size:18px;font-weight:620}
figure{margin:14px 0;break-inside:avoid}
figure>svg{display:block;width:100%;max-height:600px}
.map>svg{width:auto;max-width:100%;height:auto;margin:auto;border:1px solid #6b563099;border-radius:6px}
figcaption{margin-top:6px;color:var(--faint);font-size:12px;text-align:center}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}
tr{break-inside:avoid}
.host{break-after:avoid}
th,td{padding:5px 0 5px 12px;border-bottom:1px solid var(--rule);text-align:right}
td,thead th{overflow-wrap:normal}
th:first-child{padding-left:0}
tr>:nth-child(-n+2){font-weight:400;text-align:left}
thead tr>:nth-child(n),.host>:nth-child(n){font-weight:680}
.host>*{padding-top:16px;border-color:var(--faint)}
.host th{font:700 16px Cinzel,Georgia,serif}
th .badge{width:20px;height:20px;margin-right:8px;vertical-align:-5px}
.odds ul{display:flex;flex-wrap:wrap;justify-content:center;gap:4px 28px;margin-bottom:8px}
.odds li{display:flex;align-items:center;gap:8px}
.odds li svg{flex:none;width:34px}
.odds text{fill:var(--faint);font-size:12px}
.odds polyline{fill:none;stroke-width:3;stroke-linejoin:round}
.rule{stroke:#c9b88d}
.story li{display:grid;grid-template-columns:22px 1fr;gap:0 10px;padding:4px 0;break-inside:avoid}
.story p{grid-column:2}
.story .badge{width:22px;height:22px}
.story .minor{padding:2px 0;color:var(--faint);font-size:12.5px}
.minor .badge{width:16px;height:16px;margin:1px 3px}
.minor b{font-weight:400}
.major{color:#7d2a08;font-weight:620}
.dice{color:var(--faint);font-size:11px;font-weight:400}
label{display:block;margin-top:26px;color:var(--faint);font-size:12px;text-align:right}
main:has(#dice:not(:checked)) :is(.dice,.minor),main:has(#dice:not(:checked)) .quiet{display:none}
footer{margin-top:30px;font-size:11px;text-align:center}
@media (width<700px){main{margin:0;padding:24px 16px;border-radius:0}h1{font-size:25px}table{font-size:12px}}
@media print{html,main{background:none}main{margin:0;padding:0}label{display:none}}`;

const MOST_MAPS = 10;
/** In squares: the margin round the forces, and the least that a map shows. */
const [MARGIN, LEAST_WIDTH, LEAST_HEIGHT] = [2, 18, 10];

/** The stretch of one side of the map that holds all these places. */
function stretch(places: readonly number[], least: number, whole: number): [from: number, length: number] {
  if (places.length === 0) return [0, whole];
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const length = Math.min(whole, Math.max(least, high - low + 2 * MARGIN));
  return [Math.max(0, Math.min(whole - length, Math.round((low + high - length) / 2))), length];
}

/** The ground is drawn once, and each map refers to it. */
class Atlas {
  private readonly grounds = new Map<BattleMap, string>();

  figure(scene: Scene, caption: string): Markup {
    const { map, counters } = scene;
    if (map === null)
      return html`<figure class="map">${new Markup(pictureSvg(scene, { title: caption }))}<figcaption>${caption}</figcaption></figure>`;
    if (!this.grounds.has(map)) this.grounds.set(map, `ground-${this.grounds.size}`);
    const across = counters.flatMap(({ x, shape }) => [x, x + shape.w]);
    const down = counters.flatMap(({ y, shape }) => [y, y + shape.h]);
    const [[left, w], [top, h]] = [stretch(across, LEAST_WIDTH, map.width), stretch(down, LEAST_HEIGHT, map.height)];
    const picture = pictureSvg(scene, { title: caption, ground: `<use href="#${this.grounds.get(map)}"/>` });
    const box = [left, top, w, h].map((squares) => squares * UNIT).join(" ");
    return html`<figure class="map"><svg width="${w * UNIT}" height="${h * UNIT}" viewBox="${box}">${new Markup(picture)}</svg><figcaption>${caption}</figcaption></figure>`;
  }

  get markup(): string {
    return [...this.grounds].map(([map, id]) => `<g id="${id}">${groundSvg(map)}</g>`).join("");
  }
}

function hostRows({ name, side, forces, totals }: Host, badges: Badges): Markup {
  const figures = (all: readonly (number | null)[]): Markup[] =>
    all.map((figure) => html`<td>${figure !== null && numeral(figure)}</td>`);
  const rows = forces.map(
    (force) =>
      html`<tr><th scope="row">${badges.of(side, force.glyph)}${force.name}</th><td>${force.state}</td>${figures([force.mustered, force.lost, force.left])}</tr>`,
  );
  return html`<tbody><tr class="host"><th scope="rowgroup" style="color:${liveryOf(side).band}">${name}</th><td></td>${figures(totals)}</tr>${rows}</tbody>`;
}

function passage({ by, story, result, rolls, weight }: Passage, badges: Badges): Markup {
  const dice = rolls.map((roll) => html`<p class="dice">${roll}</p>`);
  return html`<li class="${weight}">${by && badges.of(by.side, by.glyph)}<p>${story} ${result && html`<b>${result}.</b>`}</p>${dice}</li>\n`;
}

export function htmlReport(
  account: Account,
  ends: readonly RoundEnd[],
  odds: OddsHistory | null,
  fonts?: Fonts,
): string {
  const [badges, atlas] = [new Badges(), new Atlas()];
  const closing = account.scene();
  const [opening, ...later] = closing.map === null ? ends.slice(0, 1) : spread(ends, MOST_MAPS - 1);
  const maps = new Map(later.map(({ round, state }) => [round, account.scene(state)]));
  const told = roundsOf(account);
  const rounds = [...new Set([...told.keys(), ...maps.keys()])].sort((one, other) => one - other);
  const story = rounds.map((round) => {
    const [passages = [], scene] = [told.get(round), maps.get(round)];
    const quiet = scene === undefined && passages.every(({ weight }) => weight === "minor");
    return html`<section class="${quiet && "quiet"}"><h2>${roundTitle(round)}</h2>
<ul class="story">${passages.map((one) => passage(one, badges))}</ul>
${scene !== undefined && atlas.figure(scene, `After round ${round}`)}</section>\n`;
  });
  const notes = account.losses.filter((loss) => loss.notes);
  const body = html`<main>
<header><p class="eyebrow">${account.caption}</p><h1>${account.name}</h1><p class="outcome">${account.outcome}</p></header>
${opening === undefined ? atlas.figure(closing, "The armies drawn up") : atlas.figure(account.scene(opening.state), "The armies drawn up")}
<h2>Losses</h2>
<table><thead><tr><th>Force</th><th>State</th><th>Mustered</th><th>Lost</th><th>Left</th></tr></thead>
${hostsOf(account).map((host) => hostRows(host, badges))}</table>
${odds && html`<h2>The odds</h2>${oddsChart(odds)}`}
${story.length > 0 && html`<label><input type="checkbox" id="dice"> Show the dice and the manoeuvres</label>`}
${story}
${opening !== undefined && atlas.figure(closing, account.outcome)}
${notes.length > 0 && html`<h2>Notes</h2>${notes.map((loss) => html`<p><b>${loss.name}:</b> ${loss.notes}</p>`)}`}
${CREDIT}
</main>`;
  return page(account.name, STYLE, atlas.markup + badges.markup, body, fonts);
}
