import { DEFAULT_ACCOUNT_ID } from "@openclaw/plugin-sdk/account-id";
import { z } from "zod";
import { idSchema } from "../keys.ts";
import { lowerAscii } from "../values.ts";
import { agentIdSchema } from "./agents.ts";
import { dmScopeSchema, groupScopeSchema } from "./session.ts";

const peerSchema = z.strictObject({
  kind: z
    .enum(["direct", "group", "channel", "dm"])
    .transform((kind) => (kind === "dm" ? "direct" : kind)),
  id: idSchema,
});

/** Strict, because a dropped condition would hand the agent to more people. */
const bindingSchema = z.strictObject({
  agentId: agentIdSchema,
  type: z.literal("route").optional(),
  comment: z.string().optional(),
  match: z.strictObject({
    channel: z.string().min(1).transform(lowerAscii),
    accountId: idSchema.transform(lowerAscii).default(DEFAULT_ACCOUNT_ID),
    peer: peerSchema.optional(),
    guildId: idSchema.optional(),
    teamId: idSchema.optional(),
    roles: z.array(idSchema).min(1, "list at least one role, or remove it").optional(),
  }),
  session: z
    .strictObject({ dmScope: dmScopeSchema.optional(), groupScope: groupScopeSchema.optional() })
    .optional(),
});

export const bindingsSchema = z.array(bindingSchema);

export type Binding = z.output<typeof bindingSchema>;
