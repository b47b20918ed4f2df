import { n as resolveSettings } from "./settings.js";
import { t as gradeLink } from "./grades.js";
import { i as quoted, t as escapeMarkup } from "./escape.js";
import { o as seconds } from "./sanitize.js";
import { l as isValid, s as gradeOf } from "./totals.js";
import { o as unlistedText, r as engineLine } from "./wording2.js";
import { n as warningLine, t as painted } from "./paint.js";
import { t as Service } from "./service.js";
import { r as selectionOf, t as originOf } from "./origin.js";
// src/render/terminal/search.ts
const DAY_CHARS = 10;
/** A sentence with its verdict, and the passage where the reader has to judge or correct it. */
function claimLines({ text, support, evidence }, paint) {
	if (support === "unchecked") return [];
	const sentence = `${painted(gradeOf(support), paint)}: ${escapeMarkup(text)}`;
	return evidence && (support === "conflict" || support === "unclear") ? [sentence, `  Page says: ${escapeMarkup(evidence)}`] : [sentence];
}
function sourceLines(source, number, paint) {
	const grade = gradeLink(source, "answer");
	const { title, url, reason, snippet, publishedAt, claims = [] } = source;
	return [
		[
			`${number}.`,
			`[${painted(grade, paint)}]`,
			title && paint("bold", escapeMarkup(title)),
			!isValid(grade) && reason && `(${reason})`
		].filter(Boolean).join(" "),
		url + (publishedAt ? paint("gray", `  ${publishedAt.slice(0, DAY_CHARS)}`) : ""),
		snippet && `“${escapeMarkup(snippet)}”`,
		...claims.flatMap((claim) => claimLines(claim, paint))
	].filter(Boolean).join("\n   ");
}
/** What `search` prints. */
function searchOutput(report, paint) {
	return [
		report.answer && quoted(report.answer),
		...report.sources.map((source, index) => sourceLines(source, index + 1, paint)),
		unlistedText(report),
		report.warnings.map((warning) => warningLine(warning, paint)).join("\n"),
		paint("gray", `${engineLine(report)} ${seconds(report.elapsedMs)}.`)
	].filter(Boolean).join("\n\n");
}
// src/cli/search.ts
async function search(query, flags, terminal) {
	const settings = await resolveSettings(await originOf(flags, terminal.process.env), selectionOf(flags.engine));
	const request = {
		query,
		freshness: flags.freshness,
		maxSources: flags.maxSources,
		includeDomains: flags.includeDomain,
		excludeDomains: flags.excludeDomain
	};
	const { report } = await terminal.withProgress((onProgress) => new Service().search(request, settings, { onProgress }));
	if (flags.json) terminal.printJson(report);
	else terminal.print(searchOutput(report, terminal.paint));
	return 0;
}
export { search };
