import type {
  PluginApprovalDecision,
  PluginApprovalResolution,
  PluginApprovalScope,
} from "@openclaw/plugin-sdk";
import type { RunIdentity } from "../runs/identity.ts";

/** `restarted`: it was still pending when its gateway stopped. */
export type ApprovalState = "pending" | "restarted" | PluginApprovalResolution;

export type ApprovalSubject =
  | {
      kind: "plugin";
      pluginId: string;
      title: string;
      description: string;
      severity: string;
      scope?: PluginApprovalScope;
    }
  | {
      kind: "exec";
      command: string;
      workdir: string;
      host: string;
      node?: string;
      env: Record<string, string>;
    };

export interface ApprovalRequest {
  subject: ApprovalSubject;
  run: RunIdentity;
  toolName: string;
  toolCallId: string;
  /** The params that the tool will run with. */
  params: Record<string, unknown>;
  allowedDecisions: readonly PluginApprovalDecision[];
  timeoutMs: number;
}

/** A request that is waiting for an owner. */
export interface Approval extends ApprovalRequest {
  id: string;
  createdAt: number;
  expiresAt: number;
}

export const APPROVAL_KINDS = ["plugin", "exec"] as const;

export interface Decider {
  name: string;
  via: "chat" | "operator";
}

export type Verdict =
  | { status: "decided" }
  | { status: "unknown" }
  | { status: "over"; state: ApprovalState }
  | { status: "not-offered"; allowedDecisions: readonly PluginApprovalDecision[] }
  /** No chat has seen the request as it really is. */
  | { status: "not-shown" };

export function isGranted(resolution: PluginApprovalResolution): boolean {
  return resolution === "allow-once" || resolution === "allow-always";
}

/** What the model reads of a request that was not granted. */
export function refusalText(resolution: PluginApprovalResolution, timeoutReason?: string): string {
  const why =
    resolution === "deny"
      ? "an owner refused it."
      : resolution === "timeout"
        ? (timeoutReason ?? "no owner answered the approval request in time.")
        : "its approval request was cancelled, or no owner could be reached to ask.";
  return `The call was denied: ${why}`;
}

/** For a verdict that is `over` while its request is still `pending`. */
export const STILL_PENDING =
  "That request is being settled, or its gateway does not answer. Try again.";
