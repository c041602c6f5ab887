// On Flotilla's board the letters are columns, and on many others they are rows. That changes nothing for a ship that is
// given by its cells, but "A1 across" is then another ship.

import type { Wording } from "@/words/message";
import { message } from "@/words/message";
import type { Game } from "./game";
import { faultAt, oneLine, quoted, type Reading, read } from "./passage";
import { meantWord } from "./spelling";
import type { GameText } from "./split-games";
import { tagOf } from "./tags";

const ways = ["columns", "rows"] as const;
/** What the letters of the writer's board stand for. */
export type Letters = (typeof ways)[number];

type Battle = { game: Game; warning: Wording | null };
/** One way's reading. `isNearlyWhole` says whether mending one slip would let its last shot sink a fleet. */
export type Attempt = { reading: Reading<Battle>; isNearlyWhole?: () => boolean };

const readAsRows = message("record.letters.readAsRows");
const readAsColumns = message("record.letters.readAsColumns");

/** Letters are columns unless a tag says otherwise, or only rows make a whole game. A doubt is never kept quiet. */
export function readEitherWay(
  text: GameText,
  readFleets: (letters: Letters) => Reading<Game["fleets"]>,
  readBattle: (fleets: Game["fleets"]) => Attempt,
): Reading<Battle & { axesNote: Wording | null }> {
  const attempt = (fleets: Reading<Game["fleets"]>): Attempt =>
    fleets.ok ? readBattle(fleets.value) : { reading: fleets };
  const noted = ({ reading }: Attempt, axesNote: Wording | null): Reading<Battle & { axesNote: Wording | null }> =>
    reading.ok ? read({ ...reading.value, axesNote }) : reading;

  const tag = tagOf(text, "Letters");
  if (tag) {
    const letters = meantWord(oneLine(tag), ways);
    if (!letters) return faultAt(tag, message("record.letters.unknown", { written: quoted(tag) }));
    return noted(attempt(readFleets(letters)), letters === "rows" ? readAsRows : null);
  }

  const [columnFleets, rowFleets] = [readFleets("columns"), readFleets("rows")];
  const byColumns = attempt(columnFleets);
  if (JSON.stringify(columnFleets) === JSON.stringify(rowFleets)) return noted(byColumns, null);
  const byRows = attempt(rowFleets);
  const [columns, rows] = [byColumns.reading, byRows.reading];
  const [columnsSense, rowsSense] = [senseOf(byColumns), senseOf(byRows)];

  if (rowsSense > columnsSense && rowsSense >= sense.nearlyWhole) {
    return rows.ok ? noted(byRows, readAsRows) : { ...rows, message: [rows.message, readAsRows] };
  }
  if (columns.ok) return noted(byColumns, rows.ok && rowsSense >= columnsSense ? readAsColumns : null);
  // A few shots that fit the other way may do so by chance, beside a real slip. So the writer is asked.
  const getsFurther = rows.ok || (rowFleets.ok && !columnFleets.ok) || rows.at.start > columns.at.start;
  return getsFurther && columnsSense < sense.nearlyWhole
    ? { ...columns, message: [columns.message, readAsColumns] }
    : columns;
}

/** How much sense a reading makes. */
const sense = { none: 0, legal: 1, nearlyWhole: 2, whole: 3 };

function senseOf({ reading, isNearlyWhole }: Attempt): number {
  if (reading.ok && reading.value.game.by === "sinking") return sense.whole;
  if (isNearlyWhole?.()) return sense.nearlyWhole;
  return reading.ok ? sense.legal : sense.none;
}
