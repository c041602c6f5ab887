import type { RouteProps } from "@/app/_api/address";
import { profilePreview } from "@/app/_features/profiles/preview";

export async function GET(
  _request: Request,
  { params }: Pick<RouteProps<{ name: string }>, "params">,
): Promise<Response> {
  return profilePreview((await params).name);
}
