import { prepared, preparedChange } from "../store/prepared.ts";
import { type Database, fromJson, type Tables, toJson } from "../store/store.ts";
import type { PendingRun, RunInput, RunProgress, RunResult, Stage } from "./run.ts";
import { packInput, unpackInput } from "./stored-input.ts";

export interface WaitingInput {
  input: RunInput;
  progress: RunProgress;
  recoveries: number;
  cancelled: string | null;
}

type Columns<Names extends keyof Tables["inbox"]> = Pick<Tables["inbox"], "run_id" | Names>;

const insertRow = prepared(
  (db, row: Columns<"session_key" | "dedupe_key" | "stage" | "input" | "created_at">) =>
    db
      .insertInto("inbox")
      .values(row)
      .onConflict((conflict) => conflict.doNothing()),
);

/** Gives `false`, and stores nothing, if the run's id or the `dedupeKey` is already there. */
export async function insertInput(
  db: Database,
  entry: { stage: Stage; input: RunInput; dedupeKey?: string; now: number },
): Promise<boolean> {
  const { numAffectedRows } = await insertRow(db, {
    run_id: entry.input.run.runId,
    session_key: entry.input.run.sessionKey,
    dedupe_key: entry.dedupeKey ?? null,
    stage: entry.stage,
    input: packInput(entry.input),
    created_at: entry.now,
  });
  return numAffectedRows === 1n;
}

const selectInput = prepared((db, { run_id, stage }: Columns<"stage">) =>
  db
    .selectFrom("inbox")
    .select(["input", "progress", "recoveries", "cancelled"])
    .where("run_id", "=", run_id)
    .where("stage", "=", stage),
);

/** Gives nothing once the run has left `stage`. */
export async function readInput(
  db: Database,
  runId: string,
  stage: Stage,
): Promise<WaitingInput | undefined> {
  const [row] = (await selectInput(db, { run_id: runId, stage })).rows;
  if (!row?.input) return undefined;
  return {
    input: unpackInput(row.input),
    progress: row.progress ? fromJson(row.progress) : { startedCalls: [] },
    recoveries: row.recoveries,
    cancelled: row.cancelled,
  };
}

const selectResult = prepared((db, { run_id }: Columns<never>) =>
  db.selectFrom("inbox").select("result").where("run_id", "=", run_id),
);

export async function readResult(db: Database, runId: string): Promise<RunResult | undefined> {
  const [row] = (await selectResult(db, { run_id: runId })).rows;
  return row?.result ? fromJson(row.result) : undefined;
}

const unended = (db: Database, sessionKey: string) =>
  db.selectFrom("inbox").where("session_key", "=", sessionKey).where("stage", "is not", null);

/** Oldest first. */
export async function readPending(db: Database, sessionKey: string) {
  const query = unended(db, sessionKey).select(["input", "stage", "cancelled"]);
  return (await query.orderBy("created_at").execute()).flatMap(({ input, stage, cancelled }) =>
    input && stage ? [{ run: fromJson(input).run, stage, cancelled }] : [],
  );
}

export async function readStages(db: Database, sessionKey: string): Promise<Stage[]> {
  return (await unended(db, sessionKey).select("stage").execute()).flatMap(
    (row) => row.stage ?? [],
  );
}

export async function sessionsInTurn(db: Database, keys: string[]): Promise<Set<string | null>> {
  if (keys.length === 0) return new Set();
  const query = db.selectFrom("inbox").where("session_key", "in", keys).where("stage", "=", "turn");
  return new Set((await query.select("session_key").execute()).map((row) => row.session_key));
}

/** Those of these runs that have been stopped or have ended. PostgreSQL only. */
export async function readFates(db: Database, runIds: string[]) {
  if (runIds.length === 0) return [];
  return db
    .selectFrom("inbox")
    .select(["run_id", "cancelled", "result"])
    .where((row) => row("run_id", "=", row.fn.any(row.val(runIds))))
    .where((row) => row("cancelled", "is not", null).or("result", "is not", null))
    .execute();
}

/** Marks the runs that `pick` takes from those not yet stopped, and gives their ids. */
export async function cancelInputs(
  db: Database,
  sessionKey: string,
  pick: (runs: PendingRun[]) => string[],
  cancelled: string,
): Promise<string[]> {
  const runIds = pick((await readPending(db, sessionKey)).filter((run) => !run.cancelled));
  if (runIds.length > 0)
    await db.updateTable("inbox").set({ cancelled }).where("run_id", "in", runIds).execute();
  return runIds;
}

const updateRun = (db: Database, runId: string) =>
  db.updateTable("inbox").where("run_id", "=", runId);

const updateInput = preparedChange((db, { run_id, ...values }: Columns<"stage" | "input">) =>
  updateRun(db, run_id).set(values),
);
const updateProgress = preparedChange((db, { run_id, progress }: Columns<"progress">) =>
  updateRun(db, run_id).set({ progress }),
);
const updateResult = preparedChange((db, { run_id, ...values }: Columns<"result" | "ended_at">) =>
  updateRun(db, run_id).set({ stage: null, input: null, progress: null, ...values }),
);

export function moveInput(db: Database, stage: Stage, input: RunInput): Promise<unknown> {
  return updateInput(db, { run_id: input.run.runId, stage, input: packInput(input) });
}

export function saveProgress(db: Database, runId: string, progress: RunProgress): Promise<unknown> {
  return updateProgress(db, { run_id: runId, progress: toJson(progress) });
}

export function saveRecoveries(db: Database, runId: string, recoveries: number): Promise<unknown> {
  return updateRun(db, runId).set({ recoveries }).execute();
}

/** Drops the input, and keeps the row so that a repeat of the message is still recognised. */
export function saveResult(db: Database, runId: string, result: RunResult): Promise<unknown> {
  return updateResult(db, { run_id: runId, result: toJson(result), ended_at: result.endedAt });
}
