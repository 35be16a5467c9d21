import { expect, test } from "vitest";
import { startHost } from "../../test/host.ts";

test("a search through thousands of sessions gives each match once, in the list's order", async () => {
  const host = await startHost();
  const rows = Array.from({ length: 4001 }, (_, n) => ({
    key: `agent:main:s${String(n).padStart(4, "0")}`,
    agent_id: "main",
    session_id: `id${n}`,
    label: n % 3 === 0 || n === 1999 ? "Wanted" : null,
    created_at: 1,
    updated_at: (n * 7919) % 50,
  }));
  await host.store.write(async ({ db }) => {
    for (let at = 0; at < rows.length; at += 1000)
      await db
        .insertInto("sessions")
        .values(rows.slice(at, at + 1000))
        .execute();
  });
  const wanted = rows.filter(({ label }) => label).sort((a, b) => b.updated_at - a.updated_at);
  const pages = await Promise.all(
    [0, 500, 1000, 1500].map((offset) =>
      host.rpc("sessions.list", { search: "wanted", limit: 500, offset }),
    ),
  );
  expect(pages.flatMap(({ sessions }) => sessions.map(({ key }) => key))).toEqual(
    wanted.map(({ key }) => key),
  );
  expect(pages.map(({ totalCount }) => totalCount)).toEqual(Array(4).fill(wanted.length));
});
