import { MouseEvent, useState } from "react";
import { download } from "../../api/access";
import { useAction } from "../../api/useAction";
import { Check } from "../../forms/Field";
import { Query, urlOf } from "../../model/query";
import type { Kind } from "../../model/types";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";

interface Choice {
  format: string;
  title: string;
  use: string;
  game?: string;
}

const FOR_ANY_KIND: Choice[] = [
  { format: "html", title: "Web page", use: "one file that replays the games offline" },
  { format: "book", title: "Book", use: "a page to print, with every line and diagrams" },
  { format: "csv", title: "CSV", use: "a row for each game, for a spreadsheet" },
  { format: "jsonl", title: "JSON Lines", use: "games of any kind, with all their notes" },
];

/** PGN or PDN: of all the games where it holds them all, and otherwise of each kind apart. */
function recordChoices(kinds: Kind[]): Choice[] {
  const each = kinds
    .filter(({ format }) => format !== "")
    .map(({ format, name, title }) => ({
      format,
      title: format.toUpperCase(),
      use: `${title} only`,
      game: name,
    }));
  const holdsAll = each.length > 0 && kinds.every(({ format }) => format === each[0].format);
  return holdsAll ? [{ ...each[0], use: "for other programs", game: undefined }] : each;
}

const NOTES = {
  comments: "Comments",
  glyphs: "Signs",
  variations: "Variations",
  clocks: "Clocks",
  evals: "Evaluations",
};

interface Props {
  what: string;
  /** The parameters that choose the games. */
  query: Query;
  /** The kinds that the games may be of. */
  kinds: Kind[];
}

export function ExportMenu({ what, query, kinds }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [stripped, setStripped] = useState<string[]>([]);
  const { run, refusal } = useAction();
  const linkTo = ({ format, game }: Choice) =>
    urlOf("/api/export", { ...query, format, strip: stripped, ...(game && { game }) });
  function save(event: MouseEvent<HTMLAnchorElement>) {
    event.preventDefault();
    const { search } = event.currentTarget;
    void run(() => download(new URLSearchParams(search)));
  }
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Export
      </button>
      {isOpen && (
        <Dialog title={`Export ${what}`} onClose={() => setOpen(false)}>
          <div className="choices">
            {[...recordChoices(kinds), ...FOR_ANY_KIND].map((choice) => (
              <a
                key={linkTo(choice)}
                className="button"
                href={linkTo(choice)}
                download
                onClick={save}
              >
                <strong>{choice.title}</strong> <span className="faint small">{choice.use}</span>
              </a>
            ))}
            <div className="row" role="group" aria-label="Leave out">
              <span className="faint small">Leave out</span>
              {Object.entries(NOTES).map(([note, label]) => (
                <Check
                  key={note}
                  label={label}
                  isOn={stripped.includes(note)}
                  onChange={(isOn) =>
                    setStripped(
                      isOn ? [...stripped, note] : stripped.filter((other) => other !== note),
                    )
                  }
                />
              ))}
            </div>
            <Notice isFault>{refusal?.message}</Notice>
          </div>
        </Dialog>
      )}
    </>
  );
}
