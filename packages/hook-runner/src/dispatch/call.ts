import { copyUnlessFrozen, type Fields } from "../copy.ts";
import type { Handler, Stage } from "../handler.ts";
import type { Turn } from "../merges/merge.ts";
import { PrivateContext } from "./context.ts";
import { privateEvent, type Stencil } from "./stencil.ts";

/** The dispatch that makes a call. */
export interface Caller {
  /** Its own copy of `ctx`, which nobody edits. */
  readonly context: Fields;
  /** Called when the handler's promise settles or its budget ends, whichever is first. */
  resume(call: Call): void;
}

/** A subclass could call back at once, as any thenable could. */
const isNativePromise = (value: unknown): value is Promise<unknown> =>
  value instanceof Promise && value.constructor === Promise;

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then === "function";
}

/** One call of one handler: the only place where plugin code runs. */
export class Call implements Turn {
  readonly handler: Handler;
  readonly stage: Stage;
  readonly startedAt: number;
  state: "running" | "returned" | "threw" | "timed-out" | "cancelled" = "running";
  event: Fields | undefined = undefined;
  /** What the handler returned or threw. */
  value: unknown = undefined;
  readonly #caller: Caller;
  readonly #ctx: PrivateContext;

  constructor(caller: Caller, handler: Handler, stage: Stage, startedAt: number) {
    this.#caller = caller;
    this.#ctx = new PrivateContext(caller.context);
    this.handler = handler;
    this.stage = stage;
    this.startedAt = startedAt;
  }

  get isRunning(): boolean {
    return this.state === "running";
  }

  get deadline(): number {
    return this.startedAt + this.handler.budgetMs;
  }

  /** A handler that returns at once has ended by the time this returns, without any promise. */
  start(event: Stencil, extraContext?: Fields): void {
    // Taken out of the record, which the handler would otherwise get as `this`.
    const { code, pluginConfig, isConfigFrozen } = this.handler;
    try {
      this.event = privateEvent(
        event,
        isConfigFrozen ? pluginConfig : copyUnlessFrozen(pluginConfig),
      );
      const value = code(this.event, PrivateContext.viewOf(this.#ctx, extraContext));
      if (isNativePromise(value)) this.follow(value);
      else if (isThenable(value)) this.follow(Promise.resolve(value));
      else this.end("returned", value);
    } catch (error) {
      this.end("threw", error);
    }
  }

  /** Aborts `ctx.signal`, and goes on waiting. */
  abort(reason: unknown): void {
    if (this.isRunning) this.abortSignal(reason);
  }

  cancel(reason: unknown): void {
    this.state = "cancelled";
    this.abortSignal(reason);
  }

  /** Ends the call if it is overdue, and otherwise gives the deadline that it still has. */
  expire(now: number): number {
    if (!this.isRunning) return Infinity;
    if (this.deadline > now) return this.deadline;
    this.timeOut();
    this.#caller.resume(this);
    return Infinity;
  }

  timeOut(): void {
    this.state = "timed-out";
    const message = `The handler's budget of ${this.handler.budgetMs} ms has ended.`;
    this.abortSignal(new DOMException(message, "TimeoutError"));
  }

  private abortSignal(reason: unknown): void {
    PrivateContext.controllerOf(this.#ctx).abort(reason);
  }

  private follow(promise: Promise<unknown>): void {
    promise.then(this.fulfilled.bind(this), this.rejected.bind(this));
  }

  private fulfilled(result: unknown): void {
    if (this.end("returned", result)) this.#caller.resume(this);
  }

  private rejected(error: unknown): void {
    if (this.end("threw", error)) this.#caller.resume(this);
  }

  /** Says whether the answer counts. After a timeout or a cancellation it does not. */
  private end(state: "returned" | "threw", value: unknown): boolean {
    if (!this.isRunning) return false;
    this.state = state;
    this.value = value;
    return true;
  }
}
