// What counts as a tag: [Rules "classic"], with or without its quotes, or a line such as "Rules: classic".

import type { Span } from "./passage";

export const knownTag = /^(flotilla|rules|letters|date|winner|by|(first|second)(fleet|salt|commitment|unlanded)?)$/;

/** A second word belongs to the name only where a quote or a cell follows: `[First Fleet Admiral]` names a player. */
const tagName = String.raw`[a-z]\w{0,40}(?:(?:'s)?[ -](?:player )?(?:fleet|ships|salt|commitment|player)(?=[ :=]{0,40}["']|[^\]]{0,40}\d))?`;
/** It may wrap over lines and hold a few brackets, but not one that starts a line: that is the next tag. */
const quotedValue = String.raw`(["'])([^[]{0,1000}?(?:(?<!\n {0,40})\[[^[]{0,300}?){0,3}?)\2 {0,40}`;
const bareValue = String.raw`([^[\]"\n]{1,400})`;
const bracketedTag = String.raw`\[ {0,40}(${tagName})\b[ :=]{0,40}(?![ :=])(?:${quotedValue}|${bareValue})\]`;

/** "First: Mum" gives a name, while "First: C5" and "First: hit" are about a shot. */
const playerName = String.raw`(?:first|second)(?: player)?(?![^\n]{0,200}\b(?:[a-j][ ,-]?\d|hit|miss|s[aiu]nk|water|splash|destroyed))`;
const fleetName = "(?:first|second)(?:'s)?[ _-]?(?:player(?:'s)? )?fleet";
/** A fleet goes on after a comma, and in each line that starts with a ship's name. */
const moreShips = String.raw`(?:(?:(?<=[,;] {0,9})\n(?! {0,9}(?:first|second|\[))|\n(?=[-*•\d.) ]{0,9}(?:aircraft|carrier|battle|cruiser|sub|destroyer|patrol|boat|frigate)))[^\n]{1,150}){0,10}`;
const separator = ' {0,9}(?:[:=]|(?=")) {0,40}"?';
/** A line such as "Rules: classic". */
const tagLine = String.raw`^ {0,40}(?:(rules|letters|date|winner|by|${playerName})${separator}([^\n"[ ][^\n"[]{0,200})"? {0,40}$|(${fleetName})${separator}([^\n]{0,400}${moreShips}))`;

/** Each part is bounded, so a search takes time in proportion to the text. */
const tagPattern = new RegExp(`${bracketedTag}|${tagLine}`, "dgim");
const longestTag = 2200;

export type FoundTag = { name: string; word: Span; value: Span; hasBrackets: boolean; start: number; end: number };

/** It looks no further than a tag that starts at `last` could reach, so that a game over the limit is refused at once. */
export function nextTag(text: string, from: number, last: number): FoundTag | null {
  for (const found of text.slice(from, last + longestTag).matchAll(tagPattern)) {
    const [whole, bracketedName, quote, , , lineName] = found;
    const [nameGroup, valueGroup] = bracketedName ? [1, quote ? 3 : 4] : lineName ? [5, 6] : [7, 8];
    const name = (found[nameGroup] ?? "").toLowerCase().replace(/'s|[ -]player|[ _-]/g, "");
    // Without quotes, anything else in brackets is more likely a title.
    if (!quote && !knownTag.test(name)) continue;
    const span = (group: number): Span => {
      const [start, end] = found.indices?.[group] ?? [0, 0];
      return [from + start, from + end];
    };
    const start = from + found.index;
    const hasBrackets = bracketedName !== undefined;
    return { name, word: span(nameGroup), value: span(valueGroup), hasBrackets, start, end: start + whole.length };
  }
  return null;
}
