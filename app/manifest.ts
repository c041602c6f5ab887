import type { MetadataRoute } from "next";
import { getWords } from "@/words/react/server";
import { currentSite } from "./_api/server";

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const t = await getWords();
  const { name, line } = await currentSite();
  return {
    name,
    description: line || t("shell.rankedOnlineBattleship"),
    start_url: "/",
    shortcuts: [{ name: t("table.title"), url: "/table" }],
    display: "standalone",
    background_color: "#091522",
    theme_color: "#102236",
    // The compass keeps to the middle, so the same picture serves where a launcher crops it.
    icons: [192, 512].flatMap((size) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src: `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
