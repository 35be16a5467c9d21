import { ChannelSendError } from "@openclaw/plugin-sdk";
import type { QueryResult } from "kysely";
import { backoffMs } from "../backoff.ts";
import type { Clock } from "../clock.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { messageOf } from "../errors.ts";
import type { Log } from "../log.ts";
import { conversationKey, type Route } from "../runs/identity.ts";
import type { Job, KindOptions, Queue } from "../store/queue.ts";
import {
  type Change,
  fromJson,
  type Store,
  type Database,
  toJson,
  type Transaction,
} from "../store/store.ts";
import { type OutboundMessage, type OutboxState, type SendOutcome, Withdrawn } from "./message.ts";
import * as rows from "./outbox-rows.ts";
import type { SendPart } from "./sender.ts";

/** With the backoff below, these span more than half an hour. */
const MAX_ATTEMPTS = 15;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 300_000;
const CUT_SHORT = "A send was cut short, so it may or may not have arrived.";
const DISCARDED = "An operator discarded the message.";

interface Unsent {
  message: OutboundMessage;
  state: OutboxState;
}

/** A job's payload. It holds what decides where the message is sent from. */
export interface Send extends Pick<Route, "channel" | "accountId"> {
  id: string;
  divertedRunId?: string;
}

function sendOf({ id, run, route: { channel, accountId }, isDiverted }: OutboundMessage): Send {
  return { id, channel, accountId, divertedRunId: isDiverted ? run.runId : undefined };
}

interface Pending {
  message: OutboundMessage;
  failures: number;
  createdAt: number;
  /** An earlier attempt at the next part may have arrived. */
  inDoubt: boolean;
}

export interface Outbox {
  /** Gives `false` for a message that is already there. */
  add(tx: Transaction, message: OutboundMessage): Promise<boolean>;
  /** Sends the missing parts of an unsent message, as soon as its conversation's lane allows. */
  retry(tx: Transaction, unsent: Unsent): Promise<void>;
  discard(tx: Transaction, unsent: Unsent): Promise<void>;
}

/** Sends stored messages in order for each conversation, and never doubles a part in doubt. */
export function createOutbox(deps: {
  store: Store;
  queue: Queue;
  clock: Clock;
  log: Log;
  cluster: Pick<Cluster, "assertCurrent">;
  runsOn: KindOptions<Send>["runsOn"];
  /** Waits until the message's channel can send. Gives nothing if another gateway is to send it. */
  whenReady(message: OutboundMessage, signal: AbortSignal): Promise<SendPart[] | undefined>;
  idempotencyWindowMs(message: OutboundMessage): number | undefined;
  /** Called after an attempt that `onOutcome` does not hear of. */
  onAttempt(message: OutboundMessage): void;
  /** Called in the commit of a final outcome. */
  onOutcome(tx: Transaction, message: OutboundMessage, outcome: SendOutcome): Promise<void>;
}): Outbox {
  const { store, queue, clock, log } = deps;

  const rowOf = ({ db }: Transaction, id: string) => db.updateTable("outbox").where("id", "=", id);

  /** Gives `false` for a message that was discarded meanwhile. */
  function update<Values>(
    save: (db: Database, values: Values) => Promise<QueryResult<unknown>>,
    values: Values,
    alongside?: Change,
  ): Promise<boolean> {
    return store.write(async (tx) => {
      const isUnderWay = (await save(tx.db, values)).numAffectedRows === 1n;
      if (isUnderWay) await alongside?.(tx);
      return isUnderWay;
    });
  }

  /** The hooks hear of one outcome, however often an operator retries. */
  async function report(tx: Transaction, message: OutboundMessage, outcome: SendOutcome) {
    if (message.isRevived) tx.afterCommit(() => deps.onAttempt(message));
    else await deps.onOutcome(tx, message, outcome);
  }

  async function conclude(message: OutboundMessage, outcome: SendOutcome): Promise<void> {
    const error = outcome.state === "sent" ? null : outcome.error;
    const messageId = outcome.state === "sent" ? outcome.messageId : undefined;
    const { state } = outcome;
    const values = { id: message.id, state, error, message_id: messageId ?? null };
    if (!(await update(rows.saveOutcome, values, (tx) => report(tx, message, outcome)))) return;
    if (error)
      log.error(
        `A message on ${message.route.channel} is ${state}; see "openclaw outbox". ${error}`,
      );
  }

  /**
   * Whether the platform would drop a repeat at `at`. No attempt is older than its message, and the
   * age of a message from before the clock was set back is unknown.
   */
  const isRepeatable = ({ message, createdAt }: Pending, at: number): boolean =>
    at >= createdAt && at - createdAt < (deps.idempotencyWindowMs(message) ?? -Infinity);

  async function afterFailure(
    pending: Pending,
    cause: unknown,
  ): Promise<{ retryAt: number } | void> {
    const { message } = pending;
    const error = messageOf(cause);
    if (cause instanceof Withdrawn) {
      await update(
        rows.saveOutcome,
        { id: message.id, state: "discarded", error, message_id: null },
        (tx) => report(tx, message, { state: "failed", error }),
      );
      return;
    }
    const failures = pending.failures + 1;
    const known = cause instanceof ChannelSendError ? cause : undefined;
    const inDoubt = pending.inDoubt || !known || known.failure === "unknown";
    const waitMs = known?.retryAfterMs ?? backoffMs(failures, FIRST_RETRY_MS, LONGEST_RETRY_MS);
    const retryAt = clock.now() + waitMs;
    const isOver = known?.failure === "permanent" || failures >= MAX_ATTEMPTS;
    if (isOver || (inDoubt && !isRepeatable(pending, retryAt)))
      return conclude(message, { state: inDoubt ? "unknown" : "failed", error });
    const state = inDoubt ? "sending" : "waiting";
    if (!(await update(rows.saveFailure, { id: message.id, state, failures, error }))) return;
    log.warn(`A message on ${message.route.channel} is retried in ${waitMs} ms: ${error}`);
    deps.onAttempt(message);
    return { retryAt };
  }

  async function deliver({
    payload: { id },
    signal,
  }: Job<Send>): Promise<{ retryAt: number } | void> {
    const [row] = (await rows.selectUnderWay(store.db, { id })).rows;
    if (!row) return;
    const message = fromJson(row.message);
    const { failures, created_at: createdAt } = row;
    const pending = { message, failures, createdAt, inDoubt: row.state === "sending" };
    const isLost = (): boolean => pending.inDoubt && !isRepeatable(pending, clock.now());
    const parts = isLost() ? [] : await deps.whenReady(message, signal);
    if (isLost()) return conclude(message, { state: "unknown", error: CUT_SHORT });
    if (!parts) return { retryAt: clock.now() };
    let messageId: string | undefined;
    for (const [index, send] of parts.entries().drop(row.parts_sent)) {
      const progress = { parts_sent: index, failures: pending.failures };
      if (!(await update(rows.saveProgress, { id, state: "sending", ...progress }))) return;
      try {
        signal.throwIfAborted();
        deps.cluster.assertCurrent();
      } catch (error) {
        if (!pending.inDoubt) await update(rows.saveState, { id, state: "waiting" });
        throw error;
      }
      try {
        messageId = await send();
        // Each part has its own attempts: a long message may meet a rate limit at every one.
        Object.assign(pending, { inDoubt: false, failures: 0 });
      } catch (error) {
        return afterFailure(pending, error);
      }
    }
    return conclude(message, { state: "sent", messageId });
  }

  const lanes = queue.define("send", deliver, { runsOn: deps.runsOn });

  return {
    async add(tx, message) {
      const { id, route } = message;
      const { numAffectedRows } = await rows.insertMessage(tx.db, {
        id,
        session_key: message.run.sessionKey,
        message: toJson(message),
        created_at: clock.now(),
      });
      if (numAffectedRows === 0n) return false;
      await lanes.add(tx, conversationKey(route), sendOf(message));
      return true;
    },
    async retry(tx, { message, state }) {
      const lane = conversationKey(message.route);
      if (rows.UNDER_WAY.includes(state)) return lanes.hasten(tx, lane);
      const revived = toJson<OutboundMessage>({ ...message, isRevived: true });
      await rowOf(tx, message.id)
        .set({ state: "waiting", failures: 0, message: revived })
        .execute();
      await lanes.add(tx, lane, sendOf(message));
    },
    async discard(tx, { message, state }) {
      await rowOf(tx, message.id).set({ state: "discarded" }).execute();
      if (!rows.UNDER_WAY.includes(state)) return;
      const ending = state === "sending" ? "unknown" : "failed";
      await report(tx, message, { state: ending, error: DISCARDED });
      await lanes.hasten(tx, conversationKey(message.route));
    },
  };
}
