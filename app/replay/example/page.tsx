import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { recorded } from "@/app/_features/reviews/load-game";
import { Replay } from "@/app/_features/reviews/replay";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("reviews.anExampleReplay"));

async function ExamplePage(): Promise<ReactNode> {
  return <Replay {...recorded(await (await serverApi()).replay.example())} />;
}

export default pageAt("/replay/example", ExamplePage);
