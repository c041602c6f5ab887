import { chooseMove } from "@/engine/computer/choose-move";
import { type LevelName, levels } from "@/engine/computer/levels";
import { computerFleet } from "@/engine/computer/place";
import { shooters } from "@/engine/computer/shoot";
import type { Random } from "@/engine/random";
import type { Game } from "@/engine/record/game";
import { splitCells } from "@/engine/rules/cell";
import { move } from "@/engine/rules/fire";
import type { Fleet } from "@/engine/rules/fleet";
import { type Match, placeFleet, salvoSizeOf, startMatch } from "@/engine/rules/match";
import { rulesSummary, rulesTitle } from "@/engine/rules/names";
import type { Placement } from "@/engine/rules/placement";
import { accept, type Result, unwrap } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";
import { type BySeat, bySeat, opponentOf, type Seat, seats } from "@/engine/rules/seat";
import { type Shot, shotsBy } from "@/engine/rules/shot";
import { viewMatch } from "@/engine/rules/view";
import { t } from "./english";
import type { Prompt } from "./prompt";
import { type Chart, drawChart, drawCharts, drawLegend } from "./terminal-board";
import { askForFleet } from "./terminal-placing";

/** With no level, two people share the keyboard. With no prompt, the computer takes both seats. */
export type TerminalGame = {
  rules: RuleSet;
  level: LevelName | null;
  random: Random;
  prompt: Prompt | null;
  isColoured: boolean;
};

function namesOf({ level, prompt }: TerminalGame): BySeat<string> {
  if (!level) return ["Player 1", "Player 2"];
  const { title } = levels[level];
  return prompt ? ["You", title] : [`${title} 1`, `${title} 2`];
}

/** Returns the game that was played. */
export async function playInTerminal(game: TerminalGame): Promise<Game> {
  const { rules, level, prompt } = game;
  const names = namesOf(game);
  console.log(
    `Flotilla, ${t.text(rulesTitle(rules.name))} rules: ${t.text(rulesSummary(rules.name))}\n${names[0]} against ${names[1]}.`,
  );
  console.log(drawLegend(!rules.mayTouch, game.isColoured));

  const fleets = await placeBoth(game, names);
  // A terminal game has no clock, and nobody to hide a commitment from.
  let match: Match = startMatch({ rules, control: null, computerSeat: null }, 0);
  for (const seat of seats) match = unwrap(placeFleet(match, { seat, fleet: fleets[seat], salt: "" }, 0));

  while (match.phase === "battle") {
    const current = match;
    const { turn: seat, shots } = current;
    const size = salvoSizeOf(current) ?? 1;
    const fireAt = (cells: readonly string[]): Result<Match> => move(current, { seat, cells, index: shots.length }, 0);
    if (seat === 0 || !level) showBoards(game, current, names);
    if (prompt && (seat === 0 || !level)) {
      const question = `${level ? "Your" : `${names[seat]}, your`} ${size > 1 ? `${size} shots, on one line` : "shot"}: `;
      match = await prompt.ask(question, (text) => fireAt(size > 1 ? splitCells(text) : [text]));
    } else {
      const position = { rules, shots: shotsBy(seat, shots) };
      match = unwrap(fireAt(chooseMove(shooters[level ?? "captain"], position, size, game.random)));
    }
    for (const shot of match.shots.slice(shots.length)) console.log(describeShot(shot, names));
  }

  showBoards(game, match, names);
  if (match.phase !== "finished") throw new Error("A battle ended with no winner.");
  const { winner } = match.outcome;
  console.log(`${names[winner]} won, in ${shotsBy(winner, match.shots).length} shots.`);
  const { shots, outcome, fleets: sealed } = match;
  const played = bySeat((seat) => sealed[seat].fleet);
  return { rules: rules.name, names, fleets: played, shots, unlanded: [], ...outcome, date: null, salts: [null, null] };
}

async function placeBoth(game: TerminalGame, names: BySeat<string>): Promise<BySeat<readonly Placement[]>> {
  const { rules, level, random, prompt } = game;
  if (level || !prompt) {
    const place = (): Fleet => computerFleet(level ?? "captain", rules, random);
    const theirs = place();
    return [prompt ? await askForFleet(game, prompt) : place(), theirs];
  }
  async function placeUnseen(seat: Seat, keyboard: Prompt): Promise<readonly Placement[]> {
    console.log(`\n${names[seat]} places a fleet. ${names[opponentOf(seat)]}, look away.`);
    const ships = await askForFleet(game, keyboard);
    console.log(`\n${drawChart({ title: "Your waters", position: { rules, shots: [] }, ships }, game.isColoured)}\n`);
    await keyboard.ask("Press Enter to hide your fleet. ", accept);
    keyboard.wipe();
    return ships;
  }
  return [await placeUnseen(0, prompt), await placeUnseen(1, prompt)];
}

function describeShot({ seat, cell, result, sunk }: Shot, names: BySeat<string>): string {
  return `${names[seat]} fired at ${cell}: ${sunk ? `sunk the ${sunk.ship}!` : `${result}.`}`;
}

/** A person sees the match through their seat's view, like any player. Two people see what a spectator would. */
function showBoards({ rules, level, prompt, isColoured }: TerminalGame, match: Match, names: BySeat<string>): void {
  const chartOf = (seat: Seat, title: string): Chart => ({
    title: !level ? `${names[seat]}’s waters` : prompt ? title : names[seat],
    position: { rules, shots: shotsBy(opponentOf(seat), match.shots) },
    ships: viewMatch(match, !level ? null : prompt ? 0 : seat).players[seat].fleet ?? [],
  });
  console.log(`\n${drawCharts(chartOf(1, "Enemy waters"), chartOf(0, "Your waters"), isColoured)}\n`);
}
