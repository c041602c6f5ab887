import { rmSync } from "node:fs";

/**
 * Deletes a file or folder when the work ends, or the process does. What a `kill -9` left under the same name is
 * deleted first.
 */
export async function withScratchPath(path: string, work: () => Promise<void>): Promise<void> {
  // At an exit, a copy may still be adding a last file to the folder.
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  remove();
  process.once("exit", remove);
  try {
    await work();
  } finally {
    process.off("exit", remove);
    remove();
  }
}
