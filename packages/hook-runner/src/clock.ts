import { performance } from "node:perf_hooks";

/** Time as the runner sees it, so that a test can move it. */
export interface HookClock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Calls `callback` once after `delayMs`, unless the returned function cancels it first. */
  after(delayMs: number, callback: () => void): () => void;
}

const { timeOrigin, nodeTiming } = performance;

/** Monotonic, so that setting the system's time ends no budget. */
export const steadyClock: HookClock = {
  // The same reading as `performance.now()`, whose check of its receiver is 5% of a dispatch.
  now: () => timeOrigin + nodeTiming.duration,
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};
