import { InvalidArgumentError, Option } from "commander";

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
