"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** The old page stays until the new one is whole, under a thin progress bar, so that loading never moves anything. */
export function Link({ children, ...rest }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...rest}>
      {children}
      <Progress />
    </NextLink>
  );
}

function Progress(): ReactNode {
  const { pending } = useLinkStatus();
  return pending && <span className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left animate-progress bg-signal" />;
}
