import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { visit } from "./address";
import { Boundary } from "./Boundary";

export function mount(page: ReactNode) {
  createRoot(document.getElementById("root") as HTMLElement).render(
    <Router aroundNav={(_, target) => visit(target)}>
      <Boundary>{page}</Boundary>
    </Router>,
  );
}
