import { type Selectable, sql } from "kysely";
import { GatewayError } from "../errors.ts";
import type { ModelRef } from "../models/model.ts";
import type { Route } from "../runs/identity.ts";
import type { RunOutcome } from "../runs/run.ts";
import { prepared, preparedChange } from "../store/prepared.ts";
import { type Database, fromJson, type Tables } from "../store/store.ts";

/** One conversation under a session key. A reset keeps the key and starts another. */
export interface Session {
  key: string;
  /** Names the transcript, so a compaction changes it too. State belongs under `key`. */
  sessionId: string;
  agentId: string;
  label?: string;
  parentKey?: string;
  createdAt: number;
  updatedAt: number;
  /** The end of the last turn that a person started. */
  lastInteractionAt: number;
  /** The run whose reset began this conversation. */
  startedBy?: string;
  /** The process that fired `session_start`, until it fires `session_end`. */
  openedBy?: string;
  lastRoute?: Route;
  lastStatus?: RunOutcome["status"];
  /** Replaces the agent's models. */
  modelOverride?: ModelRef;
  modelProvider?: string;
  model?: string;
  messageCount: number;
  inputTokens: number;
  outputTokens: number;
  /** The size of the last model call, as its provider counted it. */
  contextTokens: number;
  compactionCount: number;
}

type SessionRow = Selectable<Tables["sessions"]>;

export function toSession(row: SessionRow): Session {
  return {
    key: row.key,
    sessionId: row.session_id,
    agentId: row.agent_id,
    label: row.label ?? undefined,
    parentKey: row.parent_key ?? undefined,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    lastInteractionAt: row.last_interaction_at ?? row.created_at,
    startedBy: row.started_by ?? undefined,
    openedBy: row.opened_by ?? undefined,
    lastRoute: row.last_route ? fromJson(row.last_route) : undefined,
    lastStatus: row.last_status ?? undefined,
    modelOverride: row.model_override ? fromJson(row.model_override) : undefined,
    modelProvider: row.model_provider ?? undefined,
    model: row.model ?? undefined,
    messageCount: row.message_count,
    inputTokens: row.input_tokens,
    outputTokens: row.output_tokens,
    contextTokens: row.context_tokens,
    compactionCount: row.compaction_count,
  };
}

/** A session without the gateway's own bookkeeping, for clients, tools and internal hooks. */
export function entryOf({ lastRoute, startedBy, openedBy, ...entry }: Session) {
  return entry;
}

const selectSession = prepared((db, { key }: { key: string }) =>
  db.selectFrom("sessions").selectAll().where("key", "=", key),
);

export async function readSession(db: Database, key: string): Promise<Session | undefined> {
  const [row] = (await selectSession(db, { key })).rows;
  return row && toSession(row);
}

type TurnTotals = Pick<
  SessionRow,
  "key" | "updated_at" | "last_status" | "input_tokens" | "output_tokens"
>;
/** `null` leaves the column as it is. */
type TurnFindings = {
  [Column in "last_interaction_at" | "last_route" | "model_provider" | "model" | "context_tokens"]:
    | SessionRow[Column]
    | null;
};

export const addTurn = preparedChange((db, turn: TurnTotals & TurnFindings) => {
  const ifFound = <Column extends keyof TurnFindings>(column: Column) =>
    sql<SessionRow[Column]>`coalesce(${turn[column]}, ${sql.ref(column)})`;
  return db
    .updateTable("sessions")
    .set((column) => ({
      updated_at: turn.updated_at,
      last_status: turn.last_status,
      input_tokens: column("input_tokens", "+", turn.input_tokens),
      output_tokens: column("output_tokens", "+", turn.output_tokens),
      last_interaction_at: ifFound("last_interaction_at"),
      last_route: ifFound("last_route"),
      model_provider: ifFound("model_provider"),
      model: ifFound("model"),
      context_tokens: ifFound("context_tokens"),
    }))
    .where("key", "=", turn.key);
});

export async function requireSession(db: Database, key: string): Promise<Session> {
  const session = await readSession(db, key);
  if (session) return session;
  throw noSuchSession(key);
}

export function noSuchSession(key: string): GatewayError {
  const message = `There is no session "${key}"; "openclaw sessions" lists them.`;
  return new GatewayError("NOT_FOUND", message);
}
