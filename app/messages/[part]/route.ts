import { messagesOfPart } from "@/app/_shell/route";

export async function GET(_: Request, { params }: { params: Promise<{ part: string }> }): Promise<Response> {
  const found = await messagesOfPart((await params).part);
  return found ? Response.json(found) : new Response(null, { status: 404 });
}
