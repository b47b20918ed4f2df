import { n as resolveSettings } from "./settings.js";
import { n as readingText } from "./reading2.js";
import { t as UsageError } from "./errors.js";
import "./reading.js";
import { i as serviceOf, r as originOf } from "./bundle.js";
import { t as servingSelection } from "./state.js";
import { t as addressesOf } from "./addresses.js";
import { t as permissionFor } from "./permission.js";
import { t as turnOf } from "./turn.js";
import { z } from "zod";
// src/dsh/conversation/read-page.ts
/** dsh cuts the middle out of a result of over 50,000 bytes, which 17,000 Chinese characters make. */
const MAX_RESULT_BYTES = 49e3;
/** A part is made this much smaller than seems to fit, since its bytes are not spread evenly. */
const SHRINK_MARGIN = .9;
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
	const [settings, service] = await Promise.all([resolveSettings(originOf(row), servingSelection(row)), serviceOf(row)]);
	const session = execution.agent?.session;
	const addresses = session && addressesOf(row.host, session);
	const held = session && turnOf(session).held;
	let maxChars = Math.min(askedChars ?? 2e4, MAX_RESULT_BYTES);
	for (;;) {
		const reading = await service.readPage(url, settings, {
			query: query ?? void 0,
			offset: offset ?? 0,
			maxChars,
			signal: AbortSignal.any([execution.signal, row.signal]),
			held: held && pagesWithText(held),
			mayOpen: (address) => permissionFor(address, addresses, settings.open),
			onFetched: (pages) => pages.forEach((fetched, key) => held?.set(key, fetched))
		});
		const result = resultOf(reading, offset ?? 0);
		const overshoot = Buffer.byteLength(result.text) / MAX_RESULT_BYTES;
		maxChars = Math.floor(SHRINK_MARGIN * reading.text.length / overshoot);
		if (overshoot <= 1 || maxChars < 1) return result;
	}
}
export { readForAgent };
