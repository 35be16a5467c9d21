import type { PluginNextTurnInjectionRecord } from "./hooks/prompt.ts";
import type { PluginTrustedToolPolicyRegistration } from "./hooks/tools.ts";
import type { Awaitable, PluginJsonValue } from "./json.ts";
import type { PluginHostCleanupReason, PluginLifecycleApi } from "./plugin-lifecycle.ts";
import type { PluginAgentEventsApi, PluginRunContextApi } from "./run-context.ts";

export type * from "./plugin-lifecycle.ts";
export type * from "./run-context.ts";

export interface PluginSessionExtensionProjectionContext {
  sessionKey: string;
  sessionId?: string;
  /** A private copy of the stored value. */
  state: PluginJsonValue;
}

/** One JSON value that a plugin keeps on each session. It outlives a restart. */
export interface PluginSessionExtensionRegistration {
  /** Unique within the plugin. */
  namespace: string;
  description: string;
  /**
   * What `sessions.list` shows under `pluginExtensions`. Return `undefined` to show nothing. It must
   * be synchronous; a throw is logged and shows nothing. Omitted: the stored value is shown.
   */
  project?(ctx: PluginSessionExtensionProjectionContext): PluginJsonValue | undefined;
  /** Has 5 seconds. The host erases the value itself. Only `reset` and `delete` name a session. */
  cleanup?(ctx: { reason: PluginHostCleanupReason; sessionKey?: string }): Awaitable<void>;
  /** Reported and ignored: a session row shows the value under `pluginExtensions` only. */
  sessionEntrySlotKey?: string;
  /** Ignored, as `sessionEntrySlotKey` is. */
  sessionEntrySlotSchema?: PluginJsonValue;
}

/** One of this plugin's values on one session. */
export interface PluginSessionExtensionRef {
  sessionKey: string;
  /** One that this plugin has registered. */
  namespace: string;
  /** The agent of a short key such as `"notes"`. Omitted: the default agent. */
  agentId?: string;
}

export interface PluginSessionStateApi {
  /** An invalid or repeated registration is reported and skipped. */
  registerSessionExtension(this: void, extension: PluginSessionExtensionRegistration): void;
  /** Gives a copy of the stored value, or `undefined` if the session has none or does not exist. */
  getSessionExtension(
    this: void,
    ref: PluginSessionExtensionRef,
  ): Promise<PluginJsonValue | undefined>;
  /**
   * Replaces the value, or removes it if `value` is `undefined`, and resolves once that is on disk.
   * Rejects for an unknown session, and for a value that is not JSON or is over 256 KiB.
   */
  setSessionExtension(
    this: void,
    change: PluginSessionExtensionRef & { value: PluginJsonValue | undefined },
  ): Promise<void>;
  /**
   * Reads and writes in one step, so that changes made at the same time do not overwrite each
   * other. `update` must be synchronous. Gives the new value.
   */
  updateSessionExtension<State extends PluginJsonValue>(
    this: void,
    ref: PluginSessionExtensionRef,
    update: (state: State | undefined) => State | undefined,
  ): Promise<State | undefined>;
}

/** Text for the model to read in a session's next turn. The transcript does not keep it. */
export interface PluginNextTurnInjection {
  sessionKey: string;
  /** At most 32768 characters. */
  text: string;
  /** The agent of a short key such as `"notes"`. Omitted: the default agent. */
  agentId?: string;
  /** While this plugin has an injection with this key waiting, another is not queued. */
  idempotencyKey?: string;
  /** Omitted: before the user's text. */
  placement?: PluginNextTurnInjectionRecord["placement"];
  /** How long it may wait for a turn. Omitted: until the session is reset. */
  ttlMs?: number;
  /** For `agent_turn_prepare` handlers. The model does not read it. */
  metadata?: PluginJsonValue;
}

export interface PluginNextTurnInjectionEnqueueResult {
  /** `false` for a repeated key, and for a refusal, which is also reported as a diagnostic. */
  enqueued: boolean;
  /** The `idempotencyKey`, or else a UUID. Empty for a refusal. */
  id: string;
  sessionKey: string;
}

/** Work that a plugin runs for a session by its own means, and must stop when the session ends. */
export interface PluginSessionSchedulerJobRegistration {
  /** Registering the same id for the same session again replaces the record. */
  id: string;
  sessionKey: string;
  kind: string;
  description?: string;
  /** Called once, when the session is reset or deleted or the plugin unloads. Has 5 seconds. */
  cleanup?(ctx: {
    reason: PluginHostCleanupReason;
    sessionKey: string;
    jobId: string;
  }): Awaitable<void>;
}

export interface PluginSessionSchedulerJobHandle {
  id: string;
  pluginId: string;
  sessionKey: string;
  kind: string;
}

export interface PluginSessionWorkflowApi {
  /**
   * Stores text that reaches exactly one answered turn. A blocked, failed or crashed turn does not
   * use it up, though after three it is set aside. Bad input gives `enqueued: false`, not a throw.
   */
  enqueueNextTurnInjection(
    this: void,
    injection: PluginNextTurnInjection,
  ): Promise<PluginNextTurnInjectionEnqueueResult>;
  /** Records a job for cleanup; it schedules nothing. Gives `undefined` if the job is invalid. */
  registerSessionSchedulerJob(
    this: void,
    job: PluginSessionSchedulerJobRegistration,
  ): PluginSessionSchedulerJobHandle | undefined;
}

/** The members of `api` that keep state. Older plugins find some of them flat on `api` too. */
export interface PluginStateApi
  extends
    PluginRunContextApi,
    PluginAgentEventsApi,
    Pick<PluginLifecycleApi, "registerRuntimeLifecycle">,
    Pick<PluginSessionWorkflowApi, "registerSessionSchedulerJob"> {
  session: { state: PluginSessionStateApi; workflow: PluginSessionWorkflowApi };
  runContext: PluginRunContextApi;
  agent: { events: PluginAgentEventsApi };
  lifecycle: PluginLifecycleApi;
  /** @deprecated Use `api.session.state.registerSessionExtension`. */
  registerSessionExtension: PluginSessionStateApi["registerSessionExtension"];
  /** @deprecated Use `api.session.workflow.enqueueNextTurnInjection`. */
  enqueueNextTurnInjection: PluginSessionWorkflowApi["enqueueNextTurnInjection"];
}

export interface TrustedToolPolicyApi<Config> {
  /**
   * Adds a guard that sees the params a tool will really run with. Unless the plugin is bundled, the
   * operator must enable it by name, and its manifest must list the id under
   * `contracts.trustedToolPolicies`. A refused policy marks the plugin `degraded`.
   */
  registerTrustedToolPolicy(this: void, policy: PluginTrustedToolPolicyRegistration<Config>): void;
}
