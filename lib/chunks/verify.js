import { t as jsonOf } from "./json2.js";
import { r as fails } from "./problems.js";
import { n as grandTotals, r as grandUsage } from "./totals.js";
import { n as resolveSettings } from "./settings.js";
import { a as labelOf } from "./labels.js";
import { t as escapeMarkup } from "./escape.js";
import { i as oneLine, n as cut, t as counted } from "./sanitize.js";
import { t as pageOf } from "./document2.js";
import { r as gradeOf } from "./finding.js";
import { n as totalsLine, t as judgeLine } from "./totals2.js";
import { n as warningLine, t as painted } from "./paint.js";
import { t as Service } from "./service.js";
import { i as readInputs, n as refuseOtherKindOfFile, r as writeOutputFile, t as prepareOutputFile } from "./output-file.js";
import { n as printNotices, t as originOf } from "./origin2.js";
import { t as UsageError } from "./errors.js";
// src/render/terminal/verify.ts
const SENTENCE_CHARS = 400;
const LINKLESS_CHARS = 80;
/** An export that lost its links has hundreds of bare markers, and one remedy for all. */
const MAX_LISTED_LINKLESS = 10;
const MAX_LISTED_UNCITED = 20;
const LABEL_COLUMN = 11;
const SENTENCE_REASONS = {
	"conflict": "the page says otherwise",
	"unsupported": "nothing on the page says this",
	"to-check": "a figure is on none of its pages"
};
const MODEL_OFFER = "Only words were compared. A model would also judge reworded and translated sentences, and say how to fix them: add --judge deepseek/deepseek-flash (or openai/…, ollama/…).";
const COMMENTS_OFFER = "The numbers count paragraphs. To see each problem as a comment in Word, add --docx FILE.";
/** An indented line under a problem. Outside text only ever stands after a label of ours. */
function detail(label, text, { paint }) {
	return text ? [`  ${paint("gray", `${label}:`.padEnd(LABEL_COLUMN))}${text}`] : [];
}
function words(text) {
	return text && escapeMarkup(cut(text, SENTENCE_CHARS));
}
function linkPhrase({ marker, citedUrl, uncited }) {
	return `${marker ? `${escapeMarkup(`[${marker}]`)} ` : ""}${citedUrl}${uncited ? " (nothing cites this entry)" : ""}`;
}
/** The first line of an entry: where it stands, what was found, and why. */
function head(grade, line, why, { paint, place }) {
	return `${paint("bold", place(line))}: ${painted(grade, paint)}${why ? ` (${why})` : ""}`;
}
function archivePhrase({ archivedUrl, archived }) {
	return archived === false ? "the Wayback Machine has no copy, so the page may never have existed" : archivedUrl;
}
function badLinkLines(page, context) {
	const { source, links, claims } = page;
	const isMismatch = source.status === "mismatch";
	const sentences = claims.flatMap(({ text, line }) => {
		const elsewhere = line !== void 0 && line !== source.line ? ` (${context.place(line)})` : "";
		return detail("Sentence", `${words(text)}${elsewhere}`, context);
	});
	const shownLines = new Set([source, ...claims].map(({ line }) => line));
	const otherLines = new Set(links.map(({ line }) => line).filter((line) => !shownLines.has(line)));
	return [
		head(page, page.line, source.reason, context),
		...sentences,
		...detail("Cited as", isMismatch && words(source.citedTitle), context),
		...detail("Titled", isMismatch && words(source.title), context),
		...detail("Page says", source.reasonCode === "quote-missing" && words(source.snippet), context),
		...detail("Link", linkPhrase(source), context),
		...detail("Also at", [...new Set([...otherLines].map(context.place))].join(", "), context),
		...detail("Archive", archivePhrase(source), context)
	];
}
function sentenceLines(problem, context) {
	const { finding, claim, sources, line } = problem;
	const uncited = claim.cited === "not" ? ", and it cites nothing" : "";
	return [
		head(problem, line, SENTENCE_REASONS[finding]?.concat(uncited), context),
		...detail("Sentence", words(claim.text), context),
		...detail("Why", words(claim.why), context),
		...detail(finding === "conflict" ? "Page says" : "Closest", words(claim.evidence), context),
		...detail("Missing", words(claim.missing?.join(", ")), context),
		...detail("Suggested", claim.fix && escapeMarkup(claim.fix), context),
		...sources.flatMap((source) => detail("Link", linkPhrase(source), context))
	];
}
function linklessLines(citations, finding, context) {
	const lines = citations.slice(0, MAX_LISTED_LINKLESS).map(({ text, at }) => `${head(gradeOf(finding), at.line, void 0, context)}  ${words(cut(text, LINKLESS_CHARS))}`);
	const rest = citations.length - lines.length;
	return rest > 0 ? [...lines, `${context.place(void 0)}: and ${rest} more with ${labelOf(finding)}`] : lines;
}
function uncitedLines({ links }, { paint, place }) {
	const uncited = links.map(({ source }) => source).filter((source) => source.uncited);
	const [first] = uncited;
	if (!first) return [];
	const names = uncited.slice(0, MAX_LISTED_UNCITED).map(({ marker, line }) => marker ? escapeMarkup(`[${marker}]`) : `line ${line}`);
	const more = uncited.length > names.length ? ", …" : "";
	const entries = counted(uncited.length, "entry", "entries");
	return [paint("gray", `${place(first.line)}: uncited  nothing cites ${entries}: ${names.join(", ")}${more}`)];
}
function contextOf({ file, document }, paint) {
	const name = oneLine(file ?? "stdin");
	const place = (line) => {
		const page = pageOf(document, line);
		if (page !== void 0) return `${name}, page ${page}`;
		return line === void 0 ? name : `${name}:${line}`;
	};
	return {
		paint,
		place
	};
}
function problemBlocks(check, paint) {
	const context = contextOf(check, paint);
	return check.problems.map((problem) => {
		return (problem.kind === "link" ? badLinkLines(problem, context) : sentenceLines(problem, context)).join("\n");
	});
}
function toCheckBlocks(check, paint) {
	return check.toCheck.map((sentence) => sentenceLines(sentence, contextOf(check, paint)).join("\n"));
}
/** The model that was asked, or else what one would add. */
function modelLine(checks, offersModel) {
	const { sentences, withoutSource, readAnyPage } = grandTotals(checks);
	const leavesOpen = withoutSource > 0 || sentences.some(({ finding }) => finding === "unclear" || finding === "unsupported");
	return offersModel && readAnyPage && leavesOpen ? MODEL_OFFER : judgeLine(grandUsage(checks));
}
/** One line for each thing that could not be checked. */
function uncheckedLines(check, paint) {
	const context = contextOf(check, paint);
	return [
		...linklessLines(check.document.withoutEntries, "no-entry", context),
		...linklessLines(check.document.withoutLinks, "no-link", context),
		...check.unread.map((page) => `${head(page, page.line, page.source.reason, context)}  ${linkPhrase(page.source)}`),
		...uncitedLines(check, context)
	];
}
/** What `verify` prints: the problems, what is to check, what could not be checked, the warnings, and the totals. */
function verifyOutput(checks, warnings, paint, { offersModel = false, offersComments = false } = {}) {
	const aboutModel = modelLine(checks, offersModel);
	const hasWordProblems = checks.some(({ document, problems }) => document.format === "docx" && problems.length > 0);
	const otherWarnings = warnings.filter(({ code }) => code !== "claims-unsupported");
	return [
		...checks.flatMap((check) => problemBlocks(check, paint)),
		...checks.flatMap((check) => toCheckBlocks(check, paint)),
		checks.flatMap((check) => uncheckedLines(check, paint)).join("\n"),
		otherWarnings.map((warning) => warningLine(warning, paint)).join("\n"),
		offersComments && hasWordProblems && paint("gray", COMMENTS_OFFER),
		aboutModel && paint("gray", aboutModel),
		paint(checks.some(({ totals }) => totals.readAnyPage) ? "bold" : "yellow", totalsLine(checks))
	].filter(Boolean).join("\n\n");
}
// src/cli/verify-outputs.ts
/** The files that this call is to write. */
function outputsOf({ html, docx, baseline, updateBaseline }) {
	return [
		html,
		docx,
		updateBaseline ? baseline : void 0
	].filter((file) => file !== void 0);
}
/** Refuses a wrong call before any input is read. Gives the baseline, if there is one. */
async function checkOutputFlags(flags, paths) {
	const { html, docx, baseline, updateBaseline = false } = flags;
	if (updateBaseline && !baseline) throw new UsageError("--update-baseline needs --baseline FILE, which it writes.");
	if (new Set(outputsOf(flags)).size < outputsOf(flags).length) throw new UsageError("Give each output a file of its own.");
	if (html) refuseOtherKindOfFile("--html", html);
	if (docx) refuseOtherKindOfFile("--docx", docx);
	if (docx && paths.length === 0) throw new UsageError("--docx names the copy. Name the document too, as in: verify draft.docx --docx commented.docx");
	return baseline ? new (await (import("./baseline-file.js"))).BaselineFile(baseline, updateBaseline) : void 0;
}
/** Refuses outputs that do not fit the inputs, before any page is opened. */
function prepareOutputs({ html, docx, baseline, updateBaseline }, inputs) {
	const [first, ...others] = inputs.documents;
	if (docx && (first?.document.format !== "docx" || others.length > 0)) throw new UsageError("--docx writes a copy of one Word document. For other input, or several files, use --html.");
	if (html) prepareOutputFile("--html", html, inputs.identities);
	if (docx) prepareOutputFile("--docx", docx, inputs.identities);
	if (baseline && updateBaseline) prepareOutputFile("--update-baseline", baseline, inputs.identities);
}
async function writeOutputs({ html, docx }, inputs, checks, terminal) {
	const now = /* @__PURE__ */ new Date();
	if (html) {
		const { htmlReport } = await import("./report2.js");
		writeOutputFile(html, await htmlReport(checks, [...inputs.failures, ...inputs.skipped], now));
		terminal.printError(`Wrote the report to ${oneLine(html)}.`);
	}
	const [bytes, check] = [inputs.documents[0]?.wordFile, checks[0]];
	if (docx && bytes && check) {
		const { commentedCopy } = await import("./comments.js");
		const { copy, count } = await commentedCopy(bytes, check, now);
		writeOutputFile(docx, copy);
		terminal.printError(`Wrote a copy with ${counted(count, "new comment")} to ${oneLine(docx)}.`);
	}
}
// src/cli/verify.ts
/** Gives each document a callback of its own, and reports their sum for each stage. */
function summedProgress(onProgress) {
	const sums = /* @__PURE__ */ new Map();
	return () => {
		let last;
		return (progress) => {
			const { stage, done = 0, total = 0 } = progress;
			const before = last?.stage === stage ? last : void 0;
			const sum = sums.get(stage) ?? {
				done: 0,
				total: 0
			};
			sum.done += done - (before?.done ?? 0);
			sum.total += total - (before?.total ?? 0);
			sums.set(stage, sum);
			last = progress;
			onProgress({
				stage,
				...sum
			});
		};
	};
}
/** Checks all documents at once through one service, so that they share the request for a page. */
function checkAll(documents, settings, { exclude, archive }, terminal, interrupt) {
	const service = new Service();
	return terminal.withProgress((onProgress) => {
		const progressOfOne = onProgress && summedProgress(onProgress);
		const checks = documents.map(({ document, file }) => service.check(document, settings, {
			file,
			exclude,
			archive,
			interrupt,
			onProgress: progressOfOne?.()
		}));
		return Promise.all(checks);
	});
}
/** Each document's warnings, with its file. The message names the file only where there are several. */
function warningsOf(checks) {
	return checks.flatMap(({ file, warnings }) => {
		if (file === void 0) return warnings;
		const prefix = checks.length > 1 ? `${oneLine(file)}: ` : "";
		return warnings.map(({ code, message, values }) => ({
			code,
			message: prefix + message,
			values: {
				...values,
				file
			}
		}));
	});
}
function printAsJson(checks, warnings, terminal) {
	const found = checks.map(jsonOf);
	terminal.printJson({
		sources: found.flatMap(({ sources }) => sources),
		sentences: found.flatMap(({ sentences }) => sentences),
		withoutSource: grandTotals(checks).withoutSource,
		accepted: grandTotals(checks).accepted || void 0,
		judge: grandUsage(checks),
		warnings
	});
	if (checks.every(({ document }) => document.citations.length === 0)) terminal.printError("The input has no links.");
}
/** Whoever has set `text` or `off` has chosen to do without one. */
function lacksModel({ claims }) {
	return claims.judge === "auto" && !claims.endpoint;
}
async function verify(paths, flags, terminal) {
	const settings = await resolveSettings(await originOf(flags, terminal.process.env), { by: "none" });
	printNotices(settings.notices, terminal);
	const baseline = await checkOutputFlags(flags, paths);
	const inputs = await readInputs(paths, terminal);
	for (const { message } of inputs.failures) terminal.printError(message);
	if (inputs.documents.length === 0 && inputs.failures.length > 0) return 2;
	prepareOutputs(flags, inputs);
	const interrupt = new AbortController();
	const found = await terminal.withCtrlC(interrupt, () => checkAll(inputs.documents, settings, flags, terminal, interrupt.signal));
	const checks = found.map((check) => baseline?.apply(check) ?? check);
	const warnings = [
		...inputs.failures,
		...inputs.skipped,
		...warningsOf(checks)
	];
	const offers = {
		offersModel: lacksModel(settings),
		offersComments: !flags.docx
	};
	if (flags.json) printAsJson(checks, warnings, terminal);
	else terminal.print(verifyOutput(checks, warnings, terminal.paint, offers));
	if (interrupt.signal.aborted) {
		for (const file of outputsOf(flags)) terminal.printError(`The check was stopped, so ${oneLine(file)} was not written.`);
		return 130;
	}
	const updated = flags.updateBaseline ? baseline : void 0;
	if (updated) {
		updated.update(found);
		terminal.printError(`Wrote ${counted(updated.save(), "finding")} to the baseline ${oneLine(updated.path)}.`);
	}
	await writeOutputs(flags, inputs, updated ? found.map((check) => updated.apply(check)) : checks, terminal);
	if (inputs.failures.length > 0) return 2;
	return !updated && fails(checks, flags.strict === true) ? 1 : 0;
}
export { verify };
