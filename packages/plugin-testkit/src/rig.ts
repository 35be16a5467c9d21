import { mkdirSync, mkdtempDisposableSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
  createGateway,
  type InlinePlugin,
  type Log,
  openMemoryStore,
} from "@openclaw/gateway/bundle";
import type { HookTrace } from "@openclaw/hook-runner";
import type { AgentMessage, ChannelRuntime } from "@openclaw/plugin-sdk";
import { createActivity } from "./activity.ts";
import { createChat } from "./channel.ts";
import { createTestClock } from "./clock.ts";
import { createDiagnostics } from "./diagnostics.ts";
import { createTestModel } from "./model.ts";
import { configure, type TestHostOptions } from "./options.ts";
import { SAMPLE_RUN_ID } from "./samples.ts";
import { stubTool, type ToolCall, toolCallOf } from "./tools.ts";

const KIT = "testkit";

function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export function logInto(lines: string[]): Log {
  const write = (line: string): void => void lines.push(line);
  const log: Log = { debug: write, info: write, warn: write, error: write, child: () => log };
  return log;
}

export type Rig = Awaited<ReturnType<typeof createRig>>;

/** What surrounds a gateway and outlives its restarts. `cleanUp` is given all that must be undone. */
export async function createRig(options: TestHostOptions, cleanUp: AsyncDisposableStack) {
  const start = new Date(options.now ?? Date.now()).getTime();
  if (Number.isNaN(start)) throw new RangeError(`now: "${String(options.now)}" is not a time.`);
  const home = cleanUp.use(mkdtempDisposableSync(join(tmpdir(), "openclaw-test-")));
  const { config, inline } = configure(options, realpathSync(home.path));
  const { workspaceDir } = config.defaultAgent;
  writeFiles(workspaceDir, options.files ?? {});
  const activity = createActivity(cleanUp.adopt(await openMemoryStore(), (store) => store.close()));
  const { store } = activity;
  const clock = createTestClock(start);
  const chat = createChat();
  const model = createTestModel(options.model);
  const diagnostics = createDiagnostics(options.allowDiagnostics);
  const toolCalls: ToolCall[] = [];
  const trace: HookTrace[] = [];
  const transcript: AgentMessage[] = [];
  const logs: string[] = [];

  /** A gateway that has not started. */
  function build() {
    const channel = Promise.withResolvers<ChannelRuntime["inbound"]>();
    const stubs = Object.entries(options.tools ?? {}).map(([name, stub]) => stubTool(name, stub));
    const kit: InlinePlugin = {
      id: KIT,
      manifest: { contracts: { tools: stubs.map(({ name }) => name) } },
      definition: {
        register(api) {
          channel.resolve(api.runtime.channel.inbound);
          api.registerChannel(chat.adapter);
          for (const tool of stubs) api.registerTool(tool);
          api.on("after_tool_call", (event) => {
            if (event.runId !== SAMPLE_RUN_ID) toolCalls.push(toolCallOf(event));
          });
        },
      },
    };
    const parts = { config, store, clock, log: logInto(logs), models: model.catalog };
    const gateway = createGateway({ ...parts, plugins: [kit, ...inline] });
    gateway.approvals.attend();
    gateway.events.on("stored", (_session, { message }) => transcript.push(message));
    gateway.events.on("agent", activity.note).on("trace", (record) => {
      activity.note();
      if (record.pluginId !== KIT) trace.push(record);
    });
    return { gateway, inbound: channel.promise };
  }

  const records = { toolCalls, transcript, trace, logs };
  return { config, activity, store, clock, chat, model, diagnostics, records, build };
}
