import type { RunTrace, TraceStep } from "./trace.ts";

type Rest = Omit<TraceStep, "kind" | "name" | "pluginId" | "startedAt" | "durationMs" | "outcome">;

/** Times are whole microseconds, which print short and fast. */
type Packed = [
  kind: TraceStep["kind"],
  name: string,
  pluginId: string | null,
  at: number,
  duration: number,
  outcome: string,
  rest?: Rest,
];
type Line = [startedAt: number, dropped: number, steps: Packed[]];

/** Steps as they were gathered. They are packed at once, since they wait for a batch. */
export interface Gathered {
  startedAt: number;
  /** The same moment on the steps' own clock. */
  origin: number;
  steps: Packed[];
  dropped: number;
}

const micros = (ms: number): number => Math.round(ms * 1000);

export function packStep(step: TraceStep, origin: number): Packed {
  const { kind, name, pluginId = null, outcome } = step;
  const at = micros(step.startedAt - origin);
  const duration = micros(step.durationMs);
  const { trustedPolicyId, registrationId, stage, toolCallId, skippedBecause, needs, values } =
    step;
  if ((trustedPolicyId ?? registrationId ?? stage ?? skippedBecause ?? values) === undefined) {
    if (toolCallId === undefined) return [kind, name, pluginId, at, duration, outcome];
    return [kind, name, pluginId, at, duration, outcome, { toolCallId }];
  }
  const rest = {
    trustedPolicyId,
    registrationId,
    stage,
    toolCallId,
    skippedBecause,
    needs,
    values,
  };
  return [kind, name, pluginId, at, duration, outcome, rest];
}

const withoutValues = (key: string, value: unknown) => (key === "values" ? undefined : value);

export function pack({ startedAt, steps, dropped }: Gathered, withValues: boolean): string {
  const line: Line = [startedAt, dropped, steps];
  return `${JSON.stringify(line, withValues ? undefined : withoutValues)}\n`;
}

export function unpack(text: string): Pick<RunTrace, "steps" | "dropped"> {
  const lines = text.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Line] : []));
  const steps = lines.flatMap(([startedAt, , packed]) =>
    packed.map(([kind, name, pluginId, at, duration, outcome, rest]) => ({
      kind,
      name,
      ...(pluginId !== null && { pluginId }),
      startedAt: startedAt + at / 1000,
      durationMs: duration / 1000,
      outcome,
      ...rest,
    })),
  );
  return {
    steps: steps.sort((a, b) => a.startedAt - b.startedAt),
    dropped: lines.reduce((sum, [, dropped]) => sum + dropped, 0),
  };
}
