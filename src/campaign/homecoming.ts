// A battle's result comes back to the campaign, once.

import type { BattleState } from "../battle/battle.ts";
import { apportion, rounded } from "../battle/mustering.ts";
import { NOBODY } from "../dice/roller.ts";
import { readDraft } from "../muster/edit-draft.ts";
import { sameName } from "../muster/names.ts";
import type { Game } from "../play/game.ts";
import { sure } from "../problems/problem.ts";
import { about, type Draft, refuse } from "./draft.ts";
import { enrol, recount } from "./enrolment.ts";
import type { Cause } from "./events.ts";
import { type Befallen, charactersIn, refuseTheDying, settleFates } from "./fates.ts";
import { Lineage } from "./lineage.ts";
import { countsOf, less, withCounts } from "./lines.ts";
import type { OrderOf } from "./orders.ts";
import { type Parties, type Party, partiesOf } from "./parties.ts";
import { withoutPeople } from "./people.ts";
import { troopsOf, withTroops } from "./review.ts";
import { type Lot, rollCall } from "./roll-call.ts";
import { changeRealm } from "./roster.ts";
import { type Expedition, type Standings, soldiersIn, sum } from "./state.ts";
import { passDays, tellShortfalls } from "./time.ts";

/** The campaign's record of the battle whose file has this mark. */
function expeditionOf({ battles }: Standings, mark: string | undefined): Expedition | undefined {
  return battles.find((battle) => battle.mark === mark);
}

class Homecoming {
  private readonly draft: Draft;
  private readonly battle: BattleState;
  private readonly lineage: Lineage;
  private readonly realms: Parties["realms"];
  /** One general may lead several forces, and has one fate. */
  private readonly settled = new Set<string>();

  constructor(draft: Draft, battle: BattleState, lineage: Lineage, realms: Parties["realms"]) {
    this.draft = draft;
    this.battle = battle;
    this.lineage = lineage;
    this.realms = realms;
  }

  private lotsOf({ force, roots }: Party, battle = this.battle): Map<Lot, number[]> {
    return rollCall(this.lineage, battle, roots, troopsOf(this.draft.state.lore, force.entry));
  }

  /** Rounds of weeks or months are paid for at the strength that each began with, less any days that have passed already. */
  passRounds(parties: readonly Party[], since: number, daysInRound: number): void {
    const { state } = this.draft;
    for (const [round, battle] of this.lineage.rounds.entries()) {
      const days = since + (round + 1) * daysInRound - state.day;
      if (days <= 0) continue;
      const fielded = parties.map((party) => {
        const { id, entry } = party.force;
        const serving = !party.joined || battle.forces.some((unit) => party.roots.has(unit.id));
        const counts = (serving && this.lotsOf(party, battle).get("home")) || [];
        return [
          id,
          { ...entry, troops: withCounts(entry.troops, counts), ...(sum(counts) === 0 && { extraPerDay: 0 }) },
        ] as const;
      });
      passDays(this.draft, days, new Map(fielded));
    }
  }

  /** The side that holds whoever is taken from this one; none if it won. In a draw, only those who surrendered are held. */
  private captorOf(side: number): number | null {
    const { sides } = this.battle.setup;
    const { team } = sure(this.battle.outcome);
    if (sides[side]?.team === team) return null;
    const foes = [...sides.keys()].filter((foe) =>
      team === NOBODY ? sides[foe]?.team !== sides[side]?.team : sides[foe]?.team === team,
    );
    return foes.find((foe) => this.realms[foe] !== null) ?? foes[0] ?? null;
  }

  private charactersOf(party: Party): Befallen[] {
    return charactersIn(party, this.lineage, this.battle).filter(({ character: { name }, fate, unit }) => {
      if (name === null) return true;
      const key = `${party.force.realm} ${sameName(name)}`;
      const touched = fate === "dead" || fate === "maimed" || unit.gone === "destroyed" || unit.gone === "surrendered";
      return touched && !this.settled.has(key) && this.settled.add(key);
    });
  }

  bringHome(party: Party): void {
    const { draft } = this;
    const { force, side } = party;
    const { team, mercy } = sure(this.battle.outcome);
    const lots = this.lotsOf(party);
    const sent = force.entry.troops;
    const lot = (name: Lot): number[] => lots.get(name) ?? sent.map(() => 0);
    const captor = mercy === "release" ? null : this.captorOf(side);
    const beaten = captor !== null && team !== NOBODY;
    const characters = this.charactersOf(party);

    // A lone creature is its own general, so its Fortitude save has said whether it lives.
    const lone = soldiersIn(sent) === 1 && force.entry.general === undefined ? characters[0]?.fate : undefined;
    const { woundedShare } = draft.state;
    const share = lone === "dead" ? 0 : lone === undefined ? woundedShare : Math.ceil(woundedShare);
    const wounded = apportion(lot("fallen"), rounded(sum(lot("fallen")) * share));
    const taken = sent.map(
      (_, line) => (captor === null ? 0 : (lot("surrendered")[line] ?? 0)) + (beaten ? (wounded[line] ?? 0) : 0),
    );
    const people = settleFates(draft, force, characters, ({ unit, character }) => {
      if (captor === null || !(unit.gone === "surrendered" || (beaten && unit.gone === "destroyed"))) return "free";
      return mercy === "slaughter" && !character.player ? "dead" : "captive";
    });

    let left = countsOf(sent);
    const lose = (counts: readonly number[], cause: Cause): void => {
      left = less(left, counts);
      recount(draft, force, withCounts(sent, left), cause);
    };
    lose(less(lot("fallen"), wounded), "killed");
    lose(lot("deserted"), "deserted");
    lose(taken, mercy === "slaughter" ? "slaughtered" : "captured");
    const troops = mercy === "slaughter" ? [] : withCounts(sent, taken);
    if (captor !== null && troops.length + people.length > 0) {
      const name = sure(this.battle.setup.sides[captor]).name;
      draft.state.captives.push({ force: force.id, holder: this.realms[captor] ?? null, captor: name, troops, people });
      if (troops.length > 0) draft.tell({ type: "captives", ...about(force), change: sum(taken), cause: "captured" });
    }
    for (const [to, counts] of lots) {
      const realm = typeof to === "number" && sum(counts) > 0 ? this.realms[to] : undefined;
      if (realm === undefined || realm === force.realm) continue;
      if (realm === null) lose(counts, "deserted");
      // A force that went over whole takes its general and its wounded with it.
      else if (sum(counts) + (beaten ? 0 : sum(wounded)) === sum(left)) changeRealm(draft, force, realm);
      else {
        const turncoats = withTroops(draft.state.lore, withoutPeople(force.entry), withCounts(sent, counts));
        lose(counts, "changed sides");
        enrol(draft, realm, turncoats, "changed sides");
      }
    }
    draft.tell({
      type: "home",
      ...about(force),
      sent: soldiersIn(sent),
      back: sum(left),
      wounded: beaten ? 0 : sum(wounded),
    });
  }
}

/** `expedition` is null for the battle that the campaign begins with, which was fought before its first day. */
function comeHome(draft: Draft, game: Game, expedition: Expedition | null, enrolling: boolean): void {
  const { setup, outcome, round } = game.state;
  if (outcome === null) refuse(`${setup.name} is not over yet.`);
  refuseTheDying(game.state);

  const away = expedition === null ? NOBODY : draft.state.battles.indexOf(expedition);
  const { system, options } = game.battle;
  const { days } = system.scale(options);
  const lineage = new Lineage(game);
  const { parties, realms } = partiesOf(draft, game, readDraft(setup.source), lineage, away, enrolling);
  const homecoming = new Homecoming(draft, game.state, lineage, realms);
  if (expedition !== null) homecoming.passRounds(parties, expedition.day, days);
  draft.tell({
    type: "returned",
    battle: expedition?.name ?? setup.name,
    winner: setup.teams[outcome.team] ?? null,
    days: round * days,
  });
  for (const party of parties) homecoming.bringHome(party);
}

export function followOn(draft: Draft, { game }: OrderOf<"follow">): void {
  if (draft.serial > 1) refuse("Only a campaign that has just begun can follow on from a battle.");
  comeHome(draft, game, null, true);
}

export function bringBack(draft: Draft, { game, enrol: enrolling = true }: OrderOf<"return">): void {
  const { state } = draft;
  const { setup } = game.state;
  const expedition =
    expeditionOf(state, readDraft(setup.source).campaign) ??
    refuse(`This campaign did not send the forces of ${setup.name}, or their sending was undone.`);
  if (expedition.status === "returned") refuse(`The result of ${expedition.name} has been brought back already.`);
  if (expedition.status === "recalled") refuse(`The forces were recalled from ${expedition.name}.`);
  const before = state.day;
  comeHome(draft, game, expedition, enrolling);
  const away = state.battles.indexOf(expedition);
  expedition.status = "returned";
  for (const force of state.forces) if (force.away === away) force.away = null;
  if (state.day > before) tellShortfalls(draft);
}
