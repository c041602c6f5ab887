import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { namesIn } from "@/app/_features/tournaments/field";
import type { League, Tournament } from "@/app/_features/tournaments/types";
import { Empty } from "@/components/ui/page";
import { fixed } from "@/words/numbers";

/** Each player's hunts, the best aim first. */
export function FormTable({
  tournament,
  form,
  viewerId,
}: {
  tournament: Tournament;
  form: League["form"];
  viewerId?: string;
}): ReactNode {
  const t = useWords();
  if (form.length === 0) return <Empty>{t("league.noHuntsYet")}</Empty>;
  const nameOf = namesIn(t, tournament);
  const hasStrength = form.some(({ strength }) => strength !== null);
  const rows = form.toSorted((one, other) => (one.strength ?? one.meanHunt) - (other.strength ?? other.meanHunt));
  return (
    <>
      <table className="w-full text-right text-sm tabular-nums">
        <thead className="caption">
          <tr className="*:px-1.5 *:py-1 *:font-semibold">
            <th className="text-left">{t("tournaments.player")}</th>
            <th>{t("league.hunts")}</th>
            <th>{t("league.meanHunt")}</th>
            {hasStrength && <th>{t("league.strength")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ player, hunts, meanHunt, strength }) => (
            <tr key={player} className={clsx("h-10 border-t border-line *:px-1.5", player === viewerId && "bg-raised")}>
              <th scope="row" className="w-full max-w-0 truncate text-left font-semibold">
                <bdi translate="no">{nameOf(player)}</bdi>
              </th>
              <td className="text-muted">{hunts}</td>
              <td>{fixed(t, meanHunt, 1)}</td>
              {hasStrength && <td className="font-semibold">{strength !== null && fixed(t, strength, 1)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-xs text-muted">
        {t("league.formMeaning")} {hasStrength && t("league.strengthMeaning")}
      </p>
    </>
  );
}
