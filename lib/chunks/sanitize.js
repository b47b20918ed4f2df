// src/text/sanitize.ts
const LINE_BREAKS = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const TERMINAL_SEQUENCES = /\u001b\[[0-9;?]{0,32}[a-zA-Z]/g;
/** Controls, direction overrides, and the invisible characters that can hide an instruction. Joiners stay. */
const INVISIBLE = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;
let graphemes;
/** Line breaks of any kind stay as they are. */
function stripInvisible(text) {
	return text.toWellFormed().replace(TERMINAL_SEQUENCES, "").replace(INVISIBLE, "");
}
/** Outside text with only visible characters, tabs and `\n` left in it. */
function stripControls(text) {
	return stripInvisible(text.replace(LINE_BREAKS, "\n"));
}
function oneLine(text) {
	return stripControls(text).replace(/\s+/g, " ").trim();
}
/** At most `max` UTF-16 units, the closing `…` included. Never cuts inside a character as a reader sees it. */
function cut(text, max) {
	if (text.length <= max) return text;
	graphemes ??= new Intl.Segmenter();
	const end = graphemes.segment(text.slice(0, max + 2)).containing(max - 1)?.index ?? 0;
	return `${text.slice(0, end).trimEnd()}…`;
}
/** One bounded line, or nothing where the text is absent or blank. */
function phrase(text, max) {
	return cut(oneLine(text ?? ""), max) || void 0;
}
function counted(count, noun, plural = `${noun}s`) {
	return `${count} ${count === 1 ? noun : plural}`;
}
function seconds(ms) {
	return `${Number((ms / 1e3).toFixed(1))} s`;
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
export { phrase as a, stripInvisible as c, oneLine as i, cut as n, seconds as o, messageOf as r, stripControls as s, counted as t };
