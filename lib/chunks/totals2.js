import { n as grandTotals, o as sumOf } from "./totals.js";
import { t as describeJudge } from "./judge.js";
import { n as describeCounts } from "./labels.js";
import { t as escapeMarkup } from "./escape.js";
import { t as counted } from "./sanitize.js";
// src/render/totals.ts
/** One line for all documents of a run. Where no page was read it says so first, lest it pass for success. */
function totalsLine(checks) {
	const totals = grandTotals(checks);
	const { links, sentences, toCheck, readAnyPage, withoutLinks, withoutEntries, excluded, withoutSource, pastLimit } = totals;
	return [
		links.length === 0 && "Nothing was checked.",
		links.length > 0 && !readAnyPage && "No page could be read.",
		checks.length > 1 && `${checks.length} files.`,
		links.length === 0 ? "0 links." : `${counted(sumOf(links), "link")}: ${describeCounts(links)}.`,
		sentences.length > 0 && `${counted(sumOf(sentences), "sentence")}: ${describeCounts(sentences)}.`,
		toCheck > 0 && `${toCheck} with a figure to check.`,
		withoutSource > 0 && `${counted(withoutSource, "sentence")} without a source.`,
		pastLimit > 0 && `${counted(pastLimit, "sentence")} past the limit.`,
		withoutLinks > 0 && `${counted(withoutLinks, "citation")} without a link.`,
		withoutEntries > 0 && `${counted(withoutEntries, "marker")} without an entry.`,
		totals.accepted > 0 && `${counted(totals.accepted, "finding")} accepted in the baseline.`,
		excluded > 0 && `${counted(excluded, "citation")} excluded.`
	].filter(Boolean).join(" ");
}
/** Names the model judge and what it used, where it was asked. */
function judgeLine(usage) {
	return usage && escapeMarkup(describeJudge(usage));
}
export { totalsLine as n, judgeLine as t };
