import { hash, randomUUID } from "node:crypto";
import type { DurableAddress, HookRunner } from "@openclaw/hook-runner";
import type {
  PluginHookContext,
  PluginHookDurableName,
  PluginHookEvent,
} from "@openclaw/plugin-sdk";
import type { Clock } from "../clock.ts";
import { once } from "../memoize.ts";
import { startObservers } from "../runs/observe.ts";
import type { Store, Transaction } from "../store/store.ts";
import { packBody, type SharedHistory } from "./body.ts";
import type { Courier } from "./courier.ts";
import type { EventBody } from "./rows.ts";

/** Called only if the hook has a handler. */
export type BuildEvent<Name extends PluginHookDurableName> = () => [
  event: PluginHookEvent<Name>,
  ctx: PluginHookContext<Name>,
  shared?: SharedHistory,
];

type InTransaction = <Name extends PluginHookDurableName>(
  tx: Transaction,
  name: Name,
  build: BuildEvent<Name>,
) => Promise<void>;

type Now<Result> = <Name extends PluginHookDurableName>(
  name: Name,
  build: BuildEvent<Name>,
  signal?: AbortSignal,
) => Result;

/** Emits the hooks that can have durable handlers. Without one, nothing here touches the store. */
export interface Observers {
  /** Stores the event with the change that it reports, and starts the other handlers afterwards. */
  inCommit: InTransaction;
  /** For an event that reports no stored change. The work goes on when this has resolved. */
  alone: Now<Promise<void>>;
  /** Starts the ordinary handlers only. Its caller also calls `keep`. */
  start: Now<void>;
  /** Stores the event for the durable handlers only. */
  keep: InTransaction;
  /** Delivers what a stop has stored, since the queue no longer does. */
  finish(name: PluginHookDurableName): Promise<unknown>;
}

const textOrNull = (value: unknown) => (typeof value === "string" ? value : null);

function idOf({ hook, pluginId, handlerId }: DurableAddress, runId: string | null): string {
  // A crash can take a message through its claims a second time.
  if (hook !== "message_received") return randomUUID().replaceAll("-", "");
  return hash("sha256", JSON.stringify([pluginId, handlerId, runId])).slice(0, 32);
}

export function createObservers(
  { store, hooks, clock }: { store: Store; hooks: HookRunner; clock: Clock },
  courier: Courier,
): Observers {
  const start: Observers["start"] = (name, build, signal) =>
    startObservers(hooks, name, build, signal);

  const keep: InTransaction = async (tx, hook, build) => {
    if (!hooks.has(hook, "durable")) return;
    const [given, context, shared] = build();
    const addresses = hooks.subscribers(hook, given, context);
    if (addresses.length === 0) return;
    const { event, ctx }: EventBody = { event: { ...given }, ctx: { ...context } };
    const sessionKey = textOrNull(ctx.sessionKey ?? ctx.childSessionKey ?? event.sessionKey);
    const subject = hook === "cron_changed" ? event.jobId : sessionKey;
    const common = {
      hook,
      session_key: sessionKey,
      run_id: textOrNull(ctx.runId ?? event.runId),
      body: packBody(hook, { event, ctx }, shared),
      transcript_id: shared?.sessionId ?? null,
      state: "pending" as const,
      created_at: clock.now(),
    };
    const rows = addresses.map((address) => ({
      ...common,
      id: idOf(address, common.run_id),
      lane: JSON.stringify([address.pluginId, subject]),
      plugin_id: address.pluginId,
      handler_id: address.handlerId,
    }));
    const insert = tx.db.insertInto("events").values(rows);
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
    for (const lane of new Set(rows.map((row) => row.lane)))
      await courier.lanes.add(tx, lane, null);
  };

  return {
    start,
    keep,
    inCommit(tx, name, build) {
      // So that both kinds of handler are told the same, times included.
      const shared = once(build);
      tx.afterCommit(() => start(name, shared));
      return keep(tx, name, shared);
    },
    async alone(name, build, signal) {
      const shared = once(build);
      start(name, shared, signal);
      if (hooks.has(name, "durable")) await store.write((tx) => keep(tx, name, shared));
    },
    async finish(name) {
      if (!hooks.has(name, "durable")) return;
      const pending = store.db.selectFrom("events").where("state", "=", "pending");
      const rows = await pending.where("hook", "=", name).select("lane").distinct().execute();
      await Promise.all(rows.map(({ lane }) => courier.finish(lane)));
    },
  };
}
