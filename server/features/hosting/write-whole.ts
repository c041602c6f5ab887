import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import type { Writable } from "node:stream";

/** The file gets its name only once it is whole and on the disk. Only its owner may read it. */
export async function writeWhole(file: string, write: (to: Writable) => Promise<void>): Promise<void> {
  const draft = `${file}.part`;
  const stream = createWriteStream(draft, { mode: 0o600, flush: true });
  await once(stream, "open");
  try {
    await write(stream);
    await rename(draft, file);
  } finally {
    stream.destroy();
    await rm(draft, { force: true });
  }
}
