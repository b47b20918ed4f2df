import { i as isProblem, o as SUPPORTS, r as gradeOf } from "./finding.js";
import { i as problemsOf } from "./problems.js";
import { t as restore } from "./stored.js";
import { c as totalsOf, i as gravestFirst, s as tally, t as coverageOf } from "./totals.js";
import { t as dshHome } from "./dsh-home.js";
import { t as STATUSES } from "./status.js";
import { createHash, randomUUID } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { mkdir, readFile, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
// src/check/mark.ts
function sentenceEntry({ finding, severity, claim, links }) {
	return {
		finding,
		severity,
		claim,
		sources: [...new Map(links.map(({ finding: each, source }) => [`${each} ${source.url}`, source])).values()]
	};
}
function linkEntry({ finding, severity, source }) {
	return {
		finding,
		severity,
		claim: source.claims?.[0],
		sources: [source]
	};
}
function lineOf({ claim, sources }) {
	return claim?.line ?? sources[0]?.line ?? 0;
}
/** `sources` has one for each mention in the reply. */
async function summarizeMark(sources, stored) {
	const { links, sentences } = restore(sources, "reply", stored.otherSentences);
	const listed = sentences.some(({ claim }) => claim.support !== "unchecked") ? sentences : [];
	const citing = listed.filter(({ claim }) => claim.cited === "itself");
	const ofLinks = links.flatMap((link) => {
		const sentence = citing.find((each) => each.links.includes(link));
		if (!sentence) return linkEntry(link);
		return sentence.links[0] === link ? sentenceEntry(sentence) : [];
	});
	const others = listed.filter((sentence) => !citing.includes(sentence)).map(sentenceEntry);
	const entries = gravestFirst([...others, ...ofLinks].sort((a, b) => lineOf(a) - lineOf(b)));
	const problems = await problemsOf(links, sentences);
	const notExamined = [{
		...gradeOf("unchecked"),
		count: sentences.filter(({ claim }) => claim.cited !== "itself").length - others.length
	}, {
		...gradeOf("no-source"),
		count: stored.withoutSource ?? 0
	}].filter(({ count }) => count > 0);
	const notListed = (stored.withoutSource ?? 0) + (stored.omittedSentences ?? 0);
	return {
		entries,
		coverage: coverageOf(totalsOf(links, sentences).sentences, notListed),
		counts: tally([
			...problems,
			...entries.filter((entry) => !isProblem(entry)),
			...notExamined
		]),
		unopened: problems.filter(({ finding }) => finding === "not-from-search").length
	};
}
// src/dsh/conversation/mark-store.ts
const FORMAT_VERSION = 1;
/** About two thousand replies. Past it the oldest lose their mark. */
const MAX_FOLDER_BYTES = 16777216;
/** A file takes at least one block of the disk. Counting that also bounds the number of files. */
const MIN_FILE_BYTES = 4096;
/** Pruning looks at every file, so it leaves room for a few hundred more marks. */
const PRUNED_FOLDER_BYTES = .9 * MAX_FOLDER_BYTES;
/** For each folder that has been pruned, how many more bytes may be saved before that is due again. */
const roomByFolder = /* @__PURE__ */ new Map();
const Claim = z.looseObject({
	text: z.string(),
	support: z.enum(SUPPORTS)
});
const Source = z.looseObject({
	url: z.string(),
	citedUrl: z.string(),
	status: z.enum(STATUSES),
	claims: z.array(Claim).optional()
});
/** What drawing a mark relies on. A file that was damaged or edited out of shape counts as no mark. */
const MarkFile = z.object({
	v: z.literal(FORMAT_VERSION),
	omitted: z.number(),
	corrected: z.boolean(),
	links: z.array(z.object({
		citation: z.looseObject({ url: z.string() }),
		source: Source,
		failedTry: Source.optional()
	})),
	otherSentences: z.array(Claim.extend({
		cited: z.enum(["nearby", "not"]),
		urls: z.array(z.string())
	})).optional(),
	omittedSentences: z.number().optional(),
	withoutSource: z.number().optional(),
	judge: z.looseObject({
		model: z.string(),
		requests: z.number()
	}).optional(),
	writer: z.object({
		provider: z.string(),
		model: z.string()
	}).optional(),
	droppedCitations: z.boolean().optional(),
	warnings: z.array(z.looseObject({
		code: z.string(),
		message: z.string()
	})).optional()
});
function folder() {
	return join(dshHome(process.env), "web-search-verified", "replies");
}
/** The id comes from the browser, so it is hashed and never used as a path. */
function fileOf(messageId) {
	return join(folder(), `${createHash("sha256").update(messageId).digest("hex").slice(0, 32)}.json`);
}
async function loadMark(messageId) {
	try {
		return MarkFile.parse(JSON.parse(await readFile(fileOf(messageId), "utf8")));
	} catch {
		return;
	}
}
async function viewOf(mark) {
	return mark && {
		...mark,
		...await summarizeMark(mark.links.map(({ source }) => source), mark)
	};
}
/** Deletes the oldest files until the rest fit. It takes one at a time, and so never holds up the host. */
async function prune(directory) {
	const files = [];
	for (const name of await readdir(directory)) {
		const path = join(directory, name);
		const stats = await stat(path).catch(() => void 0);
		if (stats?.isFile()) files.push({
			path,
			bytes: Math.max(stats.size, MIN_FILE_BYTES),
			time: stats.mtimeMs
		});
	}
	let total = 0;
	for (const { path, bytes } of files.toSorted((a, b) => b.time - a.time)) {
		total += bytes;
		if (total > PRUNED_FOLDER_BYTES) await rm(path, { force: true });
	}
}
function pruneIfDue(directory, savedBytes) {
	const room = (roomByFolder.get(directory) ?? 0) - Math.max(savedBytes, MIN_FILE_BYTES);
	roomByFolder.set(directory, room < 0 ? 1677721.5999999996 : room);
	if (room < 0) prune(directory).catch(() => void 0);
}
/** Resolves once the mark can be loaded. Old marks are deleted afterwards, so that the turn does not wait for that. */
async function saveMark(messageId, mark) {
	const file = fileOf(messageId);
	const draft = `${file}.${randomUUID()}`;
	const json = JSON.stringify({
		v: FORMAT_VERSION,
		...mark
	});
	await mkdir(folder(), {
		recursive: true,
		mode: 448
	});
	await writeFile(draft, json, { mode: 384 });
	await rename(draft, file);
	pruneIfDue(folder(), Buffer.byteLength(json));
}
export { saveMark as n, viewOf as r, loadMark as t };
