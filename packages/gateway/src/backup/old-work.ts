import { UNDER_WAY } from "../outbound/outbox-rows.ts";
import type { Transaction } from "../store/store.ts";

const CANCELLED =
  "The run was under way when a backup was made, and the restore did not resume it.";
const IN_DOUBT = "It was unsent when a backup was made, and may have been sent before the restore.";
/** The jobs that carry the runs, messages and events counted below, or only tidy up. */
const ACCOUNTED_FOR = [
  "control",
  "intake",
  "turn",
  "send",
  "event",
  "discard-session",
  "subagent-cleanup",
];

/** What was unfinished when the backup was made. The gateway may have finished it afterwards. */
export interface OldWork {
  runs: number;
  messages: number;
  events: number;
  /** Notices, reports and wake-ups in the queue. */
  followUps: number;
  dueCronJobs: number;
}

/** Counts the unfinished work. Without `resume`, no run is taken up and no message is resent. */
export async function settleOldWork(
  { db }: Transaction,
  { resume, now }: { resume: boolean; now: number },
): Promise<OldWork> {
  const count = async (query: { execute(): Promise<unknown[]> }) => (await query.execute()).length;
  const jobs = db.selectFrom("cron_jobs").select("id").where("phase", "=", "timed");
  const work = {
    runs: await count(db.selectFrom("inbox").select("run_id").where("stage", "is not", null)),
    messages: await count(db.selectFrom("outbox").select("id").where("state", "in", UNDER_WAY)),
    events: await count(db.selectFrom("events").select("id").where("state", "!=", "set-aside")),
    followUps: await count(
      db.selectFrom("jobs").select("id").where("kind", "not in", ACCOUNTED_FOR),
    ),
    dueCronJobs: await count(jobs.where("next_run_at", "<=", now)),
  };
  if (resume) return work;
  const runs = db.updateTable("inbox").where("stage", "is not", null);
  await runs.set({ cancelled: CANCELLED }).execute();
  const messages = db.updateTable("outbox").where("state", "in", UNDER_WAY);
  await messages.set({ state: "unknown", error: IN_DOUBT }).execute();
  return work;
}
