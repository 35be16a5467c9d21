// Most commands need no gateway of their own, or only when none is running, so its code is loaded late.
import type { StopOptions } from "@openclaw/gateway";
import type * as Own from "./own-gateway.ts";

export type HostOptions = Own.HostOptions;

/** How long a command that is done waits for observers such as `agent_end`: their whole budget. */
export const ONE_SHOT: StopOptions = { observersMs: 600_000 };

export const withGateway: typeof Own.withGateway = async (...args) =>
  (await import("./own-gateway.ts")).withGateway(...args);

export const withLoadedPlugins: typeof Own.withLoadedPlugins = async (...args) =>
  (await import("./own-gateway.ts")).withLoadedPlugins(...args);
