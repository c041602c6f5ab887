import { notFound } from "next/navigation";
import { currentViewer, serverApi } from "@/app/_api/server";

/** To anyone but staff there is no such page. Each page asks, since Next can render one without its layout. */
export async function staffApi(): Promise<Awaited<ReturnType<typeof serverApi>>["admin"]> {
  if (!(await currentViewer())?.role) notFound();

  return (await serverApi()).admin;
}
