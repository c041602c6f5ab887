import { describe, expect, test } from "vitest";
import { playBattle } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { rankedRules } from "@/engine/ladder";
import { seededRandom } from "../random";
import { makePlacementText } from "../rules/placement";
import { randomFleet } from "../rules/random-fleet";
import { presets, rulesNamed } from "../rules/rule-set";
import { bySeat, seats } from "../rules/seat";
import { replayShots, shotsBy, sinksFleet } from "../rules/shot";
import { north, ships } from "../testing/fixtures";
import { readRecord } from "../testing/records";
import { marks } from "./game";

const names = ["Mum", "Tom"];

/** The refusal or the warning, or null if the record is taken as it is. */
function told(rules, fleets, shots) {
  const [first, second] = fleets.map((fleet) => fleet.map(makePlacementText).join(", "));
  const tags = `[Rules "${rules.name}"][First "Mum"][Second "Tom"][FirstFleet "${first}"][SecondFleet "${second}"]`;
  const reading = readRecord(`${tags}\n${shots}`);
  return reading.ok ? reading.value.warning : reading.message;
}

function played(rules, seed) {
  const random = seededRandom(seed);
  const fleets = bySeat(() => randomFleet(rules, random));
  return { fleets, shots: playBattle(rules, [shooters.captain, shooters.bosun], fleets, random) };
}

const marked = ({ cell, result }) => cell + marks[result];
const forms = {
  bare: (shots) => shots.map(({ cell }) => cell).join(" "),
  marked: (shots) => shots.map(marked).join(" "),
  named: (shots) => shots.map(({ seat, cell }) => `${names[seat]}: ${cell}`).join("\n"),
  listed: (shots) => seats.map((seat) => `${names[seat]}: ${shotsBy(seat, shots).map(marked).join(", ")}`).join("\n"),
};

/** Whether the advice holds of the shot that was really lost. */
function isTrueOf(advice, shots, lost) {
  const [, cell, where] = /Is (?:one shot|a shot at (\w+)) missing([^?]*)\?/.exec(advice) ?? [];
  if (where === undefined) return false;
  const owner = /from (\w+)'s list/.exec(where)?.[1];
  const after =
    where === " at the end" ? shots.length - 1 : Number(/(?:between|after) shot (\d+)/.exec(where)?.[1] ?? 0);
  const before = Number(/(?:before|and) shot (\d+)/.exec(where)?.[1] ?? shots.length);
  const { cell: lostCell, seat } = shots[lost];
  return (cell ?? lostCell) === lostCell && (owner ?? names[seat]) === names[seat] && after <= lost && lost < before;
}

/** Whether a game that ends in a sinking would be written just as this one is without the shot, so that nothing can tell. */
function couldBeWhole(rules, fleets, write, shots, lost) {
  const rest = shots.toSpliced(lost, 1);
  const cells = rest.map(({ cell }) => cell);
  const other = replayShots(rules, fleets, cells);
  return write(other) === write(rest) && sinksFleet(rules, shotsBy(other.at(-1).seat, other));
}

describe.each(rankedRules.map(rulesNamed))("under $name rules", (rules) => {
  test.each(Object.keys(forms))("whichever shot a %s record leaves out, the advice is true", (form) => {
    const write = forms[form];
    const { fleets, shots } = played(rules, Object.keys(forms).indexOf(form) + 1);
    expect(told(rules, fleets, write(shots))).toBeNull();
    for (const lost of shots.keys()) {
      const advice = told(rules, fleets, write(shots.toSpliced(lost, 1)));
      const isRight = advice === null ? couldBeWhole(rules, fleets, write, shots, lost) : isTrueOf(advice, shots, lost);
      expect(isRight, `Without shot ${lost + 1}: ${advice}`).toBe(true);
    }
  });
});

describe("a marked game under streak rules", () => {
  const fleets = [north, ships("carrier F2-F6, battleship B9-E9, cruiser H1-J1, submarine A1-A3, destroyer C5-D5")];
  const game = "E5 A5x B5x C5# G7 C5x D5# F2x F3x F4x F5x F6# B9x C9x D9x E9# H1x I1x J1# A1x A2x A3#";
  const toldWith = (right, wrong) => told(presets.streak, fleets, game.replace(right, wrong));

  test("that lacks a hit asks for it, before it doubts a mark", () => {
    expect(toldWith("B5x ", "")).toMatch(
      /^Line 2: C5, marked #, does not fit the shots before it\. Is a shot at B5 missing between shot 1 \(E5\) and shot 3 \(C5\)\? .* If not: /,
    );
    expect(toldWith("F3x ", "")).toBe(
      "Line 2: F6, marked #, does not fit the shots before it. Is a shot at F3 missing before shot 11 (F6)? With it, the game would be whole.",
    );
  });

  test("with a wrong mark blames only the mark", () => {
    expect(toldWith("F3x", "F3#")).toMatch(/^Line 2: Shot 9, at F3 .* but was a hit that sank nothing\.$/);
  });

  test("with a shot written twice says so", () => expect(toldWith("F3x", "F3x F3x")).toMatch(/Is F3 written twice/));

  test("whose last line names the loser is refused", () => {
    expect([toldWith("A3#", "A3#\nMum wins!"), toldWith("A3#", "A3#\nTom wins!")]).toEqual([
      null,
      "Line 3: By the shots, the first player won by sinking.",
    ]);
  });

  test("that is unfinished, and lacks a hit, asks for it too", () => {
    expect(told(presets.streak, fleets, "E5 A5x C5#")).toMatch(/Is a shot at B5 missing/);
  });
});

describe("a finished game", () => {
  const rules = presets.classic;
  const { fleets, shots } = played(rules, 4);

  test.each(Object.keys(forms))("%s, with its fleets swapped, says so", (form) => {
    expect(told(rules, fleets.toReversed(), forms[form](shots))).toMatch(/With the players swapped/);
  });

  test("with only some of its hits marked is not doubted", () => {
    expect(told(rules, fleets, `${forms.marked(shots.slice(0, 40))} ${forms.bare(shots.slice(40))}`)).toBeNull();
  });

  test("cut short, is flagged with no guess", () => {
    expect(told(rules, fleets, forms.bare(shots.slice(0, 9)))).toMatch(
      /^These shots sink neither fleet. If the game was played/,
    );
  });
});
