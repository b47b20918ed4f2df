// src/text/typeset.ts
/** The control characters that open and close a stretch of text. */
const SETTINGS = {
	raised: ["", ""],
	lowered: ["", ""],
	/** What the markup calls the decimals of a price. */
	cents: ["", ""]
};
const PLAIN = "0123456789-−–+()";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺⁽⁾";
const LOWERED = "₀₁₂₃₄₅₆₇₈₉";
const MARKS = `${SETTINGS.raised[0]}-`;
const ANY_MARK = new RegExp(`[${MARKS}]`);
const RUN_OF_MARKS = new RegExp(`[${MARKS}]+`, "g");
const EDGE = `[]?`;
/** A border at its start shows a link, which is a footnote and never cents. */
function centsIn([open, close], content) {
	return `?${open}?(${content})${close}`;
}
function stretch([open, close], content) {
	return `${EDGE}${open}${EDGE}(${content})${close}`;
}
const WHOLE = String.raw`\d{1,3}(?:[,.\s]?\d{3}){0,3}`;
const PRICE = String.raw`(?:\p{Sc}|\b(?:USD|EUR|GBP|CHF))[\s${MARKS}]{0,4}${WHOLE}`;
const TWO_DIGITS = String.raw`\s?[.,]?\d\d\s?`;
/** Each has the cents as its first group, and takes in the decimal sign if there is one. */
const CENTS = [
	String.raw`(?<=\d)[.,]?\s?${centsIn(SETTINGS.cents, TWO_DIGITS)}`,
	String.raw`(?=[.,${MARKS}])(?<=${PRICE})[.,]?${centsIn(SETTINGS.raised, TWO_DIGITS)}(?!\s?[mb]illion)`,
	String.raw`(?<=\d)(?<![.,]\d\d?)[.,]?${centsIn(SETTINGS.raised, TWO_DIGITS)}(?=[\s${MARKS}]{0,3}[€元])`,
	String.raw`(?<=\d)${centsIn(SETTINGS.raised, String.raw`[.,]\d\d|\d\d ?[€元]`)}`,
	String.raw`(?=${"\b"})(?<=${PRICE})${"\b"}(\d\d)(?![\d%]|[.,]\d)`
].map((pattern) => new RegExp(pattern, "gu"));
const FRACTION = new RegExp(`${stretch(SETTINGS.raised, "\\d{1,3}")}[/⁄]${EDGE}${SETTINGS.lowered[0]}?(\\d{1,3})${SETTINGS.lowered[1]}?`, "g");
/** An exponent, or the numbers of footnotes. */
const RAISED_DIGITS = new RegExp(stretch(SETTINGS.raised, String.raw` ?[-−–+(]?${EDGE}\d{1,3}(?:[,.–-] ?${EDGE}\d{1,3}){0,9}[a-z)]? ?`), "g");
const LOWERED_DIGITS = new RegExp(`(?<=\\d)${stretch(SETTINGS.lowered, "\\d{1,3}")}`, "g");
const CONTEXT_CHARS = 3;
function raised(text) {
	return text.replace(/./g, (sign) => RAISED[PLAIN.indexOf(sign)] ?? sign);
}
/** The value of an exponent, raised or not. */
function exponentOf(text) {
	return Number(text.normalize("NFKC").replace(/[−–]/, "-").replace(/[^\d-]/g, ""));
}
/** Whether the text on the two sides of some marks would read as another figure if nothing stood between. */
function needsSpace(before, marks, after) {
	if (/\d$/.test(before) && /^\d/.test(after)) return true;
	if (!(marks.includes("\x07") || marks.includes("\b")) || !/^[-−+]?\p{Sc}?\d/u.test(after)) return false;
	return /(?:[\d%]|[A-Za-z\d][A-Za-z])$/.test(before) || marks.includes("\x07") && /\d[.,]$/.test(before);
}
/** The text without its marks, and with each figure as a reader sees it. */
function typeset(marked) {
	if (!ANY_MARK.test(marked)) return marked;
	const asDecimals = (_, cents) => `.${cents.replace(/^\s?[.,]?/, "")}`;
	return CENTS.reduce((text, pattern) => text.replace(pattern, asDecimals), marked).replace(FRACTION, `$1/$2`).replace(RAISED_DIGITS, (found, digits, at, text) => {
		if (!text[at - 1]?.trim() && /^[A-Z][a-z]?\b/.test(text.slice(at + found.length).slice(0, 3))) return digits;
		return found.includes("\x07") && /\b10$/.test(text.slice(Math.max(0, at - CONTEXT_CHARS), at)) ? `[${digits}]` : raised(digits);
	}).replace(LOWERED_DIGITS, (_, digits) => digits.replace(/\d/g, (digit) => LOWERED.charAt(Number(digit)))).replace(RUN_OF_MARKS, (marks, at, text) => {
		const [before, end] = [text.slice(Math.max(0, at - CONTEXT_CHARS), at), at + marks.length];
		return needsSpace(before, marks, text.slice(end, end + CONTEXT_CHARS)) ? " " : "";
	});
}
export { typeset as i, exponentOf as n, raised as r, SETTINGS as t };
