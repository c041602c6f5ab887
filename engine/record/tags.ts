// What a game's tags say, and the faults in them.

import { parseRules } from "@/engine/rules/parse-rules";
import { presetNames } from "@/engine/rules/rule-set";
import type { Message } from "@/words/message";
import { message } from "@/words/message";
import type { RuleSet } from "../rules/rule-set";
import { type BySeat, bySeat, type Seat, seats } from "../rules/seat";
import { knownTag } from "./find-tag";
import { recordVersion, seatWords } from "./game";
import { faultAt, oneLine, type Passage, partOf, quoted, type Reading, read } from "./passage";
import { meantWord } from "./spelling";
import type { GameText } from "./split-games";

const longestName = 40;

export function tagOf({ tags }: GameText, name: string): Passage | undefined {
  return tags.find((tag) => tag.name === name.toLowerCase() && tag.value.text.trim() !== "")?.value;
}

function textOf(game: GameText, name: string): string | undefined {
  const value = tagOf(game, name);
  return value && oneLine(value);
}

export function namesIn(game: GameText): BySeat<string> {
  return bySeat((seat) =>
    [...(textOf(game, seatWords[seat]) ?? seatWords[seat])].slice(0, longestName).join("").trim(),
  );
}

export function dateIn(game: GameText): string | null {
  return textOf(game, "Date")?.slice(0, longestName).trim() ?? null;
}

export function saltOf(game: GameText, seat: Seat): string | null {
  return textOf(game, `${seatWords[seat]}Salt`)?.toLowerCase() ?? null;
}

export function winnerIn(game: GameText): Seat | null {
  const said = textOf(game, "Winner")?.toLowerCase();
  const called = (words: BySeat<string>): Seat[] => seats.filter((seat) => words[seat].toLowerCase() === said);
  const byName = called(namesIn(game));
  return called(seatWords)[0] ?? (byName.length === 1 ? byName[0] : null) ?? null;
}

/** What tells a game from the others in its file, even if it cannot be read: "north vs south, 2030-01-01, north won". */
export function titleOf(game: GameText): Message {
  const names = namesIn(game);
  const winner = winnerIn(game);
  const by = textOf(game, "By")?.slice(0, longestName) ?? "";
  const result =
    winner === null ? null : message(by ? "record.title.wonBy" : "record.title.won", { name: names[winner], by });
  return [dateIn(game), result].reduce<Message>(
    (title, detail) => (detail ? message("record.title.withDetail", { title, detail }) : title),
    message("record.title.players", { first: names[0], second: names[1] }),
  );
}

/** These come first, since they say how to read the rest. */
export function parseRulesTag(game: GameText): Reading<RuleSet> {
  const version = tagOf(game, "Flotilla");
  if (version && oneLine(version) !== recordVersion) {
    return faultAt(version, message("record.tag.otherFormat", { version: recordVersion }));
  }
  for (const { name, value } of game.tags.filter((tag) => knownTag.test(tag.name) && oneLine(tag.value) !== "")) {
    const first = tagOf(game, name);
    if (first && oneLine(first).toLowerCase() !== oneLine(value).toLowerCase()) {
      return faultAt(value, message("record.tag.contradiction", { line: first.line }));
    }
  }
  const tag = requireTag(game, "Rules", "classic");
  if (!tag.ok) return tag;
  const written = oneLine(tag.value).replace(/ rules$/i, "");
  const rules = parseRules(meantWord(written, presetNames) ?? written);
  return rules.ok ? rules : faultAt(tag.value, rules.message);
}

const requiredTags = ["rules", "firstfleet", "secondfleet"];

/** A tag that no game can do without is also known when it is misspelt. */
export function requireTag(game: GameText, name: string, sample: string): Reading<Passage> {
  const { opening, tags, body } = game;
  const unknown = tags.filter((tag) => !knownTag.test(tag.name));
  const misspelt = unknown.find((tag) => meantWord(tag.name, requiredTags) === name.toLowerCase());
  const value = tagOf(game, name) ?? misspelt?.value;
  if (value) return read(value);

  const example = `[${name} "${sample}"]`;
  const fleetLike = unknown.find((tag) => name.endsWith("Fleet") && /fleet|ships|board/.test(tag.name));
  if (fleetLike)
    return faultAt(fleetLike.word, message("record.tag.unknown", { written: quoted(fleetLike.word), example }));
  // A broken tag is read as the start of the shots, so that is the line to name.
  const stray = /^(\s*)((?!(?:\d+[.):]* *)?\p{L} *\d)\S.*)/u.exec(body.text);
  if (stray) {
    const at = partOf(body, stray[1]?.length ?? 0, stray[0].length);
    return faultAt(at, message("record.tag.broken", { written: quoted(at), example }));
  }
  return faultAt(opening, message("record.tag.missing", { example }));
}
