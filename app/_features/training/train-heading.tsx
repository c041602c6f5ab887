import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

type TrainHeadingProps = { title: string; other: { label: string; href: string } };

/** Short, so that the board under it fits a phone. It leads to the section's other page. */
export function TrainHeading({ title, other }: TrainHeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3">
      <h1 className="font-display text-xl font-semibold sm:text-3xl">{title}</h1>
      <Link href={other.href} className="link flex min-h-7 items-center text-sm font-semibold">
        {other.label}
        <ChevronRight size={16} />
      </Link>
    </div>
  );
}
