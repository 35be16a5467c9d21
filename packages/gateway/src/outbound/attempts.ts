import type { Channels } from "../channels/channels.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Peers } from "../cluster/peers.ts";
import type { Store, Transaction } from "../store/store.ts";
import { createWaiters } from "../waiters.ts";
import type { OutboundMessage, SendOutcome } from "./message.ts";
import { UNDER_WAY } from "./outbox-rows.ts";

interface MessageRef {
  id: string;
  runId: string;
}

declare module "../cluster/cluster.ts" {
  interface Topics {
    /** A message is stored for another gateway to send. */
    "message-stored": MessageRef;
    "message-attempted": MessageRef & { outcome?: SendOutcome };
  }
}

export type OutcomeListener = (message: MessageRef, outcome: SendOutcome) => void;

/** Follows stored messages to their first attempt and their outcome, whichever gateway sends them. */
export function createAttempts(deps: {
  store: Store;
  cluster: Cluster;
  peers: Peers;
  channels: Pick<Channels, "ifReady">;
}) {
  const { store, cluster, channels } = deps;
  const unattempted = new Map<string, Set<string>>();
  const allAttempted = createWaiters<void>();
  const listeners = new Set<OutcomeListener>();

  function expect({ id, runId }: MessageRef): void {
    unattempted.set(runId, (unattempted.get(runId) ?? new Set()).add(id));
  }

  function settle({ id, runId, outcome }: MessageRef & { outcome?: SendOutcome }): void {
    if (outcome) for (const listener of listeners) listener({ id, runId }, outcome);
    const waiting = unattempted.get(runId);
    if (waiting?.delete(id) && waiting.size === 0) {
      unattempted.delete(runId);
      allAttempted.resolve(runId);
    }
  }

  /** A gateway may die between an attempt and its notice. */
  async function catchUp(): Promise<void> {
    const expected = [...unattempted].flatMap(([runId, ids]) =>
      [...ids].map((id) => ({ id, runId })),
    );
    if (expected.length === 0) return;
    const underWay = store.db.selectFrom("outbox").where("state", "in", UNDER_WAY);
    const rows = await underWay.where("failures", "=", 0).select("id").execute();
    const fresh = new Set(rows.map(({ id }) => id));
    expected.filter(({ id }) => !fresh.has(id)).forEach(settle);
  }

  cluster.subscribe("message-stored", expect);
  cluster.subscribe("message-attempted", settle);
  // If the database is down, "missed" comes again when it is back.
  for (const name of ["left", "missed"] as const)
    cluster.on(name, () => void catchUp().catch(() => {}));

  return {
    async stored(tx: Transaction, { id, run: { runId }, route }: OutboundMessage): Promise<void> {
      tx.afterCommit(() => expect({ id, runId }));
      if (cluster.shared && !channels.ifReady(route))
        await cluster.publish("message-stored", { id, runId }, tx);
    },
    made(this: void, { id, run: { runId } }: OutboundMessage, outcome?: SendOutcome): void {
      settle({ id, runId, outcome });
      if (deps.peers.list().length > 0)
        void cluster.publish("message-attempted", { id, runId, outcome });
    },
    async wait(this: void, runId: string): Promise<void> {
      if (unattempted.has(runId)) await allAttempted.wait(runId);
    },
    onOutcome(this: void, listener: OutcomeListener): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
