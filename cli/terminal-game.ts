import { type LevelName, levels } from "@/engine/computer/levels";
import { computerFleet } from "@/engine/computer/place";
import { shooters } from "@/engine/computer/shoot";
import type { Random } from "@/engine/random";
import { firstClash } from "@/engine/rules/fleet";
import { fire, type Match, placeFleet, startMatch } from "@/engine/rules/match";
import { rulesTitle } from "@/engine/rules/names";
import type { Placement } from "@/engine/rules/placement";
import { randomFleet } from "@/engine/rules/random-fleet";
import { accept, type Result, unwrap } from "@/engine/rules/result";
import type { RuleSet, Ship } from "@/engine/rules/rule-set";
import { type BySeat, opponentOf, type Seat, seats } from "@/engine/rules/seat";
import { type Shot, shotsBy } from "@/engine/rules/shot";
import { parseTypedPlacement } from "@/engine/rules/typed-placement";
import { viewMatch } from "@/engine/rules/view";
import { t } from "./english";
import type { Prompt } from "./prompt";
import { type Chart, drawChart, drawCharts, drawLegend } from "./terminal-board";

/** With no prompt, the computer takes seat 0 too. */
export type TerminalGame = {
  rules: RuleSet;
  level: LevelName;
  random: Random;
  prompt: Prompt | null;
  isColoured: boolean;
};

export async function playInTerminal(game: TerminalGame): Promise<void> {
  const { rules, level, random, prompt } = game;
  const { title } = levels[level];
  const names: BySeat<string> = prompt ? ["You", title] : [`${title} 1`, `${title} 2`];
  console.log(
    `Flotilla, ${t.text(rulesTitle(rules.name))} rules: ${t(`ruleSet.summary.${rules.name}`)}\n${names[0]} against ${names[1]}.`,
  );
  console.log(drawLegend(!rules.mayTouch, game.isColoured));

  const theirs = computerFleet(level, rules, random);
  const fleets = [prompt ? await askForFleet(game, prompt) : computerFleet(level, rules, random), theirs] as const;
  // A terminal game has no clock, and nobody to hide a commitment from.
  let match: Match = startMatch({ rules, control: null, computerSeat: 1 }, 0);
  for (const seat of seats) match = unwrap(placeFleet(match, { seat, fleet: fleets[seat], salt: "" }, 0));

  while (match.phase === "battle") {
    const current = match;
    const { turn: seat, shots } = current;
    const fireAt = (cell: string): Result<Match> => fire(current, { seat, cell, index: shots.length }, 0);
    if (seat === 0) showBoards(game, current, names);
    match =
      prompt && seat === 0
        ? await prompt.ask("Your shot: ", fireAt)
        : unwrap(fireAt(shooters[level]({ rules, shots: shotsBy(seat, shots) }, random)));
    for (const shot of match.shots.slice(-1)) console.log(describeShot(shot, names));
  }

  showBoards(game, match, names);
  if (match.phase !== "finished") return;
  const { winner } = match.outcome;
  console.log(`${names[winner]} won, in ${shotsBy(winner, match.shots).length} shots.`);
}

function describeShot({ seat, cell, result, sunk }: Shot, names: BySeat<string>): string {
  return `${names[seat]} fired at ${cell}: ${sunk ? `sunk the ${sunk.ship}!` : `${result}.`}`;
}

/** A person sees the match through their seat's view, like any player. */
function showBoards({ rules, prompt, isColoured }: TerminalGame, match: Match, names: BySeat<string>): void {
  const chartOf = (seat: Seat, title: string): Chart => ({
    title: prompt ? title : names[seat],
    position: { rules, shots: shotsBy(opponentOf(seat), match.shots) },
    ships: viewMatch(match, prompt ? 0 : seat).players[seat].fleet ?? [],
  });
  console.log(`\n${drawCharts(chartOf(1, "Enemy waters"), chartOf(0, "Your waters"), isColoured)}\n`);
}

async function askForFleet(game: TerminalGame, prompt: Prompt): Promise<readonly Placement[]> {
  const { rules, random, isColoured } = game;
  console.log(
    '\nPlace each ship by typing "A1 across", "A1 down" or "A1-E1". "random" places the whole fleet, and "quit" leaves.',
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
    placed.push(answer);
  }
  return placed;
}

function readPlacement(
  rules: RuleSet,
  placed: readonly Placement[],
  ship: Ship,
  text: string,
): Result<Placement | "random"> {
  if (/^\s*r(andom)?\s*$/i.test(text)) return accept("random");
  const placement = parseTypedPlacement(rules, ship, text);
  return placement.ok ? (firstClash(rules, [...placed, placement.value]) ?? placement) : placement;
}
