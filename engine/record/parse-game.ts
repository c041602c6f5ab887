import { type Fleet, parseFleetText } from "../rules/fleet";
import { endings } from "../rules/match";
import { accept, type Result } from "../rules/result";
import { type RuleSet, ruleSetNames, ruleSets } from "../rules/rule-set";
import { commitmentOf } from "../rules/seal";
import { type BySeat, bySeat, type Seat, seats } from "../rules/seat";
import { type Shot, shotsBy, sinksFleet } from "../rules/shot";
import { type Game, recordVersion, seatWords } from "./game";
import { parseShots } from "./parse-shots";
import { faultAt, type GameText, knownTag, type Passage, splitGames } from "./split-games";

const longestName = 40;
const missingTag = "Tags come before the shots, with nothing else between them.";

function tagOf({ tags }: GameText, name: string): Passage | undefined {
  return tags.find((tag) => tag.name === name.toLowerCase() && tag.text !== "");
}

export function namesIn(game: GameText): BySeat<string> {
  return bySeat((seat) =>
    [...(tagOf(game, seatWords[seat])?.text ?? seatWords[seat])].slice(0, longestName).join("").trim(),
  );
}

/** One game of a file's text, counted from 1. */
export function parseRecord(text: string, number = 1): Result<Game> {
  const games = splitGames(text);
  if (!games.ok) return games;
  const game = games.value[number - 1];
  return game
    ? parseGame(game)
    : faultAt(
        games.value.at(-1)?.line ?? 1,
        `The last game is number ${games.value.length}, so there is no game ${number}.`,
      );
}

function parseGame(game: GameText): Result<Game> {
  const rules = parseRules(game);
  if (!rules.ok) return rules;
  const [first, second] = bySeat((seat) => parseFleet(game, rules.value, seat));
  if (!first.ok) return first;
  if (!second.ok) return second;
  const fleets = [first.value, second.value] as const;
  const shots = parseShots(rules.value, fleets, game.body);
  if (!shots.ok) return shots;
  const ending = parseEnding(game, rules.value, shots.value);
  if (!ending.ok) return ending;
  return accept({
    rules: rules.value.name,
    names: namesIn(game),
    fleets,
    shots: shots.value,
    ...ending.value,
    date: tagOf(game, "Date")?.text.slice(0, longestName).trim() ?? null,
    salts: bySeat((seat) => saltOf(game, seat)),
  });
}

/** These come first, since they say how to read the rest. */
function parseRules(game: GameText): Result<RuleSet> {
  const version = tagOf(game, "Flotilla");
  if (version && version.text !== recordVersion) {
    return faultAt(version.line, `This record is not in format ${recordVersion}. A newer Flotilla may read it.`);
  }
  for (const { name, text, line } of game.tags.filter((tag) => knownTag.test(tag.name) && tag.text !== "")) {
    const first = tagOf(game, name);
    if (first && first.text.toLowerCase() !== text.toLowerCase()) {
      return faultAt(line, `This tag contradicts the one on line ${first.line}. Keep one of them.`);
    }
  }
  const tag = tagOf(game, "Rules");
  if (!tag) return missing(game, '[Rules "classic"]');
  const name = ruleSetNames.find((known) => known === tag.text.toLowerCase());
  return name ? accept(ruleSets[name]) : faultAt(tag.line, `The rules must be one of ${ruleSetNames.join(", ")}.`);
}

/** A broken tag is read as the start of the shots, so that is the line to name. */
function missing<Value>({ line, body }: GameText, example: string): Result<Value> {
  const lines = body.text.split("\n");
  const first = lines.findIndex((text) => text.trim() !== "");
  if (/^\s*(?!\d|\p{L} *\d)\S/u.test(lines[first] ?? "")) {
    return faultAt(
      body.line + first,
      'This is not a whole tag, and more tags are needed. A tag looks like [Rules "classic"].',
    );
  }
  return faultAt(line, `The game that starts here lacks a tag such as ${example}. ${missingTag}`);
}

function saltOf(game: GameText, seat: Seat): string | null {
  return tagOf(game, `${seatWords[seat]}Salt`)?.text.toLowerCase() ?? null;
}

function parseFleet(game: GameText, rules: RuleSet, seat: Seat): Result<Fleet> {
  const name = `${seatWords[seat]}Fleet`;
  const tag = tagOf(game, name);
  if (!tag) return missing(game, `[${name} "battleship A1-D1, …"]`);
  const fleet = parseFleetText(rules, tag.text);
  if (!fleet.ok) return faultAt(tag.line, fleet.message);

  const salt = saltOf(game, seat);
  const commitment = tagOf(game, `${seatWords[seat]}Commitment`);
  if (salt && commitment && commitment.text.replaceAll(" ", "").toLowerCase() !== commitmentOf(fleet.value, salt)) {
    return faultAt(tag.line, `This fleet is not the one that was sealed by the commitment on line ${commitment.line}.`);
  }
  return fleet;
}

function parseEnding(game: GameText, rules: RuleSet, shots: readonly Shot[]): Result<Pick<Game, "winner" | "by">> {
  const [winnerTag, byTag] = [tagOf(game, "Winner"), tagOf(game, "By")];
  const saying = (words: BySeat<string>): Seat[] =>
    seats.filter((seat) => words[seat].toLowerCase() === winnerTag?.text.toLowerCase());
  const [byWord, byName] = [saying(seatWords), saying(namesIn(game))];
  const winner = byWord[0] ?? (byName.length === 1 ? byName[0] : null) ?? null;
  const by = endings.find((ending) => ending === byTag?.text.toLowerCase()) ?? null;
  if (winnerTag && winner === null) return faultAt(winnerTag.line, 'The winner must be "first" or "second".');
  if (byTag && by === null) return faultAt(byTag.line, `A game is won by ${endings.join(", or ")}.`);

  const sinker = seats.find((seat) => sinksFleet(rules, shotsBy(seat, shots)));
  if (sinker === undefined) {
    if (byTag && by === "sinking") return faultAt(byTag.line, "These shots sink neither fleet. Are some missing?");
    if (shots.length === 0 && winner === null) return faultAt(game.line, "The game that starts here has no shots.");
    return accept({ winner, by });
  }
  const contrary = (winner !== sinker && winnerTag) || (by !== "sinking" && byTag);
  if (contrary)
    return faultAt(contrary.line, `By the shots, the ${seatWords[sinker].toLowerCase()} player won by sinking.`);
  return accept({ winner: sinker, by: "sinking" });
}
