import { EventEmitter, once } from "node:events";
import { queryObjects } from "node:v8";
import type { OpenClawPluginApi } from "../../packages/plugin-sdk/dist/index.js";

export interface Holdings {
  heapMb: number;
  /** Sockets, servers, pipes and processes. */
  handles: number;
  /** Those that keep no process alive too. */
  timers: number;
}

function holdings(): Holdings {
  const sample = setTimeout(() => {});
  clearTimeout(sample);
  // It collects the garbage first.
  const timers = queryObjects(sample.constructor, { format: "count" }) - 1;
  const { heapUsed, external } = process.memoryUsage();
  const handles = process.getActiveResourcesInfo().filter((kind) => kind !== "Timeout").length;
  return { heapMb: (heapUsed + external) / 2 ** 20, handles, timers };
}

function addChannel(api: OpenClawPluginApi): void {
  api.registerChannel({
    id: "probe",
    meta: { id: "probe", label: "Probe" },
    capabilities: { chatTypes: ["direct"] },
    config: { listAccountIds: () => ["default"], resolveAccount: () => ({}) },
    outbound: { sendText: async () => ({ channel: "probe", messageId: crypto.randomUUID() }) },
  });
  const { accept, buildContext, settled } = api.runtime.channel.inbound;
  api.registerGatewayMethod("probe.say", async ({ params }) => {
    const { from: id, text } = params as Record<"from" | "text", string>;
    const receipt = await accept(
      buildContext({
        channel: "probe",
        messageId: crypto.randomUUID(),
        from: `probe:${id}`,
        sender: { id },
        conversation: { kind: "direct", id },
        reply: { to: id },
        message: { rawBody: text },
      }),
    );
    if (receipt.status !== "accepted") throw new Error(JSON.stringify(receipt));
    await settled(receipt.runId);
    return {};
  });
}

/** What the benchmarks need from inside a gateway. */
export function register(api: OpenClawPluginApi): void {
  addChannel(api);
  api.registerGatewayMethod("probe.holdings", holdings);
  api.registerGatewayMethod("probe.cpuMs", () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  });
  api.registerGatewayMethod("probe.skip", ({ params }) => {
    const now = Date.now;
    Date.now = () => now() + Number(params.ms);
    return {};
  });

  const events = new EventEmitter();
  let sent = 0;
  api.on("message_sent", ({ success }) => {
    if (success) sent += 1;
    events.emit("sent");
  });
  api.registerGatewayMethod("probe.sent", async ({ params }) => {
    while (sent < Number(params.count)) await once(events, "sent");
    return sent;
  });

  let gate = Promise.withResolvers<void>();
  api.registerGatewayMethod("probe.hold", () => {
    gate = Promise.withResolvers();
    return {};
  });
  api.registerGatewayMethod("probe.release", () => {
    gate.resolve();
    return {};
  });
  api.registerTool({
    name: "hold",
    description: "Waits for probe.release.",
    parameters: { type: "object", properties: {} },
    execute: () => gate.promise.then(() => ({ content: [], details: {} })),
  });
}
