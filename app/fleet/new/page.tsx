import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { withQuery } from "@/app/_api/address";
import { currentViewer, serverApi, whyRefused } from "@/app/_api/server";
import { newFleetPath } from "@/app/_features/anytime/address";
import { loadAnytimeList } from "@/app/_features/anytime/load-list";
import { PutOut } from "@/app/_features/anytime/put-out";
import { newFleetIn } from "@/app/_features/anytime/read-address";
import { WhyNot } from "@/app/_features/anytime/why-not";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";

export const generateMetadata = titled(message("anytime.putOutAFleet"));

async function NewFleetPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const read = newFleetIn(await searchParams);
  if (!read.ok) return <WhyNot title={t("anytime.cannotPutOut")} reason={t.text(read.message)} />;
  const request = read.value;
  const viewer = await currentViewer();
  if (request.ranked && viewer?.kind !== "member") redirect(withQuery("/signup", { next: newFleetPath(request) }));

  // If either player has already asked for this rematch, that fleet is the one to go to.
  const list = request.rematchOf ? await loadAnytimeList() : null;
  const asked = list && [...list.offered, ...list.waiting].find(({ rematchOf }) => rematchOf === request.rematchOf);
  if (asked) redirect(`/fleet/${asked.id}`);
  const reason = viewer && (await whyRefused((await serverApi()).anytime.checkLeave(request)));
  return reason ? <WhyNot title={t("anytime.cannotPutOut")} reason={reason} /> : <PutOut request={request} />;
}

export default pageAt("/fleet/new", NewFleetPage);
