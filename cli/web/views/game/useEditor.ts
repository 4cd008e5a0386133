import { useRef, useState } from "react";
import type { Body } from "../../api/client";
import { capitalised } from "../../api/labels";
import { write } from "../../api/queries";
import { useAction } from "../../api/useAction";
import { atOf, Path } from "../../model/path";
import type { Tree } from "../../model/types";
import { undoingOf } from "./undoing";
import type { Place } from "./usePlace";

type Verb =
  "annotate" | "branch" | "promote" | "prune" | "remove" | "replace" | "restore" | "tags" | "undo";
/** What is done to a game, and the body of that route. */
export type Edit = { [Each in Verb]: [Each, Body<`/api/games/{id}/${Each}`>] }[Verb];

export interface EditOptions {
  /** The version to write against. By default, the newest that this page has shown or made. */
  expected?: number;
  /** Where Undo comes back to. By default, where the board is. */
  from?: Path;
  /** Where to go afterwards. */
  goTo?: Path;
  /** What to tell the user afterwards, before the server's warnings. */
  news?: string;
}

const sentence = (warning: string) =>
  capitalised(warning.replace(/^warning: /, "")).replace(/(?<![.?!])$/, ".");

/** Makes the page's changes to a game, one after another, and keeps what there is to say of them. */
export function useEditor(tree: Tree, place: Place) {
  const queue = useRef({ last: Promise.resolve(), version: 0 }).current;
  const [waiting, setWaiting] = useState(0);
  const [news, setNews] = useState("");
  const { run, refusal, forget } = useAction(atOf(place.path));

  async function send([verb, body]: Edit, options: EditOptions) {
    const expected = options.expected ?? Math.max(tree.version, queue.version);
    const request = { ...body, expect_version: expected };
    const { version, warnings = [] } = await write(`/api/games/{id}/${verb}`, request, tree.id);
    queue.version = version;
    if (verb === "restore") undoingOf(tree.id).noteUndo(body.version ?? version, version);
    else undoingOf(tree.id).noteEdit(expected, version, options.from ?? place.path);
    if (options.goTo) place.goWhenWritten({ path: options.goTo, version });
    setNews([options.news ?? [], warnings.map(sentence)].flat().join(" "));
  }

  /** A refusal is thrown. */
  function edit(change: Edit, options: EditOptions = {}) {
    forget();
    setWaiting((count) => count + 1);
    const sent = queue.last.then(() => send(change, options));
    queue.last = sent.catch(() => undefined).then(() => setWaiting((count) => count - 1));
    return sent;
  }

  return {
    edit,
    /** A refusal is kept, to be shown. */
    attempt(change: Edit, options?: EditOptions) {
      const sent = edit(change, options);
      return run(() => sent);
    },
    refusal,
    news,
    /** The version of its last edit that succeeded. */
    written: queue.version,
    tell: (text: string) => {
      forget();
      setNews(text);
    },
    /** Until the tree shows all that has been written. */
    isBusy: waiting > 0 || tree.version < queue.version || place.isAwaiting,
  };
}

export type Editor = ReturnType<typeof useEditor>;
