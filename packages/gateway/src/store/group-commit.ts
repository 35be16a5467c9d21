import { AsyncLocalStorage } from "node:async_hooks";
import { currentTenure } from "../cluster/tenure.ts";
import { applyBatch, type Write, type Writer } from "./batch.ts";
import { faultError, type Health } from "./health.ts";
import type { Store, Transaction } from "./store.ts";

const UNHURRIED_DELAY_MS = 25;
const RETRY_MS = 1000;
/** How many turns of the event loop a batch may spend growing. */
const MOST_GATHERINGS = 4;

/** Applies the writes that arrive together in one transaction, so that they share one sync to disk. */
export function createGroupCommit(
  writer: Writer,
  health: Health,
): Pick<Store, "write" | "onCommit" | "patiently"> & { close(): Promise<void> } {
  // A batch serves many callers, and must not run in the async context of the first.
  const detached = AsyncLocalStorage.snapshot();

  const patience = new AsyncLocalStorage<true>();

  const listeners: (() => void)[] = [];
  let waiting: Write[] = [];
  let isClosing = false;
  let committing = Promise.resolve();
  let immediate: NodeJS.Immediate | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function commitWaiting(): Promise<void> {
    const batch = waiting;
    const fault = health.current();
    if (batch.length === 0 && (fault?.kind !== "unwritable" || isClosing)) return;
    waiting = [];
    let callbacks: (() => void)[];
    try {
      if (fault?.kind === "damaged") throw faultError(fault);
      await writer.begin(fault !== undefined);
      callbacks = await applyBatch(writer, batch);
      await writer.commit();
    } catch (error) {
      writer.rollBack();
      return fail(batch, error);
    }
    health.noteCommit();
    for (const callback of [...callbacks, ...listeners]) queueMicrotask(callback);
  }

  function fail(batch: Write[], error: unknown): void {
    const explained = health.note(error);
    const mayPass = health.current()?.kind === "unwritable" && !isClosing;
    const isHeld = (write: Write): boolean => mayPass && write.isPatient;
    for (const write of batch.toReversed()) write.rollBack();
    for (const write of batch) if (!isHeld(write)) write.reject(explained);
    waiting = [...batch.filter(isHeld), ...waiting];
    if (mayPass) timer ??= setTimeout(() => void drain(), RETRY_MS);
  }

  /** No batch will come soon, so those who cannot wait are told now. */
  function shedIfStalled(): void {
    const fault = health.current();
    if (!fault || !writer.isStalled()) return;
    for (const write of waiting) if (!write.isPatient) write.reject(faultError(fault));
    waiting = waiting.filter((write) => write.isPatient);
  }
  health.watch(shedIfStalled);

  function drain(): Promise<void> {
    clearImmediate(immediate);
    clearTimeout(timer);
    immediate = timer = undefined;
    return (committing = detached(() => committing.then(commitWaiting)));
  }

  /** While the event loop keeps bringing writes, there is other work to do than wait for the disk. */
  function gather(counted: number, gatherings: number): void {
    if (waiting.length === counted || gatherings === MOST_GATHERINGS) void drain();
    else immediate = setImmediate(gather, waiting.length, gatherings + 1);
  }

  return {
    close() {
      isClosing = true;
      return drain();
    },
    patiently: (work) => patience.run(true, work),
    onCommit: (listener) => void listeners.push(listener),
    write: (change, options) =>
      new Promise((resolve, reject) => {
        const committed: (() => void)[] = [];
        const rolledBack: (() => void)[] = [];
        const tx: Transaction = {
          db: writer.db,
          afterCommit: (callback) => void committed.push(callback),
          afterRollback: (callback) => void rolledBack.push(callback),
          eraseTraces: writer.eraseTraces,
        };
        const tenure = currentTenure();
        waiting.push({
          isPatient: patience.getStore() === true,
          async apply() {
            tenure?.throwIfAborted();
            const value = await change(tx);
            return [...committed, () => resolve(value)];
          },
          rollBack() {
            committed.length = 0;
            for (const callback of rolledBack.splice(0).reverse()) callback();
          },
          reject,
        });
        shedIfStalled();
        if (options?.unhurried) timer ??= setTimeout(() => void drain(), UNHURRIED_DELAY_MS);
        else immediate ??= setImmediate(gather, waiting.length, 0);
      }),
  };
}
