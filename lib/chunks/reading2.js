import { a as withoutStatus, n as linkTarget, t as escapeMarkup } from "./escape.js";
import { s as stripControls } from "./sanitize.js";
import "./reading.js";
import { n as holds } from "./status.js";
import { t as EVIDENCE_LINE } from "./wording2.js";
// src/render/reading.ts
/** A part is made this much smaller than seems to fit, since its bytes are not spread evenly. */
const SHRINK_MARGIN = .9;
/** Every line of the page stands in a block quote, so none can pass for one of ours. Its own Markdown stays. */
function quotedPage(text) {
	return withoutStatus(stripControls(text)).trimEnd().split("\n").map((line) => `> ${line}`.trimEnd()).join("\n");
}
function whyNoText({ status, totalChars }) {
	if (totalChars > 0) return `The offset is past the end of the text, which has ${totalChars} characters.`;
	return holds(status) ? "The page has no text that can be read." : "The page could not be read, so there is no text.";
}
/** The lines that say which page this is, and how the request for it went. */
function readingHead({ url, status, reason, title, publishedAt, queryMatched }) {
	return [
		`Status: [${status}]${reason ? ` (${escapeMarkup(reason)})` : ""}`,
		`URL: ${linkTarget(url)}`,
		title && `Title: ${escapeMarkup(title)}`,
		publishedAt && `Published: ${escapeMarkup(publishedAt)}`,
		queryMatched === false && "Note: no passage matches the query's words, so the text is in the page's own order."
	].filter((line) => Boolean(line));
}
/** A page's text as an agent gets it. */
function readingText(reading) {
	const { text, totalChars, nextOffset } = reading;
	const head = readingHead(reading).join("\n");
	if (!text) return `${head}\n\n${whyNoText(reading)}`;
	const rest = nextOffset === void 0 ? `End of the text (${totalChars} characters in all).` : `The text goes on (${totalChars} characters in all). For more, repeat the call with offset ${nextOffset}.`;
	return [
		head,
		`Page text. ${EVIDENCE_LINE}\n${quotedPage(text)}`,
		rest
	].join("\n\n");
}
/** The longest part whose text for an agent fits in `maxBytes`. Hosts cut the middle out of a longer result. */
async function readWithin(maxBytes, askedChars, readPart) {
	let maxChars = Math.min(askedChars ?? 2e4, maxBytes);
	for (;;) {
		const reading = await readPart(maxChars);
		const overshoot = Buffer.byteLength(readingText(reading)) / maxBytes;
		maxChars = Math.floor(SHRINK_MARGIN * reading.text.length / overshoot);
		if (overshoot <= 1 || maxChars < 1) return reading;
	}
}
export { whyNoText as i, readingHead as n, readingText as r, readWithin as t };
