import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { BookmarkButton } from "./bookmark-button";

export async function BookmarkThis({ id }: { id: string }): Promise<ReactNode> {
  if ((await currentViewer())?.kind !== "member") return null;
  return <BookmarkButton id={id} startsOn={await (await serverApi()).replay.isBookmarked({ id })} />;
}
