import type { Path } from "../../model/path";

/** Undoing makes a version too, so this knows which versions only bring back earlier ones. */
export class Undoing {
  private readonly own = new Map<number, { version: number; path: Path }>();
  private readonly copies = new Map<number, number>();

  /** This page made version `after` out of `before`, with the board at `path`. */
  noteEdit(before: number, after: number, path: Path) {
    if (after !== before) this.own.set(after, { version: before, path });
  }

  noteUndo(restored: number, after: number) {
    if (after !== restored) this.copies.set(after, this.copies.get(restored) ?? restored);
  }

  /** The version that undoes the last edit, if there is one. `path` comes with this page's own. */
  stepBack(latest: number): { version: number; path?: Path } | undefined {
    const original = this.copies.get(latest) ?? latest;
    return this.own.get(original) ?? (original > 1 ? { version: original - 1 } : undefined);
  }
}

const byGame = new Map<number, Undoing>();

/** It outlasts a look at another view. */
export function undoingOf(id: number): Undoing {
  const undoing = byGame.get(id) ?? new Undoing();
  byGame.set(id, undoing);
  return undoing;
}
