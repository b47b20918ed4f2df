// src/analyse/read/text.ts
/** Longer stretches are split, so that no later step meets an unbounded string. */
const MAX_BLOCK_CHARS = 8192;
/** Bounds a page's memory. The longest real pages have about a quarter of this. */
const MAX_BLOCKS = 4e4;
const MAX_TITLE_CHARS = 500;
/** Leaves single spaces alone, which is most of the work on a long page. */
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;
/** Unicode normalisation takes quadratic time on a stack of marks. No language needs more than 30 (UAX #15). */
const STACKED_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
const BEYOND_LATIN = /[\u0300-\uffff]/;
const SENTENCE_ENDS = [
	"\n",
	". ",
	"。"
];
/** A copy. V8 keeps a whole string alive for the sake of any slice of it. */
function detached(text) {
	return ` ${text}`.slice(1);
}
function withoutStackedMarks(text) {
	return BEYOND_LATIN.test(text) ? text.replace(STACKED_MARKS, "$1") : text;
}
/** Running text with its white space collapsed, as a browser shows it. */
function collapse(text) {
	return withoutStackedMarks(text.replace(UNTIDY_SPACE, " ").trim());
}
/** A title or another short value from metadata: one bounded line. */
function shortValue(text) {
	return detached(collapse(text.slice(0, MAX_BLOCK_CHARS)).slice(0, MAX_TITLE_CHARS).toWellFormed());
}
/** Where to split text that is too long for one block: after a line or sentence, or else a word, or else a character. */
function splitPoint(text) {
	const head = text.slice(0, MAX_BLOCK_CHARS);
	for (const separator of [...SENTENCE_ENDS, " "]) {
		const at = head.lastIndexOf(separator);
		if (at > 4096) return at + separator.length;
	}
	return (text.codePointAt(8191) ?? 0) > 65535 ? 8191 : MAX_BLOCK_CHARS;
}
/** The text in parts that each fit in a block. There is always at least one. */
function inBlocks(text) {
	const parts = [];
	let rest = text;
	while (rest.length > MAX_BLOCK_CHARS) {
		const at = splitPoint(rest);
		parts.push(rest.slice(0, at));
		rest = rest.slice(at);
	}
	return [...parts, rest];
}
export { inBlocks as a, withoutStackedMarks as c, detached as i, MAX_BLOCK_CHARS as n, shortValue as o, collapse as r, splitPoint as s, MAX_BLOCKS as t };
