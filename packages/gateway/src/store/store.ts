import type { Kysely } from "kysely";
import type { Clock } from "../clock.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Log } from "../log.ts";
import type { Queue } from "./queue.ts";

/** Every table, by name. Each migration adds its own by augmenting this interface. */
export interface Tables {
  schema_version: { version: number };
}

export type Database = Kysely<Tables>;

export interface Transaction {
  readonly db: Database;
  /** Runs once the change is on disk, and never if it is rolled back. */
  afterCommit(callback: () => void): void;
  /** Undoes something done in memory, if the change does not reach the disk. */
  afterRollback(callback: () => void): void;
  /** Removes what this change overwrites from the database's log too, before `afterCommit`. */
  eraseTraces(): void;
}

/** A change to make within someone else's transaction. */
export type Change<T = unknown> = (tx: Transaction) => Promise<T>;

export interface WriteOptions {
  /** Nothing waits for this change, so it may share a later commit. */
  unhurried?: boolean;
}

/** Why a store takes no changes. `unwritable`, as on a full disk, passes by itself. */
export interface StoreFault {
  kind: "unwritable" | "damaged";
  /** The cause and the fix. */
  message: string;
}

export interface Store {
  /** For queries. It sees committed changes only. */
  readonly db: Database;
  /**
   * Makes a change, all or nothing, and resolves once it is on disk. Changes apply in the order
   * asked. Others wait while `change` runs, so it awaits nothing but `tx.db`.
   */
  write<T>(change: Change<T>, options?: WriteOptions): Promise<T>;
  /** Calls `listener` after each commit that this process makes. */
  onCommit(this: void, listener: () => void): void;
  /**
   * Runs `work` so that its writes wait out a full disk or an outage, in order. Others fail at once.
   * Such a change may be rolled back and run again, so it touches memory only through `tx`'s callbacks.
   */
  patiently<T>(work: () => T): T;
  fault(): StoreFault | undefined;
  /** Calls `listener` when a fault begins, and with nothing when it has passed. */
  onFault(listener: (fault: StoreFault | undefined) => void): void;
  /** On a store that gateways can share: one gateway's part in that. */
  share?(deps: { clock: Clock; log: Log }): { cluster: Cluster; queue: Queue };
  close(): Promise<void>;
}

/** JSON text that is known to hold a `T`. */
export type Json<T> = string & { readonly holds?: (value: T) => T };

export function toJson<T>(value: T): Json<T> {
  return JSON.stringify(value);
}

export function fromJson<T>(json: Json<T>): T {
  return JSON.parse(json) as T;
}
