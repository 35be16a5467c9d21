import { addAbortListener } from "node:events";
import type { PluginSessionWorkflowApi } from "@openclaw/plugin-sdk";
import type { TurnSource } from "../agent/turn-sources.ts";
import type { Clock } from "../clock.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Config } from "../config/index.ts";
import { GatewayError, messageOf } from "../errors.ts";
import { deepFreeze } from "../freeze.ts";
import type { Log } from "../log.ts";
import type { PluginScope } from "../plugins/scope.ts";
import type { RunIdentity } from "../runs/identity.ts";
import type { RunOutcome } from "../runs/run.ts";
import { prepared } from "../store/prepared.ts";
import { type Database, fromJson, type Transaction } from "../store/store.ts";
import { deleteExpired, insertInjection, readInjection } from "./enqueue-injection.ts";
import type { StateStorage } from "./storage.ts";

/** Text that this many unanswered turns have carried may be the reason for them. */
const MAX_ATTEMPTS = 3;

/** Text that plugins queue for a session's next turn. */
export interface Injections {
  enqueuerFor(plugin: PluginScope): PluginSessionWorkflowApi["enqueueNextTurnInjection"];
  source: TurnSource;
  /** Finds out whether an earlier process left any. */
  recover(): Promise<void>;
}

const firstOfAll = (db: Database) => db.selectFrom("injections").select("id").limit(1);
const firstOfSession = prepared((db, { key }: { key: string }) =>
  firstOfAll(db).where("session_key", "=", key),
);

async function holdsAny(db: Database, key?: string): Promise<boolean> {
  const rows =
    key === undefined ? await firstOfAll(db).execute() : (await firstOfSession(db, { key })).rows;
  return rows.length > 0;
}

/** Puts back what a run was carrying. A turn that was merely stopped does not count against it. */
function release(db: Database, run: RunIdentity, { counts }: { counts: boolean }) {
  return db
    .updateTable("injections")
    .set((column) => ({ taken_by: null, attempts: column("attempts", "-", counts ? 0 : 1) }))
    .where((row) => row.and({ session_key: run.sessionKey, taken_by: run.runId }))
    .execute();
}

export function createInjections(deps: {
  config: Config;
  cluster: Pick<Cluster, "shared">;
  storage: StateStorage;
  clock: Clock;
  log: Log;
  stopping: AbortSignal;
}): Injections {
  const { config, storage, clock, log, stopping } = deps;
  /** The loaded plugins that may inject. What any other queued earlier stays where it is. */
  const plugins = new Set<PluginScope>();
  /**
   * False only while the table is known to be empty, so that turns need not look. That is never
   * known of a table that other gateways write.
   */
  let mayHoldAny = deps.cluster.shared;
  let enqueuing = 0;

  async function noteWhetherEmpty(tx: Transaction): Promise<void> {
    if (deps.cluster.shared) return;
    const found = await holdsAny(tx.db);
    tx.afterCommit(() => void (mayHoldAny = found));
  }

  async function setAsideSpent(tx: Transaction, sessionKey: string): Promise<void> {
    const spent = await tx.db
      .deleteFrom("injections")
      .where("session_key", "=", sessionKey)
      .where("attempts", ">=", MAX_ATTEMPTS)
      .returning(["plugin_id", "id"])
      .execute();
    for (const { plugin_id, id } of spent) {
      const plugin = [...plugins].findLast((plugin) => plugin.id === plugin_id);
      tx.afterCommit(() =>
        plugin?.report({
          code: "INJECTION_SET_ASIDE",
          message: `injection "${id}" for session ${sessionKey} will not be sent again: the ${MAX_ATTEMPTS} turns that carried it were blocked, failed or crashed`,
          fix: "Check whether its text is the cause, and queue it again if it is still needed.",
        }),
      );
    }
  }

  async function take(tx: Transaction, { sessionKey, runId }: RunIdentity, pluginIds: string[]) {
    await setAsideSpent(tx, sessionKey);
    await deleteExpired(tx.db, sessionKey, clock.now());
    const rows = await tx.db
      .updateTable("injections")
      .set((column) => ({ taken_by: runId, attempts: column("attempts", "+", 1) }))
      .where("session_key", "=", sessionKey)
      .where("plugin_id", "in", pluginIds)
      .returning(["seq", "record"])
      .execute();
    if (rows.length === 0) await noteWhetherEmpty(tx);
    return rows.sort((a, b) => a.seq - b.seq).map(({ record }) => deepFreeze(fromJson(record)));
  }

  async function settle(tx: Transaction, run: RunIdentity, { status }: RunOutcome): Promise<void> {
    if (status === "ok") {
      await tx.db
        .deleteFrom("injections")
        .where((row) => row.and({ session_key: run.sessionKey, taken_by: run.runId }))
        .execute();
    } else {
      await release(tx.db, run, { counts: status !== "aborted" });
      await setAsideSpent(tx, run.sessionKey);
    }
    await noteWhetherEmpty(tx);
  }

  const source: TurnSource = async ({ input: { run }, signal }) => {
    if (!mayHoldAny && enqueuing === 0) return undefined;
    const pluginIds = [...plugins].filter((plugin) => plugin.serves(run.runId)).map(({ id }) => id);
    if (pluginIds.length === 0 || !(await holdsAny(await storage.settled(), run.sessionKey)))
      return undefined;
    const injections = await storage.write((tx) => take(tx, run, pluginIds));
    // A turn that a shutdown cuts short is never settled, and that is no crash.
    addAbortListener(signal, () => {
      if (!stopping.aborted) return;
      storage
        .write(({ db }) => release(db, run, { counts: false }))
        .catch((error: unknown) => log.warn(`Injections were not put back: ${messageOf(error)}`));
    });
    return { injections, settle: (tx, outcome) => settle(tx, run, outcome) };
  };

  async function enqueue(plugin: PluginScope, given: unknown) {
    const injection = readInjection(config, plugin, given, clock.now());
    enqueuing++;
    const inserted = storage.write((tx) => {
      tx.afterCommit(() => void (mayHoldAny = true));
      return insertInjection(tx.db, injection);
    });
    return inserted.finally(() => enqueuing--);
  }

  return {
    source,
    async recover() {
      if (await holdsAny(await storage.settled())) mayHoldAny = true;
    },
    enqueuerFor(plugin) {
      if (plugin.mayInject) plugins.add(plugin);
      plugin.onDrained(() => void plugins.delete(plugin));
      return async (injection) => {
        const refused = { enqueued: false, id: "", sessionKey: injection?.sessionKey ?? "" };
        if (!plugin.mayInject) {
          plugin.report({
            code: "HOOK_PERMISSION_DENIED",
            message: "its next-turn injections are refused, since allowPromptInjection is false",
            fix: `If you trust the plugin, set plugins.entries.${plugin.id}.hooks.allowPromptInjection to true.`,
            degrades: true,
          });
          return refused;
        }
        return enqueue(plugin, injection).catch((error: unknown) => {
          if (!(error instanceof GatewayError)) throw error;
          plugin.report({
            code: "INJECTION_REFUSED",
            message: `an injection was not queued: ${error.message}`,
            fix: "Correct the call of enqueueNextTurnInjection, and check `enqueued` in its result.",
          });
          return refused;
        });
      };
    },
  };
}
