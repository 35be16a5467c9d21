import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createGateway, createScriptedModel, openMemoryStore } from "@openclaw/gateway/bundle";
import type {
  Awaitable,
  ChannelAccountSnapshot,
  FinalizedMsgContext,
  OpenClawPluginDefinition,
  PluginHookMessageSentEvent,
} from "@openclaw/plugin-sdk";
import { textOf } from "../model.ts";
import { configure } from "../options.ts";
import { logInto } from "../rig.ts";
import type { ChannelDriver, Person } from "./driver.ts";
import { watchChannel } from "./watch.ts";

const POLL_MS = 10;
const ADMIN = { name: "conformance", scopes: ["operator.admin"] } as const;

export interface Subject {
  plugin: OpenClawPluginDefinition;
  channel: string;
  timeoutMs: number;
}

export type Bench = Awaited<ReturnType<typeof startBench>>;

/** The real gateway round one channel, on the real clock. The model answers `x` with `re x`. */
export async function startBench(
  { plugin, channel, timeoutMs }: Subject,
  driver: ChannelDriver,
  settings: object,
  cleanUp: AsyncDisposableStack,
) {
  const logs: string[] = [];
  const received: FinalizedMsgContext[] = [];
  const outcomes: PluginHookMessageSentEvent[] = [];
  const cued: string[] = [];
  const watched = watchChannel(plugin);
  const observer: OpenClawPluginDefinition = {
    id: "conformance",
    register: (api) => void api.on("message_sent", (event) => void outcomes.push(event)),
  };
  const section = { ...driver.settings, allowFrom: [driver.ids.user], ...settings };
  const home = cleanUp.use(mkdtempDisposableSync(join(tmpdir(), "openclaw-conformance-")));
  const { config, inline } = configure(
    { plugins: [watched.plugin, observer], config: { channels: { [channel]: section } } },
    home.path,
  );
  const store = cleanUp.adopt(await openMemoryStore(), (opened) => opened.close());
  const models = createScriptedModel(
    ({ messages }) => cued.shift() ?? `re ${textOf(messages.at(-1))}`,
  );
  const gateway = createGateway({ config, store, models, log: logInto(logs), plugins: inline });
  cleanUp.defer(() => gateway.stop());
  gateway.events.on("received", (_run, message) => received.push(message));
  await gateway.start({ listen: false });

  async function until<T>(what: string, probe: () => Awaitable<T | false | undefined>): Promise<T> {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      const found = await probe();
      if (found) return found;
      if (performance.now() > deadline)
        throw new Error([`Waited ${timeoutMs} ms for ${what}. The log:`, ...logs].join("\n"));
      await sleep(POLL_MS);
    }
  }

  async function status(): Promise<ChannelAccountSnapshot | undefined> {
    const { channelAccounts } = (await gateway.methods.call("channels.status", {}, ADMIN)) as {
      channelAccounts: Record<string, ChannelAccountSnapshot[]>;
    };
    return channelAccounts[channel]?.[0];
  }

  const texts = async (to: Person = "user") => (await driver.shown(to)).map(({ text }) => text);

  /** The user writes. Gives the outcome of the reply, which is `reply` if that is given. */
  async function ask(text: string, reply = `re ${text}`) {
    if (reply !== `re ${text}`) cued.push(reply);
    const messageId = await driver.say("user", text);
    const outcome = await until(`the reply to "${text}"`, () =>
      outcomes.find(({ content }) => content === reply),
    );
    return { ...outcome, inboundId: messageId };
  }

  return {
    ...watched.records,
    driver,
    channel,
    gateway,
    store,
    logs,
    received,
    until,
    status,
    texts,
    ask,
    connected: () =>
      until("the channel to connect", async () => {
        const { running, connected } = (await status()) ?? {};
        return running && connected !== false && (await driver.isConnected?.()) !== false;
      }),
    /** What the user has been shown, once its last message ends with `ending`. */
    shownUpTo: (ending: string) =>
      until(`"${ending}" to be shown to the user`, async () => {
        const all = await texts();
        return all.at(-1)?.trimEnd().endsWith(ending) && all;
      }),
  };
}
