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
    return faultAt(winnerAt, `The winner must be "first", "second" or a player's name, and not ${quoted(winnerAt)}.`);
  }
  if (byAt && by === null) return faultAt(byAt, `A game is won by ${endings.join(", or ")}, and not ${quoted(byAt)}.`);
  if (!closing) return read({ winner, by, winnerAt, byAt });

  const at = partOf(game.body, ...closing.at);
  if (winnerAt && winner !== closing.winner) {
    return faultAt(at, `This contradicts the winner on line ${winnerAt.line}. Keep one of them.`);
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
      return faultAt(byAt, `These shots sink neither fleet. ${likelySlip(evidence)?.advice || "Are some missing?"}`);
    }
    if (shots.length === 0 && winner === null) return faultAt(game.opening, "The game that starts here has no shots.");
    return read({ winner, by });
  }
  const contrary = (winner !== sinker && winnerAt) || (by && by !== "sinking" && byAt);
  if (!contrary) return read({ winner: sinker, by: "sinking" });
  const fact = `By the shots, the ${seatWords[sinker].toLowerCase()} player won by sinking.`;
  return faultAt(contrary, `${fact} ${likelySlip(evidence)?.advice ?? ""}`.trim());
}

/** Why the shots of a game that could be read may still be wrong, or null if nothing suggests so. */
export function warningAbout(evidence: Evidence, { by }: Ending): string | null {
  if (by === "sinking") {
    const advice = slipByEveryMark(evidence)?.advice;
    return advice ? `A shot with no mark is a hit, although the other hits are marked. ${advice}` : null;
  }
  if (by) return `This game ended by ${by}, so nothing proves that its shots are all there and in order.`;
  const advice = likelySlip(evidence)?.advice;
  return `These shots sink neither fleet. ${advice || "If the game was played to the end, some are wrong or missing, and so is the review."}`;
}
