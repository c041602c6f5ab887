import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Career } from "@/server/site/api-types";
import { percent } from "@/words/numbers";
import type { Words } from "@/words/words";

function figuresOf(t: Words, { record, streaks, headToHead }: Career): { name: string; value: string; note: string }[] {
  const played = record.wins + record.losses;
  const met = headToHead ? headToHead.wins + headToHead.losses : 0;
  return [
    {
      name: t("profiles.record"),
      value: `${record.wins}–${record.losses}`,
      note: t("profiles.ofMatchesWon", { share: percent(record.wins / played), matches: played }),
    },
    {
      name: t("profiles.streak"),
      value:
        streaks.current > 0
          ? t("profiles.wins", { wins: streaks.current })
          : t("profiles.losses", { losses: -streaks.current }),
      note: t("profiles.longestWins", { wins: streaks.longest }),
    },
    ...(headToHead
      ? [
          {
            name: t("profiles.youAgainstThem"),
            value: `${headToHead.wins}–${headToHead.losses}`,
            note: met > 0 ? t("profiles.matches", { matches: met }) : t("profiles.notMet"),
          },
        ]
      : []),
  ];
}

export function CareerFigures({ career }: { career: Career }): ReactNode {
  const t = useWords();
  return (
    <dl className="card grid grid-cols-2 max-[19rem]:grid-cols-1 gap-4 p-4 tabular-nums md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
      {figuresOf(t, career).map(({ name, value, note }) => (
        <div key={name}>
          <dt className="caption">{name}</dt>
          <dd className="text-2xl font-semibold">{value}</dd>
          <dd className="text-sm text-muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
