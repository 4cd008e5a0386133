import { Link } from "wouter";
import type { Spelling } from "../api/schema.generated";
import { counted } from "../model/wording";
import { linkToPlayer } from "../shell/links";

/** The spellings that the names of a filter took in, since they may not all be one person's. */
export function TakenIn({ spellings }: { spellings?: Spelling[] }) {
  if (!spellings?.length) return null;
  return (
    <div className="notice taken-in small" role="status">
      This takes in {counted(spellings.length, "spelling")}:
      {spellings.map(({ name, games }) => (
        <span key={name}>
          <Link href={linkToPlayer(name)}>{name}</Link> ({games.toLocaleString("en")})
        </span>
      ))}
    </div>
  );
}
