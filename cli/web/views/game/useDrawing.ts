import { useState } from "react";
import { notesAt } from "../../model/cursor";
import { atOf } from "../../model/path";
import { Shape, shapesOf, spellingOf, withDrawn } from "../../model/shapes";
import type { Kind, Tree } from "../../model/types";
import type { Editor } from "./useEditor";
import type { Place } from "./usePlace";

/** Stores what is drawn on the board. `unsaved` shows it meanwhile. */
export function useDrawing(tree: Tree, kind: Kind, place: Place, editor: Editor) {
  const [colour, setColour] = useState<string>();
  const [drawn, setDrawn] = useState<{ at: string; shapes: Shape[] }>();
  if (drawn && !editor.isBusy) setDrawn(undefined);
  const at = atOf(place.path);
  const unsaved = drawn?.at === at ? { shapes: drawn.shapes } : undefined;

  function onDraw(shape: Shape) {
    const before = unsaved?.shapes ?? shapesOf(notesAt(tree, place.cursor));
    const { shapes, isRubbedOut } = withDrawn(before, shape);
    const field =
      `${isRubbedOut ? "drop_" : ""}${shape.from === shape.to ? "mark" : "arrow"}` as const;
    setDrawn({ at, shapes });
    void editor.attempt(["annotate", { at, [field]: [spellingOf(kind, shape)] }]);
  }
  return { pen: { colour, onDraw }, setColour, unsaved };
}
