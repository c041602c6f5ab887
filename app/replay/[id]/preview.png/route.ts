import type { RouteProps } from "@/app/_api/address";
import { loadMatch } from "@/app/_features/matches/load-match";
import { boardSvg } from "@/app/_features/reviews/board-svg";
import { rulesTitle } from "@/engine/rules/names";
import { bySeat, opponentOf } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { bridge } from "@/server/site/bridge";
import { english } from "@/words/languages";
import { pageLibrary } from "@/words/react/server";

export async function GET(
  _request: Request,
  { params }: Pick<RouteProps<{ id: string }>, "params">,
): Promise<Response> {
  // One picture serves everyone, and its font has only Latin letters.
  const t = pageLibrary.wordsIn(english);
  const { outcome, players, shots, rules } = await loadMatch((await params).id);
  if (!outcome) return new Response(t("reviews.noPicture"), { status: 404 });
  const image = await bridge().drawPreview({
    caption: t("reviews.previewCaption", { rules: rulesTitle(rules), count: shots.length }),
    sides: bySeat((seat) => ({
      // The picture's font has only ASCII, and a guest's nickname may be of any script.
      name: /^[ -~]*$/.test(players[seat].name) ? players[seat].name : t("reviews.guest"),
      note: seat === outcome.winner ? "won" : "",
      board: boardSvg(players[seat].fleet ?? [], shotsBy(opponentOf(seat), shots)),
    })),
  });
  return new Response(Buffer.from(image), {
    headers: { "content-type": "image/png", "cache-control": "public, max-age=3600" },
  });
}
