import { Fragment, MouseEvent } from "react";
import type { Cursor } from "../model/cursor";
import type { Line, MoveNode, Tree } from "../model/types";
import { clockText, evaluationText, moveNumber, resultText, sideOf } from "../model/wording";
import { useCurrentInSight } from "../ui/useCurrentInSight";

interface Props {
  tree: Tree;
  cursor: Cursor;
  onGo: (cursor: Cursor) => void;
}

const hasNotes = (node?: MoveNode) =>
  Boolean(node?.[4]?.comments?.length || node?.[4]?.lines?.length);

/** Whether the move follows its pair's first with nothing between, and so needs no number. */
function endsPair(tree: Tree, line: Line, index: number): boolean {
  const isSecond = sideOf(tree.first_half, line.before + index + 1) === 1;
  return isSecond && index > 0 && !hasNotes(line.nodes[index - 1]);
}

function Move({ tree, cursor, onGo, node, place }: Props & { node: MoveNode; place: Cursor }) {
  const [played, did, , , more = {}] = node;
  const isCurrent = cursor.line === place.line && cursor.move === place.move;
  const aside = evaluationText(more) || (more.clock === undefined ? "" : clockText(more.clock));
  return (
    <button
      type="button"
      className={`move side-${sideOf(tree.first_half, place.move)}`}
      title={tree.phrases[did]}
      aria-current={isCurrent}
      // The arrow keys step through the moves, so Tab passes over them.
      tabIndex={-1}
      onMouseDown={(event: MouseEvent) => event.preventDefault()}
      onClick={() => onGo(place)}
    >
      <span>
        {played}
        {more.glyphs?.join("")}
      </span>
      {place.line === 0 && aside && <small>{aside}</small>}
    </button>
  );
}

function Notes({ comments, lines, ...props }: Props & { comments?: string[]; lines?: number[] }) {
  if (!comments?.length && !lines?.length) return null;
  return (
    <div className="notes">
      {comments?.map((comment, index) => (
        <span key={index} className="comment">
          {comment}{" "}
        </span>
      ))}
      {lines?.map((line) => (
        <div key={line} className="variation" role="group" aria-label="Variation">
          <Moves {...props} line={line} />
        </div>
      ))}
    </div>
  );
}

function Moves({ line: lineIndex, ...props }: Props & { line: number }) {
  const { tree } = props;
  const line = tree.lines[lineIndex];
  return (
    <>
      <Notes {...props} comments={line.preface} />
      {line.nodes.map((node, index) => {
        const move = line.before + index + 1;
        return (
          <Fragment key={index}>
            {!endsPair(tree, line, index) && (
              <span className="number">{moveNumber(tree.first_half, move)}</span>
            )}
            <Move {...props} node={node} place={{ line: lineIndex, move }} />
            {tree.first_half === null && lineIndex === 0 && (
              <span className="did">{tree.phrases[node[1]]}</span>
            )}{" "}
            <Notes {...props} comments={node[4]?.comments} lines={node[4]?.lines} />
          </Fragment>
        );
      })}
    </>
  );
}

export function MoveList(props: Props) {
  const { tree, cursor } = props;
  const ref = useCurrentInSight<HTMLDivElement>(`${tree.id} ${cursor.line} ${cursor.move}`);
  return (
    <div ref={ref} className="moves" role="group" aria-label="Moves" tabIndex={0}>
      <Moves {...props} line={0} />
      {tree.lines[0].nodes.length === 0 && <p className="outcome">No moves yet.</p>}
      {tree.flaw && <p className="outcome">Stored in part: {tree.flaw}</p>}
      {tree.ending && (
        <p className="outcome">
          <strong>{resultText(tree.result)}</strong> {tree.ending}
        </p>
      )}
    </div>
  );
}
