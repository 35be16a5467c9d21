import type { HookClock } from "../clock.ts";
import type { Fields } from "../copy.ts";
import type { Report } from "../diagnostics.ts";
import type { Handler, Roll, Stage } from "../handler.ts";
import type { HookRunOptions } from "../run-options.ts";
import type { HookSkipReason, HookTrace, HookTraceOutcome, HookTraceValues } from "../trace.ts";
import type { Call, Caller } from "./call.ts";
import { copyContext } from "./context.ts";
import type { Deadlines, Waiting } from "./deadlines.ts";
import { threw, timedOut } from "./failures.ts";

/** What all dispatches of one runner share. */
export interface Services {
  readonly clock: HookClock;
  readonly deadlines: Deadlines;
  readonly report: Report;
  readonly onTrace: ((trace: HookTrace) => void) | undefined;
  readonly traceValues: boolean;
}

/** What the host emitted. */
export interface Emission {
  readonly event: Fields;
  readonly ctx: Fields;
  readonly options: HookRunOptions;
}

const idOf = (value: unknown) => (typeof value === "string" ? value : undefined);

/** What every kind of hook does around its calls: filters, budgets, cancellation and traces. */
export abstract class Dispatch implements Caller, Waiting {
  readonly options: HookRunOptions;
  readonly context: Fields;
  slot = 0;
  protected readonly services: Services;
  protected readonly event: Fields;
  /** The latest reading of the clock. One reading ends a call and starts the next. */
  protected time: number;

  constructor(services: Services, { event, ctx, options }: Emission) {
    this.options = options;
    this.services = services;
    this.event = event;
    this.context = copyContext(ctx);
    this.time = services.clock.now();
  }

  /** Goes on after an awaited call has ended. */
  abstract resume(call: Call): void;

  /** The run was cancelled. A dispatch is its own listener. */
  abstract handleEvent(): void;

  abstract expire(now: number): number;

  /** The handlers whose filters let this event through. */
  protected admitted({ handlers, hasFilters }: Roll): readonly Handler[] {
    if (!hasFilters) return handlers;
    return handlers.filter((handler) => {
      if (!handler.filter || handler.filter.admits(this.event, this.context)) return true;
      this.traceSkip(handler, undefined, handler.filter.option);
      return false;
    });
  }

  protected readClock(): void {
    this.time = this.services.clock.now();
  }

  /** No timer can interrupt a handler that holds the event loop, but it is late all the same. */
  protected checkTime(call: Call): void {
    this.readClock();
    if (this.time > call.deadline) call.timeOut();
  }

  /** Puts the dispatch under the shared timer and the run's cancellation. */
  protected watch(): void {
    this.options.signal?.addEventListener("abort", this);
    this.services.deadlines.add(this);
  }

  protected unwatch(): void {
    this.options.signal?.removeEventListener("abort", this);
    this.services.deadlines.delete(this);
  }

  /** Reports a call that threw or timed out. */
  protected reportFailure(call: Call): "threw" | "timed-out" {
    const failure = call.state === "threw" ? "threw" : "timed-out";
    this.services.report(call.handler, failure === "threw" ? threw(call) : timedOut(call));
    return failure;
  }

  protected trace(call: Call, outcome: HookTraceOutcome, values?: HookTraceValues): void {
    const { onTrace } = this.services;
    if (!onTrace) return;
    const record = this.record(call.handler, call.stage, call.startedAt, outcome);
    if (values) record.values = values;
    const { tally } = call.handler;
    tally.calls++;
    tally.totalMs += record.durationMs;
    tally.maxMs = Math.max(tally.maxMs, record.durationMs);
    if (outcome === "threw" || outcome === "timed-out" || outcome === "malformed") tally.errors++;
    onTrace(record);
  }

  protected traceSkip(handler: Handler, stage: Stage, skippedBecause: HookSkipReason): void {
    this.services.onTrace?.(this.record(handler, stage, this.time, "skipped", skippedBecause));
  }

  private record(
    { pluginId, hook, trustedPolicyId, registrationId }: Handler,
    stage: Stage,
    startedAt: number,
    outcome: HookTraceOutcome,
    skippedBecause?: HookSkipReason,
  ): HookTrace {
    const { event } = this;
    const ctx = this.context;
    return {
      pluginId,
      hook,
      trustedPolicyId,
      registrationId,
      stage,
      runId: idOf(ctx.runId ?? event.runId),
      sessionKey: idOf(ctx.sessionKey ?? event.sessionKey),
      toolCallId: idOf(ctx.toolCallId ?? event.toolCallId),
      startedAt,
      durationMs: this.time - startedAt,
      outcome,
      skippedBecause,
    };
  }
}
