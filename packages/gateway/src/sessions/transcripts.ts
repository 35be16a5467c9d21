import type { AgentMessage } from "@openclaw/plugin-sdk";
import { LRUCache } from "lru-cache";
import type { GatewayEvents } from "../events.ts";
import { deepFreeze } from "../freeze.ts";
import { preparedChange } from "../store/prepared.ts";
import { fromJson, type Store, toJson, type Transaction } from "../store/store.ts";
import type { Session } from "./rows.ts";

const CACHED_CHARACTERS = 32_000_000;
const CACHED_SESSIONS = 500;

export interface TranscriptEntry {
  seq: number;
  runId: string;
  /** Frozen, so that hooks and providers can share it. */
  message: AgentMessage;
}

export interface NewEntry extends TranscriptEntry {
  /** What a person was sent for an answer: empty for nothing, absent if the run had no route. */
  deliveredText?: string;
}

export interface Transcripts {
  /**
   * Oldest first. Only the session's turn lane may append, so the list holds for a whole turn.
   * Another gateway may have had the lane before, so a list in memory serves only if it has the
   * `messageCount` of the session's row.
   */
  read(sessionId: string, messageCount?: number): Promise<readonly TranscriptEntry[]>;
  /** Like `read`, from outside the lane: the list may be out of date, so it is not cached. */
  peek(sessionId: string, atLeast: number): Promise<readonly TranscriptEntry[]>;
  append(tx: Transaction, session: Session, entries: NewEntry[]): Promise<void>;
  /** Begins a transcript with the end of another. Messages keep their `seq`. Gives its length. */
  carryOver(
    tx: Transaction,
    from: Session,
    sessionId: string,
    cut: { lastDropped: number; summary?: TranscriptEntry },
  ): Promise<number>;
  /** Removes the session's transcript and those archived under its key. */
  erase(tx: Transaction, session: Session): Promise<void>;
}

function toRow(sessionId: string, { seq, runId, message, deliveredText }: NewEntry) {
  return {
    session_id: sessionId,
    seq,
    run_id: runId,
    message: toJson(message),
    delivered_text: deliveredText ?? null,
  };
}

const insertMessage = preparedChange((db, row: ReturnType<typeof toRow>) =>
  db.insertInto("messages").values(row),
);

const countMessages = preparedChange((db, { key, added }: { key: string; added: number }) =>
  db
    .updateTable("sessions")
    .set((column) => ({ message_count: column("message_count", "+", added) }))
    .where("key", "=", key),
);

/** Keeps recent transcripts in memory, so that a turn does not read and parse its history again. */
export function createTranscripts(deps: { store: Store; events: GatewayEvents }): Transcripts {
  const { store, events } = deps;
  const cache = new LRUCache<string, { entries: readonly TranscriptEntry[]; size: number }>({
    max: CACHED_SESSIONS,
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ size }) => size + 1,
  });
  const sizeOf = (rows: { message: string }[]): number =>
    rows.reduce((sum, row) => sum + row.message.length, 0);

  async function load(sessionId: string) {
    const rows = await store.db
      .selectFrom("messages")
      .select(["seq", "run_id", "message"])
      .where("session_id", "=", sessionId)
      .orderBy("seq")
      .execute();
    const entries = rows.map(({ seq, run_id, message }) => ({
      seq,
      runId: run_id,
      message: deepFreeze(fromJson(message)),
    }));
    return { entries, size: sizeOf(rows) };
  }

  /** A transcript only grows, so what is cached is always its beginning. */
  function cachedWith(sessionId: string, atLeast: number) {
    const entries = cache.get(sessionId)?.entries;
    return entries && entries.length >= atLeast ? entries : undefined;
  }

  return {
    peek: async (sessionId, atLeast) =>
      cachedWith(sessionId, atLeast) ?? (await load(sessionId)).entries,
    async read(sessionId, messageCount = Infinity) {
      const cached = cachedWith(sessionId, messageCount);
      if (cached) return cached;
      const loaded = await load(sessionId);
      cache.set(sessionId, loaded);
      return loaded.entries;
    },

    async append(tx, { key, sessionId }, entries) {
      if (entries.length === 0) return;
      const rows = entries.map((entry) => toRow(sessionId, entry));
      for (const row of rows) await insertMessage(tx.db, row);
      await countMessages(tx.db, { key, added: rows.length });
      tx.afterCommit(() => {
        const cached = cache.get(sessionId);
        // It lacks what another gateway has written, unless the new entries follow on.
        if (cached && (cached.entries.at(-1)?.seq ?? 0) + 1 === entries[0]?.seq) {
          const size = cached.size + sizeOf(rows);
          cache.set(sessionId, { entries: [...cached.entries, ...entries], size });
        }
        for (const entry of entries) events.emit("stored", { sessionKey: key, sessionId }, entry);
      });
    },

    async carryOver(tx, from, sessionId, { lastDropped, summary }) {
      const copied = ["seq", "run_id", "message", "delivered_text"] as const;
      const kept = tx.db
        .selectFrom("messages")
        .select((row) => [row.cast(row.val(sessionId), "text").as("session_id"), ...copied])
        .where("session_id", "=", from.sessionId)
        .where("seq", ">", lastDropped);
      const { numInsertedOrUpdatedRows } = await tx.db
        .insertInto("messages")
        .columns(["session_id", ...copied])
        .expression(kept)
        .executeTakeFirstOrThrow();
      if (summary) await insertMessage(tx.db, toRow(sessionId, summary));
      tx.afterCommit(() => {
        cache.delete(from.sessionId);
        if (summary) events.emit("stored", { sessionKey: from.key, sessionId }, summary);
      });
      return Number(numInsertedOrUpdatedRows) + (summary ? 1 : 0);
    },

    async erase(tx, { key, sessionId }) {
      const archived = await tx.db
        .deleteFrom("archived_transcripts")
        .where("key", "=", key)
        .returning("session_id")
        .execute();
      for (const id of [sessionId, ...archived.map((row) => row.session_id)]) {
        await tx.db.deleteFrom("messages").where("session_id", "=", id).execute();
        cache.delete(id);
      }
      tx.eraseTraces();
    },
  };
}
