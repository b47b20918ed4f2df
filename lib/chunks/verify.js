import { n as resolveSettings } from "./settings.js";
import { a as problemsOf, i as isBadLink, o as readAnyPage, s as unconfirmedPages } from "./findings.js";
import { t as escapeMarkup } from "./escape.js";
import { i as oneLine, n as cut, t as counted } from "./sanitize.js";
import { t as totalsLine } from "./totals.js";
import { n as warningLine, t as VERDICT_COLOURS } from "./paint.js";
import { t as Service } from "./service.js";
import { T as isRecord } from "./rows.js";
import { n as printNotices, o as textOf, s as unreadable, t as originOf } from "./origin.js";
import { t as UsageError } from "./errors.js";
import { r as MAX_TEXT_BYTES } from "./limits.js";
import { n as readDocument, t as TEXT_TOO_LARGE } from "./read.js";
import { n as isOwnReport } from "./generator.js";
import { t as unwritable } from "./file-errors.js";
import { accessSync, constants, createReadStream, fstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, isAbsolute, join, sep } from "node:path";
import { getEncoding } from "encoding-sniffer/sniffer";
import { stat } from "node:fs/promises";
import { glob, isDynamicPattern } from "tinyglobby";
// src/render/terminal/verify.ts
const SENTENCE_CHARS = 400;
const LINKLESS_CHARS = 80;
/** An export that lost its links has hundreds of bare markers, and one remedy for all. */
const MAX_LISTED_LINKLESS = 10;
const MAX_LISTED_UNCITED = 20;
const LABEL_COLUMN = 11;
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
function statusHead({ status, reason, line }, { paint, place }) {
	return `${paint("bold", place(line))}: ${paint(VERDICT_COLOURS[status], status)}${reason ? ` (${reason})` : ""}`;
}
function archivePhrase({ archivedUrl, archived }) {
	return archived === false ? "the Wayback Machine has no copy, so the page may never have existed" : archivedUrl;
}
function badLinkLines({ source, links, claims }, context) {
	const isMismatch = source.status === "mismatch";
	const sentences = claims.flatMap(({ text, line }) => {
		const elsewhere = line !== void 0 && line !== source.line ? ` (${context.place(line)})` : "";
		return detail("Sentence", `${words(text)}${elsewhere}`, context);
	});
	const shownLines = new Set([source, ...claims].map(({ line }) => line));
	const otherLines = new Set(links.map(({ line }) => line).filter((line) => !shownLines.has(line)));
	return [
		statusHead(source, context),
		...sentences,
		...detail("Cited as", isMismatch && words(source.citedTitle), context),
		...detail("Titled", isMismatch && words(source.title), context),
		...detail("Page says", source.reasonCode === "quote-missing" && words(source.snippet), context),
		...detail("Link", linkPhrase(source), context),
		...detail("Also at", [...otherLines].map(context.place).join(", "), context),
		...detail("Archive", archivePhrase(source), context)
	];
}
function sentenceLines({ claim, sources }, line, context) {
	const { paint, place } = context;
	const isConflict = claim.support === "conflict";
	const why = isConflict ? "the page says otherwise" : "nothing on the page says this";
	return [
		`${paint("bold", place(line))}: ${paint(VERDICT_COLOURS[claim.support], claim.support)} (${why})`,
		...detail("Sentence", words(claim.text), context),
		...detail(isConflict ? "Page says" : "Closest", words(claim.evidence), context),
		...detail("Missing", words(claim.missing?.join(", ")), context),
		...sources.flatMap((source) => detail("Link", linkPhrase(source), context))
	];
}
function linklessLines(citations, label, { paint, place }) {
	const lines = citations.slice(0, MAX_LISTED_LINKLESS).map(({ text, at }) => `${paint("bold", place(at.line))}: ${paint("yellow", label)}  ${words(cut(text, LINKLESS_CHARS))}`);
	const rest = citations.length - lines.length;
	return rest > 0 ? [...lines, `${place(void 0)}: and ${rest} more with ${label}`] : lines;
}
function uncitedLines(sources, { paint, place }) {
	const uncited = sources.filter((source) => source.uncited);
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
function problemBlocks(document, paint) {
	const context = contextOf(document, paint);
	return problemsOf(document.sources).map((problem) => {
		return (problem.kind === "link" ? badLinkLines(problem, context) : sentenceLines(problem, problem.line, context)).join("\n");
	});
}
/** One line for each thing that could not be checked. */
function uncheckedLines(document, paint) {
	const { sources, cited } = document;
	const context = contextOf(document, paint);
	return [
		...linklessLines(cited.withoutEntries, "no entry", context),
		...linklessLines(cited.withoutLinks, "no link", context),
		...unconfirmedPages(sources).map(({ source }) => `${statusHead(source, context)}  ${linkPhrase(source)}`),
		...uncitedLines(sources, context)
	];
}
/** What `verify` prints: the problems, what could not be checked, the warnings, and one line of totals. */
function verifyOutput(documents, warnings, paint) {
	const otherWarnings = warnings.filter(({ code }) => code !== "claims-unsupported");
	const readPages = documents.some(({ sources }) => readAnyPage(sources));
	return [
		...documents.flatMap((document) => problemBlocks(document, paint)),
		documents.flatMap((document) => uncheckedLines(document, paint)).join("\n"),
		otherWarnings.map((warning) => warningLine(warning, paint)).join("\n"),
		paint(readPages ? "bold" : "yellow", totalsLine(documents))
	].filter(Boolean).join("\n\n");
}
// src/extract/bytes.ts
/** A Word document may hold large pictures, which are never unpacked. */
const MAX_DOCX_BYTES = 104857600;
const ZIP_SIGNATURE = "PK";
/** Formats that people will try, by their first bytes, and what to do about each. */
const REFUSED_FORMATS = [
	{
		signature: "%PDF-",
		message: "The input is a PDF. Export the report as .docx, HTML or Markdown instead."
	},
	{
		signature: "ÐÏà",
		message: "The input is an old Office file, such as .doc, or one with a password. Save it as .docx with no password."
	},
	{
		signature: "{\\rtf",
		message: "The input is RTF. Save it as .docx, HTML or Markdown."
	}
];
function startsWith(bytes, signature) {
	return bytes.toString("latin1", 0, signature.length) === signature;
}
/** How many bytes an input that starts like this may have. */
function sizeLimit(start) {
	return startsWith(start, ZIP_SIGNATURE) ? MAX_DOCX_BYTES : MAX_TEXT_BYTES;
}
/** UTF-8, or what a byte order mark says. A wrong guess at another encoding would turn true titles into mismatches. */
function decode(bytes) {
	const encoding = getEncoding(bytes, {
		defaultEncoding: "utf-8",
		maxBytes: 3
	});
	const binary = new UsageError("The input is a binary file, or UTF-16 with no byte order mark. Save it as UTF-8 text.");
	let text;
	try {
		text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
	} catch {
		if (bytes.includes(0)) throw binary;
		throw new UsageError("The input is not Unicode text: it may be GBK, Big5 or Windows-1252. Save it as UTF-8.");
	}
	if (text.includes("\0")) throw binary;
	return text;
}
/** Reads a file's content. Its first bytes tell its format; only HTML with no `<html>` tag needs the file's name. */
async function readDocumentBytes(bytes, fileName = "") {
	const refused = REFUSED_FORMATS.find(({ signature }) => startsWith(bytes, signature));
	if (refused) throw new UsageError(refused.message);
	if (startsWith(bytes, ZIP_SIGNATURE)) {
		if (bytes.length > MAX_DOCX_BYTES) throw new UsageError("The Word document is over the limit of 100 MiB.");
		const { readDocx } = await import("./docx.js");
		return readDocx(bytes);
	}
	if (bytes.length > 10485760) throw new UsageError(TEXT_TOO_LARGE);
	return readDocument(decode(bytes), { html: /\.x?html?$/i.test(fileName) });
}
// src/cli/paths.ts
const DOCUMENT_EXTENSIONS = "md markdown mdx txt html htm xhtml docx json jsonl ndjson".split(" ");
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
function extensionOf(file) {
	return extname(file).slice(1).toLowerCase();
}
/** Stops just past the size limit, so that an endless input is refused as too large. */
async function bytesOf(stream) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		chunks.push(chunk);
		size += chunk.length;
		if (size > sizeLimit(chunks[0] ?? chunk)) break;
	}
	return Buffer.concat(chunks);
}
async function open(file, terminal) {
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
function isOtherJson(bytes) {
	try {
		const value = JSON.parse(textOf(bytes));
		return !Array.isArray(value) || !value.some((item) => isRecord(item) && "url" in item);
	} catch {
		return false;
	}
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
	const { bytes, identity } = await open(file, terminal);
	if (foundBy !== "name" && isOwnReport(bytes)) return;
	if (inputs.identities.has(identity)) return;
	inputs.identities.add(identity);
	const name = file === STANDARD_INPUT ? void 0 : file;
	try {
		inputs.documents.push({
			...await readDocumentBytes(bytes, name),
			file: name
		});
	} catch (error) {
		if (!(error instanceof UsageError) || !name) throw error;
		if (!(foundBy === "folder" && extension === "json" && isOtherJson(bytes))) throw new UsageError(`${oneLine(name)}: ${error.message}`);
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
/** Gives each document a callback of its own, and reports their sum. */
function summedProgress(onProgress) {
	const sum = {
		done: 0,
		total: 0
	};
	return () => {
		let last = {
			done: 0,
			total: 0
		};
		return ({ stage, done = last.done, total = last.total }) => {
			sum.done += done - last.done;
			sum.total += total - last.total;
			last = {
				done,
				total
			};
			onProgress({
				stage,
				...sum
			});
		};
	};
}
/** Checks all documents at once through one service, so that they share the request for a page. */
function checkAll(documents, settings, { exclude, archive }, terminal) {
	const service = new Service();
	return terminal.withProgress((onProgress) => {
		const progressOfOne = onProgress && summedProgress(onProgress);
		const checks = documents.map(async (document) => {
			const options = {
				file: document.file,
				exclude,
				archive,
				onProgress: progressOfOne?.()
			};
			const checked = await service.verifyCitations(document.cited, settings, options);
			return {
				...document,
				...checked,
				warnings: [...document.warnings, ...checked.warnings]
			};
		});
		return Promise.all(checks);
	});
}
/** Each document's warnings, with its file. The message names the file only where there are several. */
function warningsOf(documents) {
	return documents.flatMap(({ file, warnings }) => {
		if (file === void 0) return warnings;
		const prefix = documents.length > 1 ? `${oneLine(file)}: ` : "";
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
function fails(documents, strict) {
	const sources = documents.flatMap((document) => document.sources);
	if (!strict) return sources.some(({ status }) => isBadLink(status));
	return documents.some(({ cited }) => cited.withoutLinks.length + cited.withoutEntries.length > 0) || !readAnyPage(sources) || problemsOf(sources).length > 0;
}
async function verify(paths, flags, terminal) {
	const { html: reportFile } = flags;
	const settings = await resolveSettings(originOf(flags, terminal.process.env), { by: "none" });
	printNotices(settings.notices, terminal);
	if (reportFile) refuseOtherKindOfFile(reportFile);
	const inputs = await readInputs(paths, terminal);
	for (const { message } of inputs.failures) terminal.printError(message);
	if (inputs.documents.length === 0 && inputs.failures.length > 0) return 2;
	if (reportFile) prepareReportFile(reportFile, inputs.identities);
	const documents = await checkAll(inputs.documents, settings, flags, terminal);
	const sources = documents.flatMap((document) => document.sources);
	const inputWarnings = [...inputs.failures, ...inputs.skipped];
	const warnings = [...inputWarnings, ...warningsOf(documents)];
	if (flags.json) terminal.printJson({
		sources,
		warnings
	});
	else terminal.print(verifyOutput(documents, warnings, terminal.paint));
	const hasLinks = documents.some(({ cited }) => cited.citations.length > 0);
	if (flags.json && !hasLinks) terminal.printError("The input has no links.");
	if (reportFile) {
		const { htmlReport } = await import("./report.js");
		writeReportFile(reportFile, htmlReport(documents, inputWarnings, /* @__PURE__ */ new Date()));
		terminal.printError(`Wrote the report to ${oneLine(reportFile)}.`);
	}
	if (inputs.failures.length > 0) return 2;
	return fails(documents, flags.strict === true) ? 1 : 0;
}
export { verify };
