import type { ReactNode } from "react";
import { orNotFound, serverApi, siteOrigin } from "@/app/_api/server";
import { DailyHunt } from "./daily-hunt";

/** Today's, unless a date is given. */
export async function Day({ date }: { date?: string }): Promise<ReactNode> {
  const api = await serverApi();
  const daily = await orNotFound(api.daily.get({ date }));
  return (
    <DailyHunt
      key={daily.date}
      initial={daily}
      week={await api.daily.week({ date: daily.date })}
      origin={await siteOrigin()}
    />
  );
}
