import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createCli } from "./cli.ts";
import { startModelServer } from "./model-server.ts";

const README = readFileSync(join(import.meta.dirname, "../../../README.md"), "utf8");

async function cliWith(plugin: string, entry: object = {}) {
  const model = await startModelServer();
  const plugins = { load: { paths: ["./plugin.ts"] }, entries: { plugin: entry } };
  return createCli({ config: { ...model.config, plugins }, files: { "plugin.ts": plugin } });
}

test("the demo's tour shows an approval, a block and a redaction, and leaves the state alone", async () => {
  const cli = await createCli();
  const { code, stdout, stderr } = await cli.run(["demo"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/scripted[^]*OPENAI_API_KEY/);
  expect(stdout).toMatch(
    /approve-tools asked[^]*Wrote[^]*protect-files blocked[^]*redact-secrets rewrote/,
  );
  expect(stdout).not.toContain("sk-demo");
  expect(await cli.json("sessions")).toMatchObject({ sessions: [] });
});

test("the README's plugin asks in a chat, and a denial stops the search", async () => {
  const cli = await cliWith(/```ts\n([^]*?)```/.exec(README)![1]!);
  const { code, stdout } = await cli.run(["chat"], '@call web_search {"query":"otters"}\nno\n');
  expect(code).toBe(0);
  expect(stdout).toMatch(/Search the web\?\notters[^]*result: .*denied/i);
});

test("a one-shot turn passes the sending hooks, waits for agent_end, and exits despite a timer", async () => {
  const cli = await cliWith(
    `import { writeFileSync } from "node:fs";
    import { setTimeout } from "node:timers/promises";
    export default (api) => {
      setInterval(() => {}, 1000);
      api.on("message_sending", ({ content }) => ({ content: content.toUpperCase() }));
      api.on("agent_end", () => setTimeout(200).then(() => writeFileSync("ended", "")));
    };`,
    { hooks: { allowConversationAccess: true } },
  );
  expect(await cli.run(["agent", "--local", "--message", "hello"])).toEqual({
    code: 0,
    stdout: "HEARD: HELLO\n",
    stderr: "",
  });
  expect(existsSync(join(cli.home, "ended"))).toBe(true);
  expect(await cli.json("sessions")).toMatchObject({ sessions: [{ key: "agent:main:main" }] });
});

test("a turn without a model says how to set one up, and fails", async () => {
  const cli = await createCli();
  const { code, stdout } = await cli.run(["agent", "--local", "--message", "hello"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/No model is set up.*ANTHROPIC_API_KEY/);
});

test("plugins inspect shows each hook's order and budget, and what degrades the plugin", async () => {
  const cli = await cliWith(
    `export default (api) => {
      api.on("before_tool_call", () => {});
      api.on("before_tool_call", () => {}, { priority: 5, timeoutMs: 250 });
      api.on("llm_input", () => {});
    };`,
  );
  const { stdout } = await cli.run(["plugins", "inspect", "plugin"]);
  expect(stdout).toMatch(/1 of 2 +5 +250 ms +block\nbefore_tool_call +2 of 2 +0 +15000 ms/);
  expect(stdout).toMatch(/degraded[^]*plugins\.entries\.plugin\.hooks\.allowConversationAccess/);
  const misspelt = await cli.run(["plugins", "inspect", "plugn"]);
  expect(misspelt).toMatchObject({ code: 1, stderr: expect.stringContaining('mean "plugin"') });
});

test("a config error names the file, the key and the fix, without a stack", async () => {
  const cli = await createCli({ config: { tools: { denny: ["exec"] } } });
  const { code, stderr } = await cli.run(["gateway", "run"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^CONFIG_INVALID: .*openclaw\.json[^]*tools\.denny.*"deny"/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a gateway keeps a second one off its state, and stops cleanly", async () => {
  const cli = await createCli();
  const gateway = await cli.startGateway();
  expect((await fetch(`http://127.0.0.1:${cli.port}/readyz`)).status).toBe(200);
  const second = await cli.run(["gateway", "run"]);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining("STATE_LOCKED") });
  expect(await gateway.stop()).toBe(0);
});

test("a wrong pairing code is refused", async () => {
  const cli = await createCli();
  const { code, stderr } = await cli.run(["pairing", "approve", "telegram", "AAAAAAAA"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("openclaw pairing list")]);
});

test("with NODE_USE_ENV_PROXY, a model call goes through HTTP_PROXY", async () => {
  const [model, proxy] = [await startModelServer(), await startModelServer()];
  const HTTP_PROXY = new URL(proxy.config.models.providers.mock.baseUrl).origin;
  const cli = await createCli({
    config: model.config,
    env: { NODE_USE_ENV_PROXY: "1", HTTP_PROXY },
  });
  const { stdout } = await cli.run(["agent", "--local", "--message", "hi"]);
  expect([stdout, proxy.requests.length, model.requests.length]).toEqual(["heard: hi\n", 1, 0]);
});
