import { z } from "zod";
import { idSchema } from "../config/keys.ts";
import { describeIssue, problemsOf } from "../config/problems.ts";
import { timeZoneSchema } from "../config/time.ts";
import { formatPath, isRecord, withoutNulls } from "../config/values.ts";
import { GatewayError } from "../errors.ts";
import { once } from "../memoize.ts";
import { timeoutSecondsSchema } from "../tools/builtin/config.ts";

const MAX_TEXT_LENGTH = 32_768;
const YEAR_MS = 366 * 86_400_000;

function buildSchema() {
  const label = z.string().trim().min(1).max(200);
  const text = z.string().trim().min(1).max(MAX_TEXT_LENGTH);
  const shell = {
    command: text,
    cwd: text.optional(),
    env: z.record(label, z.string()).optional(),
  };
  const schedule = z.discriminatedUnion(
    "kind",
    [
      z.strictObject({ kind: z.literal("at"), at: label, tz: timeZoneSchema.optional() }),
      z.strictObject({
        kind: z.literal("every"),
        everyMs: z
          .int()
          .min(100)
          .max(10 * YEAR_MS),
        anchorMs: z
          .int()
          .min(0)
          .max(1000 * YEAR_MS)
          .optional(),
      }),
      z.strictObject({
        kind: z.literal("cron"),
        expr: label,
        tz: timeZoneSchema.optional(),
        staggerMs: z.int().min(0).max(YEAR_MS).optional(),
      }),
      z.strictObject({ kind: z.literal("on-exit"), ...shell }),
    ],
    'expected an object whose kind is "at", "every", "cron" or "on-exit"',
  );
  const timeoutSeconds = timeoutSecondsSchema.optional();
  const payload = z.discriminatedUnion(
    "kind",
    [
      z.strictObject({
        kind: z.literal("agentTurn"),
        message: text,
        model: label.optional(),
        timeoutSeconds,
      }),
      z.strictObject({ kind: z.literal("systemEvent"), text }),
      z.strictObject({ kind: z.literal("command"), ...shell, timeoutSeconds }),
    ],
    'expected an object whose kind is "agentTurn", "systemEvent" or "command"',
  );
  return z.strictObject({
    name: label,
    description: z.string().max(2000).optional(),
    declarationKey: label.optional(),
    agentId: label.optional(),
    enabled: z.boolean().default(true),
    deleteAfterRun: z.boolean().optional(),
    schedule,
    sessionTarget: z
      .string()
      .regex(
        /^(?:isolated|main|current|session:.+)$/,
        'expected "isolated", "main", "current" or "session:<key>"',
      )
      .optional(),
    /** The session that `current` stands for. */
    sessionKey: z.string().optional(),
    wakeMode: z.enum(["now", "next-heartbeat"]).default("now"),
    payload: z.preprocess(withShellCommand, payload),
    delivery: z
      .strictObject({
        mode: z.enum(["none", "announce", "webhook"]).default("announce"),
        channel: label.optional(),
        /** A chat, or a webhook's URL. */
        to: idSchema.optional(),
        accountId: label.optional(),
        threadId: z.union([label, z.int()]).optional(),
        /** A failed delivery does not count as a failure of the job. */
        bestEffort: z.boolean().optional(),
      })
      .optional(),
  });
}

/** Turns `argv` into the one form that hooks and people are shown: a line for the shell. */
function withShellCommand(payload: unknown): unknown {
  if (!isRecord(payload)) return payload;
  const { argv, ...rest } = payload;
  if (!Array.isArray(argv) || !argv.every((word) => typeof word === "string")) return payload;
  const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;
  return { ...rest, command: argv.map(quote).join(" ") };
}

/** A job as someone asks for it. */
export type JobSpec = z.output<ReturnType<typeof buildSchema>>;
export type Schedule = JobSpec["schedule"];

const schema = once(buildSchema);

export function invalidJob(problem: string): GatewayError {
  return new GatewayError("INPUT_INVALID", `Invalid job: ${problem}`);
}

export function parseSpec(input: unknown): JobSpec {
  // A patch clears a key with `null`.
  const given = isRecord(input) ? withoutNulls(input, 2) : input;
  const parsed = schema().safeParse(given, {
    error: describeIssue,
  });
  if (parsed.success) return parsed.data;
  const problems = problemsOf(parsed.error).map(
    ({ path, message }) => `${formatPath(path) || "job"}: ${message}`,
  );
  throw invalidJob(problems.join(". "));
}

/** A patch's schedule, payload and delivery are merged in, unless it changes their kind or mode. */
export function patchSpec(spec: JobSpec, patch: Record<string, unknown>): JobSpec {
  const merged: Record<string, unknown> = { ...spec };
  for (const [key, value] of Object.entries(patch)) {
    const old = merged[key];
    const isSameKind =
      isRecord(old) &&
      isRecord(value) &&
      ["kind", "mode"].every((tag) => value[tag] === undefined || value[tag] === old[tag]);
    if (value !== undefined) merged[key] = isSameKind ? { ...old, ...value } : value;
  }
  return parseSpec(merged);
}
