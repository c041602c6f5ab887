import type { Wording } from "@/words/message";
import { message } from "@/words/message";
import { endings } from "../rules/match";
import { seats } from "../rules/seat";
import { type Shot, shotsBy, sinksFleet } from "../rules/shot";
import { type Game, seatWords } from "./game";
import { type Evidence, likelySlip, slipByEveryMark } from "./likely-slip";
import { faultAt, oneLine, type Passage, partOf, quoted, type Reading, read } from "./passage";
import { meantWord } from "./spelling";
import type { GameText } from "./split-games";
import type { ClosingWords } from "./split-shots";
import { tagOf, winnerIn } from "./tags";

type Ending = Pick<Game, "winner" | "by">;
/** With the words that state each part. */
type StatedEnding = Ending & { winnerAt?: Passage; byAt?: Passage };

/** How the record says that its game ended: in its tags, or else in words below the shots. */
export function statedEnding(game: GameText, closing: ClosingWords | undefined): Reading<StatedEnding> {
  const [winnerAt, byAt] = [tagOf(game, "Winner"), tagOf(game, "By")];
  const winner = winnerIn(game);
  const by = (byAt && meantWord(oneLine(byAt), endings)) ?? null;
  if (winnerAt && winner === null) {
    return faultAt(winnerAt, message("record.ending.unknownWinner", { written: quoted(winnerAt) }));
  }
  if (byAt && by === null) return faultAt(byAt, message("record.ending.unknownWay", { written: quoted(byAt) }));
  if (!closing) return read({ winner, by, winnerAt, byAt });

  const at = partOf(game.body, ...closing.at);
  if (winnerAt && winner !== closing.winner) {
    return faultAt(at, message("record.ending.contradiction", { line: winnerAt.line }));
  }
  const saidBy = closing.isResignation ? "resignation" : null;
  return read({ winner: closing.winner, by: by ?? saidBy, winnerAt: winnerAt ?? at, byAt: byAt ?? at });
}

/** A sunk fleet decides the ending, and what is stated must agree. */
export function checkEnding(
  game: GameText,
  stated: StatedEnding,
  evidence: Evidence,
  shots: readonly Shot[],
): Reading<Ending> {
  const { winner, by, winnerAt, byAt } = stated;
  const sinker = seats.find((seat) => sinksFleet(evidence.rules, shotsBy(seat, shots)));
  if (sinker === undefined) {
    if (byAt && by === "sinking") {
      const advice = likelySlip(evidence)?.advice ?? message("record.ending.someMissing");
      return faultAt(byAt, [message("record.ending.noSinking"), advice]);
    }
    if (shots.length === 0 && winner === null) return faultAt(game.opening, message("record.ending.noShots"));
    return read({ winner, by });
  }
  const contrary = (winner !== sinker && winnerAt) || (by && by !== "sinking" && byAt);
  if (!contrary) return read({ winner: sinker, by: "sinking" });
  const fact = message("record.ending.wonBySinking", { player: seatWords[sinker].toLowerCase() });
  return faultAt(contrary, [fact, likelySlip(evidence)?.advice ?? null]);
}

/** Why the shots of a game that could be read may still be wrong, or null if nothing suggests so. */
export function warningAbout(evidence: Evidence, { by }: Ending): Wording | null {
  if (by === "sinking") {
    const advice = slipByEveryMark(evidence)?.advice;
    return advice ? [message("record.ending.unmarkedHit"), advice] : null;
  }
  if (by) return message("record.ending.unproved", { by });
  const advice = likelySlip(evidence)?.advice;
  return [message("record.ending.noSinking"), advice ?? message("record.ending.ifPlayedOut")];
}
