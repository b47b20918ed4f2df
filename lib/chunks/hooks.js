import { n as writerOf, t as chatOf } from "./chat2.js";
import { t as dshHome } from "./dsh-home.js";
import { join } from "node:path";
import { appendFileSync, chmodSync, mkdirSync, renameSync, statSync } from "node:fs";
// src/dsh/request-log.ts
const FORMAT_VERSION = 1;
/** A full log becomes `requests.jsonl.1`, in place of the one before. */
const MAX_LOG_BYTES = 2097152;
/** A resumed turn carries all its search results back to the vendor, which is no use to a reader of the log. */
const MAX_BODY_CHARS = 32768;
const OWNER_ONLY = 384;
const GROUP_AND_OTHERS = 63;
function lineOf(record) {
	const bodyChars = JSON.stringify(record.body).length;
	const body = bodyChars > MAX_BODY_CHARS ? { omittedChars: bodyChars } : record.body;
	return `${JSON.stringify({
		v: FORMAT_VERSION,
		...record,
		body
	})}\n`;
}
/** Synchronous, so that the lines of concurrent searches stay whole and the last is written before dsh exits. */
function logRequest(record) {
	try {
		const folder = join(dshHome(process.env), "web-search-verified");
		const file = join(folder, "requests.jsonl");
		const line = lineOf(record);
		mkdirSync(folder, {
			recursive: true,
			mode: 448
		});
		const stats = statSync(file, { throwIfNoEntry: false });
		if (stats?.isFile() && (stats.mode & GROUP_AND_OTHERS) !== 0) chmodSync(file, OWNER_ONLY);
		if (stats !== void 0 && stats.size + Buffer.byteLength(line) > MAX_LOG_BYTES) renameSync(file, `${file}.1`);
		appendFileSync(file, line, { mode: OWNER_ONLY });
	} catch {}
}
// src/dsh/hooks.ts
/** What dsh adds to a search or a check: the request log, and the chat model of `session` for the model judge. */
function hooksOf(row, settings, signal, session) {
	return {
		signal,
		onRequest: settings.log ? logRequest : void 0,
		chat: chatOf(row.host, writerOf(session))
	};
}
export { hooksOf as t };
