import { accept, type Result, refuse } from "../rules/result";
import { plainText } from "./decode";
import { gameLimitBytes } from "./game";

/** A piece of a file, and the line on which it starts, counted from 1. */
export type Passage = { text: string; line: number };

/** One game's part of a file, not yet checked. Tags are by their names in lower case. */
export type GameText = { line: number; tags: (Passage & { name: string })[]; body: Passage };

export const knownTag = /^(flotilla|rules|date|winner|by|(first|second)(fleet|salt|commitment)?)$/;

/** It may wrap over lines and hold a few brackets, but not one that starts a line: that is the next tag. */
const quotedValue = String.raw`(["'])([^[]{0,1000}?(?:(?<!\n {0,40})\[[^[]{0,300}?){0,3}?)\2 {0,40}`;
const bareValue = String.raw`([^[\]"\n]{1,400})`;
/** No part can be read in two ways, and each is bounded, so a search takes time in proportion to the text. */
const tagPattern = new RegExp(
  String.raw`\[ {0,40}([a-z]\w{0,40})\b[ :=]{0,40}(?![ :=])(?:${quotedValue}|${bareValue})\]`,
  "gi",
);
const mostTags = 200;

export function faultAt<Value>(line: number, message: string): Result<Value> {
  return refuse("bad_input", `Line ${line}: ${message}`);
}

function countLines(text: string): number {
  return text.split("\n").length - 1;
}

/** A tag after the shots starts the next game. So does a second `Flotilla` tag, since a game may have no shots. */
export function splitGames(raw: string): Result<GameText[]> {
  const text = plainText(raw);
  const games: GameText[] = [];
  let [gameStart, tagEnd, line] = [0, 0, 1];
  const isOverLimit = (end: number): boolean =>
    end - gameStart > gameLimitBytes || new TextEncoder().encode(text.slice(gameStart, end)).length > gameLimitBytes;
  const tooLong = (): Result<GameText[]> =>
    faultAt(games.at(-1)?.line ?? 1, `This game is over the limit of ${gameLimitBytes / 1024} KB.`);

  for (;;) {
    const tag = nextTag(text, tagEnd, gameStart + gameLimitBytes);
    const between = text.slice(tagEnd, tag?.start);
    const game = games.at(-1);
    const isNew =
      !game || between.trim() !== "" || (tag?.name === "flotilla" && game.tags.some(({ name }) => name === tag.name));
    if ((!tag || (game && isNew)) && isOverLimit(tag?.start ?? text.length)) return tooLong();
    if (game && isNew) game.body = { text: between, line };
    if (!tag) break;

    line += countLines(between);
    if (game && isNew) gameStart = tag.start;
    if (isNew) games.push({ line, tags: [], body: { text: "", line } });
    if (games.at(-1)?.tags.length === mostTags) return faultAt(line, `A game has at most ${mostTags} tags.`);
    games.at(-1)?.tags.push({ name: tag.name, text: tag.value.replace(/\s+/g, " ").trim(), line });
    line += countLines(text.slice(tag.start, tag.end));
    tagEnd = tag.end;
  }
  return games.length > 0
    ? accept(games)
    : faultAt(1, 'This is no game record. One starts with tags, such as [Rules "classic"].');
}

type Tag = { name: string; value: string; start: number; end: number };

/** It looks no further than a tag that starts at `last` could reach, so that a game over the limit is refused at once. */
function nextTag(text: string, from: number, last: number): Tag | null {
  for (const found of text.slice(from, last + 2200).matchAll(tagPattern)) {
    const [whole, word = "", , quoted, bare = ""] = found;
    const name = word.toLowerCase();
    // Without quotes, anything else in brackets is more likely a title.
    if (quoted === undefined && !knownTag.test(name)) continue;
    return { name, value: quoted ?? bare, start: from + found.index, end: from + found.index + whole.length };
  }
  return null;
}
