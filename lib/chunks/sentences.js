// src/text/sentences.ts
/** Between two sentences: after a full stop and a space, after a CJK stop, or at a line break. */
const BOUNDARY = /(?<=[.!?]["”’)]?)\s+(?=[^\p{Ll}])|(?<=[。！？；][”」）]?)(?![”」）])|\n+/u;
/** No sentence is looked for further away than this. */
const REACH = 400;
function sentences(text) {
	return text.split(BOUNDARY).filter((sentence) => sentence.trim());
}
/** Text without its Markdown link targets, images, tags and footnote marks. */
function withoutMarkup(text) {
	return text.replace(/!\[[^\][]{0,300}\]\([^)\s]{0,2000}\)/g, " ").replace(/\]\((?:[^()\s]|\([^()\s]{0,200}\)){0,2000}(?: "[^"]{0,200}")?\)/g, "]").replace(/<\/?(?:a|b|i|p|br|em|strong|span|mark|code|sup)(?: [^<>]{0,300})?\/?>|\[\[?\^?\d{1,3}\]\]?/g, "");
}
/** The sentence that a citation at `index` backs: the one that it stands in, or the one just before it. */
function sentenceAt(text, index) {
	return sentences(withoutMarkup(text.slice(Math.max(0, index - REACH), index)).replace(/https?:\/\/\S+/g, "")).findLast((sentence) => /\p{L}{2}/u.test(sentence))?.trim();
}
export { sentences as n, withoutMarkup as r, sentenceAt as t };
