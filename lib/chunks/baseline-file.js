import { a as pageKey } from "./urls.js";
import { i as isProblem, r as gradeOf } from "./finding.js";
import { t as gradeClaim } from "./grades.js";
import { n as readText } from "./yaml-file2.js";
import { t as parseJson } from "./json3.js";
import { i as oneLine } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import { r as writeOutputFile } from "./output-file.js";
import { dirname, relative, resolve, sep } from "node:path";
import { existsSync, statSync } from "node:fs";
import { z } from "zod";
// src/check/baseline.ts
function keyOf({ finding, url = "", text = "" }) {
	return JSON.stringify([
		finding,
		pageKey(url),
		text.replace(/\s/g, "")
	]);
}
/** A bad link has an entry for each sentence that cites it, so that a new sentence on it is a new finding. */
function entriesOfProblem(problem) {
	const { finding } = problem;
	if (problem.kind === "sentence") return [{
		finding,
		text: problem.claim.text
	}];
	const { citedUrl: url, citedTitle } = problem.source;
	const texts = problem.claims.map(({ text }) => text);
	return (texts.length > 0 ? texts : [citedTitle]).map((text) => ({
		finding,
		url,
		text
	}));
}
function entriesOfLinkless(finding, citations) {
	return citations.map(({ text }) => ({
		finding,
		text
	}));
}
/** All of a check that could fail a run, and the sentences that are to check. Each stands once. */
function baselineOf({ problems, toCheck, document }) {
	const entries = [
		...[...problems, ...toCheck].flatMap(entriesOfProblem),
		...entriesOfLinkless("no-link", document.withoutLinks),
		...entriesOfLinkless("no-entry", document.withoutEntries)
	];
	return [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()];
}
/** The links and sentences with their accepted findings graded `accepted`. Their status and support stay. */
function regraded(check, accepted) {
	const subjects = new Set(accepted.flatMap((each) => each.kind === "link" ? each.links : each.claim));
	const regradeLink = (link) => subjects.has(link.source) ? {
		...link,
		...gradeOf("accepted"),
		source: {
			...link.source,
			accepted: true
		}
	} : link;
	function regradeSentence(sentence) {
		const isAccepted = subjects.has(sentence.claim);
		const links = sentence.links.map(regradeLink);
		if (!isAccepted && !links.some(({ source }) => source.accepted)) return sentence;
		const grade = [isAccepted ? gradeOf("accepted") : gradeClaim(sentence.claim), ...sentence.claim.cited === "itself" ? links : []].find(isProblem) ?? (isAccepted || isProblem(sentence) ? gradeOf("accepted") : sentence);
		const claim = isAccepted ? {
			...sentence.claim,
			accepted: true
		} : sentence.claim;
		return {
			...sentence,
			finding: grade.finding,
			severity: grade.severity,
			claim,
			links
		};
	}
	return {
		links: check.links.map(regradeLink),
		sentences: check.sentences.map(regradeSentence)
	};
}
/** A check in which the findings of the baseline are no problems, and are kept apart. */
function withBaseline(check, baseline) {
	const keys = new Set(baseline.map(keyOf));
	const isAccepted = (problem) => entriesOfProblem(problem).every((entry) => keys.has(keyOf(entry)));
	const isOpen = (problem) => !isAccepted(problem);
	const accepted = [...check.problems, ...check.toCheck].filter(isAccepted);
	const problems = check.problems.filter(isOpen);
	const toCheck = check.toCheck.filter(isOpen);
	const { document } = check;
	const withoutLinks = document.withoutLinks.filter(({ text }) => !keys.has(keyOf({
		finding: "no-link",
		text
	})));
	const withoutEntries = document.withoutEntries.filter(({ text }) => !keys.has(keyOf({
		finding: "no-entry",
		text
	})));
	const linkless = document.withoutLinks.length + document.withoutEntries.length;
	const settled = [
		!problems.some(({ kind }) => kind === "sentence") && "claims-unsupported",
		withoutLinks.length === 0 && "citations-without-links",
		withoutEntries.length === 0 && "markers-without-entries"
	];
	return {
		...check,
		...regraded(check, accepted),
		document: {
			...document,
			withoutLinks,
			withoutEntries
		},
		problems,
		toCheck,
		accepted,
		totals: {
			...check.totals,
			toCheck: toCheck.length,
			withoutLinks: withoutLinks.length,
			withoutEntries: withoutEntries.length,
			accepted: accepted.length + linkless - withoutLinks.length - withoutEntries.length
		},
		warnings: check.warnings.filter(({ code }) => !settled.includes(code))
	};
}
// src/cli/baseline-file.ts
const FORMAT_VERSION = 1;
const STANDARD_INPUT = "-";
const Entry = z.object({
	file: z.string().trim(),
	finding: z.string().trim().toLowerCase(),
	url: z.string().optional(),
	text: z.string().optional()
});
const Content = z.object({
	version: z.number(),
	findings: z.array(z.unknown())
});
function entriesIn(path) {
	const name = oneLine(path);
	const content = Content.safeParse(parseJson(readText(path).trim())).data;
	if (!content) throw new UsageError(`${name} is no baseline: it must be valid JSON with "version" and "findings".`);
	if (content.version !== FORMAT_VERSION) throw new UsageError(`${name} is a baseline of version ${content.version}. This program reads version 1.`);
	return content.findings.map((finding, index) => {
		const entry = Entry.safeParse(finding).data;
		if (!entry) throw new UsageError(`${name}: finding ${index + 1} must have "file" and "finding", and only texts.`);
		return entry;
	});
}
function lineOf({ file, finding, url, text }) {
	return `    ${JSON.stringify({
		file,
		finding,
		url,
		text
	})}`;
}
var BaselineFile = class {
	path;
	#entries;
	/** Throws a `UsageError` for a file that is no baseline, which an update must not overwrite either. */
	constructor(path, willUpdate) {
		this.path = path;
		if (!existsSync(path) && !willUpdate) throw new UsageError(`There is no baseline ${oneLine(path)}. Add --update-baseline to write it.`);
		const isNew = willUpdate && !statSync(path, { throwIfNoEntry: false })?.size;
		this.#entries = isNew ? [] : entriesIn(path);
	}
	apply(check) {
		const name = this.#nameOf(check);
		return withBaseline(check, this.#entries.filter(({ file }) => file === name));
	}
	/** Takes today's findings for the files that were checked. Those of other files stay, while the file exists. */
	update(checks) {
		const checked = new Set(checks.map((check) => this.#nameOf(check)));
		const exists = (file) => file === STANDARD_INPUT || existsSync(resolve(dirname(this.path), file));
		const kept = this.#entries.filter(({ file }) => !checked.has(file) && exists(file));
		const found = checks.flatMap((check) => baselineOf(check).map((entry) => ({
			file: this.#nameOf(check),
			...entry
		})));
		this.#entries = [...kept, ...found];
	}
	/** Gives the number of findings. */
	save() {
		const lines = this.#entries.map(lineOf).sort();
		const findings = lines.length > 0 ? `[\n${lines.join(",\n")}\n  ]` : "[]";
		writeOutputFile(this.path, `{\n  "version": ${FORMAT_VERSION},\n  "findings": ${findings}\n}\n`);
		return lines.length;
	}
	/** From the baseline's folder and with forward slashes, so that it is the same on each machine and from each folder. */
	#nameOf({ file }) {
		return file === void 0 ? STANDARD_INPUT : relative(dirname(this.path), file).replaceAll(sep, "/");
	}
};
export { BaselineFile };
