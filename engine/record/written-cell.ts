import { message } from "@/words/message";
import { type Cell, parseCell } from "../rules/cell";
import { faultAt, type Passage, quoted, type Reading, read } from "./passage";

/** The letter O may stand for the zero of 10. */
const number = String.raw`(?:1o(?![\p{L}\d])|\d+)`;
/** Just after a cell, these letters mean "across", "down" and "hit". A number after their comma belongs to something else. */
const letterBeforeComma = String.raw`[a-j](?<![a-z] ?\d\d?[ ,:=(-]{1,9}[adh]) *,`;

/** A letter and a number, as in B4, b 4, B-4 or B,4. */
export const cellPattern = String.raw`(?:\p{L} *(?:- *)?|${letterBeforeComma} *)${number}`;

export function readCell(written: Passage, size: number): Reading<Cell> {
  const cell = parseCell(written.text.replace(/[-,]/, "").replace(/1o$/i, "10"), size);
  if (cell.ok) return read(cell.value);
  return faultAt(
    written,
    cell.reason === "off_board" ? cell.message : [message("record.noCell", { written: quoted(written) }), cell.message],
  );
}
