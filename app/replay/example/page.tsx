import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { serverApi } from "@/app/_api/server";
import { recorded, shotIn } from "@/app/_replay/load-game";
import { Replay } from "@/app/_replay/replay";

export const metadata: Metadata = { title: "An example replay" };

export default async function ExamplePage({ searchParams }: RouteProps): Promise<ReactNode> {
  return <Replay {...recorded(await (await serverApi()).replay.example())} startAt={shotIn(await searchParams)} />;
}
