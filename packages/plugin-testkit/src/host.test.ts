import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { catalog } from "@openclaw/hook-runner";
import { definePluginEntry } from "@openclaw/plugin-sdk";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTestClock } from "./clock.ts";
import { callTool, DiagnosticError, startTestHost, textOf } from "./index.ts";

const plugin = (register, id = "subject") => definePluginEntry({ id, register });
const tools = { deploy: ({ to = "staging" }) => `deployed to ${to}` };
const asker = (id = "asker", more = {}) =>
  plugin((api) => {
    api.on("before_tool_call", () => ({
      requireApproval: { title: id, description: "?", ...more },
    }));
  }, id);
const job = { name: "job", payload: { kind: "agentTurn", message: "Report" } };

test("a turn shows its replies, model requests, tool calls and trace", async () => {
  const rewrite = plugin(
    (api) => void api.on("before_tool_call", () => ({ params: { to: "qa" } })),
  );
  await using host = await startTestHost({ plugins: [rewrite], tools });
  const turn = await host.send("Ship it", { model: [callTool("deploy"), "Done."] });
  expect(turn).toMatchObject({ status: "ok", text: "Done.", replies: [{ to: "owner" }] });
  expect(turn.toolCalls).toEqual([
    { name: "deploy", params: { to: "qa" }, text: "deployed to qa" },
  ]);
  expect(host.modelRequests.map(({ messages }) => textOf(messages.at(-1)))).toEqual([
    "Ship it",
    "deployed to qa",
  ]);
  expect(host.trace).toMatchObject([
    { pluginId: "subject", outcome: "rewrote", runId: turn.runId },
  ]);
  expect(host.transcript).toHaveLength(4);
});

test("answers that a turn did not use are dropped, and the host's script goes on", async () => {
  await using host = await startTestHost({ model: ["from the script"] });
  expect((await host.send("1", { model: ["first", "unused"] })).text).toBe("first");
  expect((await host.send("2")).text).toBe("from the script");
  expect((await host.send("3")).text).toBe("ok");
});

test("anyone can write, from a group and with roles, unless the config says otherwise", async () => {
  const seen = [];
  const watch = plugin(
    (api) => void api.on("before_tool_call", (_, ctx) => void seen.push(ctx.requester)),
  );
  await using host = await startTestHost({ plugins: [watch], tools });
  const sender = { from: "ada", roles: ["ops"], group: "team" };
  const turn = await host.send("Go", { ...sender, model: [callTool("deploy")] });
  expect(turn.replies).toMatchObject([{ to: "team", text: "deployed to staging" }]);
  expect(seen).toMatchObject([{ senderId: "ada", senderIsOwner: false, roleIds: ["ops"] }]);

  await using closed = await startTestHost({ config: { channels: { test: { allowFrom: [] } } } });
  expect(await closed.send("Hi", { from: "ada" })).toMatchObject({
    status: "refused",
    text: expect.stringContaining("pairing code"),
  });
});

test("a turn waits at each approval, which the test answers directly or in the chat", async () => {
  await using host = await startTestHost({ plugins: [asker("a"), asker("b")], tools });
  const first = await host.send("Go", { model: [callTool("deploy"), "Shipped."] });
  expect(first).toMatchObject({ status: "waiting", text: expect.stringContaining("/approve") });
  const second = await host.approve();
  expect(second.approval.subject.title).toBe("b");
  const last = await host.send(`/approve ${second.approval.id} allow-once`);
  expect(last.text).toContain("Shipped.");
  await expect(host.approve()).rejects.toThrow("No approval is pending");
});

test("a message behind an approval waits, and an unanswered approval times out", async () => {
  await using host = await startTestHost({ plugins: [asker("a", { timeoutMs: 60_000 })], tools });
  await host.send("Go", { model: [callTool("deploy")] });
  expect((await host.send("Well?")).status).toBe("waiting");
  expect((await host.send("Hi", { from: "ada" })).text).toBe("ok");
  await host.advance(59_999);
  expect(host.approvals).toHaveLength(1);
  await host.advance(1);
  expect(host.toolCalls).toMatchObject([{ error: expect.stringContaining("denied") }]);
  expect(host.replies.at(-1)).toMatchObject({ to: "owner", text: "ok" });
});

test("a handler that hangs times out when the clock reaches its budget", async () => {
  const hang = plugin((api) => void api.on("before_tool_call", () => new Promise(() => {})));
  await using host = await startTestHost({
    plugins: [hang],
    tools,
    allowDiagnostics: ["HOOK_TIMED_OUT"],
  });
  const turn = host.send("Go", { model: [callTool("deploy")] });
  await host.advance(15_000);
  expect((await turn).text).toContain("timed out");
  expect(host.diagnostics).toMatchObject([{ code: "HOOK_TIMED_OUT", pluginId: "subject" }]);
});

test("jobs run when asked and when due, also after a restart", async () => {
  await using host = await startTestHost({ now: "2030-01-01T06:00:00Z", model: ["now", "1", "2"] });
  const schedule = { kind: "cron", expr: "0 * * * *", tz: "UTC" };
  expect(await host.runCron({ ...job, schedule })).toMatchObject({ status: "ok", text: "now" });
  await host.restart();
  await host.advance(2 * 3_600_000);
  expect(host.replies.map(({ text }) => text)).toEqual(["now", "1", "2"]);
  const command = { name: "echo", schedule, payload: { kind: "command", command: "echo hi" } };
  expect((await host.runCron(command)).text).toContain("hi");
});

test("a restart registers the plugins again, and keeps the conversation", async () => {
  const events = [];
  const watch = plugin((api) => {
    api.on("gateway_start", () => void events.push("start"));
    api.on("gateway_stop", ({ reason }) => void events.push(reason));
  });
  await using host = await startTestHost({ plugins: [watch] });
  await host.send("Remember me");
  await host.restart();
  await host.send("Who am I?");
  expect(events).toEqual(["start", "restart", "start"]);
  expect(textOf(host.modelRequests[1].messages[0])).toBe("Remember me");
});

test("a diagnostic fails the start, the turn or the close in which it arises", async () => {
  const on = (hook) => ({ plugins: [plugin((api) => void api.on(hook, () => JSON.parse("{")))] });
  await expect(startTestHost(on("before_tool"))).rejects.toThrow(/HOOK_UNKNOWN.*before_tool_call/s);
  await using host = await startTestHost(on("agent_end"));
  await expect(host.send("Hi")).rejects.toThrow(DiagnosticError);
  await expect((await startTestHost(on("gateway_stop"))).close()).rejects.toThrow("HOOK_THREW");
});

test("a definition declares its policies in a manifest, and its config is checked", async () => {
  const guard = plugin((api) => {
    const evaluate = () => ({ block: true, blockReason: api.pluginConfig.why });
    api.registerTrustedToolPolicy({ id: "never", description: "", evaluate });
  });
  await expect(startTestHost({ plugins: [guard] })).rejects.toThrow("POLICY_REFUSED");
  const manifest = {
    contracts: { trustedToolPolicies: ["never"] },
    configSchema: { properties: { why: { type: "string" } } },
  };
  const given = (why) => ({ plugins: [{ plugin: guard, manifest, config: { why } }] });
  await expect(startTestHost(given([]))).rejects.toThrow("config.why");
  await using host = await startTestHost(given("No."));
  expect(await host.fire("before_tool_call")).toMatchObject({ status: "blocked", reason: "No." });
});

test("a plugin loads from a path, in a home of its own that is removed afterwards", async () => {
  await using scratch = await startTestHost({ files: { "note.txt": "kept" } });
  expect(
    (await scratch.send("?", { model: [callTool("read", { path: "note.txt" })] })).text,
  ).toContain("kept");
  const path = join(scratch.workspaceDir, "file.ts");
  const reply = "`${api.pluginConfig.word} ${api.resolvePath('~')}`";
  writeFileSync(
    path,
    `export default { id: "named", register(api: any) {
      api.on("before_agent_reply", () => ({ handled: true, reply: { text: ${reply} } })); } };`,
  );
  const host = await startTestHost({ plugins: [{ plugin: path, config: { word: "in" } }] });
  const home = dirname(dirname(host.workspaceDir));
  expect((await host.send("Where?")).text).toBe(`in ${home}`);
  await host.close();
  expect(existsSync(home)).toBe(false);
  await expect(startTestHost({ plugins: [`${path}.gone`] })).rejects.toThrow("file.ts.gone");
});

test("every hook can be fired, with the test's fields over the sample's", async () => {
  const seen = new Map();
  const hooks = Object.keys(catalog);
  const all = plugin((api) => {
    for (const hook of hooks) api.on(hook, (event, ctx) => void seen.set(hook, { event, ctx }));
  });
  await using host = await startTestHost({ plugins: [all], allowDiagnostics: ["HOOK_DEPRECATED"] });
  seen.clear();
  for (const hook of hooks) await host.fire(hook);
  expect([...seen.keys()]).toEqual(hooks);
  await host.fire("before_tool_call", { toolName: "read" }, { senderId: "ada" });
  expect(seen.get("before_tool_call").ctx).toMatchObject({ toolName: "read", senderId: "ada" });
  expect(host.toolCalls).toEqual([]);
});

test("the clock fires each timer that is due, at its time and in order", async () => {
  const delays = fc.array(fc.integer({ min: 1, max: 100 }));
  const property = fc.property(delays, fc.nat(100), (all, limit) => {
    const clock = createTestClock(0);
    const fired = [];
    for (const delay of all) clock.after(delay, () => fired.push(clock.now()));
    while (clock.step(limit));
    expect(fired).toEqual(all.filter((delay) => delay <= limit).sort((a, b) => a - b));
    expect(clock.now()).toBe(limit);
  });
  await fc.assert(property, { seed: 1 });
});

test("what runs in a thread or a process of its own works here too", async () => {
  await using scratch = await startTestHost();
  const path = join(scratch.workspaceDir, "apart.ts");
  writeFileSync(
    path,
    `export default { id: "apart", register(api: any) {
      api.on("message_sending", (event) => ({ content: event.content + " " + process.pid })); } };`,
  );
  await using host = await startTestHost({
    plugins: [path],
    config: {
      tools: { codeMode: true },
      plugins: { entries: { apart: { isolation: "process" } } },
    },
  });
  await host.send("Go", { model: [callTool("exec", { code: "return 6 * 7" }), "In"] });
  await expect.poll(() => host.replies.at(-1)?.text, { timeout: 20_000 }).toMatch(/^In \d+$/);
  expect(host.replies.at(-1).text).not.toBe(`In ${process.pid}`);
  expect(host.toolCalls).toMatchObject([{ text: expect.stringContaining("42") }]);
});
