import { setImmediate } from "node:timers/promises";
import { GatewayError } from "../errors.ts";
import { type Database, fromJson, type Tables, toJson } from "../store/store.ts";
import type { JobRecord, OpenRun, RunEntry, RunRecord } from "./job.ts";

const RUNS_KEPT = 100;
const PARSED_AT_ONCE = 500;

export const selectJobs = (db: Database) => db.selectFrom("cron_jobs").select("record");

export const oldestFirst = (db: Database) => selectJobs(db).orderBy("created_at").orderBy("id");

export async function readJobs(query: ReturnType<typeof selectJobs>): Promise<JobRecord[]> {
  return (await query.execute()).map(({ record }) => fromJson(record));
}

/** Every job, oldest first. Other work goes on between the batches. */
export async function* jobsInBatches(db: Database): AsyncGenerator<JobRecord[]> {
  const rows = await oldestFirst(db).execute();
  for (let at = 0; at < rows.length; at += PARSED_AT_ONCE) {
    if (at > 0) await setImmediate();
    yield rows.slice(at, at + PARSED_AT_ONCE).map(({ record }) => fromJson(record));
  }
}

export async function readJob(db: Database, id: string): Promise<JobRecord | undefined> {
  return (await readJobs(selectJobs(db).where("id", "=", id)))[0];
}

export function jobNotFound(id: string): GatewayError {
  const message = `There is no job "${id}". List the jobs to find its id.`;
  return new GatewayError("NOT_FOUND", message, { details: { code: "CRON_JOB_NOT_FOUND" } });
}

export async function requireJob(db: Database, id: string): Promise<JobRecord> {
  const job = await readJob(db, id);
  if (!job) throw jobNotFound(id);
  return job;
}

function phaseOf({ spec, state }: JobRecord): Tables["cron_jobs"]["phase"] {
  if (spec.enabled && spec.schedule.kind === "on-exit" && state.nextRunAtMs === undefined)
    return "watched";
  if (state.runningAtMs !== undefined) return "running";
  return state.nextRunAtMs === undefined ? "off" : "timed";
}

/** Throws, which undoes the transaction, if the job was written since it was read. */
export async function saveJob(db: Database, job: JobRecord, now: number): Promise<JobRecord> {
  const saved = { ...job, version: job.version + 1 };
  const columns = {
    record: toJson(saved),
    version: saved.version,
    declaration_key: job.spec.declarationKey ?? null,
    phase: phaseOf(job),
    next_run_at: job.state.nextRunAtMs ?? null,
    written_at: now,
  };
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("cron_jobs")
    .values({ id: job.id, created_at: job.createdAtMs, ...columns })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet(columns).where("cron_jobs.version", "=", job.version),
    )
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows === 1n) return saved;
  throw new GatewayError("INPUT_INVALID", `Job ${job.id} was changed meanwhile. Try again.`);
}

export async function countJobs(db: Database, phase?: "running"): Promise<number> {
  const all = db.selectFrom("cron_jobs").select(({ fn }) => fn.countAll().as("count"));
  const row = await (phase ? all.where("phase", "=", phase) : all).executeTakeFirstOrThrow();
  return Number(row.count);
}

export const timedJobs = (db: Database) =>
  selectJobs(db).where("phase", "=", "timed").orderBy("next_run_at");

export async function nextWake(db: Database): Promise<number | undefined> {
  return (await readJobs(timedJobs(db).limit(1)))[0]?.state.nextRunAtMs;
}

export async function saveRun(db: Database, open: OpenRun): Promise<void> {
  const record = toJson<RunRecord>(open);
  await db
    .insertInto("cron_runs")
    .values({ run_id: open.run.runId, job_id: open.job.id, started_at: open.startedAtMs, record })
    .onConflict((conflict) => conflict.column("run_id").doUpdateSet({ record }))
    .execute();
}

/** Gives nothing once the run has finished. */
export async function readOpenRun(db: Database, runId: string): Promise<OpenRun | undefined> {
  const row = await db
    .selectFrom("cron_runs")
    .select("record")
    .where("run_id", "=", runId)
    .executeTakeFirst();
  const record = row && fromJson(row.record);
  return record && "run" in record ? record : undefined;
}

/** Turns a run into an entry of its job's history, and drops the oldest. */
export async function closeRun(db: Database, runId: string, entry: RunEntry): Promise<void> {
  await db
    .updateTable("cron_runs")
    .set({ record: toJson<RunRecord>({ entry }) })
    .where("run_id", "=", runId)
    .execute();
  const oldestKept = db
    .selectFrom("cron_runs")
    .select("started_at")
    .where("job_id", "=", entry.jobId)
    .orderBy("started_at", "desc")
    .limit(1)
    .offset(RUNS_KEPT - 1);
  await db
    .deleteFrom("cron_runs")
    .where("job_id", "=", entry.jobId)
    .where("started_at", "<", oldestKept)
    .execute();
}

/** Newest first. The history outlives its job, so that a one-shot's result can still be read. */
export async function readHistory(db: Database, jobId: string): Promise<RunEntry[]> {
  const rows = await db
    .selectFrom("cron_runs")
    .select("record")
    .where("job_id", "=", jobId)
    .orderBy("started_at", "desc")
    .execute();
  return rows
    .map(({ record }) => fromJson(record))
    .flatMap((run) => ("entry" in run ? run.entry : []));
}
