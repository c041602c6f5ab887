import { once } from "node:events";
import { createWriteStream, type WriteStream } from "node:fs";
import { rename } from "node:fs/promises";
import { dirname } from "node:path";
import { isDiskFull } from "@/db/connection";
import { fileError } from "@/db/file-error";
import { flushFolder } from "@/db/flush";
import { withScratchPath } from "./scratch-path";

/** The file gets its name only once it is whole and on the disk. Only its owner may read it. */
export async function writeWhole(
  file: string,
  write: (to: WriteStream) => Promise<void>,
  draft = `${file}.part`,
): Promise<void> {
  await withScratchPath(draft, async () => {
    const stream = createWriteStream(draft, { mode: 0o600, flush: true });
    await once(stream, "open");
    await write(stream).finally(() => stream.destroy());
    await rename(draft, file);
    flushFolder(dirname(file));
  }).catch((error: NodeJS.ErrnoException) => {
    // A failed write names no path. A fault in reading the source must not be blamed on this file.
    const isThisFile = error.path ? error.path === draft : error.syscall && isDiskFull(error);
    throw isThisFile ? fileError("write", file, error) : error;
  });
}
