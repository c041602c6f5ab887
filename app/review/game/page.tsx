import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Importer } from "../importer";

export const metadata: Metadata = { title: "Review a game" };

export default function ReviewedGamePage(): ReactNode {
  return <Importer />;
}
