import { z } from "zod";
import { type Config, normalizeSessionKey } from "../config/index.ts";
import { GatewayError } from "../errors.ts";
import type { Methods } from "../server/methods.ts";
import { type ControlDeps, cronStatus, runNow, wakeSession } from "./control.ts";
import { type JobRecord, OPERATOR, showJob } from "./job.ts";
import type { Jobs } from "./jobs.ts";
import {
  countJobs,
  jobNotFound,
  jobsInBatches,
  oldestFirst,
  readHistory,
  readJobs,
  readJob,
  requireJob,
} from "./rows.ts";
import { parseSpec, patchSpec } from "./spec.ts";

const naming = () => z.strictObject({ id: z.string().optional(), jobId: z.string().optional() });
const paging = () => ({ limit: z.int().positive().optional(), offset: z.int().min(0).default(0) });

export function idOf({ id, jobId }: { id?: string; jobId?: string }): string {
  const given = id ?? jobId;
  if (given === undefined) throw new GatewayError("INPUT_INVALID", "id: missing; name the job");
  return given;
}

interface Paging {
  limit?: number;
  offset: number;
}

function factsOf(total: number, { limit = total, offset }: Paging) {
  const hasMore = offset + limit < total;
  return { total, offset, limit, hasMore, nextOffset: hasMore ? offset + limit : null };
}

function pageOf<T>(all: T[], paging: Paging) {
  const facts = factsOf(all.length, paging);
  return { items: all.slice(facts.offset, facts.offset + facts.limit), facts };
}

export function addCronMethods(
  deps: ControlDeps & { config: Config; methods: Methods; jobs: Jobs },
): void {
  const { config, methods, jobs, store } = deps;
  const scope = "operator.admin";

  methods.add("cron.list", {
    scope: "operator.read",
    params: () =>
      z.strictObject({
        ...paging(),
        query: z.string().default(""),
        agentId: z.string().optional(),
        includeDisabled: z.boolean().optional(),
      }),
    async handle(params) {
      const query = params.query.trim().toLowerCase();
      // The Control UI asks this at every change, so it reads its page alone.
      if (params.includeDisabled && !query && params.agentId === undefined) {
        const facts = factsOf(await countJobs(store.db), params);
        const page = oldestFirst(store.db).limit(facts.limit).offset(facts.offset);
        return { jobs: (await readJobs(page)).map(showJob), ...facts };
      }
      const isWanted = ({ id, spec }: JobRecord): boolean =>
        (params.includeDisabled || spec.enabled) &&
        spec.agentId === (params.agentId ?? spec.agentId) &&
        [id, spec.name, spec.description].join("\n").toLowerCase().includes(query);
      const { offset, limit = Infinity } = params;
      const page = [];
      let total = 0;
      for await (const batch of jobsInBatches(store.db)) {
        for (const job of batch.filter(isWanted))
          if (total++ >= offset && page.length < limit) page.push(showJob(job));
      }
      return { jobs: page, ...factsOf(total, params) };
    },
  });
  methods.add("cron.status", {
    scope,
    params: () => z.strictObject({}),
    handle: () => cronStatus(deps),
  });
  methods.add("cron.get", {
    scope,
    params: naming,
    handle: async (params) => showJob(await requireJob(store.db, idOf(params))),
  });
  methods.add("cron.add", {
    scope,
    params: () => z.unknown(),
    handle: async (params) => showJob(await jobs.add(parseSpec(params), OPERATOR)),
  });
  methods.add("cron.update", {
    scope,
    params: () => naming().extend({ patch: z.record(z.string(), z.unknown()) }),
    handle: async (params) =>
      showJob(await jobs.update(idOf(params), ({ spec }) => patchSpec(spec, params.patch))),
  });
  methods.add("cron.remove", {
    scope,
    params: naming,
    async handle(params) {
      if (!(await jobs.remove(idOf(params)))) throw jobNotFound(idOf(params));
      return { ok: true, removed: true };
    },
  });
  methods.add("cron.run", {
    scope,
    params: () =>
      naming().extend({ mode: z.enum(["due", "force", "if-enabled"]).default("force") }),
    handle: (params) => runNow(deps, idOf(params), params.mode),
  });
  methods.add("cron.runs", {
    scope,
    params: () => naming().extend(paging()),
    async handle(params) {
      // In this order, since a one-time job goes in the commit that records its run.
      const job = await readJob(store.db, idOf(params));
      const history = await readHistory(store.db, idOf(params));
      if (!job && history.length === 0) throw jobNotFound(idOf(params));
      const { items, facts } = pageOf(history, params);
      return { entries: items, ...facts };
    },
  });
  methods.add("wake", {
    scope,
    params: () =>
      z.strictObject({
        text: z.string(),
        mode: z.enum(["now", "next-heartbeat"]).default("now"),
        sessionKey: z.string().default("main"),
        agentId: z.string().optional(),
      }),
    handle: (params) =>
      wakeSession(deps, normalizeSessionKey(config, params.sessionKey, params.agentId), params),
  });
}
