import type pg from "pg";
import { gatherWrites } from "../../gather-writes.ts";
import { type Connections, ignore } from "./connections.ts";
import type { RunQuery } from "./dialect.ts";

/** The connection, for as long as any query is under way on it. */
interface Lease {
  client: Promise<pg.PoolClient>;
  queries: number;
  isSpoilt: boolean;
}

/**
 * Sends the look-ups of every turn down one connection, without waiting for those ahead, so that
 * turns share round trips. A slow query would hold up the rest, and belongs in the readers' pool.
 */
export function createLookUps(connections: Connections): RunQuery {
  const pool = connections.pool({ max: 1, pipeline: true });
  let latest: Lease | undefined;

  return async (query) => {
    if (!latest?.queries || latest.isSpoilt)
      latest = { client: pool.connect(), queries: 0, isSpoilt: false };
    const lease = latest;
    lease.queries++;
    try {
      const client = await lease.client;
      gatherWrites(client.connection.stream);
      return await client.query(query);
    } catch (error) {
      lease.isSpoilt = true;
      throw error;
    } finally {
      if (--lease.queries === 0)
        lease.client.then((client) => client.release(lease.isSpoilt), ignore);
    }
  };
}
