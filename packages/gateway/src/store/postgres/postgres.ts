import { setTimeout as delay } from "node:timers/promises";
import { sql } from "kysely";
import type pg from "pg";
import { within } from "../../clock.ts";
import { createMembership } from "../../cluster/postgres.ts";
import { currentTenure } from "../../cluster/tenure.ts";
import { GatewayError, messageOf } from "../../errors.ts";
import { createGroupCommit } from "../group-commit.ts";
import { createHealth } from "../health.ts";
import { migrate } from "../migrate.ts";
import type { Store, Transaction } from "../store.ts";
import { createConnections } from "./connections.ts";
import { queryBuilderOver, type RunQuery } from "./dialect.ts";
import { explain, faultIn } from "./faults.ts";
import { createLookUps } from "./look-ups.ts";
import { createSharedQueue } from "./queue.ts";
import { withoutSecrets } from "./url.ts";
import { createWriter } from "./writer.ts";

const READERS = 3;
/** How long a close waits for a database that does not answer. */
const CLOSE_MS = 5000;
const GOODBYE_MS = 200;
const READ_AGAIN_MS = 250;

async function checkEncoding({ db }: Transaction): Promise<void> {
  const show = sql<{ server_encoding: string }>`show server_encoding`;
  const encoding = (await show.execute(db)).rows[0]?.server_encoding;
  if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

/** Opens the store in a PostgreSQL database, and creates its tables if need be. */
export async function openPostgresStore(url: string, { beatMs = 1000 } = {}): Promise<Store> {
  const connections = createConnections(url);
  const health = createHealth(faultIn);
  const writer = createWriter(connections, health);
  const commits = createGroupCommit(writer, health);
  const readers = connections.pool({ max: READERS });
  const lookUp = createLookUps(connections);
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    writer.giveUp();
    await within(CLOSE_MS, commits.close());
    await within(GOODBYE_MS, connections.close());
    connections.sever();
  }

  /** A job's reads wait out an outage as its writes do. Otherwise its run would fail for good. */
  async function read(by: RunQuery, query: pg.QueryConfig): Promise<pg.QueryResult> {
    for (;;) {
      try {
        return await by(query);
      } catch (cause) {
        const error = explain(cause);
        const told = health.note(error);
        if (!faultIn(error) || closed || currentTenure()?.aborted !== false) throw told;
      }
      await delay(READ_AGAIN_MS);
    }
  }

  const store: Store = {
    db: queryBuilderOver({
      run: (query) => read((config) => readers.query(config), query),
      lookUp: (query) => read(lookUp, query),
    }),
    write: commits.write,
    onCommit: commits.onCommit,
    patiently: commits.patiently,
    fault: health.current,
    onFault: health.watch,
    share({ clock, log }) {
      const cluster = createMembership({ store, connections, writer, log, beatMs });
      return { cluster, queue: createSharedQueue({ store, cluster, connections, clock, log }) };
    },
    close: () => (closed ??= close()),
  };

  try {
    // The driver's own words say best why a first connection fails.
    await readers.query("select").catch((error: unknown) => Promise.reject(explain(error)));
    await store.write(checkEncoding);
    await migrate(store);
    // By hash, since a key can be longer than an index entry may be.
    const index = sql`create index if not exists jobs_by_lane on jobs (hashtext(key), id)`;
    // SQLite's gateway knows its unended runs from memory, and is spared this one.
    const unended = sql`create index if not exists inbox_unended on inbox (session_key) where stage is not null`;
    await store.write(({ db }) => index.execute(db).then(() => unended.execute(db)));
  } catch (error) {
    await store.close();
    const why = messageOf(error).replace(/\.$/, "");
    const message = `Cannot open ${withoutSecrets(url)}, which store.url names: ${why}.`;
    throw new GatewayError("STORE_UNUSABLE", message);
  }
  return store;
}
