import clsx from "clsx";
import type { ReactNode } from "react";

const widths = { narrow: "max-w-md", reading: "max-w-3xl", wide: "max-w-page" };

type PageProps = {
  title: string;
  lead?: ReactNode;
  width?: keyof typeof widths;
  actions?: ReactNode;
  /** For a list, of which a phone should show as much as it can. */
  isCompact?: boolean;
  children: ReactNode;
};

export function Page({ title, lead, width = "reading", actions, isCompact, children }: PageProps): ReactNode {
  return (
    <div
      className={clsx(
        "mx-auto grid grid-cols-1 px-3 sm:px-4",
        isCompact ? "gap-2 py-2 sm:gap-4 sm:py-8" : "gap-5 py-6 sm:py-10",
        widths[width],
      )}
    >
      <div className={clsx("flex flex-wrap justify-between", isCompact ? "items-center gap-x-3" : "items-end gap-3")}>
        <div className={clsx("min-w-0 grow", !isCompact && "basis-72")}>
          <h1
            className={clsx(
              "wrap-anywhere font-display font-semibold sm:text-4xl",
              isCompact ? "text-[min(1.5rem,12vw)]" : "text-title",
            )}
          >
            {title}
          </h1>
          {lead && <p className="mt-1.5 text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card min-w-0 p-3 sm:p-4">
      <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="font-display text-xl font-semibold">{title}</h2>
        {aside && <div className="text-sm text-muted">{aside}</div>}
      </div>
      {children}
    </section>
  );
}

/** Says what to do next. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="px-2 py-6 text-center text-sm text-muted">{children}</p>;
}
