import { KeyboardEvent, RefObject, useRef } from "react";
import { Link } from "wouter";
import type { Kind, Tree } from "../model/types";
import { counted, occasionOf, outcomeText } from "../model/wording";
import { visit } from "../ui/address";
import { useCurrentInSight } from "../ui/useCurrentInSight";

const MOST_LISTED = 300;

export const linkToGame = (game: Tree) => `#game=${game.id}&move=0`;

function detailOf(game: Tree, kinds: Kind[]): string {
  const kind = kinds.find(({ name }) => name === game.game);
  return [occasionOf(game), game.ending && outcomeText(game.result, kind)]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  kinds: Kind[];
  listed: Tree[];
  total: number;
  current?: Tree;
  filter: string;
  filterRef: RefObject<HTMLInputElement>;
  /** On a narrow screen the list is folded away behind a button. */
  isOpen: boolean;
  onFilter: (filter: string) => void;
  onOpen: (isOpen: boolean) => void;
}

export function GamePicker({ listed, total, current, filter, isOpen, onOpen, ...props }: Props) {
  const listRef = useRef<HTMLUListElement>(null);
  useCurrentInSight(listRef, `${current?.id} ${filter} ${isOpen}`);
  const place = current ? listed.indexOf(current) : 0;
  const first = place < MOST_LISTED ? 0 : place - MOST_LISTED / 2;
  const shown = listed.slice(first, first + MOST_LISTED);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    if (event.key === "Enter" && listed.length > 0) visit(linkToGame(listed[0]));
    event.currentTarget.blur();
    onOpen(false);
  }

  return (
    <nav className={isOpen ? "picker open" : "picker"} aria-label="Games">
      <button type="button" className="fold" aria-expanded={isOpen} onClick={() => onOpen(!isOpen)}>
        {isOpen ? "Hide the list" : `Choose from ${counted(total, "game")}`}
      </button>
      <input
        ref={props.filterRef}
        type="search"
        aria-label="Filter the games"
        placeholder="Filter by player, event, date"
        value={filter}
        onChange={(event) => props.onFilter(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <p className="faint small" aria-live="polite">
        {listed.length} of {counted(total, "game")}
        {shown.length < listed.length && `; ${shown.length} are listed`}
      </p>
      <ul ref={listRef} className="plain">
        {shown.map((game) => (
          <li key={game.id}>
            <Link
              href={linkToGame(game)}
              aria-current={game === current}
              onClick={() => onOpen(false)}
            >
              {game.id}. {game.title}
              <small>{detailOf(game, props.kinds)}</small>
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
