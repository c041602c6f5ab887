import type { Random } from "@/engine/random";
import { firstClash } from "@/engine/rules/fleet";
import type { Placement } from "@/engine/rules/placement";
import { randomFleet } from "@/engine/rules/random-fleet";
import { accept, type Result } from "@/engine/rules/result";
import type { RuleSet, Ship } from "@/engine/rules/rule-set";
import { parseTypedPlacement } from "@/engine/rules/typed-placement";
import type { Prompt } from "./prompt";
import { drawChart } from "./terminal-board";

type Placing = { rules: RuleSet; random: Random; isColoured: boolean };

export async function askForFleet(game: Placing, prompt: Prompt): Promise<readonly Placement[]> {
  const { rules, random, isColoured } = game;
  console.log(
    '\nPlace each ship by typing "A1 across", "A1 down" or both its ends. "random" places the whole fleet, "again" starts over, and "quit" leaves.',
  );
  const placed: Placement[] = [];
  for (const ship of rules.ships) {
    console.log(
      `\n${drawChart({ title: "Your waters", position: { rules, shots: [] }, ships: placed }, isColoured)}\n`,
    );
    const answer = await prompt.ask(`Place your ${ship.ship} (${ship.length}): `, (text) =>
      readPlacement(rules, placed, ship, text),
    );
    if (answer === "random") return randomFleet(rules, random);
    if (answer === "again") return askForFleet(game, prompt);
    placed.push(answer);
  }
  return placed;
}

function readPlacement(
  rules: RuleSet,
  placed: readonly Placement[],
  ship: Ship,
  text: string,
): Result<Placement | "random" | "again"> {
  if (/^\s*r(andom)?\s*$/i.test(text)) return accept("random");
  if (/^\s*again\s*$/i.test(text)) return accept("again");
  const placement = parseTypedPlacement(rules, ship, text);
  return placement.ok ? (firstClash(rules, [...placed, placement.value]) ?? placement) : placement;
}
