import type { ReactNode } from "react";

/** Shows nothing when it has nothing to say. */
export function Notice({ isFault, children }: { isFault?: boolean; children?: ReactNode }) {
  if (!children) return null;
  return (
    <div className={isFault ? "notice fault" : "notice"} role={isFault ? "alert" : "status"}>
      {children}
    </div>
  );
}
