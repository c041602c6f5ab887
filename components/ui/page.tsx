import clsx from "clsx";
import type { ReactNode } from "react";

const widths = { narrow: "max-w-md", reading: "max-w-3xl", wide: "max-w-page" };

type PageProps = {
  title: string;
  lead?: ReactNode;
  width?: keyof typeof widths;
  actions?: ReactNode;
  children: ReactNode;
};

export function Page({ title, lead, width = "reading", actions, children }: PageProps): ReactNode {
  return (
    <div className={clsx("mx-auto grid grid-cols-1 gap-5 px-3 py-6 sm:px-4 sm:py-10", widths[width])}>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0 grow basis-72">
          <h1 className="wrap-anywhere font-display text-title font-semibold sm:text-4xl">{title}</h1>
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
