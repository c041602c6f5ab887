import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import type { Runtime } from "../runtime/runtime";
import type { ControlHandler } from "./control";
import { backUpTo } from "./upkeep";

const orders = z.object({ verb: z.literal("backup") });

export function takeOrders(runtime: Runtime): ControlHandler {
  return async (asked, response) => {
    orders.parse(asked);
    // A backup has the embedded database to itself, so it must not wait for a slow reader.
    const file = join(runtime.folders.data, `${randomUUID()}.backup`);
    try {
      await backUpTo(runtime, file);
      await pipeline(createReadStream(file), response);
    } finally {
      await rm(file, { force: true });
    }
  };
}
