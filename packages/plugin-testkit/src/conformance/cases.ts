import assert from "node:assert/strict";
import { approvePairing, listPairingRequests } from "@openclaw/gateway/bundle";
import { ChannelSendError, type ChannelSendFailure } from "@openclaw/plugin-sdk";
import type { Bench } from "./bench.ts";
import type { ChannelDriver } from "./driver.ts";

export interface Case {
  name: string;
  needs?: keyof ChannelDriver;
  /** Merged over the channel's settings. */
  settings?(driver: ChannelDriver): object | undefined;
  /** By default a case starts once the channel is connected. */
  startsUnconnected?: true;
  check(bench: Bench): Promise<void>;
}

const MARKUP = "<b>not bold</b> 1 < 2 &amp; a_b_c 2*3*4";
const bodies = ({ received }: Bench): string[] => received.map(({ RawBody }) => RawBody);

function assertFailure({ failures }: Bench, failure: ChannelSendFailure): ChannelSendError {
  const [error] = failures;
  const seen = error instanceof ChannelSendError ? `"${error.failure}"` : String(error);
  assert.ok(
    error instanceof ChannelSendError && error.failure === failure,
    `The sender must throw a ChannelSendError with failure "${failure}", and threw ${seen}.`,
  );
  return error;
}

export const CASES = {
  ids: {
    name: "ids round-trip",
    async check({ driver, ask, received, shownUpTo, texts }) {
      const { inboundId, messageId } = await ask("hello");
      assert.deepEqual(await shownUpTo("re hello"), ["re hello"]);
      assert.deepEqual(await texts("stranger"), [], "A reply went to someone else too.");
      assert.equal(received[0]?.SenderId, driver.ids.user);
      if (inboundId) assert.equal(received[0]?.MessageSid, inboundId);
      const [shown] = await driver.shown("user");
      if (shown?.id) assert.equal(messageId, shown.id);
    },
  },
  ownMessages: {
    name: "the bot's own messages are ignored",
    needs: "echo",
    // So that access does not hide the fault.
    settings: () => ({ dmPolicy: "open", allowFrom: ["*"] }),
    async check(bench) {
      await bench.driver.echo?.("mine");
      await bench.ask("hello");
      assert.deepEqual(bodies(bench), ["hello"]);
    },
  },
  duplicates: {
    name: "a repeated message is answered once",
    needs: "repeat",
    async check(bench) {
      await bench.ask("hello");
      await bench.driver.repeat?.();
      await bench.ask("hello", "again");
      assert.deepEqual(await bench.shownUpTo("again"), ["re hello", "again"]);
      await bench.ask("last");
      assert.deepEqual(bodies(bench), ["hello", "hello", "last"]);
    },
  },
  pairing: {
    name: "a stranger must pair",
    async check(bench) {
      const { driver, store, channel, until, texts } = bench;
      const shows = (words: string) => async () => (await texts("stranger")).join().includes(words);
      await driver.say("stranger", "knock");
      const { code, senderId } = await until("a pairing request", async () =>
        (await listPairingRequests(store.db, Date.now())).at(0),
      );
      assert.equal(senderId, driver.ids.stranger);
      await until("the stranger to be shown the code", shows(code));
      await approvePairing(store, Date.now(), { channel, code });
      await driver.say("stranger", "hello");
      await until("a reply to the paired stranger", shows("re hello"));
      assert.deepEqual(bodies(bench), ["hello"]);
    },
  },
  longText: {
    name: "long text arrives whole",
    async check({ driver: { textLimit }, ask, shownUpTo }) {
      const count = Math.ceil(textLimit / 6);
      const text = `${Array.from({ length: count }, (_, at) => `${at} < & 語👩‍🔬`).join(" ")} end`;
      await ask("long", text);
      const parts = await shownUpTo("end");
      const isWhole = (part: string) => part.length <= textLimit && part.isWellFormed();
      assert.ok(parts.every(isWhole), "A part is over the limit, or cuts a character in two.");
      assert.equal(parts.join("").replaceAll(/\s/g, ""), text.replaceAll(/\s/g, ""));
    },
  },
  markup: {
    name: "markup other than Markdown stays text",
    async check({ driver, ask, shownUpTo }) {
      const text = [MARKUP, driver.markup, "end"].filter(Boolean).join(" ");
      await ask("markup", text);
      assert.deepEqual(await shownUpTo("end"), [text]);
    },
  },
  massPing: {
    name: "a reply cannot ping everyone",
    needs: "massPing",
    async check({ driver, ask, shownUpTo }) {
      await ask("ping", `${driver.massPing} end`);
      await shownUpTo("end");
      for (const { pingsEveryone } of await driver.shown("user"))
        assert.equal(pingsEveryone, false, "The driver must find pingsEveryone false.");
    },
  },
  rateLimit: {
    name: "a rate limit surfaces as a retry, and is honoured",
    needs: "rateLimit",
    async check(bench) {
      const waitMs = (await bench.driver.rateLimit?.()) ?? 0;
      const startedAt = Date.now();
      await bench.ask("hello");
      const { retryAfterMs = 0 } = assertFailure(bench, "retry");
      assert.ok(retryAfterMs >= waitMs, `retryAfterMs is ${retryAfterMs}, not ${waitMs} or more.`);
      assert.ok(Date.now() - startedAt >= waitMs, "The reply was sent before the wait was over.");
      assert.deepEqual(await bench.shownUpTo("re hello"), ["re hello"]);
    },
  },
  permanentFailure: {
    name: "a refusal is permanent",
    needs: "refuse",
    async check(bench) {
      await bench.driver.refuse?.();
      const { success } = await bench.ask("hello");
      assertFailure(bench, "permanent");
      assert.deepEqual([success, await bench.texts()], [false, []]);
    },
  },
  wrongCredentials: {
    name: "wrong credentials are reported, and stay secret",
    needs: "wrongCredentials",
    settings: (driver) => driver.wrongCredentials?.settings,
    startsUnconnected: true,
    async check({ driver, until, status, logs }) {
      const error = await until("startAccount to fail", async () => (await status())?.lastError);
      assert.match(error, /token|secret|password|credential|key/i);
      const secret = driver.wrongCredentials?.secret ?? "";
      assert.ok(![error, ...logs].some((line) => line.includes(secret)), "The secret was logged.");
    },
  },
  reconnect: {
    name: "a lost connection is made again",
    needs: "disconnect",
    async check({ driver, ask, connected, shownUpTo }) {
      await ask("before");
      await driver.disconnect?.();
      await connected();
      await ask("after");
      assert.deepEqual(await shownUpTo("re after"), ["re before", "re after"]);
    },
  },
  stop: {
    name: "a stop leaves nothing running",
    async check({ driver, gateway, ask, running, until }) {
      await ask("hello");
      await gateway.stop();
      assert.equal(running.size, 0, "startAccount must end when its abortSignal fires.");
      await until("the connection to close", async () => !(await driver.isConnected?.()));
    },
  },
} satisfies Record<string, Case>;
