import { makePlacementText } from "../rules/placement";
import { commitmentOf } from "../rules/seal";
import { type Seat, seats } from "../rules/seat";
import { type Shot, shotsBy } from "../rules/shot";
import { type Game, marks, recordVersion, seatWords } from "./game";

const shotsPerLine = 16;

const textOf = ({ cell, result }: Shot): string => `${cell}${marks[result]}`;

export function makeRecord({ rules, names, fleets, shots, unlanded, winner, by, date, salts }: Game): string {
  const eachSeat = (suffix: string, valueFor: (seat: Seat) => string | null): (string | null)[][] =>
    seats.map((seat) => [seatWords[seat] + suffix, valueFor(seat)]);
  const tags = [
    ["Flotilla", recordVersion],
    ["Rules", rules],
    ["Date", date],
    ...eachSeat("", (seat) => names[seat]),
    ...eachSeat("Fleet", (seat) => fleets[seat].map(makePlacementText).join(", ")),
    ...eachSeat("Salt", (seat) => salts[seat]),
    ...eachSeat("Commitment", (seat) => salts[seat] && commitmentOf(fleets[seat], salts[seat])),
    ...eachSeat("Unlanded", (seat) => shotsBy(seat, unlanded).map(textOf).join(" ")),
    ["Winner", winner === null ? null : seatWords[winner].toLowerCase()],
    ["By", by],
  ];
  const header = tags.flatMap(([name, value]) => (value ? `[${name} "${value}"]\n` : []));
  const body = shots.map((shot, index) => {
    const endsLine = (index + 1) % shotsPerLine === 0 || index === shots.length - 1;
    return `${textOf(shot)}${endsLine ? "\n" : " "}`;
  });
  return `${header.join("")}\n${body.join("")}`;
}

/** A nickname or a bot's command may hold the signs with which a record opens and closes a tag. */
export function fitForRecord(name: string): string {
  return name
    .replaceAll("[", "(")
    .replaceAll("]", ")")
    .replace(/["“”„«»]/g, "'");
}
