import { makeRecord } from "@/engine/record/make-record";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";
import { exampleGameTask } from "./tasks";

const played = sharedRead(Number.POSITIVE_INFINITY, ({ workers }) => workers.run(exampleGameTask, null));

export async function exampleRecord(runtime: Runtime): Promise<{ text: string }> {
  return { text: makeRecord(await played(runtime)) };
}
