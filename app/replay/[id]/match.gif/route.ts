import type { RouteProps } from "@/app/_api/address";
import { matchGif } from "@/app/_features/reviews/picture-routes";

export async function GET(
  _request: Request,
  { params }: Pick<RouteProps<{ id: string }>, "params">,
): Promise<Response> {
  return matchGif((await params).id);
}
