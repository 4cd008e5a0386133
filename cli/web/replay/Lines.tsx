// The moves and notes of a tree. Nothing here knows the cursor, so a step draws none of it again.
import { Fragment, memo } from "react";
import type { Cursor } from "../model/cursor";
import type { Line, MoveNode, Tree } from "../model/types";
import { clockText, evaluationText, moveNumber, sideOf, withSigns } from "../model/wording";

/** How many moves a folded variation shows. */
const FOLDED_LENGTH = 6;

interface Props {
  tree: Tree;
  line: number;
  /** The lines to show in full, where the rest are folded. */
  unfolded?: number[];
}

export const nameOfPlace = ({ line, move }: Cursor) => `${line}:${move}`;

export function placeOfElement(element: EventTarget): Cursor | undefined {
  const name = (element as HTMLElement).closest<HTMLElement>("[data-place]")?.dataset.place;
  const [line, move] = name?.split(":").map(Number) ?? [];
  return name ? { line, move } : undefined;
}

const hasNotes = (node?: MoveNode) =>
  Boolean(node?.[4]?.comments?.length || node?.[4]?.lines?.length);

/** Whether the move follows its pair's first with nothing between, and so needs no number. */
function endsPair(tree: Tree, line: Line, index: number): boolean {
  const isSecond = sideOf(tree.first_half, line.before + index + 1) === 1;
  return isSecond && index > 0 && !hasNotes(line.nodes[index - 1]);
}

function Move({ tree, node, place }: { tree: Tree; node: MoveNode; place: Cursor }) {
  const [played, did, , , more = {}] = node;
  const aside = evaluationText(more) || (more.clock === undefined ? "" : clockText(more.clock));
  return (
    <button
      type="button"
      className={`move side-${sideOf(tree.first_half, place.move)}`}
      title={tree.phrases[did]}
      data-place={nameOfPlace(place)}
      // The arrow keys step through the moves, so Tab passes over them.
      tabIndex={-1}
    >
      {withSigns(played, more.glyphs)}
      {place.line === 0 && aside && <small>{aside}</small>}
    </button>
  );
}

function Notes({
  tree,
  unfolded,
  place,
  ...notes
}: Omit<Props, "line"> & { place: Cursor; comments?: string[]; lines?: number[] }) {
  return (
    <div className="notes">
      {notes.comments?.map((comment, index) => (
        <span key={index} className="comment" data-comment={index} data-place={nameOfPlace(place)}>
          {comment}{" "}
        </span>
      ))}
      {notes.lines?.map((line) => (
        <div key={line} className="variation" role="group" aria-label="Variation">
          {unfolded && !unfolded.includes(line) ? (
            <FoldedLine tree={tree} line={line} />
          ) : (
            <WholeLine tree={tree} line={line} unfolded={unfolded} />
          )}
        </div>
      ))}
    </div>
  );
}

const FoldedLine = memo(function FoldedLine({ tree, line }: Props) {
  const { before, nodes } = tree.lines[line];
  const shown = nodes.slice(0, FOLDED_LENGTH);
  const hidesMore = nodes.length > shown.length || nodes.some(hasNotes);
  return (
    <>
      {shown.map((node, index) => (
        <Fragment key={index}>
          {(index === 0 || sideOf(tree.first_half, before + index + 1) === 0) && (
            <span className="number">{moveNumber(tree.first_half, before + index + 1)}</span>
          )}
          <Move tree={tree} node={node} place={{ line, move: before + index + 1 }} />{" "}
        </Fragment>
      ))}
      {hidesMore && (
        <span
          className="unfold"
          title="Unfold"
          data-place={nameOfPlace({ line, move: before + 1 })}
        >
          ⊕
        </span>
      )}
    </>
  );
});

/** `from` and `to` choose a stretch of its moves. */
export const WholeLine = memo(function WholeLine({
  line: number,
  from = 0,
  to,
  ...props
}: Props & { from?: number; to?: number }) {
  const { tree } = props;
  const line = tree.lines[number];
  return (
    <>
      {line.preface && from === 0 && (
        <Notes {...props} place={{ line: number, move: line.before }} comments={line.preface} />
      )}
      {line.nodes.slice(from, to).map((node, shown) => {
        const index = from + shown;
        const place = { line: number, move: line.before + index + 1 };
        return (
          <Fragment key={index}>
            {(shown === 0 || !endsPair(tree, line, index)) && (
              <span className="number">{moveNumber(tree.first_half, place.move)}</span>
            )}
            <Move tree={tree} node={node} place={place} />
            {tree.first_half === null && number === 0 && (
              <span className="did">{tree.phrases[node[1]]}</span>
            )}{" "}
            {hasNotes(node) && (
              <Notes {...props} place={place} comments={node[4]?.comments} lines={node[4]?.lines} />
            )}
          </Fragment>
        );
      })}
    </>
  );
});
