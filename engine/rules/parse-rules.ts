import { type Message, message } from "@/words/message";
import { largestBoard, smallestBoard } from "./cell";
import { accept, type Result, refuse } from "./result";
import { hasRoom } from "./room-for-fleet";
import {
  isPreset,
  longestShip,
  mostShips,
  nameOfRules,
  presetNames,
  type RuleSet,
  rulesNamed,
  type Settings,
  settingsOf,
} from "./rule-set";

const options = ["apart", "again", "salvo"];

function isBetween(text: string, least: number, most: number): boolean {
  return /^\d{1,2}$/.test(text) && Number(text) >= least && Number(text) <= most;
}

function quoted(text: string): { written: string } {
  return { written: JSON.stringify(text.slice(0, 40)) };
}

/** Rules by any of their names, in any letter case and with stray spaces, if a game can be played under them. */
export function parseRules(text: string): Result<RuleSet> {
  const name = text.trim().toLowerCase();
  if (isPreset(name)) return accept(rulesNamed(name));
  const refused = (why: Message): Result<never> => refuse("bad_input", why);
  const [size = "", list, ...given] = name.split(":").map((part) => part.trim());
  if (list === undefined || !/\d/.test(size))
    return refused(message("rules.name.unknown", { ...quoted(text), presets: presetNames.join(", ") }));
  if (!isBetween(size, smallestBoard, largestBoard))
    return refused(message("rules.name.size", { ...quoted(size), least: smallestBoard, most: largestBoard }));

  const lengths = list.split(",").map((part) => part.trim());
  const odd = lengths.find((length) => !isBetween(length, 1, longestShip));
  if (odd !== undefined) return refused(message("rules.name.length", { ...quoted(odd), most: longestShip }));
  if (lengths.length > mostShips)
    return refused(message("rules.name.tooManyShips", { count: lengths.length, most: mostShips }));

  const stray = given.find((option, place) => !options.includes(option) || given.indexOf(option) < place);
  if (stray !== undefined)
    return refused(message(options.includes(stray) ? "rules.name.twice" : "rules.name.option", quoted(stray)));
  if (given.includes("again") && given.includes("salvo")) return refused(message("rules.name.bothTurns"));

  return checkRules(settingsOf(`${Number(size)}:${[lengths.join(), ...given].join(":")}`));
}

/** Refuses a fleet that has too little room, with the changes that would give it enough. */
export function checkRules(settings: Settings): Result<RuleSet> {
  const fitsWith = (change: Partial<Settings>): boolean => hasRoom(rulesNamed(nameOfRules({ ...settings, ...change })));
  if (fitsWith({})) return accept(rulesNamed(nameOfRules(settings)));
  const { size, mayTouch } = settings;
  const larger = Array.from({ length: largestBoard - size }, (_, more) => size + more + 1).find((other) =>
    fitsWith({ size: other }),
  );
  return refuse("bad_input", [
    message("rules.name.noRoom", { size }),
    larger ? message("rules.name.largerBoard", { size: larger }) : message("rules.name.fewerShips"),
    !mayTouch && fitsWith({ mayTouch: true }) ? message("rules.name.letTouch") : null,
  ]);
}
