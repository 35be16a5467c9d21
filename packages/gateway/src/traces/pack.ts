import type { RunTrace, TraceStep } from "./trace.ts";

type Rest = Omit<TraceStep, "kind" | "name" | "pluginId" | "startedAt" | "durationMs" | "outcome">;

/** Times are whole microseconds, which print short and fast. */
type Whole = [
  kind: TraceStep["kind"],
  name: string,
  pluginId: string | null,
  at: number,
  duration: number,
  outcome: string,
  rest?: Rest,
];
/** A step that differs from the last whole one only in these, as most handlers of one dispatch do. */
type Alike = [pluginId: string | null, at: number, duration: number];
type Line = [startedAt: number, dropped: number, steps: (Whole | Alike)[]];

/** Steps as they were gathered. They are packed at once, since they wait for a batch. */
export interface Gathered {
  startedAt: number;
  /** The same moment on the steps' own clock. */
  origin: number;
  steps: (Whole | Alike)[];
  /** The last whole step, unless it holds more than a tool call's id. */
  model?: Whole;
  dropped: number;
}

const micros = (ms: number): number => Math.round(ms * 1000);

export function addStep(gathered: Gathered, step: TraceStep): void {
  const { steps, model, origin } = gathered;
  const { kind, name, pluginId = null, outcome, toolCallId } = step;
  const { trustedPolicyId, registrationId, stage, skippedBecause, needs, values } = step;
  const [at, duration] = [micros(step.startedAt - origin), micros(step.durationMs)];
  const isPlain =
    (trustedPolicyId ?? registrationId ?? stage ?? skippedBecause ?? values) === undefined;
  const isAlike =
    isPlain &&
    model?.[0] === kind &&
    model[1] === name &&
    model[5] === outcome &&
    model[6]?.toolCallId === toolCallId;
  if (isAlike) return void steps.push([pluginId, at, duration]);
  const whole: Whole = [kind, name, pluginId, at, duration, outcome];
  if (!isPlain || toolCallId !== undefined)
    whole[6] = {
      trustedPolicyId,
      registrationId,
      stage,
      toolCallId,
      skippedBecause,
      needs,
      values,
    };
  gathered.model = isPlain ? whole : undefined;
  steps.push(whole);
}

const withoutValues = (key: string, value: unknown) => (key === "values" ? undefined : value);

export function pack({ startedAt, steps, dropped }: Gathered, withValues: boolean): string {
  const line: Line = [startedAt, dropped, steps];
  return `${JSON.stringify(line, withValues ? undefined : withoutValues)}\n`;
}

function stepsOf([startedAt, , packed]: Line): TraceStep[] {
  let whole: Whole;
  return packed.map((step) => {
    if (step.length !== 3) whole = step;
    const [kind, name, , , , outcome, rest] = whole;
    const [pluginId, at, duration] = step.length === 3 ? step : [step[2], step[3], step[4]];
    return {
      kind,
      name,
      ...(pluginId !== null && { pluginId }),
      startedAt: startedAt + at / 1000,
      durationMs: duration / 1000,
      outcome,
      ...rest,
    };
  });
}

export function unpack(text: string): Pick<RunTrace, "steps" | "dropped"> {
  const lines = text.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Line] : []));
  return {
    steps: lines.flatMap(stepsOf).sort((a, b) => a.startedAt - b.startedAt),
    dropped: lines.reduce((sum, [, dropped]) => sum + dropped, 0),
  };
}
