"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { withQuery } from "@/app/_api/address";

/** Its fields go into the address: a list's at once, and a text's on Enter. It works without scripts too. */
export function FilterForm({ action, ...form }: ComponentProps<"form"> & { action: string }): ReactNode {
  const router = useRouter();
  const ref = useRef<HTMLFormElement>(null);
  const query = useSearchParams();
  // After Back, the fields follow the address. Making them anew would lose the focus.
  useEffect(() => {
    for (const field of ref.current?.querySelectorAll<HTMLInputElement | HTMLSelectElement>(
      'select, input:not([type="hidden"])',
    ) ?? []) {
      field.value = query.get(field.name) ?? "";
      // A choice that the list no longer offers would leave it blank.
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
    }
  }, [query]);

  function apply(element: HTMLFormElement): void {
    const fields = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    router.push(withQuery(action, Object.fromEntries(fields)), { scroll: false });
  }
  return (
    <form
      ref={ref}
      action={action}
      onChange={({ target, currentTarget }) => target instanceof HTMLSelectElement && apply(currentTarget)}
      onSubmit={(event) => {
        event.preventDefault();
        apply(event.currentTarget);
      }}
      {...form}
    />
  );
}
