import { useState } from "react";
import { urlOf } from "../../api/request";
import { Dialog } from "../../ui/Dialog";

const FORMATS = [
  ["pgn", "PGN", "for other programs that read it"],
  ["pdn", "PDN", "for other programs that read it"],
  ["html", "Web page", "one file that replays the games offline"],
  ["csv", "CSV", "a row for each game, for a spreadsheet"],
  ["jsonl", "JSON Lines", "games of any kind, with all their notes"],
];

interface Props {
  what: string;
  /** The parameters that choose the games. */
  query: URLSearchParams;
  /** The record formats, PGN and PDN, that can hold these games. */
  records: string[];
}

export function ExportMenu({ what, query, records }: Props) {
  const [isOpen, setOpen] = useState(false);
  const linkTo = (format: string) => urlOf("/api/export", { format }, query);
  const formats = FORMATS.filter(
    ([format]) => (format !== "pgn" && format !== "pdn") || records.includes(format),
  );
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Export
      </button>
      {isOpen && (
        <Dialog title={`Export ${what}`} onClose={() => setOpen(false)}>
          <div className="choices">
            {formats.map(([format, title, use]) => (
              <a key={format} className="button" href={linkTo(format)} download>
                <strong>{title}</strong> <span className="faint small">{use}</span>
              </a>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
