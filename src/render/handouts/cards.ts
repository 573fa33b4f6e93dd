// Unit cards and the rules in a page. Their measures fit A4 and Letter alike.
import type { Battle } from "../../battle/battle.ts";
import type { Force } from "../../battle/force.ts";
import type { RuleSystem, Standing } from "../../battle/system.ts";
import { aRound } from "../../forecast/words.ts";
import { counted, listed, numeral } from "../../problems/words.ts";
import { glyphOf } from "../map/glyphs.ts";
import { Badges, CREDIT, type Fonts, html, type Markup, page } from "./page.ts";

const STYLE = `
body{width:186mm;margin:auto;font-size:8.5pt;line-height:1.3}
@media screen{html{background:#cdb98c}section{margin:6mm -8mm;padding:8mm;background:#fff}}
section+section{break-before:page}
section>header{display:flex;align-items:baseline;justify-content:space-between;gap:6mm;margin-bottom:3mm;color:var(--faint)}
section>header h1{color:var(--ink);font-size:12pt}
footer{margin-top:2mm;font-size:6pt;break-before:avoid}
.cards{display:grid;grid-template-columns:1fr 1fr;gap:4mm}
.card{display:flex;flex-direction:column;gap:2mm;min-width:0;padding:3mm 3.5mm;border:.3mm solid var(--faint);border-radius:2.6mm;break-inside:avoid}
.card header{display:flex;align-items:center;gap:2.5mm;color:var(--faint)}
.card .badge{width:11mm;height:11mm}
.card h2{color:var(--ink);font-size:12.5pt}
dl div{display:grid;grid-template-columns:14.5mm 23.5mm 1fr;gap:1.5mm;align-items:baseline;padding:.7mm 0;border-top:.2mm solid var(--rule)}
dt,.small{color:var(--faint);font-size:7pt}
.figure{font-size:9pt;font-weight:680}
.track{margin-top:auto;padding-top:1.5mm;border-top:.2mm solid var(--rule)}
.layer{display:flex;gap:1mm;margin-top:1.6mm}
.layer>b{flex:none;width:4mm;font-size:6.5pt;line-height:2.6mm}
.boxes{display:grid;flex:1;grid-template-columns:repeat(var(--groups),minmax(0,14.5mm));gap:0 1mm}
.boxes>span{display:grid;grid-template-columns:repeat(5,1fr)}
i{height:2.9mm;margin:-.2mm 0 0 -.2mm;border:.2mm solid var(--faint)}
i.lost{background:#a99c80}
.rules{font-size:10.5pt;line-height:1.45;break-inside:avoid}
.rules>header{padding-bottom:3mm;border-bottom:.5mm solid var(--ink)}
.rules>header h1{font-size:20pt}
.rules article{display:grid;grid-template-columns:38mm 1fr;gap:4mm;align-items:baseline;padding:3.4mm 0;border-bottom:.2mm solid var(--rule)}
.rules h2{font-size:11pt}`;

/** Past these, a box stands for more than one. */
const MOST_BOXES = 300;
const MOST_IN_LAYER = 150;
const IN_GROUP = 5;
const GROUPS_IN_LINE = 6;

/** 1, 2, 5, 10, 20 and so on: the least that keeps to so many boxes. */
function worthOfBox(total: number, boxes: number): number {
  for (let power = 1; ; power *= 10)
    for (const worth of [power, 2 * power, 5 * power]) if (total <= worth * boxes) return worth;
}

function boxes(count: number, lost: number): Markup {
  const group = (first: number): Markup[] =>
    Array.from({ length: Math.min(IN_GROUP, count - first) }, (_, index) =>
      first + index < lost ? html`<i class="lost"></i>` : html`<i></i>`,
    );
  const groups = Array.from({ length: Math.ceil(count / IN_GROUP) }, (_, index) => group(index * IN_GROUP));
  // Lines of like length read as one block, where a long line and a stub read as two layers.
  const inLine = Math.ceil(groups.length / Math.ceil(groups.length / GROUPS_IN_LINE));
  return html`<span class="boxes" style="--groups:${inLine}">${groups.map((five) => html`<span>${five}</span>`)}</span>`;
}

/** Boxes to tick off, a row for each layer, with those that are lost already filled. */
function track({ bar, pips }: Standing, rolled: boolean): Markup {
  const layers = pips?.most ?? 1;
  // Dice never come to twice their mean.
  const most = rolled ? Math.max(bar.most, bar.now) : 2 * bar.most;
  const worth = worthOfBox(most, Math.min(MOST_IN_LAYER, MOST_BOXES / layers));
  const count = Math.ceil(most / worth);
  const rows = Array.from({ length: layers }, (_, index) => {
    const layer = layers - index;
    const fought = pips?.now ?? 1;
    const left = !rolled || layer < fought ? most : layer === fought ? bar.now : 0;
    const lost = left === 0 ? count : Math.floor((most - left) / worth);
    return html`<div class="layer">${pips && html`<b>${layer}</b>`}${boxes(count, lost)}</div>`;
  });
  const whole = rolled
    ? `${numeral(most)} ${bar.unit}${pips ? " a layer" : ""}`
    : "Roll, and strike out the boxes left over";
  const odd = rolled && most % worth > 0 ? `, and the last ${numeral(most % worth)}` : "";
  const each = worth > 1 && `. A box is ${numeral(worth)}${odd}`;
  return html`<div class="track"><p class="small">${whole}${each}.</p>${rows}</div>`;
}

/** A force, and the side whose colours it wears for this reader. */
interface Carded {
  readonly force: Force;
  readonly livery: number;
}

function card(battle: Battle, { force, livery }: Carded, badges: Badges): Markup {
  const { summary, rows, ignored, stats } = battle.system.card(battle, force);
  const { plan } = force;
  const figures = rows.map(
    ({ label, figure, reason }) =>
      html`<div><dt>${label}</dt><dd class="figure">${figure}</dd><dd class="small">${reason}</dd></div>`,
  );
  const led = plan.general.name !== null && html`<br>Led by ${plan.general.name}`;
  return html`<article class="card">
<header>${badges.of(livery, glyphOf(plan))}<div><h2>${plan.name}</h2><p>${summary}${led}</p></div></header>
<dl>${figures}</dl>
${ignored.length > 0 && html`<p class="small">These rules ignore ${listed(ignored)}.</p>`}
${track(battle.system.standing(battle, force), stats.hp !== null)}
</article>`;
}

function rulesPage({ title, summary }: RuleSystem, scale: ReturnType<RuleSystem["scale"]>): Markup {
  return html`<section class="rules">
<header><h1>${title}</h1><p>A round is ${aRound(scale.round)}, and a square ${numeral(scale.square)} ${scale.unit}.</p></header>
${summary.map(({ heading, text }) => html`<article><h2>${heading}</h2><p>${text}</p></article>`)}
${CREDIT}
</section>`;
}

/** Each side begins a sheet, so that a sheet can be handed over uncut. */
export function cardsPage(battle: Battle, forces: readonly Carded[], rules: boolean, fonts?: Fonts): string {
  const { setup, system } = battle;
  const badges = new Badges();
  const sheets = setup.sides.map(({ name }, side) => {
    const own = forces.filter(
      ({ force }) => force.side === side && force.gone !== "reformed" && force.gone !== "removed",
    );
    return (
      own.length > 0 &&
      html`<section>
<header><h1>${name}</h1><p>${setup.name} · ${counted(own.length, "force")}</p></header>
<div class="cards">${own.map((one) => card(battle, one, badges))}</div>
${!rules && CREDIT}
</section>`
    );
  });
  const body = html`<main>${sheets}${rules && rulesPage(system, system.scale(battle.options))}</main>`;
  return page(`${setup.name}: cards`, STYLE, badges.markup, body, fonts);
}
