import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { causeOf, codeOf, SetupError } from "../connection";
import { formatVersion, headerLine, markerLine, rowsAtOnce } from "./format";

export type Rows = { table: string; rows: string[] };
type Part = Rows | { sequence: string; lastValue: string };

/** `parts` throws, at the latest in place of its end, unless the file is whole. */
export type Backup = { migration: string; parts: AsyncGenerator<Part> };

export function damaged(cause: string): SetupError {
  return new SetupError(`This file is damaged, or is no Flotilla backup (${cause}). Nothing was changed.`);
}

export function tooNew(): SetupError {
  return new SetupError("This backup was made by a newer Flotilla. Upgrade this one, and restore it then.");
}

export async function readBackup(from: Readable): Promise<Backup> {
  const lines = linesIn(from);
  const header = headerLine.safeParse(parseJson((await lines.next()).value));
  if (!header.success) throw damaged("it has no header");
  const [, version, { migration }] = header.data;
  if (version > formatVersion) throw tooNew();
  return { migration, parts: partsIn(lines) };
}

function parseJson(line: string | undefined): unknown {
  try {
    return JSON.parse(line ?? "");
  } catch {
    return null;
  }
}

async function* linesIn(from: Readable): AsyncGenerator<string, undefined> {
  let rest = "";
  try {
    // A failure on either side ends the loop, so the callback has nothing to add.
    for await (const text of pipeline(from, createGunzip().setEncoding("utf8"), () => {})) {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    throw codeOf(error).startsWith("Z_") ? damaged(causeOf(error)) : error;
  }
}

async function* partsIn(lines: AsyncGenerator<string>): AsyncGenerator<Part> {
  let batch: Rows = { table: "", rows: [] };
  let [counted, promised] = [0, -1];
  // To the very end, since only there is the checksum.
  for await (const line of lines) {
    const isRow = line.startsWith("{");
    if (batch.rows.length >= (isRow ? rowsAtOnce : 1)) {
      yield batch;
      batch = { ...batch, rows: [] };
    }
    if (isRow) {
      batch.rows.push(line);
      counted += 1;
      continue;
    }
    const { data: marker } = markerLine.safeParse(parseJson(line));
    if (!marker) throw damaged("a line cannot be read");
    if (marker[0] === "table") batch = { table: marker[1], rows: [] };
    else if (marker[0] === "sequence") yield { sequence: marker[1], lastValue: marker[2] };
    else promised = marker[1];
  }
  if (counted !== promised) throw damaged("rows are missing");
}
