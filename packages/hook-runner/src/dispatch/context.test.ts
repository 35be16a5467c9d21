import { AsyncLocalStorage } from "node:async_hooks";
import { inspect } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRig, hang } from "../../test/rig.ts";
import { createHookRunner } from "../index.ts";

const hostContext = () => ({
  sessionKey: "s",
  jobId: undefined,
  requester: { roleIds: ["admin"] },
  trace: Object.freeze({ traceId: "t" }),
});

const USES = {
  read: (ctx) => [ctx.sessionKey, ctx.missing, ctx.trace.traceId, ctx.requester?.roleIds.length],
  signal: (ctx) => ctx.signal instanceof AbortSignal && ctx.signal === ctx.signal,
  write: (ctx) => Reflect.set(ctx, "sessionKey", "other"),
  add: (ctx) => Reflect.set(ctx, "added", 1),
  editWithin: (ctx) => ctx.requester?.roleIds.push("owner"),
  remove: (ctx) => Reflect.deleteProperty(ctx, "requester"),
  has: (ctx) => ["jobId" in ctx, "added" in ctx, Object.hasOwn(ctx, "signal")],
  keys: (ctx) => Object.keys(ctx),
  json: (ctx) => JSON.stringify(ctx),
  print: (ctx) => inspect(ctx),
  prototype: (ctx) => [Object.getPrototypeOf(ctx) === Object.prototype, ctx.constructor.name],
  freeze: (ctx) => Object.isFrozen(Object.freeze(ctx)),
};

test("whatever a handler does with ctx, it behaves as a plain object of its own", async () => {
  const uses = fc.array(fc.constantFrom(...Object.keys(USES)), { maxLength: 6 });
  const isPlain = fc.asyncProperty(fc.array(uses, { maxLength: 3 }), async (handlers) => {
    const { on, run, codes } = createRig();
    const [ctx, seen] = [hostContext(), []];
    const play = (names, given) => names.map((name) => USES[name](given));
    for (const names of handlers) on("agent_end", (_, given) => seen.push(play(names, given)));
    await run("agent_end", undefined, ctx);
    const plain = () => ({ ...hostContext(), signal: new AbortController().signal });
    expect(seen).toEqual(handlers.map((names) => play(names, plain())));
    expect([ctx, codes()]).toEqual([hostContext(), []]);
  });
  await fc.assert(isPlain, { seed: 1, numRuns: 300 });
});

test("an observer that reads ctx late finds it as it was at the dispatch", async () => {
  const { on, run } = createRig();
  const ctx = hostContext();
  let kept;
  on("agent_end", (_, given) => void (kept = given));
  await run("agent_end", undefined, ctx);
  ctx.sessionKey = "later";
  ctx.requester.roleIds.push("later");
  expect([kept.sessionKey, kept.requester]).toEqual(["s", { roleIds: ["admin"] }]);
});

test("the handler after a timeout runs in the async context of its own dispatch", async () => {
  const [hooks, storage] = [createHookRunner({ onDiagnostic() {} }), new AsyncLocalStorage()];
  hooks.on("message_sending", hang, { pluginId: "slow", timeoutMs: 1 });
  hooks.on("message_sending", () => ({ content: storage.getStore() }), { pluginId: "next" });
  const send = (name) =>
    storage.run(name, () => hooks.run("message_sending", { to: "a", content: "" }, {}));
  const outcomes = await Promise.all(["one", "two"].map(send));
  expect(outcomes.map(({ content }) => content)).toEqual(["one", "two"]);
});
