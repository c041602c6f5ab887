import { z } from "zod";
import type { LevelName } from "@/engine/computer/levels";
import { shooters } from "@/engine/computer/shoot";
import type { Random } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import { parsePosition } from "@/engine/rules/parse-position";
import type { Position } from "@/engine/rules/position";
import { type Result, refuse } from "@/engine/rules/result";
import { ruleSetNames, ruleSets } from "@/engine/rules/rule-set";
import { type Odds, oddsOf } from "@/engine/solver/odds";
import { isPossible } from "@/engine/solver/possible";
import { solverShot } from "@/engine/solver/solver-shot";
import { t } from "./english";

export type Answer = { error: string } | (Partial<Odds> & { shot: Cell });

const positionInput = z.object({
  rules: z.enum(ruleSetNames),
  shots: z
    .array(
      z.object({
        cell: z.string(),
        result: z.enum(["miss", "hit", "sunk"]),
        sunk: z.object({ ship: z.string(), from: z.string(), to: z.string() }).nullish(),
      }),
    )
    .max(100),
});

function readPosition(line: string): Result<Position> {
  let json: unknown;
  try {
    // Trimming also takes off a byte order mark.
    json = JSON.parse(line.trim());
  } catch {
    return refuse("bad_input", 'The line is not JSON. A position looks like {"rules":"classic","shots":[]}.');
  }
  const { data, error } = positionInput.safeParse(json);
  if (data) return parsePosition(ruleSets[data.rules], data.shots);
  const [issue] = error.issues;
  return refuse("bad_input", `${issue?.path.join(".") || "The position"}: ${issue?.message}`);
}

export function answerLine(line: string, bot: LevelName | "solver" | undefined, random: Random): Answer {
  const read = readPosition(line);
  if (!read.ok) return { error: t.text(read.message) };
  const position = read.value;
  if (!isPossible(position)) return { error: "No fleet agrees with these shots." };
  if (!bot) return { ...oddsOf(position), shot: solverShot(position) };
  return { shot: bot === "solver" ? solverShot(position) : shooters[bot](position, random) };
}
