import { message } from "@/words/message";
import { opponentOf } from "../rules/seat";
import { replayShots, type Shot } from "../rules/shot";
import { checkerFor, type Misfit } from "./check-shots";
import { seatWords } from "./game";
import { type Evidence, likelySlip } from "./likely-slip";
import { faultAt, type Passage, partOf, type Reading, type RecordFault, read } from "./passage";
import type { WrittenShot } from "./split-shots";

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
  const { names, areLists } = evidence;
  const { cell } = shot;
  const about = { number: index + 1, cell, player: seatWords[seat].toLowerCase() };
  const marked = { ...about, mark: mark.text.toLowerCase(), result };
  const asWritten = {
    afterEnd: message("record.shot.afterEnd", { cell, last: index }),
    otherPlayer: areLists
      ? message("record.shot.listGoesOn", { name: names[seat], opponent: names[opponentOf(seat)], cell })
      : message("record.shot.otherPlayer", about),
    repeat: message("record.shot.repeat", about),
    mark: message("record.shot.wrongMark", marked),
  }[why];

  const slip = likelySlip(evidence);
  if (!slip?.advice) return faultAt(why === "mark" ? mark : at, asWritten);
  // After a slip, the shot may well be written rightly, and be another player's than it seems. So it is not blamed.
  return faultAt(at, [
    message(why === "mark" ? "record.shot.markedMisfit" : "record.shot.misfit", marked),
    slip.advice,
    slip.isMislabelled ? message("record.shot.otherwise", { fault: asWritten }) : null,
  ]);
}
