import { AsyncResource } from "node:async_hooks";
import type { Problem } from "../diagnostics.ts";
import { type Handler, type Roll, rollOf, type Stage } from "../handler.ts";
import type { Merge, MergeHost, MergeRule } from "../merges/merge.ts";
import type { ResultShape } from "../results.ts";
import type { HookFailure, HookSkipReason, HookTraceOutcome, HookTraceValues } from "../trace.ts";
import { Broadcast } from "./broadcast.ts";
import { Call } from "./call.ts";
import { Dispatch, type Emission, type Services } from "./dispatch.ts";
import { malformed } from "./failures.ts";
import { readResult } from "./read-result.ts";
import { eventStencil, type Stencil } from "./stencil.ts";

/** What these see and say may have to be erased, so no trace gets it. */
const SEALED_HOOKS = new Set<string>([
  "before_agent_run",
  "before_user_input",
  "before_tool_result",
]);

/**
 * Calls handlers one at a time, and folds their results with the hook's merge rule. It is a loop
 * that a call resumes, not an async function, which would need one more promise for each budget.
 */
export class Sequence extends Dispatch implements MergeHost {
  readonly #merge: Merge<unknown, unknown>;
  readonly #result: ResultShape;
  #resolve: ((outcome: unknown) => void) | undefined;
  #reject: ((reason: unknown) => void) | undefined;
  /** What the next handler sees. */
  #event: Stencil | undefined;
  #handlers: readonly Handler[] = [];
  #position = 0;
  #stage: Stage;
  /** The latest call that returned a promise. */
  #awaited: Call | undefined;
  /** The host's async context, for the handlers that follow a timeout. */
  #scope: AsyncResource | undefined;

  constructor(services: Services, emission: Emission, rule: MergeRule<object, unknown, unknown>) {
    super(services, emission);
    this.#result = rule.result;
    this.#merge = rule.start(emission.event, this);
  }

  /** Resolves to the outcome. It rejects only when the run is cancelled. */
  run(roll: Roll): Promise<unknown> {
    this.#handlers = this.admitted(roll);
    const done = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.advance();
    return done;
  }

  resume(call: Call): void {
    if (this.conclude(call)) this.advance();
  }

  expire(now: number): number {
    return this.#scope?.runInAsyncScope(() => this.#awaited?.expire(now)) ?? Infinity;
  }

  handleEvent(): void {
    // With no call running, the loop is on the stack and will notice by itself.
    const call = this.#awaited;
    if (call?.isRunning) this.endCancelled(call);
  }

  report(handler: Handler, problem: Problem): void {
    this.services.report(handler, problem);
  }

  callBack(handler: Handler, code: () => unknown): void {
    const emission = { event: this.event, ctx: this.context, options: {} };
    const callback = { ...handler, code, filter: undefined };
    void new Broadcast(this.services, emission).run(rollOf([callback]), "on-resolution");
  }

  /** Calls handlers until one has to be waited for, one ends the dispatch, or none is left. */
  private advance(): void {
    const { signal } = this.options;
    while (!signal?.aborted) {
      const handler = this.nextHandler();
      if (!handler) return this.finish(this.#merge.outcome());
      const call = new Call(this, handler, this.#stage, this.time);
      this.#event ??= eventStencil(this.event);
      call.start(this.#event, this.#merge.context?.(call));
      if (signal?.aborted) return this.endCancelled(call);
      if (call.isRunning) return this.waitFor(call);
      if (!this.conclude(call)) return;
    }
    this.endCancelled();
  }

  private waitFor(call: Call): void {
    if (!this.#awaited) {
      this.#scope = new AsyncResource("HookDispatch");
      this.watch();
    }
    this.#awaited = call;
    this.services.deadlines.expect(call.deadline);
  }

  private nextHandler(): Handler | undefined {
    if (this.#position === this.#handlers.length && !this.#stage && this.#merge.secondLook) {
      this.#handlers = this.#merge.secondLook(this.#handlers);
      this.#position = 0;
      this.#stage = "second-look";
    }
    return this.#handlers[this.#position++];
  }

  /** Acts on a call that has ended, and says whether the dispatch goes on. */
  private conclude(call: Call): boolean {
    this.checkTime(call);
    if (this.#merge.editsInPlace) return this.takeEdits(call);
    const returned = call.state === "returned";
    if (returned && this.isSilence(call.value)) {
      this.trace(call, "passed");
      return true;
    }
    const goesOn = returned ? this.take(call) : this.fail(call, this.reportFailure(call));
    // Checking a result takes time, which must not come out of the next handler's budget.
    this.readClock();
    return goesOn;
  }

  private isSilence(value: unknown): boolean {
    return value === undefined || (value === null && !this.#result.refusesNull);
  }

  private take(call: Call): boolean {
    const { handler, value } = call;
    const shape = handler.result ?? this.#result;
    const values = this.startValues(handler);
    let effect;
    try {
      const result = readResult(value, shape, handler, this.services.report);
      effect = this.#merge.take(result, call);
      if (values) Object.assign(values, { result, after: this.#merge.event?.() });
    } catch (error) {
      this.report(handler, malformed(call, shape, error));
      return this.fail(call, "malformed");
    }
    if (typeof effect === "string") {
      this.trace(call, effect, values);
      if (this.#merge.event) this.#event = eventStencil(this.#merge.event());
      return true;
    }
    this.trace(call, effect.status === "claimed" ? "claimed" : "blocked", values);
    this.cutShort("already-decided");
    this.finish(effect);
    return false;
  }

  private startValues({ hook }: Handler): HookTraceValues | undefined {
    if (!this.services.traceValues || SEALED_HOOKS.has(hook)) return undefined;
    return { before: this.#merge.event?.() };
  }

  private takeEdits(call: Call): true {
    const values = this.startValues(call.handler);
    let outcome: HookTraceOutcome | undefined;
    if (call.state !== "returned") outcome = this.reportFailure(call);
    try {
      const effect = this.#merge.take(undefined, call);
      outcome ??= effect === "rewrote" ? effect : "passed";
    } catch (error) {
      if (!outcome) this.report(call.handler, malformed(call, this.#result, error));
      outcome ??= "malformed";
    }
    this.trace(call, outcome, values && { ...values, after: this.#merge.event?.() });
    this.#event = eventStencil(this.#merge.event?.() ?? this.event);
    this.readClock();
    return true;
  }

  private fail(call: Call, failure: HookFailure): boolean {
    const { onFailure, pluginId } = call.handler;
    this.trace(call, failure);
    if (onFailure === "continue") return true;
    this.cutShort("already-decided");
    this.finish(this.#merge.failed?.(pluginId, failure));
    return false;
  }

  private endCancelled(call?: Call): void {
    const reason: unknown = this.options.signal?.reason;
    this.readClock();
    if (call) {
      call.cancel(reason);
      this.trace(call, "cancelled");
    }
    this.cutShort("run-cancelled");
    if (this.#awaited) this.unwatch();
    this.#reject?.(reason);
  }

  private cutShort(why: HookSkipReason): void {
    for (const handler of this.#handlers.slice(this.#position))
      this.traceSkip(handler, this.#stage, why);
    this.#merge.abandon?.();
  }

  private finish(outcome: unknown): void {
    if (this.#awaited) this.unwatch();
    this.#resolve?.(outcome);
  }
}
