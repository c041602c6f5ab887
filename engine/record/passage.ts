import type { Wording } from "@/words/message";
import { message } from "@/words/message";
import type { Refused } from "../rules/result";

/** A piece of a file's plain text, with the line on which it starts, counted from 1, and its offset. */
export type Passage = { text: string; line: number; start: number };

/** Where some words stand in a text. */
export type Span = readonly [from: number, to: number];

/** A refusal that also points at the words to blame. */
export type RecordFault = Refused & { at: Passage };
export type Reading<Value> = { ok: true; value: Value } | RecordFault;

const longestQuote = 40;

export function countLineBreaks(text: string): number {
  return text.split("\n").length - 1;
}

export function partOf({ text, line, start }: Passage, from: number, to: number): Passage {
  return { text: text.slice(from, to), line: line + countLineBreaks(text.slice(0, from)), start: start + from };
}

export function read<Value>(value: Value): Reading<Value> {
  return { ok: true, value };
}

export function faultAt(at: Passage, fault: Wording): RecordFault {
  return { ok: false, reason: "bad_input", message: message("record.atLine", { line: at.line, fault }), at };
}

export function oneLine({ text }: Passage): string {
  return text.replace(/\s+/g, " ").trim();
}

export function quoted(passage: Passage): string {
  return JSON.stringify(oneLine(passage).slice(0, longestQuote));
}
