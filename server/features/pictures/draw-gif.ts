import { createRequire } from "node:module";
import { GifWriter } from "omggif";
import type { Raster } from "./render-svg";
import { renderSvg } from "./render-svg";

/** In pixels. */
export type Area = { x: number; y: number; width: number; height: number };

/**
 * A few SVG documents of one size, and frames that each uncover a part of one of them. So a match of any length takes
 * only a few drawings, and a frame only a few bytes. The first frame must be a whole layer.
 */
export type GifPlan = { layers: string[]; frames: { layer: number; area?: Area; ms: number }[] };

type Palette = number[][];

/** It has no types of its own. */
type Gifenc = {
  quantize(rgba: Uint8Array, mostColours: number): Palette;
  applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
};

const colours = 64;
/** More than a frame's headers, and than its pixels can take when they do not compress. */
const roomFor = ({ width, height }: Area): number => 100 + 2 * width * height;

/** `gifenc` chooses the colours. `omggif` writes the file, since it can place a frame that is smaller than the picture. */
export async function drawGif({ layers, frames }: GifPlan): Promise<Uint8Array> {
  // Required, since what an import of it gives differs between Node and bundlers.
  const gifenc: Gifenc = createRequire(import.meta.url)("gifenc");
  const rasters: Raster[] = [];
  for (const svg of layers)
    rasters.push(await renderSvg(svg, ({ width, height, pixels }) => ({ width, height, pixels })));
  const { width = 0, height = 0 } = rasters[0] ?? {};
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(rasters.map(({ pixels }) => pixels))), colours);
  const indexed = rasters.map(({ pixels }) => gifenc.applyPalette(pixels, palette));

  const whole = { x: 0, y: 0, width, height };
  const file = new Uint8Array(frames.reduce((bytes, { area = whole }) => bytes + roomFor(area), 1000));
  const writer = new GifWriter(file, width, height, {
    loop: 0,
    palette: Array.from({ length: colours }, (_, index) => Buffer.from(palette[index] ?? [0, 0, 0]).readUIntBE(0, 3)),
  });
  for (const { layer, area = whole, ms } of frames) {
    const part = new Uint8Array(area.width * area.height);
    for (let row = 0; row < area.height; row += 1) {
      const start = (area.y + row) * width + area.x;
      part.set(indexed[layer]?.subarray(start, start + area.width) ?? [], row * area.width);
    }
    // Disposal 1 leaves each frame in place under the next.
    writer.addFrame(area.x, area.y, area.width, area.height, part as unknown as number[], {
      delay: ms / 10,
      disposal: 1,
    });
  }
  return file.slice(0, writer.end());
}
