import { KeyboardEvent, useLayoutEffect, useRef } from "react";

export interface MenuItem {
  title: string;
  onChoose: () => void;
}

/** A point in the window. */
export interface Spot {
  x: number;
  y: number;
}

interface Props {
  title: string;
  spot: Spot;
  items: (MenuItem | false)[];
  onClose: () => void;
}

const MARGIN = 8;

function stepFocus(event: KeyboardEvent) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const place = buttons.findIndex((button) => button === event.target);
  buttons.at((place + step) % buttons.length)?.focus();
}

/** A short list of actions at the pointer. Any click closes it. */
export function Menu({ title, spot, items, onClose }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const menu = ref.current;
    if (!menu) return;
    menu.showModal();
    const within = (wanted: number, room: number) => Math.max(Math.min(wanted, room - MARGIN), 0);
    menu.style.left = `${within(spot.x, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${within(spot.y, innerHeight - menu.offsetHeight)}px`;
    return () => menu.close();
  }, [spot]);
  return (
    <dialog
      ref={ref}
      className="menu"
      aria-label={title}
      onClose={onClose}
      onClick={onClose}
      onKeyDown={stepFocus}
      onContextMenu={(event) => event.preventDefault()}
    >
      <p className="faint small">{title}</p>
      {items
        .filter((item) => item !== false)
        .map((item) => (
          <button key={item.title} type="button" onClick={item.onChoose}>
            {item.title}
          </button>
        ))}
    </dialog>
  );
}
