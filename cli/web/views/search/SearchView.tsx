import { useEffect, useRef } from "react";
import { filtersOf } from "../../filters/fields";
import { FoldedFilters } from "../../filters/Filters";
import { Check, Field } from "../../forms/Field";
import { KindSelect, Select } from "../../forms/inputs";
import { LineForm } from "../../forms/LineForm";
import { Query, urlOf } from "../../model/query";
import { useKind } from "../../shell/archive";
import { useAddress, visit } from "../../ui/address";
import { Heading } from "../../ui/Heading";
import { useIsNarrow } from "../../ui/useIsNarrow";
import { FoundGames } from "../games/FoundGames";
import { PositionSetup } from "./PositionSetup";

const HELP = "Tap to put or take a piece, and drag to move it. Or look for a FEN or a pattern.";

export function SearchView() {
  const query = useAddress().searchParams;
  const kind = useKind(query.get("game"));
  const [fen, pattern] = [query.get("fen"), query.get("pattern")];
  const change = (changes: Query) =>
    visit(urlOf("/search", { game: kind.name, offset: null, ...changes }, query));
  const similar = query.has("similar");
  const findFen = (text: string) => change({ fen: text, pattern: null, "either-side": null });
  const findPattern = (text: string) => change({ pattern: text, fen: null, similar: null });
  const named = kind.patterns.map(({ name, meaning }) => [name, `${name}: ${meaning}`]);
  // On a phone the answer is below the board and the forms.
  const answer = useRef<HTMLDivElement>(null);
  const isNarrow = useIsNarrow();
  useEffect(() => {
    if (isNarrow) answer.current?.scrollIntoView({ block: "nearest" });
  }, [fen, pattern, isNarrow]);
  return (
    <>
      <Heading title="Search" detail={HELP}>
        <Field label="Game">
          <KindSelect value={kind.name} onChange={(game) => visit(urlOf("/search", { game }))} />
        </Field>
      </Heading>
      <div className="board-layout" key={kind.name}>
        <PositionSetup kind={kind} fen={fen} onFind={findFen} />
        <section className="stack" aria-label="Search">
          <div className="card stack">
            <LineForm label="FEN" name="fen" value={fen ?? ""} action="Find" onSubmit={findFen} />
            <LineForm
              label="Pattern"
              name="pattern"
              value={pattern ?? ""}
              action="Find"
              onSubmit={findPattern}
            />
            {named.length > 0 && (
              <Field label="Named patterns">
                <Select
                  name="named"
                  options={[["", "Choose one…"], ...named]}
                  value={pattern ?? ""}
                  onChange={findPattern}
                />
              </Field>
            )}
            {pattern && (
              <Check
                label="For either side"
                isOn={query.has("either-side")}
                onChange={(isOn) => change({ "either-side": isOn ? "true" : "" })}
              />
            )}
          </div>
          <FoldedFilters except={["game", "line", "pattern", "either-side"]} kind={kind} />
          {(fen || pattern) && (
            <div ref={answer} className="answer">
              <FoundGames
                filter={{ ...filtersOf(query), game: kind.name }}
                fen={fen ?? ""}
                similar={similar}
              >
                {fen && (
                  <button
                    type="button"
                    aria-label="Similar positions"
                    aria-pressed={similar}
                    onClick={() => change({ similar: !similar })}
                  >
                    Similar
                  </button>
                )}
              </FoundGames>
            </div>
          )}
        </section>
      </div>
    </>
  );
}
