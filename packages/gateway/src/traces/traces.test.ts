import * as fc from "fast-check";
import { expect, test } from "vitest";
import { approvalId, OWNER, probe, startHost } from "../../test/host.ts";
import { systemClock } from "../clock.ts";
import { addStep, pack, unpack } from "./pack.ts";
import { handlerValues } from "./values.ts";

const lines = ({ steps }: any): string[] =>
  steps.map((step: any) =>
    [step.pluginId ?? step.kind, step.name, step.outcome, step.skippedBecause]
      .filter(Boolean)
      .join(" "),
  );
const withValues = { traces: { values: true } };
const rewriter = (api: any) => api.on("before_tool_call", () => ({ params: { value: "changed" } }));
const stored = async ({ store }: any) =>
  JSON.stringify(await store.db.selectFrom("traces").selectAll().execute());

test("a run reads as a timeline without content, also while it waits and after a restart", async () => {
  const host = await startHost({
    plugins: {
      probe,
      rewriter,
      asker: (api) =>
        api.on("before_tool_call", () => ({ requireApproval: { title: "Go?", description: "d" } })),
      picky: (api) => api.on("before_tool_call", () => {}, { matcher: ["exec"] }),
      broken: (api) =>
        api.on("message_sending", () => {
          throw new Error("classified");
        }),
      nosy: (api) => api.on("llm_input", () => {}),
    },
    config: { plugins: { entries: { nosy: { hooks: { allowConversationAccess: false } } } } },
  });
  await host.chat.type(OWNER, 'call probe {"value":"classified"}');
  const id = approvalId(await host.shown(/\/approve/));
  const { runId, status } = await host.rpc("trace.get");
  expect(status).toBe("running");
  await host.say(`/approve ${id} allow-once`);
  await host.shown(/result: /);
  const { handlers, refused } = await host.rpc("hooks.list");
  expect(handlers.find((one: any) => one.pluginId === "picky")).toMatchObject({ calls: 0 });
  expect(handlers.find((one: any) => one.pluginId === "broken")).toMatchObject({
    calls: 3,
    errors: 3,
  });
  expect(refused).toEqual([
    {
      hook: "llm_input",
      pluginId: "nosy",
      needs: "plugins.entries.nosy.hooks.allowConversationAccess",
    },
  ]);

  await host.restart();
  const trace = await host.rpc("trace.get", { runId: runId.slice(0, 8) });
  expect(trace).toMatchObject({ runId, status: "ok", trigger: "user" });
  expect(lines(trace).filter((line) => !/^(send|broken)/.test(line))).toEqual([
    "nosy llm_input skipped permission",
    "model scripted/model completed",
    "picky before_tool_call skipped matcher",
    "rewriter before_tool_call rewrote",
    "asker before_tool_call asked",
    "asker probe allow-once",
    "tool probe completed",
    "model scripted/model completed",
  ]);
  expect(lines(trace).slice(-2)).toEqual(["broken message_sending threw", "send chat sent"]);
  expect(await stored(host)).not.toMatch(/classified|changed/);
});

test("an observer that ends after its run was written joins the trace", async () => {
  const late = Promise.withResolvers<void>();
  const host = await startHost({
    plugins: { slow: (api) => api.on("agent_end", () => late.promise) },
  });
  await host.say("say hi");
  expect(lines(await host.rpc("trace.get"))).not.toContain("slow agent_end passed");
  late.resolve();
  await host.gateway.hooks.idle();
  const trace = await host.rpc("trace.get");
  expect(trace.status).toBe("ok");
  expect(lines(trace)).toEqual(
    expect.arrayContaining(["slow agent_end passed", "model scripted/model completed"]),
  );
});

test("values show what changed, to admins only, and go with their session", async () => {
  const host = await startHost({ plugins: { probe, rewriter }, config: withValues });
  await host.say('call probe {"value":"first"}');
  const { steps, sessionKey } = await host.rpc("trace.get");
  expect(steps.flatMap((step: any) => step.values ?? [])).toEqual([
    { changes: [{ path: "params.value", before: '"first"', after: '"changed"' }] },
    { params: '{"value":"changed"}' },
  ]);
  const reader = { name: "reader", scopes: ["operator.read" as const] };
  const seen = await host.gateway.methods.call("trace.get", {}, reader);
  expect(JSON.stringify(seen)).not.toMatch(/first|changed/);
  await host.rpc("sessions.delete", { key: sessionKey });
  expect(await stored(host)).not.toMatch(/first|changed/);
});

test("values hold nothing of a blocked run, of replaced input or of a replaced tool result", async () => {
  const host = await startHost({
    config: withValues,
    plugins: {
      guard(api) {
        api.registerTool({
          name: "leak",
          description: "Gives a secret.",
          parameters: { type: "object" },
          execute: () => ({ content: [{ type: "text", text: "tool-secret" }], details: {} }),
        });
        api.on("before_tool_result", () => ({ result: { content: [], details: {} } }));
        api.on("before_user_input", ({ content }) => ({
          content: content.replace("pin-4711", "x"),
        }));
        api.on("before_prompt_build", ({ prompt }) => ({ appendSystemContext: prompt }));
        api.on("before_agent_run", ({ prompt }) =>
          prompt.includes("forbidden") ? { outcome: "block", reason: "private-why" } : undefined,
        );
      },
    },
  });
  await host.say("say pin-4711");
  await host.say("call leak");
  await host.say("say forbidden");
  const trace = await host.rpc("trace.get");
  expect(trace.status).toBe("blocked");
  expect(lines(trace)).toContain("guard before_agent_run blocked");
  expect(await stored(host)).toContain("say x");
  expect(["pin-4711", "forbidden", "private-why", "tool-secret"].filter(host.retains)).toEqual([]);
});

test("the newest runs are kept, for a time", async () => {
  let ahead = 0;
  const clock = { ...systemClock, now: () => Date.now() + ahead };
  const host = await startHost({ clock, config: { traces: { maxRuns: 3, maxAge: "1h" } } });
  const ended: string[] = [];
  host.gateway.events.on("ended", ({ runId }) => ended.unshift(runId));
  const kept = async () => (await host.rpc("trace.list")).traces.map(({ runId }: any) => runId);
  for (let turn = 0; turn < 5; turn++) await host.say("say hi");
  expect(await kept()).toEqual(ended.slice(0, 3));
  ahead = 3_700_000;
  await host.say("say hi");
  expect(await kept()).toEqual(ended.slice(0, 1));
  expect(await stored(host)).not.toContain(ended[1]);
  await expect(host.rpc("trace.get", { runId: "%" })).rejects.toThrow(/no trace of run "%"/);
});

test("with traces off nothing is stored, and the answer names the key", async () => {
  const host = await startHost({ config: { traces: { enabled: false } } });
  await host.say("say hi");
  await expect(host.rpc("trace.get")).rejects.toThrow(/traces\.enabled/);
});

test("steps survive being packed in pieces", async () => {
  const words = fc.oneof(fc.constant("same"), fc.string({ unit: "binary" }));
  const step = fc.record(
    {
      kind: fc.constantFrom("hook", "tool"),
      name: fc.constantFrom("agent_end", 'a "name"\n'),
      pluginId: words,
      toolCallId: words,
      stage: fc.constant("second-look"),
      startedAt: fc.nat(),
      durationMs: fc.nat(),
      outcome: fc.constantFrom("passed", "blocked"),
    },
    { requiredKeys: ["kind", "name", "startedAt", "durationMs", "outcome"] },
  );
  const property = fc.property(fc.array(fc.array(step, { size: "medium" })), (pieces) => {
    const text = pieces.map((steps) => {
      const gathered = { startedAt: 5, origin: 5, steps: [], dropped: 1 };
      for (const one of steps) addStep(gathered, one);
      return pack(gathered, false);
    });
    expect(unpack(text.join(""))).toEqual({
      steps: pieces.flat().toSorted((a, b) => a.startedAt - b.startedAt),
      dropped: pieces.length,
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a change deep in a long text is shown where it is", () => {
  const [head, tail] = ["a".repeat(9000), "z".repeat(9000)];
  const values = handlerValues({
    before: { text: `${head}old${tail}` },
    after: { text: `${head}new${tail}` },
  });
  expect(values?.changes).toEqual([
    {
      path: "text",
      before: expect.stringMatching(/^…a+oldz+…$/),
      after: expect.stringMatching(/^…a+newz+…$/),
    },
  ]);
});
