import { AsyncResource } from "node:async_hooks";
import type { HookClock } from "../clock.ts";

/** A dispatch that is waiting for plugin code. */
export interface Waiting {
  /** Its index among those that wait, so that it can leave without a search. */
  slot: number;
  /** Ends the calls that are overdue at `now`, and gives the earliest deadline that is left. */
  expire(now: number): number;
}

/** Node fires a timer with a longer delay at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** When a sweep that is not waiting for any one deadline is due. */
const AT_ONCE = -Infinity;

/**
 * One timer for every budget. Most calls settle within a tick, so a new deadline only asks for an
 * immediate sweep, which any number of calls share. Only a call that outlives that sweep gets the
 * timer set to its deadline, and that timer is cancelled when the last call ends: a hung handler
 * keeps the process alive until it times out, and nothing else does.
 */
export class Deadlines {
  readonly #clock: HookClock;
  readonly #waiting: Waiting[] = [];
  /** A sweep serves every dispatch, and must not run in the async context of one. */
  readonly #runSweep = AsyncResource.bind(() => this.#sweep());
  #sweepAt = Infinity;
  #cancelSweep: (() => void) | undefined;
  #idle: PromiseWithResolvers<void> | undefined;

  constructor(clock: HookClock) {
    this.#clock = clock;
  }

  add(dispatch: Waiting): void {
    dispatch.slot = this.#waiting.push(dispatch) - 1;
  }

  /** Makes sure that a sweep comes no later than `deadline`. */
  expect(deadline: number): void {
    if (deadline < this.#sweepAt) this.#schedule(AT_ONCE, 0);
  }

  delete(dispatch: Waiting): void {
    const last = this.#waiting.pop();
    if (last && last !== dispatch) {
      last.slot = dispatch.slot;
      this.#waiting[last.slot] = last;
    }
    if (this.#waiting.length > 0) return;
    if (this.#sweepAt !== AT_ONCE) this.#unschedule();
    this.#idle?.resolve();
    this.#idle = undefined;
  }

  idle(): Promise<void> {
    if (this.#waiting.length === 0) return Promise.resolve();
    return (this.#idle ??= Promise.withResolvers()).promise;
  }

  #schedule(sweepAt: number, delayMs: number): void {
    this.#unschedule();
    this.#sweepAt = sweepAt;
    this.#cancelSweep = this.#clock.after(delayMs, this.#runSweep);
  }

  #unschedule(): void {
    this.#cancelSweep?.();
    this.#cancelSweep = undefined;
    this.#sweepAt = Infinity;
  }

  #sweep(): void {
    this.#unschedule();
    const now = this.#clock.now();
    let earliest = Infinity;
    // Over a copy, because dispatches come and go as their calls expire.
    for (const dispatch of this.#waiting.slice())
      earliest = Math.min(earliest, dispatch.expire(now));
    if (this.#waiting.length === 0 || earliest >= this.#sweepAt) return;
    this.#schedule(earliest, Math.min(Math.ceil(earliest - now), LONGEST_TIMER_MS));
  }
}
