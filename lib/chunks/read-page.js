import { r as readingText, t as readWithin } from "./reading2.js";
import { t as Addresses } from "./addresses.js";
import { t as UsageError } from "./errors.js";
import { i as serviceOf } from "./bundle.js";
import { t as untilStopped } from "./stop.js";
import { t as pageSettingsOf } from "./page-settings.js";
import { t as READING_STOPPED } from "./protocol.js";
import { t as turnOf } from "./turn.js";
import { n as historyOf } from "./web-history.js";
import { z } from "zod";
// src/dsh/conversation/read-page.ts
/** dsh cuts the middle out of a result of over 50,000 bytes, which 17,000 Chinese characters make. */
const MAX_RESULT_BYTES = 49e3;
/** It does not repeat the address, which would then count as one that the conversation has given the agent. */
const NOT_FROM_SEARCH = "The page was not opened: its address came from no search of this conversation, and the user did not write it. Find the page with web_search, by its subject and not by its address, or ask the user to send the link.";
/** The host does not check a tool's arguments. Models write `null` for "none", and at times a number as text. */
const Arguments = z.object({
	url: z.string().trim().min(1),
	query: z.string().nullish(),
	offset: z.coerce.number().int().min(0).nullish(),
	max_chars: z.coerce.number().int().min(1).nullish()
});
function argumentsOf(args) {
	const parsed = Arguments.safeParse(args);
	if (parsed.success) return parsed.data;
	throw new UsageError("Give url as text. query is optional text, offset a whole number from 0, and max_chars a whole number from 1.");
}
/** A page that failed earlier in the turn gets another try when the agent asks for it. */
function pagesWithText(pages) {
	return new Map([...pages].filter(([, fetched]) => fetched.kind === "answered" && fetched.status < 300 && !fetched.broken));
}
function resultOf(reading, offset) {
	const { text, ...about } = reading;
	const page = {
		v: 1,
		...about,
		offset,
		chars: text.length
	};
	return {
		text: reading.reasonCode === "not-from-search" ? NOT_FROM_SEARCH : readingText(reading),
		page: JSON.parse(JSON.stringify(page))
	};
}
/** The tool `read_page`, under the rule `open`. The page is held, so that the reply is checked against it. */
async function readForAgent(row, args, execution) {
	const { url, query, offset, max_chars: askedChars } = argumentsOf(args);
	const [settings, service] = await Promise.all([pageSettingsOf(row), serviceOf(row)]);
	const session = execution.agent?.session;
	const addresses = session ? historyOf(row.host, session).addresses : new Addresses();
	const held = session && turnOf(session).held;
	const readPart = (maxChars, stop) => service.readPage(url, settings, {
		query: query ?? void 0,
		offset: offset ?? 0,
		maxChars,
		signal: AbortSignal.any([stop, row.signal]),
		held: held && pagesWithText(held),
		mayOpen: (address) => addresses.permissionFor(address, settings.open),
		onFetched: (pages) => pages.forEach((fetched, key) => held?.set(key, fetched))
	});
	return resultOf(await untilStopped(execution.signal, READING_STOPPED, (stop) => readWithin(MAX_RESULT_BYTES, askedChars ?? void 0, (maxChars) => readPart(maxChars, stop))), offset ?? 0);
}
export { readForAgent };
