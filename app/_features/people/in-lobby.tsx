import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { PeopleRow } from "./people-row";

export async function YourPeople(): Promise<ReactNode> {
  const viewer = await currentViewer();
  if (viewer?.kind !== "member" || !viewer.username) return null;
  const people = await (await serverApi()).player.people();
  return people.length > 0 && <PeopleRow initial={people} own={viewer.username} />;
}
