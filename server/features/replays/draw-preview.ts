import { type CSSProperties, createElement, type ReactElement, type ReactNode } from "react";

/** What a shared link shows. Each board is an SVG document. */
export type Preview = { caption: string; sides: { name: string; note: string; board: string }[] };

const size = { width: 1200, height: 630 };
const boardPixels = 430;

function box(style: CSSProperties, ...children: ReactNode[]): ReactElement {
  return createElement("div", { style: { display: "flex", ...style } }, ...children);
}

/** The renderer would fetch a font from another host for any character that its own lacks. */
function line(text: string, style: CSSProperties): ReactElement {
  return box(style, text.replace(/[^ -~]/g, "?"));
}

/** A PNG. It blocks its thread for a moment, so it is a worker's task. */
export async function drawPreview({ caption, sides }: Preview): Promise<Uint8Array> {
  const { ImageResponse } = await import("next/og.js");
  const columns = sides.map(({ name, note, board }) =>
    box(
      { flexDirection: "column", gap: 12, width: boardPixels },
      box(
        { justifyContent: "space-between", alignItems: "baseline" },
        line(name, { fontSize: name.length > 12 ? 22 : 36, maxWidth: 340, overflow: "hidden" }),
        line(note, { fontSize: 28, color: "#ff9052" }),
      ),
      createElement("img", {
        src: `data:image/svg+xml;base64,${btoa(board)}`,
        width: boardPixels,
        height: boardPixels,
      }),
    ),
  );
  const card = box(
    {
      ...size,
      flexDirection: "column",
      alignItems: "center",
      justifyContent: "center",
      gap: 24,
      background: "#091522",
      color: "#e9eff4",
    },
    box({ gap: 70, alignItems: "flex-end" }, ...columns),
    line(caption, { fontSize: 28, color: "#9db2c6" }),
  );
  return new Uint8Array(await new ImageResponse(card, size).arrayBuffer());
}
