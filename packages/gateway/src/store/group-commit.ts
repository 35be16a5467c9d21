import { AsyncLocalStorage } from "node:async_hooks";
import type { Awaitable } from "@openclaw/plugin-sdk";
import { currentTenure } from "../cluster/tenure.ts";
import { faultError, type Health } from "./health.ts";
import type { Database, Store, Transaction } from "./store.ts";

const UNHURRIED_DELAY_MS = 25;
const RETRY_MS = 1000;
/** How many turns of the event loop a batch may spend growing. */
const MOST_GATHERINGS = 4;

/** An engine's connection for changes. A batch is a transaction, with a savepoint for each change. */
export interface Writer {
  readonly db: Database;
  /** Waits until no other process is writing. */
  begin(afterFault: boolean): Awaitable<void>;
  mark(): void;
  keep(): Awaitable<void>;
  undo(): Awaitable<void>;
  commit(): Awaitable<void>;
  rollBack(): void;
  /** Whether a change's failure is more than its own. */
  endsBatch(error: unknown): boolean;
  /** Whether a commit is waiting for the database to come back. */
  isStalled(): boolean;
  eraseTraces(this: void): void;
}

interface Write {
  /** Makes the change, and gives back what is to run after the commit. */
  apply(): Promise<(() => void)[]>;
  /** Undoes what `apply` did in memory, after which it can be applied again. */
  rollBack(): void;
  reject(error: unknown): void;
  /** It waits for room on a full disk, or for the database to come back. */
  isPatient: boolean;
}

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

  async function applyAlone(write: Write): Promise<(() => void)[]> {
    writer.mark();
    try {
      const callbacks = await write.apply();
      await writer.keep();
      return callbacks;
    } catch (error) {
      if (writer.endsBatch(error)) throw error;
      await writer.undo();
      // It has had its answer, even if the rest of its batch is tried again.
      write.isPatient = false;
      write.rollBack();
      write.reject(error);
      return [];
    }
  }

  async function commitWaiting(): Promise<void> {
    const batch = waiting;
    const fault = health.current();
    if (batch.length === 0 && (fault?.kind !== "unwritable" || isClosing)) return;
    waiting = [];
    const callbacks: (() => void)[][] = [];
    try {
      if (fault?.kind === "damaged") throw faultError(fault);
      await writer.begin(fault !== undefined);
      for (const write of batch) callbacks.push(await applyAlone(write));
      await writer.commit();
    } catch (error) {
      writer.rollBack();
      return fail(batch, error);
    }
    health.noteCommit();
    for (const callback of [...callbacks.flat(), ...listeners]) queueMicrotask(callback);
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
