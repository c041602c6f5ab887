import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CopyBox } from "@/components/ui/copy-box";

export function RecoveryCode({ code, onDone }: { code: string; onDone(): void }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4">
      <p role="status">
        <strong>Keep this recovery code.</strong> There is no e-mail here, so it is your way back in if you forget your
        password. It is shown only now.
      </p>
      <CopyBox label="Your recovery code" text={code} />
      <Button autoFocus tone="main" size="large" onClick={onDone}>
        Continue
      </Button>
    </div>
  );
}
