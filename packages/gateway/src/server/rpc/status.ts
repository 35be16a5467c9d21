import { z } from "zod";
import type { Channels } from "../../channels/channels.ts";
import type { Clock } from "../../clock.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { differencesFrom } from "../../cluster/differences.ts";
import type { Peers } from "../../cluster/peers.ts";
import type { Config } from "../../config/index.ts";
import type { Cron } from "../../cron/index.ts";
import { HOST_API_VERSION, type Plugins } from "../../plugins/index.ts";
import { listSessions } from "../../sessions/list.ts";
import type { Store } from "../../store/store.ts";
import { hasScope, type Methods } from "../methods.ts";
import { redactConfig } from "./redact.ts";

const RECENT_SESSIONS = 5;
const scope = "operator.read";
const noParams = () => z.strictObject({});
const probeParams = () => z.strictObject({ probe: z.boolean().optional() });

/** The methods that report on the gateway, and change nothing. */
export function addStatusMethods(deps: {
  config: Config;
  store: Store;
  cluster: Cluster;
  peers: Peers;
  methods: Methods;
  channels: Channels;
  plugins: Pick<Plugins, "list">;
  cron: Pick<Cron, "heartbeats">;
  clock: Clock;
  startedAt: number;
}): void {
  const { config, store, methods, channels, plugins, clock } = deps;
  const defaultAgentId = config.defaultAgent.id;

  async function sessionSummary() {
    const byAgent = await store.db
      .selectFrom("sessions")
      .select(({ fn }) => ["agent_id as agentId", fn.countAll<number>().as("count")])
      .groupBy("agent_id")
      .execute();
    const latest = await listSessions(store.db, { limit: RECENT_SESSIONS });
    const recent = latest.map(({ key, agentId, updatedAt }) => ({ key, agentId, updatedAt }));
    return { count: byAgent.reduce((sum, { count }) => sum + count, 0), recent, byAgent };
  }

  function channelSummary() {
    const channelAccounts = channels.statuses();
    const channelOrder = Object.keys(channelAccounts);
    const each = <T>(describe: (id: string) => T) =>
      Object.fromEntries(channelOrder.map((id) => [id, describe(id)]));
    return {
      channelOrder,
      channelAccounts,
      channelLabels: each((id) => channels.get(id)?.plugin.meta?.label ?? id),
      channels: each((id) => {
        const accounts = channelAccounts[id] ?? [];
        return {
          configured: accounts.length > 0,
          running: accounts.some(({ running }) => running),
        };
      }),
    };
  }

  function clusterSummary() {
    const [self, others] = [deps.peers.self(), deps.peers.list()];
    const gateways = [self, ...others].map(({ id, facts: { host, pid } }) => ({ id, host, pid }));
    return { id: self.id, gateways, differences: differencesFrom(self, others) };
  }

  const agents = () =>
    [...config.agents.values()].map(({ id, models: [model] }) => ({
      id,
      agentId: id,
      isDefault: id === defaultAgentId,
      model: model && { primary: `${model.provider}/${model.model}` },
    }));

  methods.add("health", {
    params: probeParams,
    async handle(_params, caller) {
      const ts = clock.now();
      const { channelAccounts: _, ...summary } = channelSummary();
      const { count, recent } = await sessionSummary();
      const mayRead = hasScope(caller, scope);
      const all = plugins.list();
      const loaded = all
        .filter(({ status }) => status === "loaded" || status === "degraded")
        .map(({ id }) => id);
      const errors = all
        .filter(({ status }) => status === "failed")
        .map(({ id, reason }) => ({ id, error: mayRead ? reason : undefined }));
      return {
        ok: true,
        ts,
        durationMs: clock.now() - ts,
        plugins: { loaded, errors },
        ...summary,
        cluster: deps.cluster.shared && mayRead ? clusterSummary() : undefined,
        heartbeatSeconds: (deps.cron.heartbeats()[0]?.everyMs ?? 0) / 1000,
        defaultAgentId,
        agents: agents(),
        sessions: { count, recent: mayRead ? recent : [] },
      };
    },
  });

  methods.add("status", {
    scope,
    params: noParams,
    async handle() {
      const [model] = config.defaultAgent.models;
      const {
        rss: rssBytes,
        heapUsed: heapUsedBytes,
        heapTotal: heapTotalBytes,
      } = process.memoryUsage();
      return {
        runtimeVersion: HOST_API_VERSION,
        pid: process.pid,
        uptimeMs: clock.now() - deps.startedAt,
        heartbeat: { defaultAgentId, agents: deps.cron.heartbeats() },
        channelSummary: Object.entries(channelSummary().channels).map(
          ([id, { running }]) => `${id}: ${running ? "running" : "not running"}`,
        ),
        sessions: {
          ...(await sessionSummary()),
          defaults: { modelProvider: model?.provider, model: model?.model },
        },
        processMemory: { rssBytes, heapUsedBytes, heapTotalBytes },
      };
    },
  });

  methods.add("channels.status", {
    scope,
    params: probeParams,
    handle: () => ({ ts: clock.now(), ...channelSummary() }),
  });
  methods.add("plugins.list", {
    scope,
    params: noParams,
    handle: () => ({ plugins: plugins.list() }),
  });
  methods.add("agents.list", {
    scope,
    params: noParams,
    handle: () => ({
      defaultId: defaultAgentId,
      mainKey: config.session.mainKey,
      agents: agents(),
    }),
  });
  methods.add("config.get", {
    scope,
    params: noParams,
    handle: () => ({
      path: config.configPath,
      valid: true,
      config: redactConfig(config.raw, config.env),
    }),
  });
}
