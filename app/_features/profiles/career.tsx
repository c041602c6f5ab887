import type { ReactNode } from "react";
import { counted, percent } from "@/components/ui/words";
import type { Career } from "@/server/site/api-types";

function figuresOf({ record, streaks, headToHead }: Career): { name: string; value: string; note: string }[] {
  const played = record.wins + record.losses;
  const met = headToHead ? headToHead.wins + headToHead.losses : 0;
  return [
    {
      name: "Record",
      value: `${record.wins}–${record.losses}`,
      note: `${percent(record.wins / played)} of ${counted(played, "match", "matches")} won`,
    },
    {
      name: "Streak",
      value: streaks.current > 0 ? counted(streaks.current, "win") : counted(-streaks.current, "loss", "losses"),
      note: `Longest: ${counted(streaks.longest, "win")}`,
    },
    ...(headToHead
      ? [
          {
            name: "You against them",
            value: `${headToHead.wins}–${headToHead.losses}`,
            note: met > 0 ? counted(met, "match", "matches") : "You have not met yet",
          },
        ]
      : []),
  ];
}

export function CareerFigures({ career }: { career: Career }): ReactNode {
  return (
    <dl className="card grid grid-cols-2 max-[19rem]:grid-cols-1 gap-4 p-4 tabular-nums md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
      {figuresOf(career).map(({ name, value, note }) => (
        <div key={name}>
          <dt className="caption">{name}</dt>
          <dd className="text-2xl font-semibold">{value}</dd>
          <dd className="text-sm text-muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
