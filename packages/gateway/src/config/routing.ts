import type { ResolveAgentRouteInput, ResolvedAgentRoute, RoutePeer } from "@openclaw/plugin-sdk";
import { DEFAULT_ACCOUNT_ID } from "@openclaw/plugin-sdk/account-id";
import type { Config } from "./config.ts";
import type { Binding } from "./sections/bindings.ts";
import { mainSessionKey, sessionKeyOf } from "./session-keys.ts";
import { lowerAscii } from "./values.ts";

/** The most specific first. Within a tier, the first binding in the file wins. */
const TIERS = [
  "peer",
  "peer.parent",
  "peer.wildcard",
  "guild+roles",
  "guild",
  "team",
  "account",
  "channel",
] as const;

type Tier = (typeof TIERS)[number];

/** Platforms differ on whether a room is a group or a channel, so either matches both. */
function isSameKind(wanted: RoutePeer, actual: RoutePeer | undefined): actual is RoutePeer {
  return actual !== undefined && (wanted.kind === "direct") === (actual.kind === "direct");
}

function isSamePeer(wanted: RoutePeer, actual: RoutePeer | undefined): boolean {
  return isSameKind(wanted, actual) && wanted.id === String(actual.id);
}

function peerTier(wanted: RoutePeer, input: ResolveAgentRouteInput): Tier | undefined {
  if (wanted.id === "*") return isSameKind(wanted, input.peer) ? "peer.wildcard" : undefined;
  if (isSamePeer(wanted, input.peer)) return "peer";
  return isSamePeer(wanted, input.parentPeer) ? "peer.parent" : undefined;
}

/** The tier at which a binding applies, if the message meets every one of its conditions. */
function tierOf({ match }: Binding, input: ResolveAgentRouteInput): Tier | undefined {
  const applies =
    match.channel === input.channel &&
    (match.accountId === "*" || match.accountId === input.accountId) &&
    (!match.guildId || match.guildId === input.guildId) &&
    (!match.teamId || match.teamId === input.teamId) &&
    (!match.roles || match.roles.some((role) => input.memberRoleIds?.includes(role)));
  if (!applies) return undefined;
  if (match.peer) return peerTier(match.peer, input);
  if (match.roles) return "guild+roles";
  if (match.guildId) return "guild";
  if (match.teamId) return "team";
  return match.accountId === "*" ? "channel" : "account";
}

/** Chooses the agent and the session for a message. */
export function resolveAgentRoute(
  config: Config,
  input: ResolveAgentRouteInput & { threadId?: string | number },
): ResolvedAgentRoute {
  const channel = lowerAscii(input.channel);
  const accountId = lowerAscii(input.accountId || DEFAULT_ACCOUNT_ID);
  const conversation = { ...input, channel, accountId };
  const tiers = config.bindings.map((binding) => tierOf(binding, conversation));
  const tier = TIERS.find((candidate) => tiers.includes(candidate));
  const binding = tier && config.bindings[tiers.indexOf(tier)];
  const agentId = binding?.agentId ?? config.defaultAgent.id;
  // A thread that bindings can name by an id of its own is still keyed under its chat.
  const peer = (input.threadId && input.peer?.kind !== "direct" && input.parentPeer) || input.peer;
  return {
    agentId,
    channel,
    accountId,
    sessionKey: sessionKeyOf({ ...config.session, ...binding?.session }, agentId, {
      ...conversation,
      peer,
    }),
    mainSessionKey: mainSessionKey(config.session, agentId),
    matchedBy: tier ? `binding.${tier}` : "default",
  };
}
