import { Link } from "wouter";
import { useArchive } from "./archive";

const SECTIONS = [
  { path: "/games", title: "Games" },
  { path: "/explore", title: "Explore" },
  { path: "/search", title: "Search" },
  { path: "/shapes", title: "Shapes", needsShapes: true },
  { path: "/players", title: "Players" },
  { path: "/events", title: "Events" },
  { path: "/import", title: "Import", writes: true },
  { path: "/duplicates", title: "Duplicates" },
  { path: "/history", title: "History" },
];

const focusContent = () => document.querySelector("main")?.focus();

export function Navigation({ path, isOffline }: { path: string; isOffline: boolean }) {
  const { about, kinds } = useArchive();
  const hasShapes = kinds.some((kind) => kind.has_shapes && about.stored.includes(kind.name));
  const sections = SECTIONS.filter(
    ({ writes, needsShapes }) => (!writes || !about.read_only) && (!needsShapes || hasShapes),
  );
  return (
    <header className="top">
      <button type="button" className="skip" onClick={focusContent}>
        Skip to the content
      </button>
      <Link className="brand" href="/games">
        <svg viewBox="0 0 2 2" aria-hidden="true">
          <path d="M0 0h1v2h1V1H0z" />
        </svg>
        boardlog
      </Link>
      <nav aria-label="Sections">
        {sections.map((section) => (
          <Link
            key={section.path}
            href={section.path}
            aria-current={path.startsWith(section.path) ? "page" : undefined}
          >
            {section.title}
          </Link>
        ))}
      </nav>
      <span className="faint small" role="status">
        {isOffline
          ? "Reconnecting…"
          : about.read_only && <span className="read-only">Read-only</span>}
      </span>
    </header>
  );
}
