import { SetupError } from "./connection";
import { clusterIn, freeBytesIn, listDailyBackups } from "./embedded-folder";

/** Postgres writes its log in segments of this size, and needs room for one more. */
const walSegmentBytes = 16 * 2 ** 20;

/** What Postgres said as it gave up, if this line of its log is such a one. A player's text is never at a line's start. */
export function fatalErrorIn(logLine: string): string | undefined {
  return /^[\d-]+ [\d:.]+ \S+ \[\d+\] (?:PANIC|FATAL): +(.*)/.exec(logLine)?.[1];
}

/** Why the embedded database cannot go on, and the cure. PGlite's own errors, such as "Aborted()", tell nothing. */
export function explainFailure(dataFolder: string, cause: string, workingFolder = dataFolder): SetupError {
  if (/No space left|quota exceeded/i.test(cause) || freeBytesIn(workingFolder) < walSegmentBytes) {
    return new SetupError(
      `The disk that holds ${workingFolder} is full. Free some space, and try again: nothing that was saved is lost.`,
    );
  }
  const cluster = clusterIn(dataFolder);
  const problem = /incompatible with server/.test(cause)
    ? "was made by another version of Postgres, or is damaged"
    : `is damaged (${cause})`;
  const latest = listDailyBackups(dataFolder).at(-1);
  return new SetupError(
    `The database in ${cluster} ${problem}. Move that folder elsewhere, and restore ${latest ? "the latest" : "a"} backup: flotilla restore "${latest ?? "FILE"}" --data "${dataFolder}"`,
  );
}
