import { t as extract } from "./documents.js";
import { r as scoped } from "./cancel.js";
import { _ as Fetcher, b as withDeadline, f as LinkChecker, g as PageOpener, h as chooseJudges, i as Pipeline, m as checkCatchAll, s as warnOfDocument, t as Cooldowns } from "./cooldowns.js";
import { n as warningOf } from "./warnings.js";
import { n as redact } from "./redact.js";
import { o as parseUrl, r as isWeb, t as doiOf } from "./urls.js";
import { n as analysis } from "./thread.js";
import { n as holds } from "./status.js";
import { t as prepareForPages } from "./prepare.js";
import { r as reasonFields } from "./reasons.js";
import { a as phrase } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import { r as MAX_QUERY_CHARS } from "./limits.js";
import { n as MAX_READ_CHARS, t as DEFAULT_READ_CHARS } from "./reading.js";
// src/check/archive.ts
/** The archive takes about twenty questions a minute, so this many cost at most five minutes. */
const MAX_QUESTIONS = 100;
function withAnswer(source, archived) {
	if (archived?.kind === "copy") return {
		...source,
		archived: true,
		archivedUrl: archived.url
	};
	return archived?.kind === "never-seen" ? {
		...source,
		archived: false
	} : source;
}
/** Tells a dead page that once existed from one that the Wayback Machine never saw. Never rejects. */
async function withArchive(sources, wayback, options) {
	const deadUrls = new Set(sources.filter(({ status }) => status === "dead").map(({ url }) => url));
	const answers = /* @__PURE__ */ new Map();
	for (const url of [...deadUrls].slice(0, MAX_QUESTIONS)) answers.set(url, await wayback.find(url, options));
	return sources.map((source) => source.status === "dead" ? withAnswer(source, answers.get(source.url)) : source);
}
// src/check/doi-check.ts
/** Asks the DOI registries about the links of one document that their publishers did not confirm. */
var DoiChecker = class {
	#registry;
	#options;
	/** By DOI, so that each is asked about once however often it is cited. */
	#registered = /* @__PURE__ */ new Map();
	#titles = /* @__PURE__ */ new Map();
	/** Most documents cite no DOI, so the registry's code is loaded on demand. */
	constructor(registry, options) {
		this.#registry = registry;
		this.#options = options;
	}
	/** A registry that gives no answer leaves the verdict as it was. */
	async review(verdict, signal) {
		const url = parseUrl(verdict.correctedUrl ?? verdict.citation.url);
		const doi = url && doiOf(url);
		const isSettled = holds(verdict.status) || verdict.status === "refused" || verdict.status === "unchecked";
		return doi && !isSettled ? this.#askAbout(doi, verdict, signal) : verdict;
	}
	async #askAbout(doi, verdict, signal) {
		const { citation } = verdict;
		const mayBeMisread = verdict.status !== "dead" && Boolean(citation.altUrls?.length);
		if (await this.#isRegistered(doi) === false && !mayBeMisread) return {
			citation,
			url: verdict.url,
			status: "dead",
			reason: { code: "doi-unregistered" }
		};
		const cited = citation.title ?? citation.linkText;
		if (!cited || verdict.status === "dead") return verdict;
		const titles = await this.#titlesOf(doi);
		const likenesses = await analysis.run("compareTitles", {
			cited,
			isLinkText: !citation.title,
			titles
		}, signal);
		const matching = titles[likenesses.indexOf("match")];
		if (matching) return {
			...verdict,
			status: "verified",
			reason: { code: "registry-title-matches" },
			title: matching
		};
		if (!(titles.length > 0 && likenesses.every((likeness) => likeness === "differs")) || verdict.status === "mismatch") return verdict;
		return {
			...verdict,
			status: "mismatch",
			reason: { code: "registry-other-title" },
			title: titles[0]
		};
	}
	#isRegistered(doi) {
		const answer = this.#registered.get(doi) ?? this.#registry().then((registry) => registry.isRegistered(doi, this.#options));
		this.#registered.set(doi, answer);
		return answer;
	}
	#titlesOf(doi) {
		const answer = this.#titles.get(doi) ?? this.#registry().then((registry) => registry.titles(doi, this.#options));
		this.#titles.set(doi, answer);
		return answer;
	}
};
// src/check/document.ts
function exclusionRule({ kind, exclude = [] }) {
	if (kind === "reply") return ({ url }) => !isWeb(parseUrl(url));
	const patterns = exclude.map((pattern) => pattern.trim().toLowerCase()).filter(Boolean);
	return ({ url }) => patterns.some((pattern) => url.toLowerCase().includes(pattern));
}
async function checkInTime(document, shared, settings, options, deadline) {
	const { kind = "report", held, mayOpen, file, interrupt, onProgress, chat, writtenBy } = options;
	const { pages, claims, snippetMaxChars } = settings;
	const lookups = {
		proxies: pages.proxies,
		signal: deadline.stop
	};
	const opener = new PageOpener(shared.fetcher, pages, {
		held,
		mayOpen
	});
	const linkChecker = new LinkChecker(opener, {
		query: "",
		maxChars: snippetMaxChars
	});
	const doiChecker = kind === "report" ? new DoiChecker(shared.dois, lookups) : void 0;
	const pipeline = new Pipeline(document, {
		async checkLink(citation, task) {
			const verdict = await linkChecker.check(citation, task);
			task.onProvisional?.(verdict);
			return doiChecker?.review(verdict, task.end) ?? verdict;
		},
		isExcluded: exclusionRule(options),
		judges: await chooseJudges(claims, {
			kind,
			proxies: pages.proxies,
			chat,
			writtenBy,
			onProgress
		}),
		onProgress,
		interrupt
	});
	prepareForPages();
	await pipeline.examine(deadline);
	options.signal?.throwIfAborted();
	async function amend(found) {
		const sources = options.amend ? found.map(options.amend) : found;
		return options.archive ? withArchive(sources, await shared.wayback(), lookups) : sources;
	}
	const keys = claims.endpoint?.key ? [claims.endpoint.key] : [];
	const check = await pipeline.conclude(deadline.stop, {
		kind,
		snippetMaxChars,
		file,
		keys,
		amend
	});
	options.signal?.throwIfAborted();
	const own = redact((await warnOfDocument(check, pages.proxies)).map(warningOf), keys);
	return {
		...check,
		warnings: [
			...document.warnings,
			...own,
			...check.warnings
		]
	};
}
/** Checks all that a document cites. Rejects only when `options.signal` fires. */
function checkDocument(document, shared, settings, options) {
	return withDeadline(options, (deadline) => checkInTime(document, shared, settings, options, deadline));
}
// src/check/read-page.ts
const MAX_TITLE_CHARS = 300;
const FLAWS = {
	"cut": { code: "page-cut" },
	"partly-decoded": { code: "not-decoded" },
	"garbled": { code: "not-decoded" }
};
function checkedUrl(address) {
	const url = typeof address === "string" ? parseUrl(address.trim()) : void 0;
	if (!url) throw new UsageError("The URL must be a web address, such as https://example.com/page.");
	url.hash = "";
	return url;
}
function checkedOptions({ query = "", offset = 0, maxChars = DEFAULT_READ_CHARS }) {
	if (typeof query !== "string" || query.length > 4e3) throw new UsageError(`The query must be text of at most ${MAX_QUERY_CHARS} characters.`);
	if (!Number.isSafeInteger(offset) || offset < 0) throw new UsageError("The offset must be a whole number from 0 on.");
	if (!Number.isInteger(maxChars) || maxChars < 1 || maxChars > 2e5) throw new UsageError(`The number of characters must be a whole number from 1 to ${MAX_READ_CHARS}.`);
	return {
		query: query.trim(),
		offset,
		maxChars
	};
}
function withoutText(url, status, reason) {
	return {
		url,
		status,
		...reasonFields(reason),
		text: "",
		totalChars: 0
	};
}
/**
* Gives one part of a page's main text. Throws a `UsageError` for wrong arguments; whatever is wrong with the page is
* told by the status.
*/
async function readPage(address, asked, opener, signal) {
	const cited = checkedUrl(address);
	const options = checkedOptions(asked);
	const deadline = {
		stop: signal,
		end: signal
	};
	const answer = await opener.open(cited, deadline);
	if (answer.kind !== "answered") {
		const status = answer.reason.code === "not-from-search" ? "refused" : answer.kind;
		return withoutText(cited.href, status, answer.reason);
	}
	const judgement = await analysis.run("judgeForReading", {
		url: cited.href,
		answer
	}, signal);
	const overruled = judgement.unsettled && await checkCatchAll(opener, cited, answer, deadline);
	const { url, status, reason, title, publishedAt } = {
		...judgement,
		...overruled
	};
	if (!answer.page || status !== "live") return withoutText(url, status, reason);
	const { flaw, ...part } = await analysis.run("readPart", {
		page: answer.page.id,
		options
	}, signal);
	return {
		url,
		status,
		...reasonFields(flaw && FLAWS[flaw]),
		...title && { title: phrase(title, MAX_TITLE_CHARS) },
		...publishedAt && { publishedAt },
		...part
	};
}
// src/service.ts
/** Makes something on first use, so that a command loads only the code that it needs. */
function onDemand(make) {
	let made;
	return () => made ??= make();
}
/**
* All that the product does, on resolved settings. The library, the command line, the MCP server and dsh each keep one,
* so that their calls share the page queue, the caches and what is known of failing engines.
*/
var Service = class {
	cooldowns = new Cooldowns();
	#shared = {
		fetcher: new Fetcher(),
		dois: onDemand(async () => new (await (import("./doi.js"))).DoiRegistry()),
		wayback: onDemand(async () => new (await (import("./wayback.js"))).Wayback())
	};
	#searcher = onDemand(async () => {
		const { Searcher } = await import("./searcher.js");
		return new Searcher(this.#shared.fetcher, this.cooldowns);
	});
	/** Rejects with `UsageError`, `SearchError`, or the reason of `hooks.signal`. */
	async search(request, settings, hooks = {}) {
		return (await this.#searcher()).search(request, settings, hooks);
	}
	/** Checks the links and the citing sentences of a report or a reply. */
	check(document, settings, options = {}) {
		return checkDocument(document, this.#shared, settings, options);
	}
	/** Reads a text as a document, and checks it. Rejects with a `UsageError` for bad input. */
	async checkText(text, settings, options = {}) {
		const document = await extract({
			format: options.kind === "reply" ? "reply" : "text",
			text
		}, options.signal);
		return this.check(document, settings, options);
	}
	readPage(address, settings, options = {}) {
		return scoped(options.signal, void 0, async (signal) => {
			const rules = {
				held: options.held,
				mayOpen: options.mayOpen,
				needsWhole: true
			};
			const opener = new PageOpener(this.#shared.fetcher, settings.pages, rules);
			const reading = await readPage(address, options, opener, signal);
			options.onFetched?.(opener.fetched());
			return reading;
		});
	}
	/** Finds out whether an engine really searches. */
	async checkEngine(settings, engine, hooks = {}) {
		return (await import("./engine-test.js")).checkEngine(this, settings, engine, hooks);
	}
	/** Finds out which protocol an endpoint searches with. */
	async detectSpec(settings, engine, hooks = {}) {
		return (await import("./engine-test.js")).detectSpec(this, settings, engine, hooks);
	}
};
export { Service as t };
