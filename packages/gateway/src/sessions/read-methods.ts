import { z } from "zod";
import type { Clock } from "../clock.ts";
import { type Config, normalizeSessionKey } from "../config/index.ts";
import { GatewayError } from "../errors.ts";
import type { ModelCatalog, ModelRef } from "../models/model.ts";
import type { Runs } from "../runs/runs.ts";
import { hasScope, type Methods } from "../server/methods.ts";
import type { Store } from "../store/store.ts";
import type { ProjectExtensions } from "./boundary.ts";
import { listArchived, readHistory } from "./history.ts";
import { pageOfSessions } from "./list.ts";
import { entryOf, readSession, type Session } from "./rows.ts";

const DEFAULT_PAGE = 200;
const LARGEST_PAGE = 1000;

export interface ReadDeps {
  config: Config;
  store: Store;
  runs: Runs;
  models: ModelCatalog;
  methods: Methods;
  clock: Clock;
  pluginState: { project: ProjectExtensions };
}

const pageShape = () => ({
  limit: z
    .int()
    .positive()
    .default(DEFAULT_PAGE)
    .transform((limit) => Math.min(limit, LARGEST_PAGE)),
  offset: z.int().nonnegative().default(0),
});

function pageEnd({ limit, offset }: { limit: number; offset: number }, total: number) {
  const hasMore = offset + limit < total;
  return { hasMore, nextOffset: hasMore ? offset + limit : null };
}

/** The model that a session's next turn begins with, unless a plugin chooses another. */
export function nextModelOf(
  { config, models }: Pick<ReadDeps, "config" | "models">,
  { agentId, modelOverride }: Pick<Session, "agentId" | "modelOverride">,
): { modelProvider?: string; model?: string } {
  const ref: ModelRef | undefined =
    modelOverride ?? config.agents.get(agentId)?.models[0] ?? models.defaultRef;
  return { modelProvider: ref?.provider, model: ref?.model };
}

function kindOf(key: string): "global" | "group" | "direct" {
  if (key === "global") return key;
  return /^agent:[^:]+:[^:]+:(group|channel):/.test(key) ? "group" : "direct";
}

async function rowsOf(deps: ReadDeps, sessions: Session[]) {
  const extensions = await deps.pluginState.project(sessions);
  const inTurn = await deps.runs.inTurn(sessions.map(({ key }) => key));
  return sessions.map((session) => {
    const { key, label, lastStatus, inputTokens, outputTokens } = session;
    const hasActiveRun = inTurn.has(key);
    const ended = { ok: "done", aborted: "killed", error: "failed", blocked: "failed" };
    return {
      ...entryOf(session),
      ...(session.model ? undefined : nextModelOf(deps, session)),
      kind: kindOf(key),
      displayName: label ?? key,
      status: hasActiveRun ? "running" : lastStatus && ended[lastStatus],
      totalTokens: inputTokens + outputTokens,
      abortedLastRun: lastStatus === "aborted",
      hasActiveRun,
      pluginExtensions: extensions.get(key) ?? [],
    };
  });
}

export type SessionRow = Awaited<ReturnType<typeof rowsOf>>[number];

export function addReadMethods(deps: ReadDeps): void {
  const { config, store, methods, clock } = deps;
  const rowOf = async (session?: Session) => session && (await rowsOf(deps, [session]))[0];

  async function archived(key: string, id: string) {
    const found = (await listArchived(store.db, key)).find(({ sessionId }) => sessionId === id);
    if (found) return found;
    const message = `Session "${key}" has no transcript "${id}"; sessions.describe lists them.`;
    throw new GatewayError("NOT_FOUND", message);
  }

  methods.add("sessions.list", {
    scope: "operator.read",
    params: () =>
      z.strictObject({
        ...pageShape(),
        agentId: z.string().toLowerCase().optional(),
        search: z.string().trim().max(512).optional(),
        label: z.string().optional(),
        activeMinutes: z.number().positive().optional(),
      }),
    async handle({ activeMinutes, ...query }) {
      const ts = clock.now();
      const updatedSince = activeMinutes && Math.floor(ts - activeMinutes * 60_000);
      const page = await pageOfSessions(store.db, { ...query, updatedSince });
      const sessions = await rowsOf(deps, page.sessions);
      const [count, totalCount] = [sessions.length, page.total];
      const defaults = nextModelOf(deps, { agentId: config.defaultAgent.id });
      return { ts, count, totalCount, ...pageEnd(query, totalCount), defaults, sessions };
    },
  });

  methods.add("sessions.describe", {
    scope: "operator.read",
    params: () => z.strictObject({ key: z.string(), agentId: z.string().optional() }),
    async handle({ key, agentId }) {
      const { sessionKey } = normalizeSessionKey(config, key, agentId);
      return {
        session: (await rowOf(await readSession(store.db, sessionKey))) ?? null,
        archived: await listArchived(store.db, sessionKey),
      };
    },
  });

  methods.add("chat.history", {
    scope: "operator.read",
    params: () =>
      z.strictObject({
        ...pageShape(),
        sessionKey: z.string(),
        agentId: z.string().optional(),
        sessionId: z.string().optional(),
        maxChars: z.int().positive().optional(),
      }),
    async handle({ sessionKey: key, agentId, sessionId, ...page }, caller) {
      const { sessionKey } = normalizeSessionKey(config, key, agentId);
      const session = await readSession(store.db, sessionKey);
      const isCurrent = sessionId === undefined || sessionId === session?.sessionId;
      const transcript = isCurrent ? session : await archived(sessionKey, sessionId);
      const view = { ...page, unfiltered: hasScope(caller, "operator.admin") };
      const totalMessages = transcript?.messageCount ?? 0;
      return {
        sessionKey,
        sessionId: transcript?.sessionId,
        messages: transcript ? await readHistory(store.db, transcript.sessionId, view) : [],
        ...pageEnd(page, totalMessages),
        totalMessages,
        sessionInfo: await rowOf(session),
      };
    },
  });
}
