import { z } from "zod";
import { isRanked } from "@/engine/ladder";
import { largestBoard, parseCell } from "@/engine/rules/cell";
import { clockNames } from "@/engine/rules/clock";
import { parseRules } from "@/engine/rules/parse-rules";
import { isNickname, tidyNickname } from "@/server/core/users/nickname";
import { userRefusals } from "@/server/core/users/refusals";
import { isTimeZone, parseDate } from "@/server/runtime/calendar";
import { failsWith, Refusal } from "@/server/words/refusal";
import { inputRefusals } from "./refusals";

/** Whether it names anything is for the lookup to say. Postgres takes no NUL in a text, so that becomes a blank. */
export const name = z
  .string()
  .max(100)
  .overwrite((text) => text.replaceAll("\0", " "));

export const nickname = z.string().overwrite(tidyNickname).refine(isNickname, failsWith(userRefusals.badNickname()));

export const byId = z.object({ id: name });
export const byUsername = z.object({ username: name });

/** Gives milliseconds. The years are bounded, since far ones do not survive the way to Postgres and back. */
export const dateTime = z.iso
  .datetime({ offset: true })
  .refine((text) => text >= "2000" && text < "2200", failsWith(inputRefusals.badTime()))
  .transform(Date.parse);

/** A date in the site's time zone. An operation gets it as the number of its day. */
export const calendarDate = z
  .string()
  .refine((text) => z.regexes.date.test(text) && text >= "2000" && text < "2200", failsWith(inputRefusals.badDate()))
  .transform(parseDate);

export const timeZone = name.refine(isTimeZone, failsWith(inputRefusals.badTimeZone()));

/** Any name of rules under which a game can be played. It gives their one proper name. */
export const ruleSetName = z
  .string()
  .max(100)
  .transform((text, context) => {
    const rules = parseRules(text);
    if (rules.ok) return rules.value.name;
    context.addIssue({ code: "custom", ...failsWith(new Refusal(rules.reason, rules.message)) });
    return z.NEVER;
  });

export const rankedRuleSetName = ruleSetName.transform((name, context) => {
  if (isRanked(name)) return name;
  context.addIssue({ code: "custom", ...failsWith(inputRefusals.noLadder()) });
  return z.NEVER;
});

export const clockName = z.enum(clockNames).default("standard");

/** A cell off the board passes, because the engine refuses it later and with a reason of its own. */
export const cell = z
  .string()
  .max(20)
  .superRefine((text, context) => {
    const parsed = parseCell(text, largestBoard);
    if (!parsed.ok && parsed.reason === "bad_input")
      context.addIssue({ code: "custom", ...failsWith(new Refusal(parsed.reason, parsed.message)) });
  });

export const fleet = z
  .array(z.object({ ship: name, from: cell, to: cell }))
  .max(100)
  .readonly();

export const shotInMatch = byId.extend({ cell, index: z.int().min(0) });

export const salvoInMatch = byId.extend({ cells: z.array(cell).max(100).readonly(), index: z.int().min(0) });

export function cursor(form: RegExp): z.ZodOptional<z.ZodNullable<z.ZodString>> {
  return z
    .string()
    .refine((text) => form.test(text), failsWith(inputRefusals.badCursor()))
    .nullish();
}

export function pageSize(usual: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(100).default(usual);
}
