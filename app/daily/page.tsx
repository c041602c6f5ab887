import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Day } from "@/app/_features/daily/day";

export const metadata: Metadata = {
  title: "The daily fleet",
  description: "One Battleship fleet a day, the same for everyone. Can you sink it in fewer shots than par?",
};

export default function DailyPage(): ReactNode {
  return <Day />;
}
