import { expect, test } from "vitest";
import { makeFleetText } from "@/engine/rules/fleet";
import { presets } from "@/engine/rules/rule-set";
import { north } from "@/engine/testing/fixtures";
import { t } from "@/words/testing/english";
import { clear, startDraft } from "./draft";
import { putTyped } from "./put-typed";

const full = startDraft(presets.classic, north);

test("on a cleared board, places alone lay the ships in order", () => {
  const draft = ["a1 across", "a3-d3", "a5 a", "c7 to a7", "j9 down"].reduce(putTyped, clear(full));
  expect(makeFleetText(draft.placed)).toBe(makeFleetText(north));
});

test("a named ship moves, and a bad place leaves the fleet as it was, with the reason", () => {
  expect(makeFleetText(putTyped(full, "destroyer h1 down").placed)).toContain("destroyer H1-H2");
  for (const [text, reason] of [
    ["destroyer a1 down", /overlap/],
    ["carrier h1 across", /does not fit/],
    ["a9 across", /Name the ship/],
  ]) {
    const draft = putTyped(full, text);
    expect(draft).toMatchObject({ placed: north, note: { isFault: true } });
    expect(t.text(draft.note.text)).toMatch(reason);
  }
});
