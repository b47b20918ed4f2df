import { c as stripInvisible } from "./sanitize.js";
// src/analyse/read/text.ts
/** Longer stretches are split, so that no later step meets an unbounded string. */
const MAX_BLOCK_CHARS = 8192;
/** Bounds a page's memory. The longest real pages have about a quarter of this. */
const MAX_BLOCKS = 4e4;
const MAX_TITLE_CHARS = 500;
/** Leaves single spaces alone, which is most of the work on a long page. */
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;
const GROUPING_SPACE = /^[\u00a0\u2007\u2009\u200a\u202f]$/;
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
/** The space within a figure stays a narrow one, since a plain space would make two figures of it. */
function tidySpace(space, at, text) {
	if (!GROUPING_SPACE.test(space)) return " ";
	return /(?:^|\D)\d{1,3}$/.test(text.slice(Math.max(0, at - 4), at)) && /^\d{3}(?!\d)/.test(text.slice(at + 1, at + 5)) ? " " : " ";
}
/** Running text with its white space collapsed, as a browser shows it. */
function collapse(text) {
	return withoutStackedMarks(text.replace(UNTIDY_SPACE, tidySpace).trim());
}
/** A title or another short value from metadata: one bounded line. */
function shortValue(text) {
	return detached(collapse(text.slice(0, MAX_BLOCK_CHARS)).slice(0, MAX_TITLE_CHARS).toWellFormed());
}
/** Whether a cut at this offset would fall inside a character. */
function splitsPair(text, at) {
	return (text.codePointAt(at - 1) ?? 0) > 65535;
}
/** Where to split text that is too long for one block: after a line or sentence, or else a word, or else a character. */
function splitPoint(text) {
	const head = text.slice(0, MAX_BLOCK_CHARS);
	for (const separator of [...SENTENCE_ENDS, " "]) {
		const at = head.lastIndexOf(separator);
		if (at > 4096) return at + separator.length;
	}
	return splitsPair(text, 8192) ? 8191 : MAX_BLOCK_CHARS;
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
// src/analyse/read/assemble.ts
/** Accents in the wrong encoding spoil a few letters in a hundred. Another script in the wrong encoding spoils most. */
const GARBLED_SHARE = .1;
function undecodedShare(blocks) {
	let chars = 0;
	let undecoded = 0;
	for (const { text } of blocks) {
		chars += text.length;
		if (!text.includes("�")) continue;
		undecoded += text.length - text.replaceAll("�", "").length;
	}
	return undecoded / (chars || 1);
}
function visibleBlocks(blocks) {
	return blocks.flatMap((block) => {
		const text = stripInvisible(block.text);
		if (text === block.text) return block;
		return text.trim() ? {
			...block,
			text
		} : [];
	});
}
/**
* Makes a page of what a reader found. Every format passes here, so this is where characters that can hide an
* instruction are removed. It says whether the page is complete, and leaves out names that did not decode.
*/
function assemblePage(found, cut) {
	const { titles = [] } = found;
	const blocks = visibleBlocks(found.blocks);
	const share = undecodedShare(blocks);
	const isGarbled = share > GARBLED_SHARE;
	const isReadable = (text) => isGarbled ? /^[ -~]*$/.test(text) : !text.includes("�");
	const readable = (text) => text && isReadable(text) && stripInvisible(text) || void 0;
	let flaw;
	if (isGarbled) flaw = "garbled";
	else if (cut) flaw = "cut";
	else if (share > 0 || !titles.every(isReadable)) flaw = "partly-decoded";
	return {
		scripted: false,
		password: false,
		marks: /* @__PURE__ */ new Set(),
		...found,
		blocks,
		titles: [...new Set(titles.flatMap((title) => readable(title) ?? []))],
		siteName: readable(found.siteName),
		description: readable(found.description),
		complete: !flaw,
		flaw
	};
}
export { detached as a, splitPoint as c, collapse as i, splitsPair as l, MAX_BLOCKS as n, inBlocks as o, MAX_BLOCK_CHARS as r, shortValue as s, assemblePage as t, withoutStackedMarks as u };
