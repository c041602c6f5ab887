// As it comes, PGlite never flushes, and a power cut can lose the whole database. It starts Postgres with flushing off,
// its `fdatasync` does nothing, and its `fsync` calls a method that its file system for Node lacks. This mends all three.
// The last is internal to PGlite, so a test counts the flushes.

import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { flushDescriptor } from "./flush";

/** Emscripten's, which its types leave out. `nfd` is Node's descriptor of the open file. */
type NodeFileSystem = {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  /** Turns Node's errors into ones that Postgres understands. */
  tryFSOperation(operation: () => void): void;
};

class FlushingFileSystem extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const prepared = await super.init(...given);
    prepared.emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const files = NODEFS as unknown as NodeFileSystem;
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => flushDescriptor(nfd));
        return 0;
      };
    });
    return prepared;
  }
}

/** With these options, a commit in `cluster` is on the disk before it is answered, and so is a checkpoint. */
export function flushingOptions(cluster: string): Required<Pick<PGliteOptions, "fs" | "startParams">> {
  return {
    fs: new FlushingFileSystem(cluster),
    startParams: [...PGlite.defaultStartParams.filter((param) => param !== "-F"), "-c", "wal_sync_method=fsync"],
  };
}
