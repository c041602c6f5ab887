import { GifReader } from "omggif";
import { expect, test, vi } from "vitest";
import { drawGif } from "./draw-gif";
import { drawPicture } from "./pictures";

const layer = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"><rect width="4" height="2" fill="${fill}"/></svg>`;

test("a frame uncovers its part of a layer, and leaves the rest as it was", async () => {
  const frames = [
    { layer: 0, ms: 1000 },
    { layer: 1, area: { x: 2, y: 1, width: 1, height: 1 }, ms: 200 },
  ];
  const gif = new GifReader(await drawGif({ layers: [layer("#000"), layer("#f00")], frames }));
  const pixels = new Uint8Array(4 * 2 * 4);
  for (const frame of [0, 1]) gif.decodeAndBlitFrameRGBA(frame, pixels);
  expect([...pixels.filter((_, index) => index % 4 === 0)]).toEqual([0, 0, 0, 0, 0, 0, 255, 0]);
  expect([gif.frameInfo(1).delay, gif.loopCount()]).toEqual([20, 0]);
});

test("a picture is drawn once, and one address's flood keeps no other's waiting", async () => {
  const finish = [];
  const run = vi.fn(() => new Promise((resolve) => finish.push(() => resolve(new Uint8Array(1)))));
  const runtime = { workers: { run } };
  const ask = (key, address) => drawPicture(runtime, { key, describe: () => key }, address);
  const asked = [ask("a", "flood"), ask("b", "flood"), ask("c", "flood"), ask("a", "other"), ask("d", "other")];
  expect(run.mock.calls.map(([, key]) => key)).toEqual(["a", "d"]);
  for (const index of [0, 1, 2, 3]) await vi.waitFor(() => finish[index]());
  await Promise.all([...asked, ask("a", "late")]);
  expect(run).toHaveBeenCalledTimes(4);
});

test("an address that has ten pictures waiting is refused another, and other addresses are not", async () => {
  const runtime = {
    workers: { run: (_, key) => (key === "other" ? Promise.resolve(new Uint8Array(1)) : new Promise(() => {})) },
  };
  const ask = (key, address) => drawPicture(runtime, { key, describe: () => key }, address);
  for (let number = 0; number < 10; number += 1) ask(String(number), "flood");
  expect([await ask("more", "flood"), await ask("other", "other")]).toEqual([null, new Uint8Array(1)]);
});
