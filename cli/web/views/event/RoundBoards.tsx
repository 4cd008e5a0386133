import { memo } from "react";
import { Link } from "wouter";
import type { LiveBoard, Round } from "../../api/schema.generated";
import { Board } from "../../board/Board";
import { Pager } from "../../forms/Pager";
import { onBoard } from "../../model/boards";
import type { Query } from "../../model/query";
import { placementOf } from "../../model/scene";
import type { Kind } from "../../model/types";
import { clockText, known, moveNumber, resultText, sideOf } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { linkToGame } from "../../shell/links";
import { Empty } from "../../ui/Empty";

export const BOARDS_ON_A_PAGE = 60;

// An answer keeps the objects that did not change, so a move draws only its own board again.
const SmallBoard = memo(function SmallBoard({ board, kind }: { board: LiveBoard; kind: Kind }) {
  const { first_half: firstHalf, moves, marked, frozen, result } = board;
  const toMove = result || firstHalf === null ? null : sideOf(firstHalf, moves + 1);
  const last = moves > 0 ? `${moveNumber(firstHalf, moves)} ${board.played}` : "";
  return (
    <Link className="card live-board" href={linkToGame(board.id, moves)}>
      <span className="line small">
        <span className="faint grow">{board.board && `Board ${board.board}`}</span>
        <span className="last-move">{last || (!result && "Not begun")}</span>
        {result && <strong className="result">{resultText(result)}</strong>}
      </span>
      <Board
        kind={onBoard(kind, board.own_board)}
        scene={{ pieces: placementOf(board.pieces), marked, frozen }}
        flipped={false}
      />
      {kind.sides.map((title, side) => {
        const name = known(board.players[side]) || "Unnamed";
        const clock = board.clocks[side];
        return (
          <span key={side} className={side === toMove ? "line seat to-move" : "line seat"}>
            <abbr className="faint small" title={title}>
              {title[0]}
            </abbr>
            <span className="grow" title={name}>
              {name} <span className="faint small">{board.ratings[side]}</span>
            </span>
            {clock !== null && <span className="small">{clockText(clock)}</span>}
          </span>
        );
      })}
    </Link>
  );
});

interface Props {
  view: Round;
  linkWith: (changes: Query) => string;
}

export function RoundBoards({ view, linkWith }: Props) {
  const { kinds } = useArchive();
  const shown = view.rounds.find(({ name }) => name === view.round);
  const hasNumbers = view.rounds.some(({ name }) => name !== "?");
  return (
    <>
      {hasNumbers && (
        <nav className="row choice rounds" aria-label="Rounds">
          <span className="faint">Round</span>
          {view.rounds.map(({ name }) => (
            <Link
              key={name}
              className="button"
              href={linkWith({ round: name })}
              aria-current={name === view.round ? "page" : undefined}
            >
              {name}
            </Link>
          ))}
        </nav>
      )}
      {!shown && <Empty title="This round has no games yet" />}
      <div className="live-boards">
        {view.boards.map((board) => {
          const kind = kinds.find(({ name }) => name === board.game);
          return kind && <SmallBoard key={board.id} board={board} kind={kind} />;
        })}
      </div>
      {shown && <Pager total={shown.games} size={BOARDS_ON_A_PAGE} />}
    </>
  );
}
