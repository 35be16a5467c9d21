export { type HistoryMessage, readHistory } from "./history.ts";
export { listSessions } from "./list.ts";
export { noSuchSession, requireSession } from "./rows.ts";
export type { SessionRow } from "./read-methods.ts";
