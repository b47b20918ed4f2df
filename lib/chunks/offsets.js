import { t as countWhile } from "./sorted.js";
// src/engines/offsets.ts
/** A Markdown link, perhaps in brackets: what OpenAI's and xAI's spans cover. */
const WHOLE_LINK = /^\(?\[.*\]\(https?:.*\)$/;
const MAX_LINK_CHARS = 4096;
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;
/** No character is counted past this point, so that the work is bounded. Spans further on are taken as they are. */
const MAX_COUNTED_CHARS = 1e5;
/**
* Reads annotations' offsets into a text that starts at `base` in the answer. Vendors count code points, and a
* gateway in JavaScript may count UTF-16 units. Those are used where they mark out a link exactly.
* An annotation without offsets, or with 0 to 0, lists a result and cites nothing.
*/
function spanReader(text, base = 0) {
	const pairs = [...text.slice(0, MAX_COUNTED_CHARS).matchAll(SURROGATE_PAIR)];
	const pairCodePoints = pairs.map(({ index }, pairsBefore) => index - pairsBefore);
	const toUnits = (codePoints) => codePoints + countWhile(pairCodePoints, (pair) => pair < codePoints);
	return ({ start_index: start = 0, end_index: end }) => {
		if (!end) return void 0;
		return pairs.length === 0 || WHOLE_LINK.test(text.slice(start, Math.min(end, start + MAX_LINK_CHARS))) ? {
			start: base + start,
			end: base + end
		} : {
			start: base + toUnits(start),
			end: base + toUnits(end)
		};
	};
}
export { spanReader as t };
