import { z } from "zod";
import { formats } from "@/engine/tournament/formats";
import { clockName, dateTime, ruleSetName, timeZone } from "@/server/core/procedures/inputs";
import { isShortText, tidyNickname } from "@/server/core/users/nickname";
import type { TournamentSettings } from "./create-tournament";

function wholeNumber(what: string, least: number, most: number): z.ZodNumber {
  return z
    .number()
    .refine(
      (value) => Number.isInteger(value) && value >= least && value <= most,
      `${what} must be from ${least} to ${most}.`,
    );
}

export const tournamentName = z
  .string()
  .overwrite(tidyNickname)
  .refine((text) => isShortText(text, 60), "A tournament’s name has 1 to 60 characters.");

export const tournamentSettings = z
  .object({
    name: tournamentName,
    format: z.enum(formats),
    rules: ruleSetName,
    ranked: z.boolean(),
    clock: clockName,
    listed: z.boolean().default(false),
    bots: z.boolean().default(false),
    repeat: z.enum(["daily", "weekly"]).nullish(),
    timeZone: timeZone.default("UTC"),
    startsAt: dateTime.nullish(),
    minutes: wholeNumber("The minutes", 1, 360).default(30),
    rounds: wholeNumber("The rounds", 1, 15).nullish(),
    bestOf: z.literal([1, 3, 5]).default(1),
    breakSeconds: wholeNumber("The seconds between rounds", 1, 3600).default(20),
  })
  .transform(
    ({ repeat, startsAt, rounds, bestOf, ...rest }): TournamentSettings => ({
      ...rest,
      repeat: repeat ?? null,
      startsAt: startsAt ?? null,
      rounds: rounds ?? null,
      bestOf: rest.format === "knockout" ? bestOf : 1,
    }),
  );
