import { setTimeout as delay } from "node:timers/promises";
import pg from "pg";
import { gatherWrites } from "../../gather-writes.ts";
import { replacedError } from "../../cluster/tenure.ts";
import type { Writer } from "../batch.ts";
import type { Health } from "../health.ts";
import { type Connections, ignore } from "./connections.ts";
import { queryBuilderOver } from "./dialect.ts";
import { explain, faultIn } from "./faults.ts";

/** Whoever writes holds this advisory lock, so changes are serial across gateways too. */
const WRITE_LOCK = 0x6f70_656e_636c;
const ASK_AGAIN_MS = 500;

export interface PostgresWriter extends Writer {
  /** From now on, a batch is refused unless the gateway with this id is still a member. */
  writeAs(memberId: string | undefined): void;
  /** Stops waiting to hear how a commit ended. */
  giveUp(): void;
}

export function createWriter(connections: Connections, health: Health): PostgresWriter {
  const pool = connections.pool({ max: 1, pipeline: true });
  let client: pg.PoolClient | undefined;
  let member: string | undefined;
  let ownRow: string | undefined;
  let batch = 0;
  let isMarked = false;
  let isInDoubt = false;
  let hasGivenUp = false;
  /** The statement that failed in this change. PostgreSQL takes no more until it is undone. */
  let failure: unknown;
  let answered: Promise<unknown> | undefined;

  async function run(query: string | pg.QueryConfig): Promise<pg.QueryResult> {
    if (!client) throw new Error("A transaction was used after its end.");
    gatherWrites(client.connection.stream);
    try {
      return await client.query(query);
    } catch (error) {
      throw (failure ??= explain(error));
    }
  }

  /** Answers come in order, so the last one stands for all. */
  function send(query: pg.QueryConfig): void {
    answered = run(query).catch(ignore);
  }

  function release(isSpoilt: boolean): void {
    client?.release(isSpoilt);
    client = undefined;
  }

  /** Starts a transaction, and gives the number of this gateway's last committed batch. */
  async function lock(): Promise<number | undefined> {
    client = await pool.connect().catch((error: unknown) => Promise.reject(explain(error)));
    failure = undefined;
    const begin = `begin; select pg_advisory_xact_lock(${WRITE_LOCK})`;
    if (!ownRow) return run(begin).then(() => undefined);
    const results: unknown = await run(`${begin}; select batch from cluster_members ${ownRow}`);
    const [row] = (results as pg.QueryResult<{ batch: string }>[]).at(-1)?.rows ?? [];
    if (!row) throw replacedError();
    return Number(row.batch);
  }

  /** The answer to a commit was lost. To guess would drop the batch or apply it twice. */
  async function wasCommitted(error: unknown): Promise<boolean> {
    isInDoubt = true;
    health.note(error);
    try {
      for (;;) {
        try {
          return (await lock()) === batch;
        } catch (next) {
          if (!faultIn(next) || hasGivenUp) throw next;
        } finally {
          release(true);
        }
        await delay(ASK_AGAIN_MS);
      }
    } finally {
      isInDoubt = false;
    }
  }

  return {
    db: queryBuilderOver({ run, send }),
    async begin() {
      ownRow = member && `where id = ${pg.escapeLiteral(member)}`;
      isMarked = false;
      batch = ((await lock()) ?? 0) + 1;
    },
    mark() {
      // Not awaited: it travels with the change's first statement, which fails if this did.
      run(isMarked ? "release change; savepoint change" : "savepoint change").catch(ignore);
      isMarked = true;
    },
    async keep() {
      await answered;
      if (failure) throw failure;
    },
    async undo() {
      await answered;
      failure = undefined;
      await run("rollback to change");
    },
    async commit() {
      try {
        await run(
          ownRow ? `update cluster_members set batch = ${batch} ${ownRow}; commit` : "commit",
        );
        release(false);
      } catch (error) {
        release(true);
        if (!ownRow || !faultIn(error) || !(await wasCommitted(error))) throw error;
      }
    },
    rollBack: () => release(true),
    endsBatch: (error) => faultIn(error) !== undefined,
    isStalled: () => isInDoubt,
    // Old rows stay in PostgreSQL's files until it reuses their space.
    eraseTraces: ignore,
    writeAs: (memberId) => void (member = memberId),
    giveUp: () => void (hasGivenUp = true),
  };
}
