import { LRUCache } from "lru-cache";
import { inTurn } from "@/server/runtime/in-turn";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import type { GifPlan } from "./draw-gif";
import { drawGifTask, drawPngTask } from "./tasks";

/** `key` names all that the picture shows. `describe` gives an SVG document for a PNG, or an animation for a GIF. */
export type PictureRequest = { key: string; describe(): string | GifPlan };

const keptBytes = 16 * 1024 * 1024;
/** Past these, a picture that has yet to be drawn is refused. */
const mostWaiting = { forAddress: 10, inAll: 100 };

const picturesOf = perRuntime(() => ({
  drawn: new LRUCache<string, Uint8Array>({ maxSize: keptBytes, sizeCalculation: ({ length }) => length }),
  waiting: new Map<string, { address: string; picture: Promise<Uint8Array> }>(),
}));

/** A link that is posted gets many requests at once, and they share one drawing. Null if too many others are waiting. */
export async function drawPicture(
  runtime: Runtime,
  { key, describe }: PictureRequest,
  address: string,
): Promise<Uint8Array | null> {
  const { drawn, waiting } = picturesOf(runtime);
  const known = drawn.get(key) ?? waiting.get(key)?.picture;
  if (known) return known;
  const own = [...waiting.values()].filter((one) => one.address === address);
  if (own.length >= mostWaiting.forAddress || waiting.size >= mostWaiting.inAll) return null;

  // One at a time for an address, so that addresses take turns.
  const picture = inTurn(runtime, `picture:${address}`, async () => {
    const described = describe();
    const image = await (typeof described === "string"
      ? runtime.workers.run(drawPngTask, described)
      : runtime.workers.run(drawGifTask, described));
    drawn.set(key, image);
    return image;
  }).finally(() => waiting.delete(key));
  waiting.set(key, { address, picture });
  return picture;
}
