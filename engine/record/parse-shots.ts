import { opponentOf } from "../rules/seat";
import { replayShots, type Shot } from "../rules/shot";
import { checkerFor, type Misfit } from "./check-shots";
import { seatWords } from "./game";
import { type Evidence, likelySlip } from "./likely-slip";
import { faultAt, type Passage, partOf, type Reading, type RecordFault, read } from "./passage";
import type { WrittenShot } from "./split-shots";

const meanings = { miss: "was a miss", hit: "was a hit that sank nothing", sunk: "sank a ship" };

/** The rules say whose each shot is, and the fleets what it did. Whatever else is written must agree. */
export function parseShots(evidence: Evidence, body: Passage): Reading<Shot[]> {
  const { rules, fleets, shots, areLists } = evidence;
  const checker = checkerFor(rules, fleets);
  const fired = areLists ? checker.mergeLists(shots) : shots;
  const { misfit } = checker.check(fired);
  const suspect = misfit && fired[misfit.index];
  if (suspect) return faultOf(evidence, body, suspect, misfit);
  const cells = fired.map(({ cell }) => cell);
  return read(replayShots(rules, fleets, cells));
}

function faultOf(evidence: Evidence, body: Passage, shot: WrittenShot, misfit: Misfit): RecordFault {
  const { why, index, seat, result } = misfit;
  const at = partOf(body, ...shot.at);
  const mark = partOf(body, ...(shot.markAt ?? shot.at));
  const markWord = mark.text.toLowerCase();
  const about = `Shot ${index + 1}, at ${shot.cell} by the ${seatWords[seat].toLowerCase()} player,`;
  const asWritten = {
    afterEnd: `${shot.cell} comes after shot ${index}, which ended the game.`,
    otherPlayer: evidence.areLists
      ? `${evidence.names[seat]}'s list ends, but ${evidence.names[opponentOf(seat)]}'s goes on, with ${shot.cell}.`
      : `${about} is written as the other player's.`,
    repeat: `${about} repeats one of their own.`,
    mark: `${about} is marked ${markWord}, but ${meanings[result]}.`,
  }[why];

  const slip = likelySlip(evidence);
  if (!slip?.advice) return faultAt(why === "mark" ? mark : at, asWritten);
  // After a slip, the shot may well be written rightly, and be another player's than it seems. So it is not blamed.
  const symptom = `${shot.cell}${why === "mark" ? `, marked ${markWord},` : ""} does not fit the shots before it.`;
  return faultAt(at, `${symptom} ${slip.advice}${slip.isMislabelled ? ` If not: ${asWritten}` : ""}`);
}
