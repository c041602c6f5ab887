import type { Cell } from "../rules/cell";
import type { Fleet } from "../rules/fleet";
import type { RuleSet } from "../rules/rule-set";
import { type BySeat, type Seat, seats } from "../rules/seat";
import { nextShot, type Shot, shotsBy, sinksFleet } from "../rules/shot";
import { seatWords } from "./game";
import { likelySlip } from "./likely-slip";
import { faultAt, type Passage, partOf, quoted, type Reading, read } from "./passage";
import { shipNamed } from "./ship-names";
import { cellPattern, readCell } from "./written-cell";

/** A shot as it was written down: `by` is whoever is named before it, and `claim` what it is said to have done. */
type WrittenShot = { cell: Cell; at: Passage; by?: Seat; claim?: Passage };

/** The results that a mark or a word allows. People call a sinking shot a hit, but the mark x is exact. */
const claims = new Map<string, Shot["result"][]>(
  Object.entries({
    "x ×": ["hit"],
    "hit hits h": ["hit", "sunk"],
    "# s sunk sank sink sinks destroyed": ["sunk"],
    "miss missed misses m o water splash": ["miss"],
  } satisfies Record<string, Shot["result"][]>).flatMap(([words, results]) =>
    words.split(" ").map((word) => [word, results] as const),
  ),
);
const meanings = { miss: "was a miss", hit: "was a hit that sank nothing", sunk: "sank a ship" };
const filler = /^(and|a|the|at|on|fires?|shoots|shots?|moves?)$/i;

export function parseShots(
  rules: RuleSet,
  fleets: BySeat<Fleet>,
  names: BySeat<string>,
  body: Passage,
): Reading<Shot[]> {
  const written = splitShots(names, body);
  if (!written.ok) return written;
  const shots = playShots(rules, fleets, written.value);
  if (shots.ok) return shots;
  const cells = written.value.map(({ cell }) => cell);
  const slip = likelySlip(rules, fleets, cells);
  return slip ? { ...shots, message: `${shots.message} ${slip}` } : shots;
}

/** The rules say whose each shot is, and the fleets what it did. Whatever else is written must agree. */
function playShots(rules: RuleSet, fleets: BySeat<Fleet>, written: readonly WrittenShot[]): Reading<Shot[]> {
  const shots: Shot[] = [];
  for (const { cell, at, by, claim } of written) {
    const last = shots.at(-1);
    if (last && sinksFleet(rules, shotsBy(last.seat, shots))) {
      return faultAt(at, `${cell} comes after shot ${shots.length}, which ended the game.`);
    }
    const shot = nextShot(rules, fleets, shots, cell);
    const about = `Shot ${shots.length + 1}, at ${cell} by the ${seatWords[shot.seat].toLowerCase()} player,`;
    if (by !== undefined && by !== shot.seat) {
      return faultAt(at, `${about} is written as the other player's. Is a shot missing before it?`);
    }
    if (shotsBy(shot.seat, shots).some((earlier) => earlier.cell === cell)) {
      return faultAt(at, `${about} repeats one of their own. Is a shot missing before it?`);
    }
    const word = claim?.text.toLowerCase() ?? "";
    if (claim && !claims.get(word)?.includes(shot.result)) {
      return faultAt(claim, `${about} is marked ${word}, but ${meanings[shot.result]}.`);
    }
    shots.push(shot);
  }
  return read(shots);
}

/** What a player may be called before a shot. A name that both share, or that could be a cell, tells nothing. */
function shooterPattern(names: BySeat<string>, seat: Seat): string {
  const name = names[seat];
  const isTelling = names[0] !== names[1] && /\p{L}/u.test(name) && !/^\p{L} *\d*$/u.test(name);
  const own = isTelling ? `|${name.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&")}` : "";
  return String.raw`(?:${seatWords[seat]}|p(?:layer)? *${seat + 1}${own})(?![\p{L}\d])`;
}

function splitShots(names: BySeat<string>, body: Passage): Reading<WrittenShot[]> {
  const token = new RegExp(
    [
      ...seats.map((seat) => `(?<seat${seat}>${shooterPattern(names, seat)})`),
      // Move numbers, then punctuation.
      String.raw`(?:turn|round|move|shot) *#?\d+|\d+ *[.):]+|^ *\d+(?=[ ,;|]+\p{L} *\d)|[-,;.:=|/()>→!]`,
      // An x before a number is a column, and no mark.
      String.raw`(?<cell>${cellPattern})(?: *(?<mark>[x×#])(?!\d+(?![\d.)])))?`,
      String.raw`(?<word>\[\S*|[^\s\-,;.:=|/()!]+)`,
    ].join("|"),
    "gimu",
  );
  const shots: WrittenShot[] = [];
  let by: Seat | undefined;
  for (const { index, 0: whole, groups = {} } of body.text.matchAll(token)) {
    const { cell: typed, mark, word } = groups;
    const last = shots.at(-1);
    const part = (from: number, to: number): Passage => partOf(body, index + from, index + to);
    by = seats.find((seat) => groups[`seat${seat}`]) ?? by;
    if (typed) {
      const at = part(0, typed.length);
      const cell = readCell(at);
      if (!cell.ok) return cell;
      shots.push({ cell: cell.value, at, by, claim: mark ? part(whole.length - 1, whole.length) : undefined });
      by = undefined;
      if (shots.length > mostShots) break;
    } else if (word && last && claims.has(word.toLowerCase())) {
      last.claim = part(0, word.length);
    } else if (word && !filler.test(word) && !(last?.claim && shipNamed(word))) {
      return strayFault(part(0, word.length));
    }
  }
  return read(shots);
}

/** By then each player has fired at every cell, so a fault is sure to be found. */
const mostShots = 200;

function strayFault(at: Passage): Reading<never> {
  return faultAt(
    at,
    at.text.startsWith("[")
      ? `${quoted(at)} starts no whole tag. A tag looks like [Rules "classic"].`
      : `${quoted(at)} is not a shot. A shot is a cell such as B4, then "miss", "hit" or "sunk" if you like.`,
  );
}
