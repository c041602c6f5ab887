import { parseCell } from "../rules/cell";
import type { Fleet } from "../rules/fleet";
import { accept, type Result } from "../rules/result";
import type { RuleSet } from "../rules/rule-set";
import type { BySeat } from "../rules/seat";
import { nextShot, type Shot, shotsBy, sinksFleet } from "../rules/shot";
import { marks, seatWords } from "./game";
import { faultAt, type Passage } from "./split-games";

/** A move number, a separator, a cell with its mark, or anything else. An x before a number is a column, and no mark. */
const token = /\d+ *[.)]+|[,;.]|(\p{L} *\d+)(?: *([x×#])(?!\d+(?![\d.)])))?|(\S+)/giu;

const meanings = { miss: "was a miss", hit: "was a hit that sank nothing", sunk: "sank a ship" };

/** The rules say whose each shot is, and the fleets what it did. */
export function parseShots(rules: RuleSet, fleets: BySeat<Fleet>, body: Passage): Result<Shot[]> {
  const shots: Shot[] = [];
  for (const [offset, text] of body.text.split("\n").entries()) {
    const line = body.line + offset;
    for (const [, typed, typedMark, stray] of text.matchAll(token)) {
      if (stray) return faultAt(line, strayFault(stray));
      if (!typed) continue;
      const cell = parseCell(typed);
      if (!cell.ok) return faultAt(line, cell.message);

      const last = shots.at(-1);
      if (last && sinksFleet(rules, shotsBy(last.seat, shots))) {
        return faultAt(line, `${cell.value} comes after shot ${shots.length}, which ended the game.`);
      }
      const shot = nextShot(rules, fleets, shots, cell.value);
      const about = `Shot ${shots.length + 1}, at ${shot.cell} by the ${seatWords[shot.seat].toLowerCase()} player,`;
      if (shotsBy(shot.seat, shots).some((earlier) => earlier.cell === shot.cell)) {
        return faultAt(line, `${about} repeats one of their own. Is a shot missing before it?`);
      }
      const mark = typedMark?.toLowerCase().replace("×", "x");
      if (mark && mark !== marks[shot.result])
        return faultAt(line, `${about} is marked ${mark}, but ${meanings[shot.result]}.`);
      shots.push(shot);
    }
  }
  return accept(shots);
}

function strayFault(text: string): string {
  const shown = JSON.stringify(text.slice(0, 24));
  return text.startsWith("[")
    ? `${shown} starts no whole tag. A tag looks like [Rules "classic"].`
    : `${shown} is not a shot. A shot is a cell such as B4, then x for a hit or # for a sinking if you like.`;
}
