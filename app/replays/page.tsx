import type { Metadata } from "next";
import { ReplaysPage } from "@/app/_features/replays/replays-page";

export const metadata: Metadata = { title: "Replays" };

export default ReplaysPage;
