import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { Database } from "../store/store.ts";
import { type Session, toSession } from "./rows.ts";

/** A search reads every session. It lets other work go on after this many, which take some 3 ms. */
const SEARCHED_AT_ONCE = 2000;

interface SessionFilter {
  agentId?: string;
  label?: string;
  /** Part of the key, the label or the session id, in any letter case. */
  search?: string;
  updatedSince?: number;
}

function matching(db: Database, { agentId, label, search, updatedSince }: SessionFilter) {
  let query = db.selectFrom("sessions");
  if (agentId !== undefined) query = query.where("agent_id", "=", agentId);
  if (label !== undefined) query = query.where("label", "=", label);
  if (updatedSince !== undefined) query = query.where("updated_at", ">=", updatedSince);
  if (!search) return query;
  // The column's `lower` knows ASCII alone, on either engine.
  const lowered = search.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const pattern = `%${lowered.replace(/[!%_]/g, "!$&")}%`;
  const holds = (column: string) =>
    sql<boolean>`lower(${sql.ref(column)}) like ${pattern} escape '!'`;
  return query.where((row) => row.or(["key", "label", "session_id"].map(holds)));
}

interface Page {
  limit: number;
  offset: number;
}

interface Listing {
  sessions: Session[];
  /** On all pages. */
  total: number;
}

type Matches = ReturnType<typeof matching>;

async function newestFirst(matches: Matches, { limit, offset = 0 }: Partial<Page> = {}) {
  const all = matches.selectAll().orderBy("updated_at", "desc").orderBy("key");
  const page = limit === undefined ? all : all.limit(limit).offset(offset);
  return (await page.execute()).map(toSession);
}

/** Splits the matches by ranges of keys, which no turn changes meanwhile. */
async function* slicesOf(db: Database, matches: Matches): AsyncGenerator<Matches, void> {
  for (let after = ""; ; await setImmediate()) {
    const keys = db.selectFrom("sessions").select("key").where("key", ">", after).orderBy("key");
    const last = await keys
      .limit(1)
      .offset(SEARCHED_AT_ONCE - 1)
      .executeTakeFirst();
    const rest = matches.where("key", ">", after);
    if (!last) return yield rest;
    yield rest.where("key", "<=", (after = last.key));
  }
}

async function searchPage(
  db: Database,
  matches: Matches,
  { limit, offset }: Page,
): Promise<Listing> {
  let newest: { key: string; updated_at: number }[] = [];
  let total = 0;
  for await (const slice of slicesOf(db, matches)) {
    const found = await slice.select(["key", "updated_at"]).orderBy("key").execute();
    total += found.length;
    // The sort is stable, so ties stay in the order of their keys.
    newest = [...newest, ...found]
      .sort((a, b) => b.updated_at - a.updated_at)
      .slice(0, offset + limit);
  }
  const keys = newest.slice(offset).map(({ key }) => key);
  if (keys.length === 0) return { sessions: [], total };
  return { sessions: await newestFirst(db.selectFrom("sessions").where("key", "in", keys)), total };
}

/** Like `listSessions`, for a gateway that has turns to run meanwhile. */
export async function pageOfSessions(db: Database, query: SessionFilter & Page): Promise<Listing> {
  const matches = matching(db, query);
  if (query.search) return searchPage(db, matches, query);
  return { sessions: await newestFirst(matches, query), total: await countOf(matches) };
}

async function countOf(matches: Matches): Promise<number> {
  const { count } = await matches
    .select(({ fn }) => fn.countAll().as("count"))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Most recently used first. */
export function listSessions(
  db: Database,
  query: SessionFilter & Partial<Page> = {},
): Promise<Session[]> {
  return newestFirst(matching(db, query), query);
}
