import { n as resolveSettings } from "./settings.js";
import { n as gradeLink, t as gradeClaim } from "./grades.js";
import { i as quoted, t as escapeMarkup } from "./escape.js";
import { o as seconds } from "./sanitize.js";
import { a as isValid } from "./finding.js";
import { a as sentencesLine, r as engineLine, s as unlistedText } from "./wording2.js";
import { n as warningLine, t as painted } from "./paint.js";
import { t as Service } from "./service.js";
import { i as withJudge, r as selectionOf, t as originOf } from "./origin2.js";
// src/render/terminal/search.ts
const DAY_CHARS = 10;
/** A sentence with its verdict, and the passage where the reader has to judge or correct it. */
function claimLines(claim, paint) {
	const { text, support, evidence, why, fix, missingFigures } = claim;
	if (support === "unchecked") return [];
	const details = {
		"Why": why,
		"Page says": support === "conflict" || support === "unclear" ? evidence : void 0,
		"Missing": missingFigures?.join(", "),
		"Suggested": fix
	};
	return [`${painted(gradeClaim(claim), paint)}: ${escapeMarkup(text)}`, ...Object.entries(details).flatMap(([label, words]) => words ? `  ${label}: ${escapeMarkup(words)}` : [])];
}
function otherSentencesText({ sentences }, paint) {
	const lines = sentences.filter(({ cited }) => cited !== "itself").flatMap((sentence) => claimLines(sentence, paint));
	return lines.length > 0 ? ["Sentences with no link of their own:", ...lines].join("\n   ") : void 0;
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
		otherSentencesText(report, paint),
		sentencesLine(report),
		report.warnings.map((warning) => warningLine(warning, paint)).join("\n"),
		paint("gray", `${engineLine(report)} ${seconds(report.elapsedMs)}.`)
	].filter(Boolean).join("\n\n");
}
// src/cli/search.ts
async function search(query, flags, terminal) {
	const origin = await originOf(flags, terminal.process.env);
	const asked = flags.judge ? await withJudge(origin, flags.judge, "model") : origin;
	const settings = await resolveSettings(asked, selectionOf(flags.engine));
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
