import type { DatabaseSync } from "node:sqlite";
import type { Writer } from "./batch.ts";
import { queryBuilderFor } from "./sqlite-dialect.ts";
import { faultIn } from "./sqlite-faults.ts";

/** Work goes on once this much can be written, so that it does not stop again at the next write. */
const ROOM_CHECK = "create table room_check as select zeroblob(262144); drop table room_check";

export function createSqliteWriter(sqlite: DatabaseSync): Writer {
  const prepared = (sql: string): (() => void) => {
    const statement = sqlite.prepare(sql);
    return () => void statement.run();
  };
  const begin = prepared("begin immediate");
  const commit = prepared("commit");
  const keep = prepared("release change");
  const undo = prepared("rollback to change");
  const truncateLog = sqlite.prepare("pragma wal_checkpoint(truncate)");
  // True at first, since a crash may have come between an erasing commit and its truncation.
  let logHoldsErased = true;

  /** The batch is committed either way, so a failure here only means another try after the next. */
  function tryTruncateLog(): boolean {
    try {
      return truncateLog.get()?.["busy"] === 0;
    } catch {
      return false;
    }
  }

  return {
    db: queryBuilderFor(sqlite),
    begin(afterFault) {
      begin();
      if (afterFault) sqlite.exec(ROOM_CHECK);
    },
    mark: prepared("savepoint change"),
    keep,
    undo() {
      undo();
      keep();
    },
    commit() {
      commit();
      if (logHoldsErased) logHoldsErased = !tryTruncateLog();
    },
    rollBack() {
      if (sqlite.isOpen && sqlite.isTransaction) sqlite.exec("rollback");
    },
    endsBatch: (error) => faultIn(error) !== undefined || !sqlite.isTransaction,
    isStalled: () => false,
    eraseTraces: () => void (logHoldsErased = true),
  };
}
