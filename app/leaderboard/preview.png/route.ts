import { ladderPreview } from "@/app/_features/leaderboards/preview";

export async function GET(request: Request): Promise<Response> {
  return ladderPreview(Object.fromEntries(new URL(request.url).searchParams));
}
