import type { ReactNode } from "react";
import { ErrorBoundary, FallbackProps } from "react-error-boundary";
import { useAddress } from "./address";
import { Empty } from "./Empty";

function Fault({ error, resetErrorBoundary }: FallbackProps) {
  return (
    <Empty title="This view could not be shown">
      <p className="faint">{String(error)}</p>
      <button type="button" onClick={resetErrorBoundary}>
        Try again
      </button>
    </Empty>
  );
}

/** Keeps a fault in what it holds from blanking the page. Another address starts afresh. */
export function Boundary({ children }: { children: ReactNode }) {
  return (
    <ErrorBoundary FallbackComponent={Fault} resetKeys={[useAddress().href]}>
      {children}
    </ErrorBoundary>
  );
}
