import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Shooter } from "@/engine/computer/choose-move";
import type { LevelName } from "@/engine/computer/levels";
import { shooterWith } from "@/engine/computer/shoot";
import { type History, rememberedMatches } from "@/engine/habits/history";
import type { Random } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import { validateFleet } from "@/engine/rules/fleet";
import { parsePosition } from "@/engine/rules/parse-position";
import { parseRules } from "@/engine/rules/parse-rules";
import type { PlacementInput } from "@/engine/rules/placement";
import { accept, type Result, refuse } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";
import { type Odds, oddsOf } from "@/engine/solver/odds";
import { isPossible } from "@/engine/solver/possible";
import { solverShot } from "@/engine/solver/solver-shot";
import { t } from "./english";

export type Answer = { error: string } | (Partial<Odds> & { shot: Cell });

const placement = z.object({ ship: z.string(), from: z.string(), to: z.string() });

const positionInput = z.object({
  rules: z.string(),
  shots: z
    .array(
      z.object({
        cell: z.string(),
        result: z.enum(["miss", "hit", "sunk"]),
        sunk: placement.nullish(),
      }),
    )
    .max(100),
  history: z.array(z.array(placement)).nullish(),
});

function readInput(line: string): Result<z.infer<typeof positionInput>> {
  let json: unknown;
  try {
    // Trimming also takes off a byte order mark.
    json = JSON.parse(line.trim());
  } catch {
    return refuse("bad_input", 'The line is not JSON. A position looks like {"rules":"classic","shots":[]}.');
  }
  const { data, error } = positionInput.safeParse(json);
  if (data) return accept(data);
  const [issue] = error.issues;
  return refuse("bad_input", `${issue?.path.join(".") || "The position"}: ${issue?.message}`);
}

function readHistory(rules: RuleSet, given: readonly PlacementInput[][]): Result<History> {
  const history: Fleet[] = [];
  for (const [index, placements] of given.entries()) {
    const fleet = validateFleet(rules, placements);
    if (!fleet.ok) return refuse("bad_input", `history.${index}: ${t.text(fleet.message)}`);
    history.push(fleet.value);
  }
  return accept(history);
}

/** A game's every line has the same history, and learning from it takes longer than a shot. */
const shootersByHistory = new LRUCache<string, Shooter>({ max: 200 });

function shooterFor(level: LevelName, rules: RuleSet, history: History): Shooter {
  const key = JSON.stringify([level, rules.name, history.slice(-rememberedMatches)]);
  const shooter = shootersByHistory.get(key) ?? shooterWith(level, rules, history);
  shootersByHistory.set(key, shooter);
  return shooter;
}

export function answerLine(line: string, bot: LevelName | "solver" | undefined, random: Random): Answer {
  const input = readInput(line);
  if (!input.ok) return { error: t.text(input.message) };
  const named = parseRules(input.value.rules);
  if (!named.ok) return { error: `rules: ${t.text(named.message)}` };
  const rules = named.value;
  const [read, history] = [parsePosition(rules, input.value.shots), readHistory(rules, input.value.history ?? [])];
  if (!read.ok) return { error: t.text(read.message) };
  if (!history.ok) return { error: t.text(history.message) };
  const position = read.value;
  if (!isPossible(position)) return { error: "No fleet agrees with these shots." };
  if (!bot) return { ...oddsOf(position), shot: solverShot(position) };
  return { shot: bot === "solver" ? solverShot(position) : shooterFor(bot, rules, history.value)(position, random) };
}
