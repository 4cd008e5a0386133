import type { ButtonHTMLAttributes } from "react";

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  close: "M6 6l12 12M18 6L6 18",
};

type Props = ButtonHTMLAttributes<HTMLButtonElement> & { icon: keyof typeof ICONS; label: string };

export function IconButton({ icon, label, ...rest }: Props) {
  return (
    <button type="button" className="icon" aria-label={label} title={label} {...rest}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
