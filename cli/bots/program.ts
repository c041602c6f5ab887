import { stripVTControlCharacters } from "node:util";
import { t } from "@/cli/english";
import { causeOf } from "@/db/connection";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import type { Position } from "@/engine/rules/position";
import type { Result } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";
import { debuggingCure, isAnswer, readFleet, readShot, shortened } from "./answers";
import { refuseSplitPath, whyNotStarted } from "./command-line";
import { type BotProcess, type Silence, startProcess } from "./process";

/** Why a program lost a game, what it had been asked, and the end of its standard error. */
export type Fault = { ok: false; cause: string; asked: string; errors: string };
export type Answer<Value> = { ok: true; value: Value } | Fault;

/** `firstMs` is for the first answer after a start. */
export type TimeLimit = { usualMs: number; firstMs: number };

/** Someone's bot. After a fault it is killed, and started again when it is next asked. */
export type Program = {
  shoot(position: Position, limit: TimeLimit): Promise<Answer<Cell>>;
  /** Null asks for a random fleet. */
  place(rules: RuleSet, limit: TimeLimit): Promise<Answer<Fleet | null>>;
  stop(): void;
};

/** A program with this many faults in a row is given up on. */
export const mostFaultsInARow = 5;

const twoAnswers = `It printed more than one answer to a question: a cell on a line of its own counts as one. ${debuggingCure}`;
/** How long a program that has had a fault may take to end. Most end at once, with their input. */
const mostLeftoverMs = 5000;

/** Throws, with the cure, if it cannot be started at all. */
export async function startProgram(words: readonly string[]): Promise<Program> {
  refuseSplitPath(words);
  let current: BotProcess | null = await startProcess(words).catch((error: unknown) => {
    throw new Error(whyNotStarted(words, error));
  });
  let hasAnswered = false;

  function stop(): void {
    current?.kill();
    [current, hasAnswered] = [null, false];
  }

  async function ask<Value>(
    asked: string,
    limit: TimeLimit,
    read: (line: string) => Result<Value>,
  ): Promise<Answer<Value>> {
    try {
      current ??= await startProcess(words);
    } catch (error) {
      return { ok: false, cause: `It could not be started again: ${causeOf(error)}.`, asked, errors: "" };
    }
    const reply = await current.exchange(asked, hasAnswered ? limit.usualMs : limit.firstMs);
    hasAnswered = true;
    const errors = current.errors();
    const answer =
      typeof reply === "string" ? read(reply) : ({ ok: false, message: explain(reply, words, errors) } as const);
    if (answer.ok) return answer;
    // A program that prints two answers to a question has the second taken for the next, where it looks like a bad one.
    const isOutOfStep =
      typeof reply === "string" &&
      isAnswer(reply) &&
      (await current.leftoverLines(Math.min(limit.usualMs, mostLeftoverMs))).some(isAnswer);
    stop();
    return { ok: false, cause: isOutOfStep ? twoAnswers : t.text(answer.message), asked, errors };
  }

  return {
    shoot: (position, limit) =>
      ask(questionOf(position.rules, { shots: position.shots }), limit, (line) => readShot(line, position)),
    place: (rules, limit) => ask(questionOf(rules, { place: true }), limit, (line) => readFleet(line, rules)),
    stop,
  };
}

/** It spells the rules out, so that a program can play ones that it has not met. */
function questionOf({ name, size, ships, mayTouch, turns }: RuleSet, asked: object): string {
  return JSON.stringify({ rules: name, ...asked, size, ships, mayTouch, turns: turns.name });
}

function explain(silence: Silence, words: readonly string[], errors: string): string {
  if (silence.why === "notStarted") return whyNotStarted(words, silence.error);
  if (silence.why === "flooded") return "It flooded its output. Print one line for each line that it reads.";
  if (silence.why === "late") {
    if (silence.unfinished)
      return `It printed ${shortened(silence.unfinished)} and no line break. End each answer with one.`;
    return `It gave no answer within ${silence.limitMs} ms. Flush the output after each answer, as with print(…, flush=True) in Python, and read one line at a time. If it does both, it is too slow, or stuck in a loop.`;
  }
  if (/\b(Syntax|Indentation|Tab)Error\b/.test(errors))
    return "It has a syntax error. Mend the line that is named below.";
  if (/can't open file|Cannot find module/.test(errors))
    return "A file that it needs was not found. Check the path below.";
  if (silence.status === 0)
    return "It ended without answering. It must go on reading lines, and answer each, until its input ends.";
  return `It crashed (${silence.status}).${errors.trim() ? " Mend the error below." : ""}`;
}

/** For the program's author. */
export function faultText(name: string, { cause, asked, errors }: Fault): string {
  const shown = errors.trim() && `\n  Its standard error ended:\n${errors.trimEnd().replace(/^/gm, "    ")}`;
  return stripVTControlCharacters(`${name}: ${cause}\n  It was asked: ${asked}${shown}`);
}
