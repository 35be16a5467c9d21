import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import { addAbortListener } from "node:events";
import type { Awaitable } from "@openclaw/plugin-sdk";
import type { Clock } from "../clock.ts";
import { GatewayError } from "../errors.ts";
import type { ProblemBook } from "./problems.ts";
import type { PluginScope } from "./scope.ts";
import { createStallWatch } from "./stalls.ts";

/** The plugin whose code is running, through everything that it awaits or schedules. */
export interface PluginCall {
  pluginId: string;
  /** That of the run whose hook led here. Absent outside any run. */
  callDepth?: number;
  /** It began in the top-level code of the plugin's files, which has no `api` yet. */
  isImport?: true;
}

export interface PluginCalls {
  current(this: void): PluginCall | undefined;
  /** Runs `code` as the plugin. Without a `callDepth`, it inherits that of its caller. */
  enter<T>(pluginId: string, callDepth: number | undefined, code: () => T): T;
  asImport<T>(pluginId: string, code: () => T): T;
  /** Makes a hook handler run as the plugin. Anything else stays as it is, for the runner to report. */
  asHandler(pluginId: string, hook: string, handler: unknown): unknown;
  /** Each call is in `underWay` until it ends. */
  budgeted(pluginId: string, underWay?: Set<Promise<unknown>>): PluginScope["call"];
  /** The signal of the handler or budgeted call that is on the stack. It does not follow an `await`. */
  budget(this: void): AbortSignal | undefined;
}

interface Running {
  call: PluginCall;
  problems: ProblemBook;
}

/** One for the process, since Node reports stray errors to the process and not to a gateway. */
const storage = new AsyncLocalStorage<Running>();

/** The plugin whose code is running, in whichever gateway, with that gateway's book. */
export const runningPlugin = () => storage.getStore();

/** Does what `storage.run` does, which copies the whole async context a second time to restore it. */
function runAs<T>(running: Running, code: () => T): T {
  return new AsyncResource("PluginCall").runInAsyncScope(() => {
    storage.enterWith(running);
    return code();
  });
}

export function createPluginCalls(clock: Clock, problems: ProblemBook): PluginCalls {
  const watchFor = createStallWatch(problems);
  let onStack: { signal?: AbortSignal } | undefined;

  function current(): PluginCall | undefined {
    const running = storage.getStore();
    return running?.problems === problems ? running.call : undefined;
  }

  const enter: PluginCalls["enter"] = (pluginId, callDepth, code) =>
    runAs({ call: { pluginId, callDepth: callDepth ?? current()?.callDepth }, problems }, code);

  function under<T>(budget: typeof onStack, code: () => T): T {
    const outer = onStack;
    onStack = budget;
    try {
      return code();
    } finally {
      onStack = outer;
    }
  }

  const asHandler: PluginCalls["asHandler"] = (pluginId, hook, handler) => {
    if (typeof handler !== "function") return handler;
    const watch = watchFor({ pluginId, hook, what: "the handler" });
    return (event: unknown, ctx?: { callDepth?: number; signal?: AbortSignal }): unknown =>
      watch(() => enter(pluginId, ctx?.callDepth, () => under(ctx, () => handler(event, ctx))));
  };

  const budgeted: PluginCalls["budgeted"] = (pluginId, underWay) =>
    async function call<T>(
      what: string,
      budgetMs: number,
      code: (signal: AbortSignal) => Awaitable<T>,
      signal?: AbortSignal,
    ): Promise<T> {
      signal?.throwIfAborted();
      const controller = new AbortController();
      const ended = Promise.withResolvers<T>();
      const end = (reason: unknown): void => {
        ended.reject(reason);
        enter(pluginId, undefined, () => controller.abort(reason));
      };
      const listener = signal && addAbortListener(signal, () => end(signal.reason));
      const cancel = clock.after(budgetMs, () => {
        const message = `${what} of plugin "${pluginId}" did not finish within ${budgetMs} ms`;
        end(new GatewayError("PLUGIN_TIMEOUT", message));
      });
      const run = () =>
        enter(pluginId, undefined, async () => under(controller, () => code(controller.signal)));
      // An import holds the loop by its nature, so only the calls of a loaded plugin are watched.
      (underWay ? watchFor({ pluginId, what })(run) : run()).then(ended.resolve, ended.reject);
      underWay?.add(ended.promise);
      return ended.promise.finally(() => {
        underWay?.delete(ended.promise);
        cancel();
        listener?.[Symbol.dispose]();
      });
    };

  return {
    current,
    enter,
    asHandler,
    asImport: (pluginId, code) => runAs({ call: { pluginId, isImport: true }, problems }, code),
    budgeted,
    budget: () => onStack?.signal,
  };
}
