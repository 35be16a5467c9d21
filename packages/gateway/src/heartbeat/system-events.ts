import { randomUUID } from "node:crypto";
import type { SystemEventOptions } from "@openclaw/plugin-sdk";
import type { Selectable } from "kysely";
import type { TurnSources } from "../agent/turn-sources.ts";
import type { Clock } from "../clock.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Runs } from "../runs/runs.ts";
import type { Sessions } from "../sessions/sessions.ts";
import { prepared } from "../store/prepared.ts";
import type { Store, Tables, Transaction } from "../store/store.ts";

declare module "../cluster/cluster.ts" {
  interface Topics {
    /** Those of this session have changed. */
    "system-events": string;
  }
}

const MAX_TEXT_LENGTH = 40_000;
const MAX_PER_SESSION = 100;
const MAX_SESSIONS = 10_000;

export const ALREADY_WAITING = "the same event is waiting already";

type SystemEvent = Selectable<Tables["system_events"]>;

/** Notes from the gateway and its plugins, which wait for their session's next answered turn. */
export interface SystemEvents {
  load(): Promise<void>;
  /** Takes in what other gateways have done to a session's events. */
  refresh(sessionKey: string, tx?: Transaction): Promise<void>;
  /** The event counts at once, and is durable when the caller commits the change that it is given. */
  add(
    text: string,
    options: SystemEventOptions,
  ): { save(this: void, tx: Transaction): Promise<void> } | { refused: string };
  /** The session's waiting events as the model reads them. Empty if there are none. */
  waiting(sessionKey: string): string;
}

function render({ created_at, text }: SystemEvent): string {
  return `System event at ${new Date(created_at).toISOString()}: ${text}`;
}

const allEvents = (db: Store["db"]) =>
  db.selectFrom("system_events").selectAll().orderBy("created_at");
const eventsOfSession = prepared((db, { sessionKey }: { sessionKey: string }) =>
  allEvents(db).where("session_key", "=", sessionKey),
);

export function createSystemEvents(deps: {
  store: Store;
  cluster: Cluster;
  clock: Clock;
  runs: Runs;
  sessions: Sessions;
  turnSources: TurnSources;
}): SystemEvents {
  const { store, cluster } = deps;
  const unsaved = new Set<SystemEvent>();
  // A copy of the table: plugins need an answer at once, and a turn without events costs no query.
  const bySession = new Map<string, SystemEvent[]>();
  const eventsOf = (sessionKey: string): SystemEvent[] => bySession.get(sessionKey) ?? [];
  const waiting = (sessionKey: string): string => eventsOf(sessionKey).map(render).join("\n");

  function remember(event: SystemEvent): void {
    bySession.set(event.session_key, [...eventsOf(event.session_key), event]);
  }

  function forget(event: SystemEvent): void {
    const left = eventsOf(event.session_key).filter(({ id }) => id !== event.id);
    if (left.length > 0) bySession.set(event.session_key, left);
    else bySession.delete(event.session_key);
  }

  /** Replaces the copy of one session's events, or of all. */
  async function read({ db }: Pick<Store, "db">, sessionKey?: string): Promise<void> {
    const adding = [...unsaved];
    const stored = sessionKey
      ? (await eventsOfSession(db, { sessionKey })).rows
      : await allEvents(db).execute();
    if (sessionKey) bySession.delete(sessionKey);
    else bySession.clear();
    for (const event of [...stored, ...adding, ...unsaved]) {
      if (sessionKey && event.session_key !== sessionKey) continue;
      forget(event);
      remember(event);
    }
  }

  async function refresh(sessionKey?: string, tx?: Transaction): Promise<void> {
    if (cluster.shared) await read(tx ?? store, sessionKey);
  }
  // If the database is down, "missed" comes when it is back.
  const follow = (sessionKey?: string): void => void refresh(sessionKey).catch(() => {});
  cluster.subscribe("system-events", follow);
  cluster.on("missed", follow);

  async function erase(tx: Transaction, events: SystemEvent[]): Promise<void> {
    if (!events[0]) return;
    await cluster.publish("system-events", events[0].session_key, tx);
    tx.afterCommit(() => events.forEach(forget));
    events.forEach(forget);
    tx.afterRollback(() => events.forEach(remember));
    const ids = events.map(({ id }) => id);
    await tx.db.deleteFrom("system_events").where("id", "in", ids).execute();
  }

  // A heartbeat has them in its own text, where a plugin that claims the turn can read them too.
  deps.turnSources.add(async ({ input: { run } }) => {
    await refresh(run.sessionKey);
    const events = bySession.get(run.sessionKey);
    if (!events || run.trigger === "heartbeat") return undefined;
    return {
      context: waiting(run.sessionKey),
      settle: (tx, { status }) => erase(tx, status === "ok" ? events : []),
    };
  });
  async function eraseRead(tx: Transaction, sessionKey: string, text: string): Promise<void> {
    await refresh(sessionKey, tx);
    await erase(
      tx,
      eventsOf(sessionKey).filter((event) => text.includes(render(event))),
    );
  }
  deps.runs.onEnd(
    (tx, { run, text }, { status }) =>
      run.trigger === "heartbeat" && status === "ok" && eraseRead(tx, run.sessionKey, text),
  );
  deps.sessions.onBoundary(async (tx, { session, reason }) => {
    if (reason !== "delete") return;
    await refresh(session.key, tx);
    await erase(tx, eventsOf(session.key));
  });

  return {
    waiting,
    refresh,
    load: () => read(store),
    add(given, { sessionKey, replace, ...options }) {
      const contextKey = options.contextKey ?? null;
      const text = given.trim();
      if (text === "" || text.length > MAX_TEXT_LENGTH)
        return { refused: `it needs from 1 to ${MAX_TEXT_LENGTH} characters` };
      const related = eventsOf(sessionKey).filter((event) => event.context_key === contextKey);
      const replaced = replace && contextKey !== null ? related : [];
      if (related.some((event) => event.text === text)) return { refused: ALREADY_WAITING };
      if (eventsOf(sessionKey).length - replaced.length >= MAX_PER_SESSION)
        return { refused: `${MAX_PER_SESSION} events are waiting for ${sessionKey} already` };
      if (!bySession.has(sessionKey) && bySession.size >= MAX_SESSIONS)
        return { refused: `events are waiting for ${MAX_SESSIONS} sessions already` };
      const event = {
        id: randomUUID(),
        session_key: sessionKey,
        context_key: contextKey,
        text,
        created_at: deps.clock.now(),
      };
      replaced.forEach(forget);
      remember(event);
      unsaved.add(event);
      return {
        async save(tx) {
          tx.afterCommit(() => unsaved.delete(event));
          tx.afterRollback(() => unsaved.delete(event));
          tx.afterRollback(() => forget(event));
          await erase(tx, replaced);
          // Another gateway may have added its like a moment ago.
          const stored = tx.db.deleteFrom("system_events").where("session_key", "=", sessionKey);
          const alike = stored.where("context_key", contextKey === null ? "is" : "=", contextKey);
          if (cluster.shared)
            await (
              replace && contextKey !== null ? alike : alike.where("text", "=", text)
            ).execute();
          await tx.db.insertInto("system_events").values(event).execute();
          await cluster.publish("system-events", sessionKey, tx);
        },
      };
    },
  };
}
