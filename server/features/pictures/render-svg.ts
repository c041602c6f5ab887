import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

export type Raster = { width: number; height: number; pixels: Uint8Array };

type Renderer = { Resvg: typeof import("@resvg/resvg-wasm").Resvg; fontBuffers: Uint8Array[] };

let renderer: Promise<Renderer> | undefined;

/** Only a thread that draws pays for it. */
async function loadRenderer(): Promise<Renderer> {
  const read = (file: string): Promise<Uint8Array> => readFile(createRequire(import.meta.url).resolve(file));
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  await initWasm(read("@resvg/resvg-wasm/index_bg.wasm"));
  // One whole font, since the renderer draws boxes for a word that needs two of the pages' subsets.
  return { Resvg, fontBuffers: [await read("inter-ui/web/Inter-SemiBold.woff2")] };
}

/** What `take` gets lives in the renderer's own memory, and is freed when it returns. */
export async function renderSvg<Taken>(
  svg: string,
  take: (image: Raster & { asPng(): Uint8Array }) => Taken,
): Promise<Taken> {
  renderer ??= loadRenderer();
  const { Resvg, fontBuffers } = await renderer;
  const drawing = new Resvg(svg, { font: { fontBuffers } });
  const image = drawing.render();
  try {
    return take(image);
  } finally {
    image.free();
    drawing.free();
  }
}
