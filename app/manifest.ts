import type { MetadataRoute } from "next";

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "Flotilla",
    description: "Ranked online Battleship",
    start_url: "/",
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
