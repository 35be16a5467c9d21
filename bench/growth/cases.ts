import { inParallel } from "../rig/measure.ts";
import { listeners } from "../rig/plugins.ts";
import type { Probed } from "../rig/probed.ts";
import type { Setup } from "../rig/rig.ts";
import { addJob, LONG, seedJobs, seedMessages, seedSessions } from "../rig/seed.ts";

export type Work = () => Promise<unknown>;

export interface Quantity {
  usual: number;
  setup?(size: number): Setup;
  /** Brings the gateway to that size, and gives the work to measure there, by name. */
  prepare(rig: Probed, size: number): Promise<Record<string, Work>>;
}

const fresh = (): string => crypto.randomUUID();

/** Lets messages pile up behind a tool call in each session, and then has them all answered. */
async function pileUp(rig: Probed, sessions: number, each: number): Promise<void> {
  const batch = fresh();
  const send = (session: number, place: number) =>
    rig.call("chat.send", {
      sessionKey: `${batch}-${session}`,
      idempotencyKey: `${batch}-${session}-${place}`,
      message: place === 0 ? "@call hold" : "@say pong",
    });
  await rig.call("probe.hold");
  await inParallel(sessions * each, 50, (at) => send(at % sessions, Math.floor(at / sessions)));
  await rig.call("probe.release");
  await inParallel(sessions, sessions, async (session) => {
    const wait = { runId: `${batch}-${session}-${each - 1}`, timeoutMs: 120_000 };
    const { status } = await rig.call<{ status: string }>("agent.wait", wait);
    if (status !== "ok") throw new Error(`A waiting message ended as ${status}.`);
  });
}

export const QUANTITIES: Record<string, Quantity> = {
  plugins: {
    usual: 100,
    setup: (size) => ({ plugins: listeners(size) }),
    prepare: async (rig) => ({
      "a tool turn": () => rig.turn("@call echo", fresh()),
      "a reload of one": () => rig.call("plugins.reload", { id: "listener-1" }),
      "`plugins.list`": () => rig.call("plugins.list"),
    }),
  },
  sessions: {
    usual: 10_000,
    async prepare(rig, size) {
      await seedSessions(rig, size);
      return {
        "a tool turn": () => rig.turn("@call echo", fresh()),
        "a page of the list": () => rig.call("sessions.list", { limit: 50 }),
        "a search": () => rig.call("sessions.list", { limit: 50, search: "seed-77" }),
        "a turn, then a delete": async () => {
          await rig.turn("@say pong", "brief");
          await rig.call("sessions.delete", { key: LONG.key.replace(LONG.user, "brief") });
        },
      };
    },
  },
  "messages in a session": {
    usual: 1000,
    async prepare(rig, size) {
      await seedMessages(rig, size);
      return {
        "a turn there": () => rig.turn("@say pong", LONG.user),
        "a page of history": () => rig.call("chat.history", { sessionKey: LONG.key }),
      };
    },
  },
  "cron jobs": {
    usual: 1000,
    async prepare(rig, size) {
      // Ten times the usual is the limit, so one place stays free.
      await seedJobs(rig, size - 1);
      return {
        "adding and removing one": async () => {
          const { id } = await addJob(rig, "brief");
          await rig.call("cron.remove", { id });
        },
        "a page of the list": () => rig.call("cron.list", { limit: 50, includeDisabled: true }),
        "a search": () => rig.call("cron.list", { limit: 50, query: "job-777" }),
      };
    },
  },
  "waiting messages, 20 to a session": {
    usual: 1000,
    prepare: async (rig, size) => ({ "answering all": () => pileUp(rig, size / 20, 20) }),
  },
  "waiting messages in one session": {
    usual: 100,
    prepare: async (rig, size) => ({ "answering all": () => pileUp(rig, 1, size) }),
  },
  "bytes of a tool result": {
    usual: 1_000_000,
    prepare: async (rig, bytes) => ({
      "its turn": () => rig.turn(`@call echo ${JSON.stringify({ bytes })}`, fresh()),
    }),
  },
  "WebSocket clients": {
    usual: 100,
    async prepare(rig, size) {
      const clients: Awaited<ReturnType<Probed["connect"]>>[] = [];
      await inParallel(size, 10, async () => clients.push(await rig.connect()));
      const ask = (client: (typeof clients)[number]) => {
        const params = { message: "@say pong", sessionKey: fresh(), idempotencyKey: fresh() };
        return client.call("agent", params, { expectFinal: true });
      };
      return {
        "a turn from one": () => ask(clients[0]!),
        "a call from each": () => Promise.all(clients.map((client) => client.call("health"))),
      };
    },
  },
  "HTTP clients": {
    usual: 100,
    prepare: async (rig, size) => ({
      "a turn from each": () => inParallel(size, size, () => rig.turn("@say pong", fresh())),
    }),
  },
};
