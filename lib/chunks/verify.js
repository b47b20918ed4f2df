import { t as jsonOf } from "./json2.js";
import { r as fails } from "./problems.js";
import { d as gradeOf, n as grandTotals, r as grandUsage } from "./totals.js";
import { n as resolveSettings } from "./settings.js";
import { a as labelOf } from "./labels.js";
import { t as escapeMarkup } from "./escape.js";
import { i as oneLine, n as cut, t as counted } from "./sanitize.js";
import { n as totalsLine, t as judgeLine } from "./totals2.js";
import { n as warningLine, t as painted } from "./paint.js";
import { t as Service } from "./service.js";
import { t as extract } from "./documents.js";
import { t as readUpTo } from "./read-up-to.js";
import { r as isRecord } from "./values.js";
import { n as isOwnReport } from "./generator.js";
import { n as unwritable, t as unreadable } from "./file-errors.js";
import { n as extensionOf, t as DOCUMENT_EXTENSIONS } from "./file-names.js";
import { t as parseJson } from "./json3.js";
import { t as UsageError } from "./errors.js";
import { t as MAX_DOCX_BYTES } from "./limits.js";
import { n as printNotices, t as originOf } from "./origin2.js";
import { dirname, isAbsolute, join, sep } from "node:path";
import { accessSync, constants, createReadStream, fstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { stat } from "node:fs/promises";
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
		...detail("Also at", [...otherLines].map(context.place).join(", "), context),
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
function contextOf({ file }, paint) {
	const name = oneLine(file ?? "stdin");
	return {
		paint,
		place: (line) => line === void 0 ? name : `${name}:${line}`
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
function verifyOutput(checks, warnings, paint, { offersModel = false } = {}) {
	const aboutModel = modelLine(checks, offersModel);
	const otherWarnings = warnings.filter(({ code }) => code !== "claims-unsupported");
	return [
		...checks.flatMap((check) => problemBlocks(check, paint)),
		...checks.flatMap((check) => toCheckBlocks(check, paint)),
		checks.flatMap((check) => uncheckedLines(check, paint)).join("\n"),
		otherWarnings.map((warning) => warningLine(warning, paint)).join("\n"),
		aboutModel && paint("gray", aboutModel),
		paint(checks.some(({ totals }) => totals.readAnyPage) ? "bold" : "yellow", totalsLine(checks))
	].filter(Boolean).join("\n\n");
}
// src/cli/paths.ts
/** Reports that cannot be read. They are found too, so that a folder's check can say that it left them out. */
const UNREADABLE_EXTENSIONS = [
	"pdf",
	"doc",
	"rtf",
	"odt"
];
const IN_FOLDER = `**/*.{${[...DOCUMENT_EXTENSIONS, ...UNREADABLE_EXTENSIONS].join(",")}}`;
/** Installed packages, and the lock file that Word keeps beside an open document. Hidden files are left out too. */
const IGNORED = ["**/node_modules/**", "**/~$*"];
const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
async function filesInFolder(folder) {
	const { glob } = await import("tinyglobby");
	const files = await glob(IN_FOLDER, {
		cwd: folder,
		ignore: IGNORED,
		caseSensitiveMatch: false
	});
	if (files.length === 0) throw new UsageError(`The folder ${oneLine(folder)} holds no Markdown, text, HTML, .docx or JSON file.`);
	return files.toSorted(inNaturalOrder).map((file) => ({
		file: join(folder, file),
		foundBy: "folder"
	}));
}
async function filesMatching(pattern) {
	const { glob } = await import("tinyglobby");
	const files = await glob(pattern, {
		ignore: IGNORED,
		absolute: isAbsolute(pattern),
		expandDirectories: false
	});
	if (files.length === 0) throw new UsageError(`No file matches ${oneLine(pattern)}.`);
	return files.toSorted(inNaturalOrder).map((file) => ({
		file,
		foundBy: "pattern"
	}));
}
/** The files that one argument stands for. A name that exists is never a pattern, even with brackets in it. */
async function expandPath(path) {
	let isFolder;
	try {
		isFolder = (await stat(path)).isDirectory();
	} catch (error) {
		const pattern = path.replaceAll(sep, "/");
		const { isDynamicPattern } = await import("tinyglobby");
		if (isDynamicPattern(pattern)) return filesMatching(pattern);
		throw unreadable(path, error);
	}
	return isFolder ? filesInFolder(path) : [{
		file: path,
		foundBy: "name"
	}];
}
// src/cli/inputs.ts
const STANDARD_INPUT = "-";
/** The same for every name of one file, links included. */
function identityOf({ dev, ino }) {
	return `${dev}:${ino}`;
}
/** Stops just past the largest size limit, so that an endless input is refused as too large. */
async function bytesOf(stream) {
	return (await readUpTo(stream, MAX_DOCX_BYTES + 1)).bytes;
}
async function open$1(file, terminal) {
	const { stdin } = terminal.process;
	try {
		if (file !== STANDARD_INPUT) return {
			identity: identityOf(statSync(file, { bigint: true })),
			bytes: await bytesOf(createReadStream(file))
		};
		if (stdin.isTTY) terminal.printError("Paste the text, then press Ctrl-D.");
		return {
			identity: stdin.fd === void 0 ? file : identityOf(fstatSync(stdin.fd, { bigint: true })),
			bytes: await bytesOf(stdin)
		};
	} catch (error) {
		throw unreadable(file === STANDARD_INPUT ? "standard input" : file, error);
	}
}
/** Valid JSON with another purpose, such as a `package.json`. A list of citations with a mistake in it is not that. */
async function isOtherJson(bytes) {
	const { textOf } = await import("./yaml-file.js");
	const value = parseJson(textOf(bytes));
	if (value === void 0) return false;
	return !Array.isArray(value) || !value.some((item) => isRecord(item) && "url" in item);
}
function skippedFile(file, why) {
	return {
		code: "skipped-file",
		message: `${oneLine(file)} was passed over: ${why}.`,
		values: { file }
	};
}
async function addFile({ file, foundBy }, inputs, terminal) {
	const extension = extensionOf(file);
	if (foundBy === "folder" && UNREADABLE_EXTENSIONS.includes(extension)) {
		inputs.skipped.push(skippedFile(file, "to check it, export it as .docx, HTML or Markdown"));
		return;
	}
	const { bytes, identity } = await open$1(file, terminal);
	if (foundBy !== "name" && isOwnReport(bytes)) return;
	if (inputs.identities.has(identity)) return;
	inputs.identities.add(identity);
	const name = file === STANDARD_INPUT ? void 0 : file;
	try {
		inputs.documents.push({
			document: await extract({
				format: "file",
				bytes,
				name
			}),
			file: name
		});
	} catch (error) {
		if (!(error instanceof UsageError) || !name) throw error;
		if (!(foundBy === "folder" && extension === "json" && await isOtherJson(bytes))) throw new UsageError(`${oneLine(name)}: ${error.message}`);
		inputs.skipped.push(skippedFile(name, "it is no list of citations"));
	}
}
/** Reads the files, folders and patterns, or else standard input. One bad input does not stop the others. */
async function readInputs(paths, terminal) {
	const inputs = {
		documents: [],
		failures: [],
		skipped: [],
		identities: /* @__PURE__ */ new Set()
	};
	async function notingFailure(file, work) {
		try {
			await work();
		} catch (error) {
			if (!(error instanceof UsageError)) throw error;
			inputs.failures.push({
				code: "unreadable-file",
				message: error.message,
				values: { file }
			});
		}
	}
	for (const path of new Set(paths.length > 0 ? paths : [STANDARD_INPUT])) await notingFailure(path, async () => {
		const found = path === STANDARD_INPUT || path === "" ? [{
			file: STANDARD_INPUT,
			foundBy: "name"
		}] : await expandPath(path);
		for (const each of found) await notingFailure(each.file, () => addFile(each, inputs, terminal));
	});
	return inputs;
}
// src/cli/report-file.ts
const HTML_EXTENSIONS = ["html", "htm"];
function writing(file, work) {
	try {
		return work();
	} catch (error) {
		throw unwritable(file, error);
	}
}
function existing(file) {
	return writing(file, () => statSync(file, {
		bigint: true,
		throwIfNoEntry: false
	}));
}
/** In `verify --html draft.md` the draft was meant as the input, and would be lost. */
function refuseOtherKindOfFile(file) {
	const stats = existing(file);
	if (stats?.isDirectory()) throw unwritable(file, { code: "EISDIR" });
	if (!(stats?.isFile() && stats.size > 0 && !HTML_EXTENSIONS.includes(extensionOf(file)))) return;
	throw new UsageError(`--html would overwrite ${oneLine(file)}, which is no .html file. Name the report after the flag, as in: verify draft.md --html report.html`);
}
/** Makes sure, before any page is opened, that the report can be written and replaces none of the inputs. */
function prepareReportFile(file, inputIdentities) {
	const stats = existing(file);
	if (stats && inputIdentities.has(identityOf(stats))) throw new UsageError(`--html would overwrite ${oneLine(file)}, which is an input. Give the report another name.`);
	writing(file, () => {
		mkdirSync(dirname(file), { recursive: true });
		accessSync(stats ? file : dirname(file), constants.W_OK);
	});
}
function writeReportFile(file, html) {
	writing(file, () => writeFileSync(file, html));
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
	const { html: reportFile } = flags;
	const settings = await resolveSettings(await originOf(flags, terminal.process.env), { by: "none" });
	printNotices(settings.notices, terminal);
	if (reportFile) refuseOtherKindOfFile(reportFile);
	const inputs = await readInputs(paths, terminal);
	for (const { message } of inputs.failures) terminal.printError(message);
	if (inputs.documents.length === 0 && inputs.failures.length > 0) return 2;
	if (reportFile) prepareReportFile(reportFile, inputs.identities);
	const interrupt = new AbortController();
	const checks = await terminal.withCtrlC(interrupt, () => checkAll(inputs.documents, settings, flags, terminal, interrupt.signal));
	const inputWarnings = [...inputs.failures, ...inputs.skipped];
	const warnings = [...inputWarnings, ...warningsOf(checks)];
	if (flags.json) printAsJson(checks, warnings, terminal);
	else terminal.print(verifyOutput(checks, warnings, terminal.paint, { offersModel: lacksModel(settings) }));
	if (interrupt.signal.aborted) {
		if (reportFile) terminal.printError(`The check was stopped, so ${oneLine(reportFile)} was not written.`);
		return 130;
	}
	if (reportFile) {
		const { htmlReport } = await import("./report2.js");
		writeReportFile(reportFile, await htmlReport(checks, inputWarnings, /* @__PURE__ */ new Date()));
		terminal.printError(`Wrote the report to ${oneLine(reportFile)}.`);
	}
	if (inputs.failures.length > 0) return 2;
	return fails(checks, flags.strict === true) ? 1 : 0;
}
export { verify };
