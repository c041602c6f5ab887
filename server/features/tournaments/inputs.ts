import { z } from "zod";
import { formats } from "@/engine/tournament/formats";
import { longestRoundDays, usualRoundDays } from "@/engine/tournament/league-plan";
import { clockName, dateTime, ruleSetName, timeZone } from "@/server/core/procedures/inputs";
import { isShortText, tidyNickname } from "@/server/core/users/nickname";
import type { Refusal } from "@/server/words/refusal";
import { failsWith } from "@/server/words/refusal";
import type { TournamentSettings } from "./create-tournament";
import { tournamentRefusals } from "./refusals";

export function wholeNumber(
  refusal: (range: { least: number; most: number }) => Refusal,
  least: number,
  most: number,
): z.ZodNumber {
  return z
    .number()
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, failsWith(refusal({ least, most })));
}

const longestName = 60;

export const tournamentName = z
  .string()
  .overwrite(tidyNickname)
  .refine((text) => isShortText(text, longestName), failsWith(tournamentRefusals.badName({ most: longestName })));

export const tournamentSettings = z
  .object({
    name: tournamentName,
    format: z.enum(formats),
    rules: ruleSetName,
    ranked: z.boolean(),
    clock: clockName,
    listed: z.boolean().default(false),
    bots: z.boolean().default(false),
    pace: z.enum(["live", "anytime"]).default("live"),
    days: wholeNumber(tournamentRefusals.badDays, 1, longestRoundDays).default(usualRoundDays),
    skipsWeekends: z.boolean().default(false),
    repeat: z.enum(["daily", "weekly", "season"]).nullish(),
    timeZone: timeZone.default("UTC"),
    startsAt: dateTime.nullish(),
    minutes: wholeNumber(tournamentRefusals.badMinutes, 1, 360).default(30),
    rounds: wholeNumber(tournamentRefusals.badRounds, 1, 15).nullish(),
    bestOf: z.literal([1, 3, 5]).default(1),
    breakSeconds: wholeNumber(tournamentRefusals.badBreak, 1, 3600).default(20),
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
