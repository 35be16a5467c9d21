import type { Clock } from "../clock.ts";
import type { Log } from "../log.ts";
import { createLanes, laneName, makeDue, parsing } from "./lanes.ts";
import { prepared, preparedChange } from "./prepared.ts";
import type { JobHandler, JobKind, Queue } from "./queue.ts";
import type { Store, Tables } from "./store.ts";

const insertJob = prepared((db, row: Pick<Tables["jobs"], "kind" | "key" | "payload" | "due_at">) =>
  db.insertInto("jobs").values(row).returning("id"),
);
const deleteJob = preparedChange((db, { id }: { id: number }) =>
  db.deleteFrom("jobs").where("id", "=", id),
);

/** The queue for one process: the store has the jobs, and memory has their order. */
export function createLocalQueue(deps: { store: Store; clock: Clock; log: Log }): Queue {
  const handlers = new Map<string, JobHandler<string>>();
  const lanes = createLanes({
    ...deps,
    handlers,
    async remove({ db }, jobs) {
      for (const { id } of jobs) await deleteJob(db, { id });
    },
  });
  let started = false;

  return {
    define<Payload>(kind: string, handler: JobHandler<Payload>): JobKind<Payload> {
      handlers.set(kind, parsing(handler));
      return {
        async add(tx, key, payload, options) {
          const row = { kind, key, payload: JSON.stringify(payload), due_at: options?.dueAt ?? 0 };
          const { id } = (await insertJob(tx.db, row)).rows[0]!;
          // Until the start, the store alone has the job.
          tx.afterCommit(
            () => started && lanes.advance(lanes.enqueue({ ...row, id, attempts: 0 })),
          );
        },
        async hasten(tx, key) {
          await makeDue(tx, { kind, key });
          tx.afterCommit(() => lanes.hasten(laneName({ kind, key })));
        },
      };
    },

    // A write, so that no job is added between reading the stored ones and taking new ones.
    start: ({ resume }) =>
      deps.store.write(async (tx) => {
        const stored = await tx.db.selectFrom("jobs").selectAll().orderBy("id").execute();
        tx.afterCommit(() => {
          started = true;
          const names = new Set<string>();
          for (const row of stored) {
            const job = { ...row, isInherited: true as const };
            const name = lanes.enqueue(job);
            // Only the first of a lane can have been running. The others merely waited.
            if (!names.has(name)) job.attempts += 1;
            names.add(name);
          }
          if (resume) lanes.advanceAll();
        });
      }),

    idle: lanes.idle,
    stop: (graceMs) => lanes.stop(graceMs),
  };
}
