import { r as isRecord } from "./values.js";
// src/dsh/host/session.ts
/** A message that the log does not accept fails the turn. Version 0 has been run, and 4 was read in dsh's source. */
const LOGS_THAT_TAKE_CORRECTIONS = [0, 4];
/** For a host that gives no access to its log: the events that have been heard since it started. */
const heardEvents = /* @__PURE__ */ new WeakMap();
function takesCorrections(session) {
	return LOGS_THAT_TAKE_CORRECTIONS.includes(session.header.version);
}
/** `snapshotEvents` is deprecated, and has no successor. Where it has gone, the events are kept as they happen. */
function keepEvent(session, event) {
	if (session.snapshotEvents || "events" in session) return;
	const events = heardEvents.get(session) ?? [];
	events.push(event);
	heardEvents.set(session, events);
}
function eventsOf(session) {
	return session.snapshotEvents?.() ?? session.events ?? heardEvents.get(session) ?? [];
}
function eventsOfTurn(session) {
	const events = eventsOf(session);
	return events.slice(events.findLastIndex(({ type }) => type === "turn/start") + 1);
}
/** A finished call that a program made in Code Mode. Later hosts have the second name. */
function isCodeModeCall({ type }) {
	return type === "tool/code-dispatch" || type === "tool/ptc-dispatch";
}
/** Whether the token limit cut the latest reply. Its chunks are events, or on later hosts the reply's `stream`. */
function wasCutOff(session) {
	return eventsOfTurn(session).flatMap(({ type, data }) => {
		if (type === "assistant/chunk") return [data];
		return type === "assistant/message" && Array.isArray(data.stream) ? data.stream.filter(isRecord) : [];
	}).map(({ chunk }) => chunk).findLast((chunk) => chunk?.type === "finish")?.reason?.kind === "max-tokens";
}
/** The agent's latest message in a conversation. */
function lastReplyOf(session) {
	return eventsOf(session).findLast(({ type }) => type === "assistant/message")?.data.message;
}
/** The text of a message's blocks, without reasoning. A tool's result nests its blocks one level deeper. */
function textOf(content) {
	if (!Array.isArray(content)) return "";
	return content.filter(isRecord).map((block) => block.type === "text" ? block.text : textOf(block.content)).filter(Boolean).join("\n");
}
export { lastReplyOf as a, wasCutOff as c, keepEvent as i, eventsOfTurn as n, takesCorrections as o, isCodeModeCall as r, textOf as s, eventsOf as t };
