import type { Metadata } from "next";
import { headers } from "next/headers";
import { currentSite, siteOrigin } from "@/app/_api/server";
import type { GifPlan } from "@/server/site/api-types";
import { bridge } from "@/server/site/bridge";
import { english } from "@/words/languages";
import { pageLibrary } from "@/words/react/server";
import { isDrawable, previewSize } from "./svg";

/** One picture serves everyone, so its words are English. */
export const pictureWords = pageLibrary.wordsIn(english);

export async function drawableSiteName(): Promise<string> {
  const { name } = await currentSite();
  return isDrawable(name) ? name : "Flotilla";
}

type Picture = { type: "png" | "gif"; key: string; maxAgeSeconds: number; describe(): string | GifPlan };

/** `key` names all that it shows, so that it is drawn once. */
export async function pictureResponse({ type, maxAgeSeconds, ...request }: Picture): Promise<Response> {
  const image = await bridge().drawPicture(await headers(), request);
  if (!image) return new Response(pictureWords("pictures.busy"), { status: 429, headers: { "retry-after": "5" } });
  return new Response(Buffer.from(image), {
    headers: { "content-type": `image/${type}`, "cache-control": `public, max-age=${maxAgeSeconds}` },
  });
}

/** For a picture whose figures change. */
export function previewResponse(svg: string): Promise<Response> {
  return pictureResponse({ type: "png", key: svg, maxAgeSeconds: 600, describe: () => svg });
}

/** What other sites show for a link to the page. */
export async function withPreview(title: string, description: string, url: string): Promise<Metadata> {
  return {
    title,
    description,
    metadataBase: await siteOrigin(),
    openGraph: { title, description, images: [{ url, ...previewSize, alt: title }] },
    twitter: { card: "summary_large_image" },
  };
}
