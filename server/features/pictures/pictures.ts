import { LRUCache } from "lru-cache";
import { inTurn } from "@/server/runtime/in-turn";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import type { GifPlan } from "./draw-gif";
import { drawGifTask, drawPngTask } from "./tasks";

/** `key` names all that the picture shows. `describe` gives an SVG document for a PNG, or an animation for a GIF. */
export type PictureRequest = { key: string; describe(): string | GifPlan };

const keptBytes = 16 * 1024 * 1024;

const picturesOf = perRuntime(
  (runtime) =>
    new LRUCache<string, Uint8Array, PictureRequest & { address: string }>({
      maxSize: keptBytes,
      sizeCalculation: ({ length }) => length,
      // A drawing that others are waiting for must be finished, even if it is pushed out meanwhile.
      ignoreFetchAbort: true,
      // One at a time for an address, so that a flood delays only its own pictures.
      fetchMethod: (_key, _stale, { context: { address, describe } }) =>
        inTurn(runtime, `picture:${address}`, () => {
          const described = describe();
          return typeof described === "string"
            ? runtime.workers.run(drawPngTask, described)
            : runtime.workers.run(drawGifTask, described);
        }),
    }),
);

/** A link that is posted gets many requests at once, and they share one drawing. */
export function drawPicture(runtime: Runtime, request: PictureRequest, address: string): Promise<Uint8Array> {
  return picturesOf(runtime).forceFetch(request.key, { context: { ...request, address } });
}
