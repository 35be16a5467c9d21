import { isRecord } from "../config/values.ts";

/** How OpenClaw names the functions on `api` itself. Plugins also probe for settings there. */
const TOP_LEVEL_MEMBER = /^api\.(?:register|on|emit|send|schedule|unschedule)[A-Z]\w+$/;
/** What `await`, `JSON.stringify` and test matchers look for on any object. */
const GENERIC_KEY =
  /^(?:then|toJSON|inspect|length|asymmetricMatch|nodeType|tagName|hasAttribute)$/;

/** Whether a path such as `api.runtime.tts` could be a member of OpenClaw's `api`. */
export function looksLikeMember(path: string): boolean {
  const [, , ...nested] = path.split(".");
  const isName = (key: string): boolean => /^[a-z]\w*$/.test(key) && !GENERIC_KEY.test(key);
  return nested.length > 0 ? nested.every(isName) : TOP_LEVEL_MEMBER.test(path);
}

/** These are data, and the first has an entry for each plugin. */
const SETTINGS = ["api.config", "api.pluginConfig"];

const isNamespace = (value: unknown): value is object =>
  isRecord(value) &&
  Object.values(value).some((member) => typeof member === "function" || isNamespace(member));

const watched = new WeakMap<object, { path: string; onMiss(this: void, path: string): void }>();

/** One for all, since V8 does much work for each object that becomes a prototype. */
const WATCHER = new Proxy(
  {},
  {
    get(base, key, receiver: object): unknown {
      const holder = watched.get(receiver);
      const member = `${holder?.path}.${String(key)}`;
      if (holder && !(key in base) && looksLikeMember(member)) holder.onMiss(member);
      return Reflect.get(base, key, receiver);
    },
  },
);

/**
 * Tells `onMiss` of each read of a member that `holder`, or a namespace in it, does not have. The
 * member stays absent: only a failed look-up reaches the prototype.
 */
export function watchAbsent(holder: object, path: string, onMiss: (path: string) => void): void {
  for (const [key, member] of Object.entries(holder)) {
    if (!SETTINGS.includes(`${path}.${key}`) && isNamespace(member))
      watchAbsent(member, `${path}.${key}`, onMiss);
  }
  watched.set(holder, { path, onMiss });
  Object.setPrototypeOf(holder, WATCHER);
}
