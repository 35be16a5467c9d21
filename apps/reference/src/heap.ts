import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** Room for the turns under way at once. More buys no speed. */
const YOUNG_BYTES = 24 * 2 ** 20;

/**
 * V8 takes objects that outlast one collection, as a turn's do, for long-lived, and begins to make
 * their like among the old ones. There they keep all that they point to until a full collection.
 */
const UNDER_LOAD = "--heap-growing-percent=50 --no-allocation-site-pretenuring";

const youngBytes = (): number =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")?.space_size ?? 0;

/**
 * Under load, V8 gives young objects 128 MB and lets garbage reach three times the old ones. Its
 * limits are fixed before any of our code runs, but its rates of growth are not.
 */
export function keepHeapSmall(): void {
  let wasFull = false;
  new PerformanceObserver(() => {
    const isFull = youngBytes() >= YOUNG_BYTES;
    if (isFull === wasFull) return;
    wasFull = isFull;
    setFlagsFromString(`--semi-space-growth-factor=${isFull ? 1 : 2} ${UNDER_LOAD}`);
  }).observe({ type: "gc" });
}
