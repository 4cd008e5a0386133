import { Link } from "wouter";
import { useLive } from "../../api/queries";
import type { Tournament } from "../../api/schema.generated";
import { Pager, useOffset } from "../../forms/Pager";
import { TextInput } from "../../forms/TextInput";
import { urlOf } from "../../model/query";
import { counted, known } from "../../model/wording";
import { linkToEvent } from "../../shell/links";
import { amend, useAddress } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";
import { EventPage } from "./EventPage";
import "./event.css";

const PAGE_SIZE = 50;

function detailsOf({ games, unfinished, first_day, last_day }: Tournament): string {
  const days = [...new Set([first_day, last_day].map(known))].join(" – ");
  const open = unfinished > 0 && `${unfinished.toLocaleString("en")} unfinished`;
  return [days, counted(games, "game"), open].filter(Boolean).join(" · ");
}

function EventFinder({ words }: { words: string }) {
  const query = { words: words.trim(), offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal } = useLive("/api/tournaments", { query });
  return (
    <>
      <Heading title="Events" detail="Boards, standings and crosstables; the newest first" />
      <TextInput
        type="search"
        aria-label="Event"
        placeholder="Words of an event’s name"
        value={words}
        onChange={(text) => amend(urlOf("/events", { words: text }))}
      />
      <Notice isFault>{refusal?.message}</Notice>
      {answer?.total === 0 && (
        <Empty title="No event found">
          <p className="faint">An event is the games that have the same Event tag.</p>
        </Empty>
      )}
      {answer && answer.total > 0 && (
        <div className="card flush">
          <ul className="plain event-list">
            {answer.tournaments.map((event) => (
              <li key={event.name}>
                <Link href={linkToEvent(event.name)}>{event.name}</Link>
                <span className="faint small">{detailsOf(event)}</span>
              </li>
            ))}
          </ul>
          <Pager total={answer.total} size={PAGE_SIZE} />
        </div>
      )}
    </>
  );
}

export function EventsView() {
  const query = useAddress().searchParams;
  const name = query.get("name");
  if (name) return <EventPage key={name} name={name} />;
  return <EventFinder words={query.get("words") ?? ""} />;
}
