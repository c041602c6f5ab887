import { ChevronRight, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "./link";

type TileProps = {
  icon: LucideIcon;
  title: string;
  href: string;
  /** For a page that has none of the shell, and so must be loaded whole. */
  isApart?: boolean;
  children: ReactNode;
};

/** A card that leads somewhere. `children` are a line or two about it, and hold no link. */
export function Tile({ icon: Icon, title, href, isApart, children }: TileProps): ReactNode {
  const Anchor = isApart ? "a" : Link;
  return (
    <section className="card relative flex items-center gap-3 p-3 hover:border-edge sm:p-4">
      <span className="rounded-control bg-water p-2.5 text-splash max-[19rem]:hidden">
        <Icon size={24} />
      </span>
      <div className="min-w-0 grow">
        <h2 className="wrap-anywhere font-display text-lg font-semibold leading-6">
          <Anchor href={href} className="after:absolute after:inset-0">
            {title}
          </Anchor>
        </h2>
        <p className="text-sm text-muted">{children}</p>
      </div>
      <ChevronRight size={18} className="shrink-0 text-muted" />
    </section>
  );
}
