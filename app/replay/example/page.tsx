import type { Metadata } from "next";
import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { recorded } from "@/app/_features/reviews/load-game";
import { Replay } from "@/app/_features/reviews/replay";

export const metadata: Metadata = { title: "An example replay" };

export default async function ExamplePage(): Promise<ReactNode> {
  return <Replay {...recorded(await (await serverApi()).replay.example())} />;
}
