import type { LimitFunction } from "p-limit";
import { computerFleet } from "@/engine/computer/place";
import type { Random } from "@/engine/random";
import type { Fleet } from "@/engine/rules/fleet";
import type { RuleSet } from "@/engine/rules/rule-set";
import { type Report, reportShot, sinksFleet } from "@/engine/rules/shot";
import { type Fault, faultText, mostFaultsInARow, type Program, type TimeLimit } from "../bots/program";
import { type Hunt, huntOf, unplayed } from "./hunt";
import type { LevelHunt } from "./level-hunt";

/** Its own fleet, one of the duel's uniform ones, or none, which loses the game. */
export type Placing = Fleet | "uniform" | null;

export type Entrant = {
  name: string;
  faults(): number;
  hunt(fleets: readonly Fleet[]): Promise<Hunt[]>;
  place(games: number): Promise<Placing[]>;
};

/** What all of a duel's entrants share. `onCore` runs work once a core is free, so that nobody is late for lack of one. */
export type Arena = { rules: RuleSet; onCore: LimitFunction; onHunt(): void; tell(text: string): void };

export function levelEntrant(
  { rules, onCore, onHunt }: Arena,
  { name, level, random }: { name: string; level: LevelHunt["level"]; random: Random },
  runHunt: (hunt: LevelHunt) => Promise<Hunt>,
): Entrant {
  return {
    name,
    faults: () => 0,
    hunt: (fleets) =>
      Promise.all(
        fleets.map((fleet) => {
          const seed = Math.floor(random() * 2 ** 32);
          return onCore(() => runHunt({ level, rules: rules.name, fleet, seed })).finally(onHunt);
        }),
      ),
    place: async (games) =>
      Array.from({ length: games }, () =>
        level === "admiral" || level === "nemesis" ? computerFleet(level, rules, random) : "uniform",
      ),
  };
}

const mostFaultsShown = 3;

/** One process plays all its games in order, so that a bot with a seed of its own plays the same again. */
export function programEntrant(
  { rules, onCore, onHunt, tell }: Arena,
  { name, program, limit }: { name: string; program: Program; limit: TimeLimit },
): Entrant {
  const shownCauses = new Set<string>();
  // A legal fleet is only the start of a game, so it ends no run of faulty hunts.
  const inARow = { hunts: 0, fleets: 0 };
  const isDropped = (): boolean => inARow.hunts + inARow.fleets >= mostFaultsInARow;
  let faults = 0;

  function count(fault: Fault, kind: keyof typeof inARow): void {
    faults += 1;
    inARow[kind] += 1;
    if (shownCauses.size < mostFaultsShown && !shownCauses.has(fault.cause)) {
      shownCauses.add(fault.cause);
      tell(faultText(name, fault));
    }
    if (isDropped()) tell(`${name} had faults in ${mostFaultsInARow} games in a row, and loses the rest unplayed.`);
  }

  async function huntOne(fleet: Fleet): Promise<Hunt> {
    if (isDropped()) return unplayed;
    const shots: Report[] = [];
    while (shots.at(-1)?.result !== "sunk" || !sinksFleet(rules, shots)) {
      const answer = await program.shoot({ rules, shots }, limit);
      if (!answer.ok) {
        count(answer, "hunts");
        return huntOf(rules, shots, true);
      }
      shots.push(reportShot(fleet, shots, answer.value));
    }
    Object.assign(inARow, { hunts: 0, fleets: 0 });
    return huntOf(rules, shots, false);
  }

  async function placeOne(): Promise<Placing> {
    if (isDropped()) return null;
    const answer = await program.place(rules, limit);
    if (answer.ok) inARow.fleets = 0;
    else count(answer, "fleets");
    return answer.ok ? (answer.value ?? "uniform") : null;
  }

  function inOrder<Item, Value>(items: readonly Item[], work: (item: Item) => Promise<Value>): Promise<Value[]> {
    return onCore(async () => {
      const values: Value[] = [];
      for (const item of items) values.push(await work(item));
      return values;
    });
  }

  return {
    name,
    faults: () => faults,
    hunt: (fleets) => inOrder(fleets, (fleet) => huntOne(fleet).finally(onHunt)),
    place: (games) => inOrder([...Array(games).keys()], placeOne),
  };
}
