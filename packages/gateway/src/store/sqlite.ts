import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { GatewayError, messageOf } from "../errors.ts";
import { createGroupCommit } from "./group-commit.ts";
import { createHealth } from "./health.ts";
import { migrate } from "./migrate.ts";
import { queryBuilderFor } from "./sqlite-dialect.ts";
import { faultIn } from "./sqlite-faults.ts";
import { createSqliteWriter } from "./sqlite-writer.ts";
import { privateFile } from "./state-folder.ts";
import type { Store } from "./store.ts";

/** How long a write waits for one that a CLI command is making. */
const BUSY_TIMEOUT_MS = 5000;

const STORE_FILE = "hooks-gateway.sqlite";

export const storePathIn = (stateDir: string): string => join(stateDir, STORE_FILE);

async function openOn(writer: DatabaseSync, reader: DatabaseSync): Promise<Store> {
  const health = createHealth(faultIn);
  const commits = createGroupCommit(createSqliteWriter(writer), health);
  const store: Store = {
    db: queryBuilderFor(reader, (error) =>
      faultIn(error)?.kind === "damaged" ? health.note(error) : error,
    ),
    write: commits.write,
    onCommit: commits.onCommit,
    patiently: commits.patiently,
    fault: health.current,
    onFault: health.watch,
    async close() {
      await commits.close();
      for (const connection of [reader, writer]) if (connection.isOpen) connection.close();
    },
  };
  try {
    await migrate(store);
  } catch (error) {
    await store.close();
    throw error;
  }
  return store;
}

/** Opens the store in a state folder, and creates both if need be. */
export async function openSqliteStore(stateDir: string): Promise<Store> {
  const file = privateFile(stateDir, STORE_FILE);
  try {
    const writer = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
    writer.exec("pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on");
    // What a savepoint may have to undo would otherwise spill into a file outside the state folder.
    writer.exec("pragma temp_store = memory");
    const reader = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS, readOnly: true });
    return await openOn(writer, reader);
  } catch (error) {
    const why = faultIn(error)?.message ?? messageOf(error);
    throw new GatewayError("STORE_UNUSABLE", `Cannot open ${file}: ${why}`, {
      cause: error,
    });
  }
}

/** A store that keeps nothing once closed. */
export function openMemoryStore(): Promise<Store> {
  const sqlite = new DatabaseSync(":memory:");
  return openOn(sqlite, sqlite);
}
