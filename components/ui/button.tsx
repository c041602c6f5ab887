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

const shape =
  "inline-flex items-center justify-center gap-2 rounded-control border font-semibold transition-colors disabled:opacity-50 aria-disabled:opacity-50";

type Styled = { className?: string; children?: ReactNode };

/** Turns a look into a class name and an icon, for a button or a link alike. */
function styled<Props extends Look & Styled>({
  tone = "plain",
  size = "usual",
  icon: Icon,
  className,
  children,
  ...rest
}: Props): Omit<Props, keyof Look | keyof Styled> & Styled {
  return {
    ...rest,
    className: clsx(shape, tones[tone], sizes[size], className),
    children: (
      <>
        {Icon && <Icon size="1.15em" className="shrink-0" />}
        {children}
      </>
    ),
  };
}

export function Button(props: Look & ComponentProps<"button">): ReactNode {
  return <button type="button" {...styled(props)} />;
}

export function ButtonLink(props: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link {...styled(props)} />;
}

/** For a file, which the router must not take for a page. */
export function DownloadLink(props: Look & ComponentProps<"a">): ReactNode {
  return <a download {...styled(props)} />;
}
