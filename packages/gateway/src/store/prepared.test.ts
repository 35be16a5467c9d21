import { expect, test } from "vitest";
import { addRow, ENGINES, placeFor, rowsIn, storeAt } from "../../test/stores.ts";
import { preparedChange } from "./prepared.ts";

const insert = preparedChange((db, { id }) =>
  db
    .insertInto("approvals")
    .values({ id, gateway: "", state: "pending", created_at: 0, expires_at: 0 }),
);
const rename = preparedChange((db, { from, to }) =>
  db.updateTable("approvals").set({ id: to }).where("id", "=", from),
);

test.each(
  ENGINES.flatMap((engine) => [
    [engine, "hasty"],
    [engine, "patient"],
  ]),
)(
  "on %s, a statement that nothing waits for fails its own %s change alone",
  async (engine, kind) => {
    const store = await storeAt(await placeFor(engine));
    const changes = [
      ({ db }) => insert(db, { id: "a" }),
      async ({ db }) => {
        await insert(db, { id: "undone" });
        await insert(db, { id: "a" });
        // Its first use, which PostgreSQL refuses to prepare in a failed transaction.
        await rename(db, { from: "a", to: "lost" });
      },
      async ({ db }) => {
        await insert(db, { id: "a" }).catch(() => {});
        throw new Error("Its own fault");
      },
      async (tx) => {
        await rename(tx.db, { from: "a", to: "b" });
        await addRow(tx, "a");
      },
      ({ db }) => insert(db, { id: "b" }),
    ];
    const writeAll = () => Promise.allSettled(changes.map((change) => store.write(change)));
    const outcomes = await (kind === "patient" ? store.patiently(writeAll) : writeAll());
    const repeat = expect.stringMatching(/unique/i);
    expect(outcomes.map(({ reason }) => reason?.message)).toEqual([
      undefined,
      repeat,
      "Its own fault",
      undefined,
      repeat,
    ]);
    expect(await rowsIn(store)).toEqual(["a", "b"]);
  },
);
