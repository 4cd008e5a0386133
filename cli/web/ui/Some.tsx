import { ReactNode, useState } from "react";

const STEP = 20;

interface Props<Item> {
  items: Item[];
  children: (item: Item, index: number) => ReactNode;
}

/** The first items of a long list, and a button for more. */
export function Some<Item>({ items, children }: Props<Item>) {
  const [shown, setShown] = useState(STEP);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <div className="row">
          <button type="button" onClick={() => setShown(shown + 5 * STEP)}>
            Show more
          </button>
          <span className="faint">{`${shown} of ${items.length.toLocaleString("en")}`}</span>
        </div>
      )}
    </>
  );
}
