/** Of every link and button in the header. */
export const headerItemStyle =
  "flex h-header min-w-8 items-center justify-center gap-x-2 gap-y-0.5 whitespace-nowrap border-y-2 border-paper/0 text-xs font-semibold text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-signal aria-[current]:text-ink min-[22rem]:max-sm:min-w-9 sm:px-2 sm:text-sm lg:px-3";
