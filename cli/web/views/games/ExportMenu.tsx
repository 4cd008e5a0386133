import { MouseEvent, useState } from "react";
import { download } from "../../api/access";
import { useLive } from "../../api/queries";
import { useAction } from "../../api/useAction";
import type { Filter } from "../../filters/fields";
import { Check } from "../../forms/Field";
import { urlOf } from "../../model/query";
import type { Kind } from "../../model/types";
import { counted } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";

interface Choice {
  format: string;
  title: string;
  use: string;
  game?: string;
  table?: string;
}

const FOR_ANY_KIND: Choice[] = [
  { format: "html", title: "Web page", use: "one file that replays the games offline" },
  { format: "book", title: "Book", use: "a page to print, with every line and diagrams" },
  { format: "csv", table: "games", title: "CSV", use: "a row for each game, for a spreadsheet" },
  { format: "jsonl", title: "JSON Lines", use: "games of any kind, with all their notes" },
];

/** The games' own format: of all the games where it holds them all, and otherwise of each kind apart. */
function recordChoices(kinds: (Kind & { games: number })[]): Choice[] {
  const each = kinds
    .filter(({ format }) => format !== "")
    .map(({ format, name, title, games }) => ({
      format,
      title: format.toUpperCase(),
      use: `only the ${counted(games, "game")} of ${title}`,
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
  /** What chooses and orders the games. */
  filter?: Filter;
  /** Only these. Without them, all that the filter chooses. */
  games?: { id: number; game: string }[];
}

/** The kinds that are among the games, each with its count. Nothing until that is known. */
function useKindsAmong({ filter, games }: Props) {
  const { kinds } = useArchive();
  const asked = useLive("/api/stats", games ? null : { query: { ...filter, by: "game" } });
  const groups = games?.map(({ game }) => ({ key: game, games: 1 })) ?? asked.answer?.groups;
  const countOf = ({ name }: Kind) =>
    (groups ?? []).reduce((sum, group) => sum + (group.key === name ? group.games : 0), 0);
  const counts = kinds.map((kind) => ({ ...kind, games: countOf(kind) }));
  return { kinds: groups && counts.filter((kind) => kind.games > 0), refusal: asked.refusal };
}

function Formats(props: Props) {
  const [stripped, setStripped] = useState<string[]>([]);
  const { run, refusal } = useAction();
  const { kinds, ...counting } = useKindsAmong(props);
  const query = { ...props.filter, id: props.games?.map(({ id }) => id), strip: stripped };
  const linkTo = ({ format, table, game }: Choice) =>
    urlOf("/api/export", { ...query, format, table, ...(game && { game }) });
  function save(event: MouseEvent<HTMLAnchorElement>) {
    event.preventDefault();
    const { search } = event.currentTarget;
    void run(() => download(new URLSearchParams(search)));
  }
  if (counting.refusal) return <Notice isFault>{counting.refusal.message}</Notice>;
  if (!kinds) return <p className="faint">Looking at the games…</p>;
  return (
    <div className="choices">
      {[...recordChoices(kinds), ...FOR_ANY_KIND].map((choice) => (
        <a key={linkTo(choice)} className="button" href={linkTo(choice)} download onClick={save}>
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
              setStripped(isOn ? [...stripped, note] : stripped.filter((other) => other !== note))
            }
          />
        ))}
      </div>
      <Notice isFault>{refusal?.message}</Notice>
    </div>
  );
}

export function ExportMenu(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Export
      </button>
      {isOpen && (
        <Dialog title={`Export ${props.what}`} onClose={() => setOpen(false)}>
          <Formats {...props} />
        </Dialog>
      )}
    </>
  );
}
