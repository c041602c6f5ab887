import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { moderate, moderation } from "@/server/features/accounts/moderate";
import type { Runtime } from "@/server/runtime/runtime";
import type { ControlHandler } from "./control";
import { backUpTo } from "./upkeep";

const orders = z.union([z.object({ verb: z.literal("backup") }), moderation]);

export function takeOrders(runtime: Runtime): ControlHandler {
  return async (asked, response) => {
    const order = orders.parse(asked);
    if (order.verb !== "backup") return void response.end(await moderate(runtime, order));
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
