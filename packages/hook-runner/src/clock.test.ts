import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { steadyClock } from "./clock.ts";

test("the steady clock keeps the time of performance.now()", async () => {
  const reference = () => performance.timeOrigin + performance.now();
  for (const delayMs of [0, 2]) {
    await sleep(delayMs);
    const readings = [reference(), steadyClock.now(), reference()];
    expect(readings).toEqual(readings.toSorted((a, b) => a - b));
  }
});
