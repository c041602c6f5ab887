// A record that has lost a shot, or has the wrong player first, goes wrong only later, or is even another legal game.
// This tries every single slip against all that is written, and names each one that would explain it.

import type { Message, Wording } from "@/words/message";
import { message } from "@/words/message";
import type { Fleet } from "../rules/fleet";
import type { RuleSet } from "../rules/rule-set";
import { type BySeat, opponentOf, type Seat, seats } from "../rules/seat";
import { type Checker, checkerFor, type ShotToCheck } from "./check-shots";
import type { Game } from "./game";
import type { WrittenShot } from "./split-shots";

/** All that a record says of its battle. `winner` and `by` are as it states them, unchecked. */
export type Evidence = Pick<Game, "names" | "winner" | "by"> & {
  rules: RuleSet;
  fleets: BySeat<Fleet>;
  shots: readonly WrittenShot[];
  areLists: boolean;
};

export type Slip = {
  /** Each change to the shots that would mend the record. Null if only `isMislabelled` would. */
  advice: Wording | null;
  /** Whether the last shot would then sink a fleet. */
  makesWhole: boolean;
  /** Whether it would also do to drop the mark or the name of the first shot that does not fit. */
  isMislabelled: boolean;
};

/** The slip that explains the most: one that makes the game whole is likelier than one that only makes it legal. */
export function likelySlip(evidence: Evidence): Slip | null {
  const { shots, by } = evidence;
  const whole = by === null || by === "sinking" ? (slipByEveryMark(evidence) ?? search(evidence, shots, true)) : null;
  return whole ?? (by === "sinking" ? null : search(evidence, shots, false));
}

/** Whoever marks their hits says by no mark that a shot missed. Null unless a change to the shots explains such a record. */
export function slipByEveryMark(evidence: Evidence): Slip | null {
  if (!evidence.shots.some(({ results }) => results?.includes("hit"))) return null;
  const marked = evidence.shots.map((shot): WrittenShot => ({ ...shot, results: shot.results ?? ["miss"] }));
  const slip = search(evidence, marked, true);
  return slip?.advice ? slip : null;
}

/** Null if no slip would help, or if none is needed. */
function search(evidence: Evidence, shots: readonly WrittenShot[], mustBeWhole: boolean): Slip | null {
  const { rules, fleets, areLists, winner } = evidence;
  const checker = checkerFor(rules, fleets);
  function fits(tried: readonly ShotToCheck[], against = checker, firstSeat: Seat = 0): boolean {
    const { misfit, sinker } = against.check(areLists ? against.mergeLists(tried, firstSeat) : tried, firstSeat);
    return !misfit && (mustBeWhole ? sinker !== null && sinker === (winner ?? sinker) : sinker === null);
  }
  if (fits(shots)) return null;

  const fired = areLists ? checker.mergeLists(shots) : shots;
  const suspect = fired[checker.check(fired).misfit?.index ?? fired.length];
  const isMislabelled = fits(
    shots.map((shot) => (shot === suspect ? { cell: shot.cell, by: areLists ? shot.by : undefined } : shot)),
  );
  const isSwapped = fits(shots, checker, 1) || fits(shots, checkerFor(rules, [fleets[1], fleets[0]]));
  const doubled = shots.find(({ cell }, index) => cell === shots[index - 1]?.cell && fits(shots.toSpliced(index, 1)));
  // A shot that is missing from one sequence lies before the first that does not fit.
  const lastPlace = suspect && !areLists ? shots.indexOf(suspect) : shots.length;
  const missing = possibleOmissions(checker, shots, areLists, lastPlace).filter(({ place, shot }) =>
    fits((shots as readonly ShotToCheck[]).toSpliced(place, 0, shot)),
  );

  const mends = mustBeWhole ? "whole" : "fitting";
  const cures = [
    ...(missing.length > 0 ? [askAboutOmission(evidence, missing), message("record.slip.withIt", { mends })] : []),
    ...(doubled ? [message("record.slip.doubled", { cell: doubled.cell, mends })] : []),
    ...(isSwapped ? [message("record.slip.swapped", { mends })] : []),
  ];
  const advice = cures.length > 0 ? cures : null;
  return advice || isMislabelled ? { advice, makesWhole: mustBeWhole, isMislabelled } : null;
}

/** A place is the number of written shots before it. */
type Omission = { place: number; shot: ShotToCheck };

/** A miss, or a hit by either player, at each place. Any miss has the same effect, so one stands for them all. */
function possibleOmissions(
  { targets }: Checker,
  shots: readonly WrittenShot[],
  areLists: boolean,
  lastPlace: number,
): Omission[] {
  return seats.flatMap((by) => {
    const opponent = opponentOf(by);
    const couldBeOpponents = (shot: WrittenShot): boolean =>
      shot.by !== by && (shot.results?.includes("miss") !== false || targets[opponent].includes(shot.cell));
    // Nobody fires at a cell twice, and leaving those out makes the search several times shorter.
    const unfired = targets[by].filter((cell) => {
      const [written, again] = shots.filter((shot) => shot.cell === cell);
      return !written || (!again && couldBeOpponents(written));
    });
    const cells = [null, ...unfired];
    const places = [...Array(lastPlace + 1).keys()].filter(
      (place) => !areLists || shots[place]?.by === by || shots[place - 1]?.by === by,
    );
    return places.flatMap((place) => cells.map((cell) => ({ place, shot: { cell, by } })));
  });
}

/** It says only what all of them have in common, so that it is true whichever happened. */
function askAboutOmission({ shots, areLists, names }: Evidence, omissions: readonly Omission[]): Message {
  function shared<Value>(valueFor: (shot: ShotToCheck) => Value): Value | undefined {
    const [value, ...others] = new Set(omissions.map(({ shot }) => valueFor(shot)));
    return others.length === 0 ? value : undefined;
  }
  const [cell, seat] = [shared((shot) => shot.cell), shared((shot) => shot.by)];
  const shot = cell ? message("record.slip.shotAt", { cell }) : message("record.slip.someShot");
  if (areLists) {
    return seat === undefined
      ? message("record.slip.missing", { shot })
      : message("record.slip.missingFromList", { shot, name: names[seat] });
  }

  const places = omissions.map(({ place }) => place);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const numbered = (number: number): Message =>
    message("record.slip.numbered", { number, cell: shots[number - 1]?.cell ?? "" });
  const around = { shot, earlier: numbered(first), later: numbered(last + 1) };
  if (first === shots.length) return message("record.slip.missingAtEnd", { shot });
  if (first === 0) return message(last === shots.length ? "record.slip.missing" : "record.slip.missingBefore", around);
  return message(last === shots.length ? "record.slip.missingAfter" : "record.slip.missingBetween", around);
}
