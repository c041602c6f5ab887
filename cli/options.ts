import { resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { parseRules } from "@/engine/rules/parse-rules";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { presetNames, usualRules } from "@/engine/rules/rule-set";
import type { Folders } from "@/server/runtime/runtime";
import { t } from "./english";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (!(value >= least && value <= most))
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return value;
  };
}

export function seedOption(): Option {
  return new Option("--seed <number>", "make the computer's choices repeatable").argParser(wholeNumber(0, 2 ** 32 - 1));
}

/** Any letter case is accepted. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  const option = new Option(flags, description).choices(choices);
  const parse = option.parseArg;
  return option.argParser((text, previous) => parse?.(text.toLowerCase(), previous));
}

export function rulesOption(): Option {
  const description = `${presetNames.join(", ")}, or your own, such as 8:4,3,3,2:apart:again`;
  return new Option("--rules <name>", description).default(usualRules).argParser((text): RuleSetName => {
    const rules = parseRules(text);
    if (!rules.ok) throw new InvalidArgumentError(t.text(rules.message));
    return rules.value.name;
  });
}

export function dataOption(): Option {
  return new Option("--data <folder>", "where the embedded database and the secret are kept").default("./data");
}

/** `npm run flotilla` starts in the project's folder, and a file's name is meant from where it was typed. */
export function userPath(path: string): string {
  return resolve((process.env.npm_lifecycle_event === "flotilla" && process.env.INIT_CWD) || ".", path);
}

/** The command runs from `dist`, in the package's folder. */
export function foldersFor(data: string): Folders {
  return { data: resolve(data), package: resolve(import.meta.dirname, "..") };
}
