import type { Clock } from "../clock.ts";
import type { Config } from "../config/index.ts";
import { messageOf } from "../errors.ts";
import type { GatewayEvents } from "../events.ts";
import type { Log } from "../log.ts";
import type { RunIdentity } from "../runs/identity.ts";
import type { RunResult } from "../runs/run.ts";
import type { Runs } from "../runs/runs.ts";
import type { Store } from "../store/store.ts";
import { addStep, type Gathered, pack } from "./pack.ts";
import { pruneTraces, saveTraces, type TraceRow } from "./rows.ts";
import type { Timeline } from "./timeline.ts";

/** Long enough for most runs to be written once, with their sends and late observers. */
const WRITE_DELAY_MS = 500;
const RUNS_PER_WRITE = 32;
const MOST_OPEN_RUNS = 1000;
const MOST_STEPS = 2000;
const MOST_VALUE_CHARS = 250_000;

interface OpenTrace extends Gathered, Partial<Pick<RunResult, "status" | "endedAt">> {
  runId: string;
  position: number;
  sessionKey?: string;
  trigger?: RunIdentity["trigger"];
  valueChars: number;
}

export interface Recorder {
  /** Writes the traces of runs that have ended, or with `all` every one. */
  save(all?: "all"): Promise<void>;
  /** What has not been written of the runs under way. */
  running(this: void): TraceRow[];
  forget(sessionKey: string): void;
}

export interface RecorderDeps {
  config: Config;
  store: Store;
  events: GatewayEvents;
  anywhere: GatewayEvents;
  timeline: Timeline;
  runs: Pick<Runs, "isLive">;
  clock: Clock;
  log: Log;
}

function rowOf(trace: OpenTrace): TraceRow {
  const { status = null } = trace;
  return {
    run_id: trace.runId,
    position: trace.position,
    session_key: trace.sessionKey ?? null,
    trigger: trace.trigger ?? null,
    status,
    started_at: trace.startedAt,
    ended_at: trace.endedAt ?? null,
    // Until a run has ended, a gate may yet block it, and its text must then be nowhere.
    steps: pack(trace, trace.valueChars === 0 || (status !== null && status !== "blocked")),
  };
}

/** Gathers each run's steps in memory, and writes them in batches that no turn waits for. */
export function createRecorder(deps: RecorderDeps): Recorder {
  const { config, store, events, timeline, runs, clock, log } = deps;
  const open = new Map<string, OpenTrace>();
  let lastPosition = 0;
  let unsaved = 0;
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();

  const nextPosition = (): number =>
    (lastPosition = Math.max(lastPosition + 1, Math.floor(clock.now()) * 1000));

  function write(traces: OpenTrace[], unhurried: boolean): Promise<void> {
    for (const { runId } of traces) open.delete(runId);
    const rows = traces.map(rowOf);
    return (writing = store
      .write(
        async ({ db }) => {
          await saveTraces(db, rows);
          await pruneTraces(db, config.traces, clock.now());
        },
        { unhurried },
      )
      .catch((error: unknown) => log.warn(`Could not store traces: ${messageOf(error)}`)));
  }

  function save({ all = false, unhurried = false }): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    unsaved = 0;
    const due = [...open.values()].filter(({ runId }) => all || !runs.isLive(runId));
    return due.length > 0 ? write(due, unhurried) : writing;
  }

  function saveSoon(): void {
    timer ??= setTimeout(() => void save({ unhurried: true }), WRITE_DELAY_MS).unref();
  }

  function traceOf(runId: string, sessionKey?: string, sinceMs = 0): OpenTrace {
    let trace = open.get(runId);
    if (!trace) {
      if (open.size >= MOST_OPEN_RUNS)
        void write(open.values().take(RUNS_PER_WRITE).toArray(), true);
      const since = Math.ceil(sinceMs);
      const start = { startedAt: Math.floor(clock.now()) - since, origin: timeline.now() - since };
      trace = { runId, ...start, position: nextPosition(), steps: [], dropped: 0, valueChars: 0 };
      open.set(runId, trace);
      saveSoon();
    }
    trace.sessionKey ??= sessionKey;
    return trace;
  }

  const note = ({ runId, sessionKey, trigger }: RunIdentity): OpenTrace =>
    Object.assign(traceOf(runId), { sessionKey, trigger });

  if (config.traces.enabled) {
    events.on("received", note).on("working", note);
    events.on("step", (step, runId, sessionKey) => {
      if (runId === undefined) return;
      const trace = traceOf(runId, sessionKey, step.durationMs);
      if (trace.steps.length >= MOST_STEPS) {
        trace.dropped++;
        return;
      }
      if (step.values) trace.valueChars += JSON.stringify(step.values).length;
      const kept = trace.valueChars > MOST_VALUE_CHARS ? { ...step, values: undefined } : step;
      addStep(trace, kept);
    });
    events.on("ended", (run, { status, endedAt }) => {
      Object.assign(note(run), { status, endedAt, position: nextPosition() });
      if (++unsaved < RUNS_PER_WRITE) saveSoon();
      else void save({ unhurried: true });
    });
    // Each gateway adds its own steps to the run's row.
    deps.anywhere.on("ended", ({ runId }) => open.has(runId) && saveSoon());
  }

  return {
    save: (all) => save({ all: all !== undefined }),
    running: () => [...open.values()].filter(({ runId }) => runs.isLive(runId)).map(rowOf),
    forget(sessionKey) {
      for (const trace of open.values())
        if (trace.sessionKey === sessionKey) open.delete(trace.runId);
    },
  };
}
