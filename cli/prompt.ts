import { createInterface } from "node:readline";
import type { Result } from "@/engine/rules/result";
import { t } from "./english";

/** The player has gone: input ended, or they pressed Ctrl-C or typed "quit". */
export class PlayerLeft extends Error {}

export type Prompt = {
  /** Asks until `read` accepts an answer, and prints the reason for each one that it refuses. */
  ask<Value>(question: string, read: (answer: string) => Result<Value>): Promise<Value>;
  /** Takes all that was shown and typed off the screen, and out of what can be scrolled or recalled. */
  wipe(): void;
  close(): void;
};

export function openPrompt(): Prompt {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, historySize: 0 });
  // Unlike `question`, the iterator keeps lines that arrive before they are asked for, as piped ones do.
  const lines = terminal[Symbol.asyncIterator]();
  const close = (): void => terminal.close();
  terminal.on("SIGINT", close);
  process.on("SIGINT", close);
  let isOpen = true;
  terminal.once("close", () => {
    isOpen = false;
  });

  return {
    close,
    wipe: () => void process.stdout.write(process.stdout.isTTY ? "\x1b[2J\x1b[3J\x1b[H" : "\n"),
    async ask(question, read) {
      for (;;) {
        terminal.setPrompt(question);
        if (isOpen) terminal.prompt();
        else process.stdout.write(question);
        const line = await lines.next();
        if (line.done || /^\s*(q|quit|exit)\s*$/i.test(line.value)) throw new PlayerLeft();
        if (!process.stdin.isTTY) console.log();
        const answer = read(line.value);
        if (answer.ok) return answer.value;
        console.log(t.text(answer.message));
      }
    },
  };
}
