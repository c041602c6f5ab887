import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { seededRandom } from "@/engine/random";
import { type Fleet, makeFleetText, parseFleetText } from "@/engine/rules/fleet";
import { randomFleet } from "@/engine/rules/random-fleet";
import { unwrap } from "@/engine/rules/result";
import { presets } from "@/engine/rules/rule-set";
import { type Part, printTable, repeat } from "../report";
import { meanWithError } from "../statistics";
import { styles } from "./styles";
import { searchWorstFleets } from "./worst-fleet";

const rules = presets.classic;

/** Each is hard for some shooter that goes by the odds: a destroyer in a corner, outside a pattern, or in a wreck's lee. */
const suspects = [
  "carrier C5-G5, battleship D6-G6, cruiser B7-B9, submarine H2-H4, destroyer A1-B1",
  "carrier J6-J10, battleship F10-I10, cruiser G1-G3, submarine I1-I3, destroyer C5-D5",
  "carrier E10-I10, battleship F8-I8, cruiser H1-H3, submarine A7-A9, destroyer D7-D8",
  "carrier F10-J10, battleship E1-H1, cruiser F8-H8, submarine A3-A5, destroyer E3-F3",
  "carrier F10-J10, battleship E1-H1, cruiser F9-H9, submarine A3-A5, destroyer E5-F5",
  "carrier D9-H9, battleship F8-I8, cruiser A6-C6, submarine B1-B3, destroyer D7-D8",
].map((text) => unwrap(parseFleetText(rules, text)));

export const farming: Part = (games) => {
  const random = seededRandom(8010);
  const starts = [...suspects, ...[1, 2, 3].flatMap(() => Object.values(styles).map((style) => style(rules, random)))];
  const worst = searchWorstFleets(rules, shooters.admiral, { starts, generations: games(8), random });

  const fresh = seededRandom(8011);
  const rowFor = (title: string, count: number, fleetOf: () => Fleet): string[] => [
    title,
    meanWithError(
      repeat(title, count, () => sinkFleet(rules, shooters.admiral, fleetOf(), fresh).length),
      2,
    ),
  ];
  printTable(
    `The Admiral's mean shots on fresh seeds: ${games(400)} games a fleet, and ${games(4000)} uniform fleets`,
    ["The fleet", "Shots"],
    [
      ...worst.map((fleet) => rowFor(`Found: ${makeFleetText(fleet)}`, games(400), () => fleet)),
      ...suspects.slice(0, 1).map((fleet) => rowFor(makeFleetText(fleet), games(400), () => fleet)),
      rowFor("Uniform", games(4000), () => randomFleet(rules, fresh)),
    ],
  );
};
