import { makeRecord } from "@/engine/record/make-record";
import { sharedFor } from "../runtime/recent";
import type { Runtime } from "../runtime/runtime";

const played = sharedFor(Number.POSITIVE_INFINITY, ({ workers }) => workers.run("exampleGame", null));

export async function exampleRecord(runtime: Runtime): Promise<{ text: string }> {
  return { text: makeRecord(await played(runtime, "example")) };
}
