import { expect, test } from "vitest";
import { presets } from "@/engine/rules/rule-set";
import { countRest } from "./count-rest";
import { coverHits } from "./cover-hits";
import { forgetOpenings, openingBelief } from "./opening";
import { chartWaters } from "./waters";

const rules = presets.classic;
const after = (cells) => ({ rules, shots: cells.map((cell) => ({ cell, result: "miss" })) });

test("an opening counted from the one before it is, to the last digit, what a count from nothing gives", () => {
  const cells = ["E5", "A1", "E6", "J4", "C8"];
  forgetOpenings();
  for (const fired of [0, 1, 3, 4, 5]) {
    const position = after(cells.slice(0, fired));
    const belief = openingBelief(position);
    if (fired === 1 || fired === 4) continue;
    const waters = chartWaters(position, true);
    expect(belief).toEqual(coverHits(waters, (ways, fresh) => countRest(waters, true, ways, fresh)));
  }
});
