import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

type TrainHeadingProps = { title: string; others: readonly { label: string; href: string }[] };

/** Short, so that the board under it fits a phone. It leads to the section's other pages. */
export function TrainHeading({ title, others }: TrainHeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-3">
      <h1 className="mr-auto font-display text-xl font-semibold sm:text-3xl">{title}</h1>
      {others.map(({ label, href }) => (
        <Link key={href} href={href} className="link flex min-h-7 items-center text-sm font-semibold">
          {label}
        </Link>
      ))}
    </div>
  );
}
