import type { MouseEvent } from "react";
import { Link } from "wouter";
import { urlOf } from "../model/query";
import { useAddress } from "../ui/address";

export function useOffset(): number {
  return Math.max(0, Math.trunc(Number(useAddress().searchParams.get("offset"))) || 0);
}

function showTopOfList({ currentTarget }: MouseEvent) {
  const list = currentTarget.closest("nav")?.parentElement;
  if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
}

/** Stands in the same element as the list that it turns. */
export function Pager({ total, size }: { total: number; size: number }) {
  const { pathname, searchParams } = useAddress();
  const offset = useOffset();
  if (total <= size && offset === 0) return null;
  const last = Math.floor(Math.max(total - 1, 0) / size) * size;
  const step = (title: string, to: number) => (
    <Link
      className="button"
      href={urlOf(pathname, { offset: to }, searchParams)}
      onClick={showTopOfList}
    >
      {title}
    </Link>
  );
  const [from, to, all] = [offset + 1, offset + size, total].map((count) =>
    Math.min(count, total).toLocaleString("en"),
  );
  return (
    <nav className="row pager" aria-label="Pages">
      {offset > size && step("First", 0)}
      {offset > 0 && step("Previous", Math.min(Math.max(offset - size, 0), last))}
      <span className="faint">{`${from}–${to} of ${all}`}</span>
      {offset + size < total && step("Next", offset + size)}
      {offset + size < last && step("Last", last)}
    </nav>
  );
}
