import type { Fleet } from "../rules/fleet";
import { endings } from "../rules/match";
import { type RuleSet, ruleSetNames, ruleSets } from "../rules/rule-set";
import { commitmentOf } from "../rules/seal";
import { type BySeat, bySeat, type Seat, seats } from "../rules/seat";
import { type Shot, shotsBy, sinksFleet } from "../rules/shot";
import { type Game, recordVersion, seatWords } from "./game";
import { likelySlip } from "./likely-slip";
import { parseFleet } from "./parse-fleet";
import { parseShots } from "./parse-shots";
import { faultAt, oneLine, type Passage, partOf, quoted, type Reading, read } from "./passage";
import { meantWord } from "./spelling";
import { type GameText, gamesIn, knownTag } from "./split-games";

const longestName = 40;

function tagOf({ tags }: GameText, name: string): Passage | undefined {
  return tags.find((tag) => tag.name === name.toLowerCase() && tag.value.text.trim() !== "")?.value;
}

function textOf(game: GameText, name: string): string | undefined {
  const value = tagOf(game, name);
  return value && oneLine(value);
}

function namesIn(game: GameText): BySeat<string> {
  return bySeat((seat) =>
    [...(textOf(game, seatWords[seat]) ?? seatWords[seat])].slice(0, longestName).join("").trim(),
  );
}

/** One game of a file's text, counted from 1. */
export function parseRecord(text: string, number = 1): Reading<Game> {
  let count = 0;
  let last: Passage = { text: "", line: 1, start: 0 };
  for (const game of gamesIn(text)) {
    if (!game.ok) return game;
    count += 1;
    if (count === number) return parseGame(game.value);
    last = game.value.opening;
  }
  return faultAt(last, `The last game is number ${count}, so there is no game ${number}.`);
}

/** What tells a game from the others in its file, even if it cannot be read: "north vs south, 2030-01-01, north won". */
export function titleOf(game: GameText): string {
  const names = namesIn(game);
  const winner = winnerIn(game);
  const by = textOf(game, "By")?.slice(0, longestName);
  const result = winner !== null && `${names[winner]} won${by ? ` by ${by}` : ""}`;
  return [names.join(" vs "), textOf(game, "Date")?.slice(0, longestName), result].filter(Boolean).join(", ");
}

function parseGame(game: GameText): Reading<Game> {
  const rules = parseRules(game);
  if (!rules.ok) return rules;
  const [first, second] = bySeat((seat) => parseSealedFleet(game, rules.value, seat));
  if (!first.ok) return first;
  if (!second.ok) return second;
  const fleets = [first.value, second.value] as const;
  const names = namesIn(game);
  const shots = parseShots(rules.value, fleets, names, game.body);
  if (!shots.ok) return shots;
  const ending = parseEnding(game, rules.value, fleets, shots.value);
  if (!ending.ok) return ending;
  return read({
    rules: rules.value.name,
    names,
    fleets,
    shots: shots.value,
    ...ending.value,
    date: textOf(game, "Date")?.slice(0, longestName).trim() ?? null,
    salts: bySeat((seat) => saltOf(game, seat)),
  });
}

/** These come first, since they say how to read the rest. */
function parseRules(game: GameText): Reading<RuleSet> {
  const version = tagOf(game, "Flotilla");
  if (version && oneLine(version) !== recordVersion) {
    return faultAt(version, `This record is not in format ${recordVersion}. A newer Flotilla may read it.`);
  }
  for (const { name, value } of game.tags.filter((tag) => knownTag.test(tag.name) && oneLine(tag.value) !== "")) {
    const first = tagOf(game, name);
    if (first && oneLine(first).toLowerCase() !== oneLine(value).toLowerCase()) {
      return faultAt(value, `This tag contradicts the one on line ${first.line}. Keep one of them.`);
    }
  }
  const tag = requireTag(game, "Rules", "classic");
  if (!tag.ok) return tag;
  const name = meantWord(oneLine(tag.value).replace(/ rules$/i, ""), ruleSetNames);
  if (name) return read(ruleSets[name]);
  return faultAt(tag.value, `The rules must be one of ${ruleSetNames.join(", ")}, and not ${quoted(tag.value)}.`);
}

const requiredTags = ["rules", "firstfleet", "secondfleet"];

/** A tag that no game can do without is also known when it is misspelt. */
function requireTag(game: GameText, name: string, sample: string): Reading<Passage> {
  const { opening, tags, body } = game;
  const unknown = tags.filter((tag) => !knownTag.test(tag.name));
  const misspelt = unknown.find((tag) => meantWord(tag.name, requiredTags) === name.toLowerCase());
  const value = tagOf(game, name) ?? misspelt?.value;
  if (value) return read(value);

  const example = `[${name} "${sample}"]`;
  const fleetLike = unknown.find((tag) => name.endsWith("Fleet") && /fleet|ships|board/.test(tag.name));
  if (fleetLike) return faultAt(fleetLike.word, `No tag is called ${quoted(fleetLike.word)}. Write it as ${example}.`);
  // A broken tag is read as the start of the shots, so that is the line to name.
  const stray = /^(\s*)((?!(?:\d+[.):]* *)?\p{L} *\d)\S.*)/u.exec(body.text);
  if (stray) {
    const at = partOf(body, stray[1]?.length ?? 0, stray[0].length);
    return faultAt(
      at,
      `This is not a whole tag: ${quoted(at)}. Mend or remove it, since more tags are needed, such as ${example}.`,
    );
  }
  return faultAt(
    opening,
    `The game that starts here lacks a tag such as ${example}. Tags come before the shots, with nothing else between them.`,
  );
}

function saltOf(game: GameText, seat: Seat): string | null {
  return textOf(game, `${seatWords[seat]}Salt`)?.toLowerCase() ?? null;
}

function parseSealedFleet(game: GameText, rules: RuleSet, seat: Seat): Reading<Fleet> {
  const tag = requireTag(game, `${seatWords[seat]}Fleet`, "battleship A1-D1, …");
  if (!tag.ok) return tag;
  const fleet = parseFleet(rules, tag.value);
  if (!fleet.ok) return fleet;

  const salt = saltOf(game, seat);
  const commitment = tagOf(game, `${seatWords[seat]}Commitment`);
  if (salt && commitment && commitment.text.replace(/\s/g, "").toLowerCase() !== commitmentOf(fleet.value, salt)) {
    return faultAt(
      tag.value,
      `This fleet is not the one that was sealed by the commitment on line ${commitment.line}.`,
    );
  }
  return fleet;
}

function winnerIn(game: GameText): Seat | null {
  const said = textOf(game, "Winner")?.toLowerCase();
  const called = (words: BySeat<string>): Seat[] => seats.filter((seat) => words[seat].toLowerCase() === said);
  const byName = called(namesIn(game));
  return called(seatWords)[0] ?? (byName.length === 1 ? byName[0] : null) ?? null;
}

type Ending = Pick<Game, "winner" | "by">;

function parseEnding(game: GameText, rules: RuleSet, fleets: BySeat<Fleet>, shots: readonly Shot[]): Reading<Ending> {
  const [winnerTag, byTag] = [tagOf(game, "Winner"), tagOf(game, "By")];
  const winner = winnerIn(game);
  const by = (byTag && meantWord(oneLine(byTag), endings)) ?? null;
  if (winnerTag && winner === null) {
    return faultAt(winnerTag, `The winner must be "first", "second" or a player's name, and not ${quoted(winnerTag)}.`);
  }
  if (byTag && by === null)
    return faultAt(byTag, `A game is won by ${endings.join(", or ")}, and not ${quoted(byTag)}.`);

  const sinker = seats.find((seat) => sinksFleet(rules, shotsBy(seat, shots)));
  if (sinker === undefined) {
    if (byTag && by === "sinking") {
      const cells = shots.map(({ cell }) => cell);
      return faultAt(
        byTag,
        `These shots sink neither fleet. ${likelySlip(rules, fleets, cells) ?? "Are some missing?"}`,
      );
    }
    if (shots.length === 0 && winner === null) return faultAt(game.opening, "The game that starts here has no shots.");
    return read({ winner, by });
  }
  const contrary = (winner !== sinker && winnerTag) || (by !== "sinking" && byTag);
  if (contrary) return faultAt(contrary, `By the shots, the ${seatWords[sinker].toLowerCase()} player won by sinking.`);
  return read({ winner: sinker, by: "sinking" });
}
