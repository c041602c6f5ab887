import type { League, Tournament } from "@/app/_features/tournaments/types";
import { dateIn } from "@/words/dates";
import type { Words } from "@/words/words";
import { leagueRoundName } from "./league-progress";

const shownRows = 20;
/** With its zone, since a chat's readers may be in others. */
const timeOptions = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
} as const;

/** Chat programs call people by @name and <!here>, and make links of [words](…). A joiner that nobody sees stops that. */
function asText(name: string): string {
  return name.replace(/[@<\]]/g, "$&\u2060");
}

/** The league as plain text, for an organiser to paste into their own chat. */
export function chatText(
  t: Words,
  tournament: Tournament,
  { yetToPlay }: League,
  url: string,
  timeZone: string,
): string {
  const { name, state, standings, round, roundEndsAt, nextRoundAt, paused } = tournament;
  const timed = (key: "roundEnds" | "roundOpens", number: number, time: string): string =>
    t(`league.chat.${key}`, {
      round: leagueRoundName(t, tournament, number),
      time: dateIn(t, time, { ...timeOptions, timeZone }),
    });
  const rows = (round === 0 ? [] : standings).map((row) =>
    t("league.chat.row", { rank: row.rank, name: asText(row.name), points: row.points }),
  );
  const late = standings.filter(({ playerId }) => yetToPlay.includes(playerId)).map((row) => asText(row.name));
  return [
    // A line that began with a name could be taken for a command.
    `⚓ ${asText(name)}`,
    roundEndsAt && timed("roundEnds", round, roundEndsAt),
    nextRoundAt && !paused && timed("roundOpens", round + 1, nextRoundAt),
    state === "finished" && t("league.chat.finalTable"),
    ...rows.slice(0, shownRows),
    rows.length > shownRows && t("league.chat.more", { count: rows.length - shownRows }),
    late.length > 0 && t("league.chat.yetToPlay", { names: { list: late } }),
    state === "open" ? t("league.chat.join", { url }) : url,
    state === "finished" &&
      tournament.nextId &&
      t("league.chat.nextSeason", { url: new URL(tournament.nextId, url).href }),
  ]
    .filter(Boolean)
    .join("\n");
}
