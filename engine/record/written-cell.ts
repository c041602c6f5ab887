import { type Cell, parseCell } from "../rules/cell";
import { faultAt, type Passage, quoted, type Reading, read } from "./passage";

/** A letter and a number, as in B4, b 4 or B-4. The letter O may stand for the zero of 10. */
export const cellPattern = String.raw`\p{L} *(?:- *)?(?:1o(?![\p{L}\d])|\d+)`;

export function readCell(written: Passage): Reading<Cell> {
  const cell = parseCell(written.text.replace("-", "").replace(/1o$/i, "10"));
  if (cell.ok) return read(cell.value);
  return faultAt(
    written,
    cell.reason === "off_board" ? cell.message : `${quoted(written)} is no cell. ${cell.message}`,
  );
}
