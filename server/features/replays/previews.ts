import { LRUCache } from "lru-cache";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import type { Preview } from "./draw-preview";
import { drawPreviewTask } from "./tasks";

const drawnOf = perRuntime(
  ({ workers }) =>
    new LRUCache<string, Uint8Array, Preview>({
      max: 100,
      fetchMethod: (_key, _stale, { context }) => workers.run(drawPreviewTask, context),
    }),
);

/** A link that is posted gets many requests at once, and they share one drawing. */
export function previewImage(runtime: Runtime, preview: Preview): Promise<Uint8Array> {
  return drawnOf(runtime).forceFetch(JSON.stringify(preview), { context: preview });
}
