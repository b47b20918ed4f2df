import { r as isRecord } from "./values.js";
import { t as PACKAGE_NAME } from "./package.js";
// src/dsh/host/session.ts
/** The version of the log on which a correction has been seen to load again after a restart. */
const TRIED_LOG_VERSION = 0;
/** From this version of the log, a plugin's message names the plugin in its `kind`. Before it, that breaks the log. */
const FIRST_LOG_WITH_PLUGIN_KINDS = 4;
function takesCorrections(session) {
	return session.header.version === TRIED_LOG_VERSION;
}
/** The `source` of a message of ours. */
function senderIn(session) {
	return (session.header.version ?? 0) >= FIRST_LOG_WITH_PLUGIN_KINDS ? { kind: `plugin:${PACKAGE_NAME}` } : {
		kind: "plugin",
		plugin: PACKAGE_NAME
	};
}
function eventsOf(session) {
	return session.snapshotEvents?.() ?? session.events ?? [];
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
export { textOf as a, takesCorrections as i, lastReplyOf as n, senderIn as r, eventsOf as t };
