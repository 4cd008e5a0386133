import { Link } from "wouter";
import { useLive } from "../../api/queries";
import { Field } from "../../forms/Field";
import { useOffset } from "../../forms/Pager";
import { Query, urlOf } from "../../model/query";
import { counted } from "../../model/wording";
import { useAddress, visit } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";
import { BOARDS_ON_A_PAGE, RoundBoards } from "./RoundBoards";
import { Tables } from "./Tables";

const TABS = [
  { tab: "", title: "Boards" },
  { tab: "standings", title: "Standings" },
  { tab: "crosstable", title: "Crosstable" },
];

/** An event that is held again keeps its name. */
function YearChoice({ name, year, years }: { name: string; year: string; years: number[] }) {
  const tab = useAddress().searchParams.get("tab");
  if (!year && years.length < 2) return null;
  return (
    <Field label="Year">
      <select
        value={year}
        onChange={(event) => visit(urlOf("/events", { name, tab, year: event.target.value }))}
      >
        <option value="">All</option>
        {years.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </Field>
  );
}

export function EventPage({ name }: { name: string }) {
  const address = useAddress().searchParams;
  const tab = TABS.find((each) => each.tab === address.get("tab"))?.tab ?? "";
  const year = address.get("year") ?? "";
  const filter = { tag: [`Event=${name}`], since: year, until: year };
  const offset = useOffset();
  const query = { ...filter, round: address.get("round") ?? "", offset };
  const { answer, refusal } = useLive("/api/round", {
    query: { ...query, limit: tab ? 1 : BOARDS_ON_A_PAGE },
  });
  const ofAllYears = useLive("/api/round", year ? { query: { tag: filter.tag, limit: 1 } } : null);
  const linkWith = (changes: Query) => urlOf("/events", { ...changes, offset: null }, address);

  const rounds = answer?.rounds ?? [];
  const games = rounds.reduce((sum, round) => sum + round.games, 0);
  const unfinished = rounds.reduce((sum, round) => sum + round.unfinished, 0);
  const detail = [counted(games, "game"), unfinished > 0 && `${unfinished} unfinished`];
  return (
    <>
      <Heading title={name} detail={answer && detail.filter(Boolean).join(" · ")}>
        <YearChoice name={name} year={year} years={(ofAllYears.answer ?? answer)?.years ?? []} />
        <nav className="row choice" aria-label="Views of the event">
          {TABS.map((each) => (
            <Link
              key={each.tab}
              className="button"
              href={linkWith({ tab: each.tab })}
              aria-current={each.tab === tab ? "page" : undefined}
            >
              {each.title}
            </Link>
          ))}
          <Link className="button" href={urlOf("/games", filter)}>
            List
          </Link>
        </nav>
      </Heading>
      <Notice isFault>{refusal?.message}</Notice>
      {answer && games === 0 && (
        <Empty title="This event has no games yet">
          <p className="faint">They appear here as soon as they arrive.</p>
          <Link href="/events">Go to the events</Link>
        </Empty>
      )}
      {answer && games > 0 && !tab && <RoundBoards view={answer} linkWith={linkWith} />}
      {games > 0 && tab && <Tables filter={filter} showsResults={tab === "crosstable"} />}
    </>
  );
}
