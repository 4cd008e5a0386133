import { ReactNode, useEffect } from "react";

interface Props {
  title: string;
  detail?: string;
  /** The view's actions. */
  children?: ReactNode;
}

export function Heading({ title, detail, children }: Props) {
  useEffect(() => {
    document.title = `${title} · boardlog`;
  }, [title]);
  return (
    <header className="heading">
      <div>
        <h1>{title}</h1>
        {detail && <p className="faint">{detail}</p>}
      </div>
      {children && <div className="row">{children}</div>}
    </header>
  );
}
