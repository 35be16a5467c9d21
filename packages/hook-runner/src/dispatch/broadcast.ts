import { randomUUID } from "node:crypto";
import type { Handler, Roll, Stage } from "../handler.ts";
import { Call } from "./call.ts";
import { Dispatch } from "./dispatch.ts";
import { threw, timedOut } from "./failures.ts";
import { eventStencil } from "./stencil.ts";

/** Starts observers together. Their results and their failures change nothing. */
export class Broadcast extends Dispatch {
  /** Why the latest call that failed did so. */
  failure: string | undefined;
  readonly #awaited: Call[] = [];
  #running = 0;
  #resolve: ((nothing: undefined) => void) | undefined;

  /** Resolves when every call has ended, and never rejects. */
  run(roll: Roll, stage?: Stage): Promise<undefined> {
    const { signal } = this.options;
    const event = eventStencil(this.event);
    let earliest = Infinity;
    for (const handler of this.admitted(roll)) {
      const call = new Call(this, handler, stage, this.time);
      if (signal?.aborted) call.abort(signal.reason);
      call.start(event, this.firstDelivery(handler));
      this.checkTime(call);
      if (call.isRunning) {
        this.#awaited[this.#running++] = call;
        if (call.deadline < earliest) earliest = call.deadline;
      } else this.conclude(call);
    }
    if (this.#running === 0) return Promise.resolve(undefined);
    this.watch();
    this.services.deadlines.expect(earliest);
    // An observer may have cancelled the run before there was a listener to hear it.
    if (signal?.aborted) this.handleEvent();
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  expire(now: number): number {
    return this.#awaited.reduce((earliest, call) => Math.min(earliest, call.expire(now)), Infinity);
  }

  resume(call: Call): void {
    // There is no result that could be late, so only a trace needs the time.
    if (this.services.onTrace) this.readClock();
    this.conclude(call);
    if (--this.#running > 0) return;
    this.unwatch();
    this.#resolve?.(undefined);
  }

  handleEvent(): void {
    for (const call of this.#awaited) call.abort(this.options.signal?.reason);
  }

  /** For a durable handler whose event did not come from a host's store. */
  private firstDelivery({ durableId }: Handler) {
    if (durableId === undefined || this.context.delivery) return undefined;
    return { delivery: { id: randomUUID(), attempt: 1 } };
  }

  private conclude(call: Call): void {
    if (call.state === "returned") this.trace(call, "passed");
    else if (this.gaveWay(call)) this.trace(call, "cancelled");
    else {
      this.failure = (call.state === "threw" ? threw(call) : timedOut(call)).message;
      this.trace(call, this.reportFailure(call));
    }
  }

  /** An observer that stops because its run was cancelled has done nothing wrong. */
  private gaveWay({ state, value }: Call): boolean {
    const { signal } = this.options;
    if (state !== "threw" || !signal?.aborted) return false;
    return value === signal.reason || (value instanceof Error && value.cause === signal.reason);
  }
}
