import type { Awaitable } from "@openclaw/plugin-sdk";
import type { Database } from "./store.ts";

/** An engine's connection for changes. A batch is a transaction, with savepoints round its changes. */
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

export interface Write {
  /** Makes the change, and gives back what is to run after the commit. */
  apply(): Promise<(() => void)[]>;
  /** Undoes what `apply` did in memory, after which it can be applied again. */
  rollBack(): void;
  reject(error: unknown): void;
  /** It waits for room on a full disk, or for the database to come back. */
  isPatient: boolean;
}

type Callbacks = (() => void)[];

/** Applies writes under one savepoint, or leaves nothing of them and gives the error. */
async function tryTogether(
  writer: Writer,
  writes: Write[],
): Promise<Callbacks | { error: unknown }> {
  writer.mark();
  try {
    const callbacks: Callbacks = [];
    for (const write of writes) callbacks.push(...(await write.apply()));
    await writer.keep();
    return callbacks;
  } catch (error) {
    if (writer.endsBatch(error)) throw error;
    await writer.undo();
    for (const write of writes.toReversed()) write.rollBack();
    return { error };
  }
}

async function applyGroup(writer: Writer, writes: Write[], callbacks: Callbacks): Promise<void> {
  const outcome = await tryTogether(writer, writes);
  if (Array.isArray(outcome)) for (const callback of outcome) callbacks.push(callback);
  else if (writes.length > 1)
    for (const write of writes) await applyGroup(writer, [write], callbacks);
  else {
    for (const write of writes) {
      // It has had its answer, even if the rest of its batch is tried again.
      write.isPatient = false;
      write.reject(outcome.error);
    }
  }
}

/**
 * Applies each write whole or not at all, and gives what is to run after the commit. Patient writes
 * can be applied again, so neighbours share a savepoint and a round trip, and go singly if one fails.
 */
export async function applyBatch(writer: Writer, batch: Write[]): Promise<Callbacks> {
  const callbacks: Callbacks = [];
  for (let start = 0, end = 1; start < batch.length; start = end++) {
    while (batch[start]?.isPatient && batch[end]?.isPatient) end++;
    await applyGroup(writer, batch.slice(start, end), callbacks);
  }
  return callbacks;
}
