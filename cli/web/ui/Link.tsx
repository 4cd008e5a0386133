import type { AnchorHTMLAttributes, MouseEvent } from "react";
import { visit } from "./address";

type Props = AnchorHTMLAttributes<HTMLAnchorElement> & { href: string };

export function Link(props: Props) {
  function onClick(event: MouseEvent<HTMLAnchorElement>) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    props.onClick?.(event);
    visit(props.href);
  }
  return <a {...props} onClick={onClick} />;
}
