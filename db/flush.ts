// A write survives a power cut only once it has been flushed. So does a file's name, which belongs to its folder.

import { closeSync, fstatSync, fsyncSync, mkdirSync, openSync } from "node:fs";
import { dirname, resolve } from "node:path";

export function flushDescriptor(descriptor: number): void {
  // Windows cannot flush a folder, and its file system journals names by itself.
  if (process.platform !== "win32" || !fstatSync(descriptor).isDirectory()) fsyncSync(descriptor);
}

export function flushFile(path: string): void {
  openAndFlush(path, "r+");
}

/** Call it after making or renaming something in the folder. */
export function flushFolder(path: string): void {
  openAndFlush(path, "r");
}

/** Makes the folder and any missing above it, for its owner alone, and flushes each new name. */
export function makeFolder(path: string): void {
  const outermost = mkdirSync(path, { recursive: true, mode: 0o700 });
  if (outermost === undefined) return;
  for (let made = resolve(path); made.length >= resolve(outermost).length; made = dirname(made))
    flushFolder(dirname(made));
}

function openAndFlush(path: string, flags: "r" | "r+"): void {
  const descriptor = openSync(path, flags);
  try {
    flushDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
