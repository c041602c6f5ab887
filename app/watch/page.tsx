import type { Metadata } from "next";
import { WatchPage } from "@/app/_features/replays/watch-page";

export const metadata: Metadata = { title: "Live matches" };

export default WatchPage;
