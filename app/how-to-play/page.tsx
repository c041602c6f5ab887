import type { Metadata } from "next";
import { HowToPlayPage } from "@/app/_features/guide/how-to-play-page";

export const metadata: Metadata = { title: "How to play" };

export default HowToPlayPage;
