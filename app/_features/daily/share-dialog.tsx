import { Check, Copy, Share2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { copyFrom } from "@/components/ui/copy-box";
import { Dialog } from "@/components/ui/dialog";

export function ShareDialog({ text, onClose }: { text: string; onClose(): void }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setIsCopied] = useState(false);
  return (
    <Dialog title="Share your hunt" onClose={onClose}>
      <textarea
        ref={box}
        readOnly
        aria-label="The text to share"
        rows={text.split("\n").length}
        value={text}
        className="text-box resize-none py-2 text-sm"
      />
      <p className="text-sm text-muted">Your shots in the order you fired them. It gives no cell away.</p>
      <div className="mt-3 flex flex-wrap gap-2 *:grow">
        {"share" in navigator && (
          // Closing the sheet rejects, and whatever else goes wrong, the text is there to copy.
          <Button tone="main" icon={Share2} onClick={() => navigator.share({ text }).catch(() => {})}>
            Send
          </Button>
        )}
        <Button icon={isCopied ? Check : Copy} onClick={async () => setIsCopied(await copyFrom(box.current))}>
          <span aria-live="polite">{isCopied ? "Copied" : "Copy"}</span>
        </Button>
      </div>
    </Dialog>
  );
}
