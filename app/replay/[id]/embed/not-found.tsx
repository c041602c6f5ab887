import type { ReactNode } from "react";
import { useWords } from "#words";

/** It has no link, since no other page can be shown in the frame. */
export default function NoEmbed(): ReactNode {
  const t = useWords();
  return <h1 className="p-6 text-center">{t("reviews.noEmbed")}</h1>;
}
