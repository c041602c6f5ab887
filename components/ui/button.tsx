import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "./link";

type Look = { tone?: "main" | "plain" | "quiet"; size?: "usual" | "large"; icon?: LucideIcon };

const tones = {
  main: "border-signal bg-signal text-on-signal hover:brightness-110",
  plain: "border-edge bg-surface hover:bg-raised",
  quiet: "border-paper/0 text-muted hover:bg-raised hover:text-ink",
};

const sizes = { usual: "min-h-10 px-3 text-sm", large: "min-h-13 px-5 text-lg" };

function buttonStyle({ tone = "plain", size = "usual" }: Look, extra: string | undefined): string {
  const shape = "inline-flex items-center justify-center gap-2 rounded-control border font-semibold transition-colors";
  return clsx(shape, "disabled:opacity-50 aria-disabled:opacity-50", tones[tone], sizes[size], extra);
}

export function Button({
  tone,
  size,
  icon: Icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className={buttonStyle({ tone, size }, className)} {...rest}>
      {Icon && <Icon size="1.15em" className="shrink-0" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  tone,
  size,
  icon: Icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<typeof Link>): ReactNode {
  return (
    <Link className={buttonStyle({ tone, size }, className)} {...rest}>
      {Icon && <Icon size="1.15em" className="shrink-0" />}
      {children}
    </Link>
  );
}

/** For a file, which the router must not take for a page. */
export function DownloadLink({
  tone,
  size,
  icon: Icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<"a">): ReactNode {
  return (
    <a download className={buttonStyle({ tone, size }, className)} {...rest}>
      {Icon && <Icon size="1.15em" className="shrink-0" />}
      {children}
    </a>
  );
}
