import { type Message, message } from "./message";
import { formatters, type Words } from "./words";

/** With exactly this many decimals. */
export function fixed({ locale }: Words, value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
  return formatters.getNumberFormat(locale, digits).format(Number(value.toFixed(decimals)));
}

/** With a real minus sign, which is as wide as the plus. */
export function signed(t: Words, value: number, decimals = 0): string {
  const isNegative = Number(value.toFixed(decimals)) < 0;
  return `${isNegative ? "−" : "+"}${fixed(t, Math.abs(value), decimals)}`;
}

export function percent(share: number): Message {
  return message("amount.share", { share: Math.round(share * 100) / 100 });
}

/** Only what is impossible or certain reads as 0% or 100%. */
export function chanceText(chance: number): Message {
  if (isBarelyPossible(chance)) return message("amount.underOnePercent");
  return isAlmostCertain(chance) ? message("amount.overNinetyNinePercent") : percent(chance);
}

/** The same, short enough to stand in a cell. */
export function chanceFigure(chance: number): string {
  if (isBarelyPossible(chance)) return "<1";
  return isAlmostCertain(chance) ? ">99" : String(Math.round(chance * 100));
}

function isBarelyPossible(chance: number): boolean {
  return chance > 0 && chance < 0.005;
}

function isAlmostCertain(chance: number): boolean {
  return chance < 1 - 1e-9 && chance >= 0.995;
}
