import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

/** By id, so that the page stays where it is when its player is renamed. */
export function filePath(id: string): string {
  return `/admin/players/${id}`;
}

export function PlayerLink({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <Link translate="no" href={filePath(id)} className="link wrap-anywhere font-semibold">
      <bdi>{name}</bdi>
    </Link>
  );
}
