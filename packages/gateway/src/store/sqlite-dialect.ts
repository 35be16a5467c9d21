import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";
import { shortcuts, type Statement } from "./prepared.ts";
import type { Database } from "./store.ts";

/** Gives the error to throw in place of SQLite's. */
type Explain = (error: unknown) => unknown;

/** The statement is prepared when it first runs, so that a fault in that is a rejection too. */
function statementFor<Row>(sqlite: DatabaseSync, explain: Explain, sql: string): Statement<Row> {
  let statement: StatementSync | undefined;
  let givesRows: boolean | undefined;
  return async (parameters) => {
    try {
      statement ??= sqlite.prepare(sql);
      givesRows ??= statement.columns().length > 0;
      const values = parameters as SQLInputValue[];
      if (givesRows) return { rows: statement.all(...values) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
    } catch (error) {
      throw explain(error);
    }
  };
}

function createConnection(sqlite: DatabaseSync, explain: Explain): DatabaseConnection {
  const statements = new LRUCache<string, Statement<unknown>>({
    max: 256,
    memoMethod: (sql) => statementFor(sqlite, explain, sql),
  });
  return {
    executeQuery: <Row>({ sql, parameters }: CompiledQuery) =>
      statements.memo(sql)(parameters) as Promise<QueryResult<Row>>,
    streamQuery() {
      throw new Error("The SQLite store does not stream rows.");
    },
  };
}

/** Each statement finishes before its call returns, so Kysely need not queue them. */
class UnqueuedAdapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

/** Kysely over one `node:sqlite` connection. Transactions are the group commit's business. */
export function queryBuilderFor(
  sqlite: DatabaseSync,
  explain: Explain = (error) => error,
): Database {
  const connection = createConnection(sqlite, explain);
  const db: Database = new Kysely({
    dialect: {
      createAdapter: () => new UnqueuedAdapter(),
      createDriver: () =>
        Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  shortcuts.set(db, { statement: (sql) => statementFor(sqlite, explain, sql) });
  return db;
}
