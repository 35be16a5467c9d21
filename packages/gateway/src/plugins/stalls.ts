import type { ProblemBook } from "./problems.ts";

const STALL_MS = 1000;
const BEAT_MS = 100;
/** No budget is longer, so a call that is still open after this will not be waited for. */
const LONGEST_CALL_MS = 600_000;

interface CallSite {
  pluginId: string;
  what: string;
  hook?: string;
}

function stallProblem({ pluginId, hook }: CallSite, message: string) {
  const fix = `Make long work asynchronous, or set plugins.entries.${pluginId}.isolation to "process".`;
  return { code: "EVENT_LOOP_BLOCKED", hook, message, fix };
}

/** Calls from one site that began within a beat. They are counted, which costs less than a list. */
interface Cohort {
  site: CallSite;
  since: number;
  open: number;
  close(this: void): void;
}

/** For a site, gives a function that runs its code, and names it if the event loop stands still. */
export function createStallWatch(problems: ProblemBook) {
  const cohorts = new Set<Cohort>();
  let open = 0;
  let lastBeat = 0;
  let timer: NodeJS.Timeout | undefined;

  /** What blocks after an `await` cannot be timed cheaply, so all the calls under way are suspects. */
  function beat(): void {
    const now = performance.now();
    const stillMs = Math.round(now - lastBeat);
    lastBeat = now;
    if (stillMs < STALL_MS + BEAT_MS) return;
    const suspects = cohorts.values().filter((cohort) => cohort.open > 0);
    for (const site of new Set(suspects.map((cohort) => cohort.site))) {
      const message = `the event loop was blocked for ${stillMs} ms while ${site.what} was under way`;
      problems.mention(site.pluginId, stallProblem(site, message));
    }
  }

  function tick(): void {
    beat();
    for (const cohort of cohorts) {
      if (lastBeat - cohort.since < (cohort.open > 0 ? LONGEST_CALL_MS : BEAT_MS)) continue;
      cohorts.delete(cohort);
      open -= cohort.open;
      cohort.open = 0;
    }
    timer = cohorts.size > 0 ? timer?.refresh() : undefined;
  }

  function beginCohort(site: CallSite, since: number): Cohort {
    const close = (): void => {
      if (cohort.open === 0) return;
      beat();
      cohort.open--;
      open--;
    };
    const cohort = { site, since, open: 0, close };
    cohorts.add(cohort);
    timer ??= setTimeout(tick, BEAT_MS).unref();
    return cohort;
  }

  return (site: CallSite) => {
    let cohort: Cohort | undefined;
    return <T>(code: () => T): T => {
      const began = performance.now();
      let result: T | undefined;
      try {
        return (result = code());
      } finally {
        const now = performance.now();
        if (now - began >= STALL_MS) {
          lastBeat = now;
          const message = `${site.what} blocked the event loop, and every chat, for ${Math.round(now - began)} ms`;
          problems[site.hook ? "report" : "mention"](site.pluginId, stallProblem(site, message));
        }
        if (result instanceof Promise) {
          if (!cohort || now - cohort.since >= BEAT_MS) cohort = beginCohort(site, now);
          if (open++ === 0) lastBeat = now;
          cohort.open++;
          result.then(cohort.close, cohort.close);
        }
      }
    };
  };
}
