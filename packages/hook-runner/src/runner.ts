import type {
  InternalHookEventKey,
  PluginHookContext,
  PluginHookDurableName,
  PluginHookEvent,
  PluginHookHandler,
  PluginHookName,
} from "@openclaw/plugin-sdk";
import { catalog, type HookName, type HookOutcome } from "./catalog/catalog.ts";
import type { HookEntry } from "./catalog/entry.ts";
import { familyOf } from "./catalog/internal.ts";
import { steadyClock, type HookClock } from "./clock.ts";
import type { Fields } from "./copy.ts";
import { contained, createReport, type HookDiagnostic } from "./diagnostics.ts";
import { Broadcast } from "./dispatch/broadcast.ts";
import { Deadlines } from "./dispatch/deadlines.ts";
import type { Emission, Services } from "./dispatch/dispatch.ts";
import { Sequence } from "./dispatch/sequence.ts";
import type { DurableAddress } from "./durable.ts";
import { type Handler, type Roll, rollOf } from "./handler.ts";
import { editedInPlace, type InternalHookOutcome } from "./merges/internal.ts";
import type { HookRegistration } from "./registry/registration.ts";
import { Registry, type HookListing, type RefusedHandler } from "./registry/registry.ts";
import type { HookRunOptions } from "./run-options.ts";
import type { HookTally, HookTrace } from "./trace.ts";

export interface HookRunnerOptions {
  /** Omitted: each diagnostic becomes a process warning. */
  onDiagnostic?: (diagnostic: HookDiagnostic) => void;
  /** Gets one record for each handler that was called or skipped. */
  onTrace?: (trace: HookTrace) => void;
  /** Called when a durable handler has been added, for a host that may have events waiting. */
  onDurableHandler?: () => void;
  /** Adds `values` to the records of handlers that returned a result or edited their event. */
  traceValues?: boolean;
  /** Omitted: a monotonic clock, finer than a millisecond. */
  clock?: HookClock;
}

export interface HookRunner {
  /** Adds a handler, and returns a function that removes it. */
  on<K extends PluginHookName>(
    name: K,
    handler: PluginHookHandler<K>,
    registration: HookRegistration,
  ): () => void;
  /** Takes whatever a plugin passed. A fault in it is a diagnostic, and never throws. */
  on(name: string, handler: unknown, registration: HookRegistration): () => void;
  /**
   * Whether the hook has a handler, so that the host builds no event for nobody. With
   * `"toolAuthority"`, whether the second pass of `before_prompt_build` has one; with
   * `"durable"`, whether one is durable.
   */
  has(name: HookName, pass?: "toolAuthority" | "durable"): boolean;
  /**
   * Dispatches a hook. Observers have all started by the time this returns. It rejects only when
   * `options.signal` cancels a hook that decides.
   */
  run<K extends HookName>(
    name: K,
    event: PluginHookEvent<K>,
    ctx: PluginHookContext<K>,
    options?: HookRunOptions,
  ): Promise<HookOutcome<K>>;
  /** The durable handlers that an event is for. */
  subscribers(name: PluginHookDurableName, event: object, ctx: object): DurableAddress[];
  /** Whether the newest version of the plugin has this durable handler. */
  reaches(address: DurableAddress): boolean;
  /** Calls one durable handler, of the newest version of its plugin. Gives the cause of a failure. */
  deliver(address: DurableAddress, event: object, ctx: object): Promise<string | undefined>;
  /** Whether an internal event has a handler, of its own or of its family. */
  hasInternal(key: InternalHookEventKey): boolean;
  /** Dispatches an internal event, to its family's handlers first. It rejects as `run` does. */
  runInternal(
    key: InternalHookEventKey,
    event: { sessionKey: string; context: Fields },
    ctx?: { runId?: string; callDepth?: number },
    options?: HookRunOptions,
  ): Promise<InternalHookOutcome>;
  /** Every handler, hook by hook, in running order. */
  list(): HookListing[];
  /** The same list, with each handler's calls. They are counted only where there is an `onTrace`. */
  tallies(): (HookListing & HookTally)[];
  /** The handlers that a run, or work outside of runs, goes without for want of a permission. */
  refused(runId?: string): RefusedHandler[];
  /** Resolves when no call is being waited for. One that timed out or was cancelled does not count. */
  idle(): Promise<void>;
}

/** Quicker to look up than the catalog, whose keys V8 cannot predict. */
const ENTRIES = new Map<string, HookEntry>(Object.entries(catalog));
const NO_OPTIONS: HookRunOptions = {};
const PASSES = { toolAuthority: "authorityPass", durable: "durable" } as const;

/** Of the versions of a plugin, only one answers for a run. */
function inCharge(roll: Roll, { event, ctx, options }: Emission): Roll {
  if (!roll.hasOwners && !options.only) return roll;
  const id = ctx.runId ?? event.runId;
  const runId = typeof id === "string" ? id : undefined;
  const answers = ({ owner }: Handler): boolean =>
    options.only ? owner === options.only : owner?.serves(runId) !== false;
  return roll.handlers.every(answers) ? roll : rollOf(roll.handlers.filter(answers));
}

export function createHookRunner(options: HookRunnerOptions = {}): HookRunner {
  const { clock = steadyClock, onDiagnostic, onTrace, traceValues = false } = options;
  const services: Services = {
    clock,
    deadlines: new Deadlines(clock),
    report: createReport(onDiagnostic),
    onTrace: onTrace && contained(onTrace),
    traceValues,
  };
  const registry = new Registry(services.report);

  function dispatch(name: HookName, emission: Emission): Promise<unknown> {
    const entry = ENTRIES.get(name)!;
    const { firstPass, authorityPass, ordinary } = registry.lineup(name);
    if (entry.kind === "observe") {
      const called = emission.options.withoutDurable ? ordinary : firstPass;
      return new Broadcast(services, emission).run(inCharge(called, emission));
    }
    const hasAuthority = entry.option === "requiresToolAuthority" && emission.ctx.toolAuthority;
    return new Sequence(services, emission, entry.merge).run(
      inCharge(hasAuthority ? authorityPass : firstPass, emission),
    );
  }

  const internalHandlers = (key: InternalHookEventKey) =>
    registry
      .lineup(familyOf(key))
      .firstPass.handlers.concat(registry.lineup(key).firstPass.handlers);

  const handlerAt = ({ hook, pluginId, handlerId }: DurableAddress) =>
    registry
      .lineup(hook)
      .durable.handlers.find(
        (one) =>
          one.pluginId === pluginId && one.durableId === handlerId && one.owner?.serves() !== false,
      );

  return {
    on(name: string, handler: unknown, registration: HookRegistration) {
      const remove = registry.add(name, handler, registration);
      if (registration.durable) options.onDurableHandler?.();
      return remove;
    },
    subscribers(hook, event, ctx) {
      const emission = { event: event as Fields, ctx: ctx as Fields, options: NO_OPTIONS };
      return inCharge(registry.lineup(hook).durable, emission)
        .handlers.filter(({ filter }) => filter?.admits(emission.event, emission.ctx) !== false)
        .map(({ pluginId, durableId = "" }) => ({ hook, pluginId, handlerId: durableId }));
    },
    reaches: (address) => handlerAt(address) !== undefined,
    async deliver(address, event, ctx) {
      const handler = handlerAt(address);
      if (!handler) return "The handler has been removed.";
      const emission = { event: event as Fields, ctx: ctx as Fields, options: NO_OPTIONS };
      const broadcast = new Broadcast(services, emission);
      await broadcast.run(rollOf([handler]));
      return broadcast.failure;
    },
    has: (name, pass) =>
      registry.lineup(name)[pass ? PASSES[pass] : "firstPass"].handlers.length > 0,
    // Dispatch is the same for every hook; the catalog is what ties a name to its types.
    run: <K extends HookName>(name: K, event: object, ctx: object, lent = NO_OPTIONS) =>
      dispatch(name, { event: event as Fields, ctx: ctx as Fields, options: lent }) as Promise<
        HookOutcome<K>
      >,
    hasInternal: (key) => internalHandlers(key).length > 0,
    runInternal(key, { sessionKey, context }, ctx, lent = NO_OPTIONS) {
      const type = familyOf(key);
      const action = key.slice(type.length + 1);
      const timestamp = new Date(clock.now());
      const internal = { type, action, sessionKey, context, timestamp, messages: [] };
      const emission = { event: { internal }, ctx: { ...ctx, sessionKey }, options: lent };
      const sequence = new Sequence(services, emission, editedInPlace);
      return sequence.run(
        inCharge(rollOf(internalHandlers(key)), emission),
      ) as Promise<InternalHookOutcome>;
    },
    list: () => registry.list(),
    tallies: () => registry.tallies(),
    refused: (runId) => registry.refused(runId),
    idle: () => services.deadlines.idle(),
  };
}
