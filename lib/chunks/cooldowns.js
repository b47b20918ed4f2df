import { i as isoDate } from "./dates.js";
import { i as MAX_SENTENCES } from "./limits.js";
import { a as phrase, i as oneLine, n as cut } from "./sanitize.js";
import { n as VERSION, t as PACKAGE_NAME } from "./package.js";
import { a as pageKey, o as parseUrl, r as isWeb } from "./urls.js";
import { t as clock } from "./clock.js";
import { n as anySignal, r as scoped, t as abortable } from "./cancel.js";
import { a as isCutOff } from "./failures.js";
import { t as FAILURE_KINDS } from "./failure.js";
import { n as analysis, r as ignoreAnalysisError, t as AnalysisError } from "./thread.js";
import { i as shownLinks, n as gradeLink, r as gradeSentence } from "./grades.js";
import { c as totalsOf } from "./totals.js";
import { i as isRead, n as holds, r as isDropped, t as STATUSES } from "./status.js";
import { n as mapPaced, r as takeTurn, t as forEachPaced } from "./pace.js";
import { n as CHALLENGE_HEADERS } from "./sites.js";
import { t as readUpTo } from "./read-up-to.js";
import { a as refusal, i as NetworkError, n as retryAfterMs, r as send, t as redirectOf } from "./http.js";
import { r as reasonFields } from "./reasons.js";
import { n as warningOf } from "./warnings.js";
import { n as redact } from "./redact.js";
import { t as pageOf } from "./document2.js";
import { a as toCheckOf, i as problemsOf, n as failedSentencesOf, s as unreadPagesOf } from "./problems.js";
import { createHash } from "node:crypto";
import { MIMEType } from "node:util";
import { LRUCache } from "lru-cache";
// src/async/deadline.ts
/** How long what has already arrived may still be judged, once the waiting has stopped. */
const WRAP_UP_MS = 500;
function withDeadline(limits, work) {
	const wrapUp = new AbortController();
	return scoped(anySignal(limits.signal, wrapUp.signal), void 0, (end) => scoped(anySignal(end, limits.interrupt), limits.timeoutMs, (stop) => {
		stop.addEventListener("abort", () => {
			if (end.aborted) return;
			const cancel = clock.after(WRAP_UP_MS, () => wrapUp.abort());
			end.addEventListener("abort", cancel);
		});
		return work({
			stop,
			end
		});
	}));
}
// src/analyse/store.ts
/** Some hundreds of usual pages. One that gives way is fetched again if it is cited again. */
const KEEP_BYTES = 67108864;
/** Long enough for an agent's turn, from its last use of a page to the check of its reply. */
const KEEP_MS = 9e5;
/** Keeps the pages that are in use, and the most recently used of the others. */
var PageStore = class {
	#lastId = 0;
	/** For each page: how many pieces of work use it. Being among the recent ones counts as one. */
	#users = /* @__PURE__ */ new Map();
	#recent = new LRUCache({
		maxSize: KEEP_BYTES,
		ttl: KEEP_MS,
		ttlAutopurge: true,
		updateAgeOnGet: true,
		perf: clock,
		dispose: (_, id) => this.#release(id)
	});
	constructor() {
		analysis.on("exit", () => {
			this.#users.clear();
			this.#recent.clear();
		});
	}
	/** Stores the page that `read` makes under a new id, if it makes one. */
	async add(read) {
		this.#lastId += 1;
		const id = this.#lastId;
		this.#retain(id);
		try {
			const page = await read(id);
			if (page) this.#refresh(page);
			return page;
		} finally {
			this.#release(id);
		}
	}
	/** Keeps a page at least until the signal fires. Gives false for one that has given way. */
	use(page, until) {
		if (!this.#users.has(page.id)) return false;
		this.#retain(page.id);
		this.#refresh(page);
		if (until.aborted) this.#release(page.id);
		else until.addEventListener("abort", () => this.#release(page.id), { once: true });
		return true;
	}
	has({ id }) {
		return this.#users.has(id);
	}
	#refresh({ id, bytes }) {
		if (this.#recent.get(id)) return;
		this.#retain(id);
		this.#recent.set(id, true, { size: bytes });
	}
	#retain(id) {
		this.#users.set(id, (this.#users.get(id) ?? 0) + 1);
	}
	#release(id) {
		const users = (this.#users.get(id) ?? 0) - 1;
		if (users > 0) this.#users.set(id, users);
		else if (this.#users.delete(id)) analysis.tell("forget", id);
	}
};
const pageStore = new PageStore();
// src/async/fair-queue.ts
/** More requests at once to one host bring 429s. */
const MAX_PER_HOST = 4;
/** Slots for opening pages. Owners take turns, so a search with many pages cannot starve one with few. */
var FairQueue = class {
	/** In turn order: an owner that gets a slot goes to the back. */
	#owners = /* @__PURE__ */ new Map();
	#runningByHost = /* @__PURE__ */ new Map();
	#running = 0;
	async run(owner, host, concurrency, signal, work) {
		signal.throwIfAborted();
		await this.#waitForSlot(owner, host, concurrency, signal);
		try {
			return await work();
		} finally {
			this.#countRunning(host, -1);
			this.#startWaiters();
		}
	}
	#waitForSlot(owner, host, concurrency, signal) {
		return new Promise((resolve, reject) => {
			const leave = () => {
				this.#remove(owner, waiter);
				reject(signal.reason);
			};
			const start = () => {
				signal.removeEventListener("abort", leave);
				resolve();
			};
			const waiter = {
				host,
				concurrency,
				start
			};
			signal.addEventListener("abort", leave, { once: true });
			this.#add(owner, waiter);
			this.#startWaiters();
		});
	}
	#add(owner, waiter) {
		const byHost = this.#owners.get(owner) ?? /* @__PURE__ */ new Map();
		const waiters = byHost.get(waiter.host) ?? /* @__PURE__ */ new Set();
		waiters.add(waiter);
		byHost.set(waiter.host, waiters);
		this.#owners.set(owner, byHost);
	}
	#remove(owner, waiter) {
		const byHost = this.#owners.get(owner);
		const waiters = byHost?.get(waiter.host);
		waiters?.delete(waiter);
		if (waiters?.size === 0) byHost?.delete(waiter.host);
		if (byHost?.size === 0) this.#owners.delete(owner);
	}
	#countRunning(host, change) {
		const running = (this.#runningByHost.get(host) ?? 0) + change;
		if (running === 0) this.#runningByHost.delete(host);
		else this.#runningByHost.set(host, running);
		this.#running += change;
	}
	/** The owner's first waiter whose host has a free slot. */
	#nextOf(byHost) {
		for (const [host, [first]] of byHost) if ((this.#runningByHost.get(host) ?? 0) < MAX_PER_HOST) return first;
	}
	#startWaiters() {
		for (const [owner, byHost] of this.#owners) {
			const waiter = this.#nextOf(byHost);
			if (!waiter || this.#running >= waiter.concurrency) continue;
			this.#remove(owner, waiter);
			this.#owners.delete(owner);
			if (byHost.size > 0) this.#owners.set(owner, byHost);
			this.#countRunning(waiter.host, 1);
			waiter.start();
		}
	}
};
// src/async/in-flight.ts
/** Callers with the same key share one piece of work, which is aborted only when the last of them has left. */
var InFlight = class {
	#flights = /* @__PURE__ */ new Map();
	/** Work that is older than `maxAgeMs` is not joined. */
	async join(key, signal, start, maxAgeMs = Infinity) {
		signal.throwIfAborted();
		let flight = this.#flights.get(key);
		if (!flight || clock.now() - flight.began > maxAgeMs) {
			const stop = new AbortController();
			flight = {
				stop,
				result: start(stop.signal),
				began: clock.now(),
				waiting: 0
			};
			this.#flights.set(key, flight);
		}
		flight.waiting += 1;
		try {
			return await abortable(flight.result, signal);
		} finally {
			flight.waiting -= 1;
			if (flight.waiting === 0) {
				if (this.#flights.get(key) === flight) this.#flights.delete(key);
				flight.stop.abort();
			}
		}
	}
};
// src/fetch/silent-hosts.ts
/** As many as one host gets at once. A single page that hangs says nothing about the others. */
const SILENCES_BEFORE_GIVING_UP = 4;
/** How a host has treated the requests that are now waiting for it. */
var HostRecord = class {
	#silences = 0;
	#isGivenUp = false;
	get isGivenUp() {
		return this.#isGivenUp;
	}
	noteAnswer() {
		this.#silences = 0;
	}
	/** A request ran out of time with no answer at all. */
	noteSilence() {
		this.#silences += 1;
		this.#isGivenUp ||= this.#silences >= SILENCES_BEFORE_GIVING_UP;
	}
};
/** Spares the links to a silent host a whole time limit each. A request that comes later tries the host again. */
var SilentHosts = class {
	#records = new LRUCache({ max: 1024 });
	recordOf(key) {
		const known = this.#records.get(key);
		const record = known && !known.isGivenUp ? known : new HostRecord();
		this.#records.set(key, record);
		return record;
	}
};
// src/fetch/content.ts
const MIB = 1048576;
/** After decompression. The largest real articles are about 3.4 MiB. */
const MAX_TEXT_BYTES = 4 * MIB;
/** A PDF can only be read whole. This takes in nearly all papers and most annual reports. */
const MAX_PDF_MIB = 20;
/** Enough for a signature after some stray white space. */
const SIGNATURE_BYTES = 32;
const PDF_TYPE = "application/pdf";
const HTML_TYPES = /* @__PURE__ */ new Set(["text/html", "application/xhtml+xml"]);
/** A response with no valid type is taken for HTML. */
function mimeOf(contentType) {
	try {
		return new MIMEType(contentType ?? "");
	} catch {
		return new MIMEType("text/html");
	}
}
/** Servers send PDFs under any type, and error pages under the type of a PDF. */
function typeOf(mime, opening) {
	const start = opening.toString("latin1", 0, SIGNATURE_BYTES).trimStart();
	if (start.startsWith("%PDF-")) return PDF_TYPE;
	return mime.essence === PDF_TYPE && start.startsWith("<") ? "text/html" : mime.essence;
}
/** `explain` names an error that the body throws. */
async function download(headers, body, explain) {
	let broken;
	async function* untilBroken() {
		try {
			yield* body;
		} catch (error) {
			broken = explain(error);
		}
	}
	const chunks = untilBroken();
	let opening = Buffer.alloc(0);
	while (opening.length < SIGNATURE_BYTES) {
		const { done, value } = await chunks.next();
		if (done) break;
		opening = Buffer.concat([opening, value]);
	}
	async function* whole() {
		if (opening.length > 0) yield opening;
		yield* chunks;
	}
	const mime = mimeOf(headers.get("content-type"));
	const type = typeOf(mime, opening);
	const isPdf = type === PDF_TYPE;
	if (!isPdf && !/^text\/|\b(json|xml)$/.test(type)) return { type };
	const maxBytes = isPdf ? MAX_PDF_MIB * MIB : MAX_TEXT_BYTES;
	if (isPdf && Number(headers.get("content-length")) > maxBytes) return {
		type,
		isTooLarge: true
	};
	const { bytes, isTooLarge } = await readUpTo(whole(), maxBytes);
	return {
		type,
		charset: mime.params.get("charset") ?? void 0,
		bytes,
		isTooLarge,
		broken
	};
}
async function readPdfContent({ type, bytes, isTooLarge, broken }, time, signal) {
	if (isTooLarge || !bytes) return {
		type,
		unread: {
			code: "pdf-too-large",
			limitMiB: MAX_PDF_MIB
		}
	};
	if (broken) return {
		type,
		unread: broken.code === "timeout" ? { code: "pdf-timeout" } : broken
	};
	const { readPdf } = await import("./pool.js");
	const { serialized, unread, skimmed } = await readPdf({
		bytes,
		...time
	}, signal);
	if (!serialized) return {
		type,
		unread,
		skimmed
	};
	return {
		type,
		skimmed,
		page: await pageStore.add((id) => analysis.run("keepPage", {
			id,
			serialized
		}, signal))
	};
}
/** Reads a download into the store of pages. Rejects with an `AnalysisError`, or when the signal fires. */
async function readContent(body, url, pdfTime, signal) {
	const { type, bytes, charset, isTooLarge, broken } = body;
	if (type === PDF_TYPE) return readPdfContent(body, pdfTime, signal);
	if (!bytes) return { type };
	const text = {
		bytes,
		charset,
		url: url.href,
		isHtml: HTML_TYPES.has(type),
		cut: isTooLarge || broken !== void 0
	};
	const transfer = bytes.length === bytes.buffer.byteLength ? [bytes.buffer] : [];
	const page = await pageStore.add((id) => analysis.run("readText", {
		id,
		body: text
	}, signal, transfer));
	return page ? {
		type,
		page,
		broken
	} : {
		type,
		unread: { code: "not-decoded" }
	};
}
// src/fetch/visit.ts
const MAX_REDIRECTS = 10;
/** A 429 that asks for no longer than this is waited out, once. A search would not wait longer for one page. */
const MAX_RETRY_WAIT_MS = 1e3;
const PAGE_HEADERS = {
	"user-agent": `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 ${PACKAGE_NAME}/${VERSION}`,
	"accept": "text/html,application/xhtml+xml,*/*;q=0.8"
};
function isChallenge({ headers }) {
	return Object.entries(CHALLENGE_HEADERS).some(([name, value]) => value.test(headers.get(name) ?? ""));
}
/** Where a page with nothing of its own sends a browser on to. */
function forwardOf({ page, status }, from) {
	if (!page?.forwardsTo || status >= 300) return void 0;
	const target = URL.parse(page.forwardsTo, from.href) ?? void 0;
	if (!isWeb(target)) return void 0;
	const [targetPage] = target.href.split("#");
	const [thisPage] = from.href.split("#");
	return targetPage === thisPage ? void 0 : target;
}
/** One visit to a page, with the cookies that it gathers. Some sites redirect for ever unless theirs come back. */
var Visit = class {
	#access;
	#signal;
	#skimUntil;
	#spentMs = 0;
	#jar;
	#hasRetried = false;
	constructor(access, signal) {
		this.#access = access;
		this.#signal = signal;
		this.#skimUntil = Date.now() + (access.skimMs ?? Infinity);
	}
	/**
	* Opens an untrusted URL by GET (some servers answer HEAD with 404), guarding every hop. Whatever the site does, it
	* settles within the time limit. It rejects only when the signal fires.
	*/
	async follow(start, inSlot) {
		let url = start;
		for (let hop = 0; hop <= MAX_REDIRECTS; hop += 1) {
			const refused = refusal(url, this.#access.allowHosts);
			if (refused && hop === 0) return {
				kind: "refused",
				reason: refused
			};
			if (refused) return {
				kind: "refused",
				reason: {
					code: "redirect-refused",
					refusal: refused
				}
			};
			const next = await inSlot(url, (host) => this.#hop(url, host));
			if (!(next instanceof URL)) return next;
			url = parseUrl(next.href) ?? next;
		}
		return {
			kind: "unreachable",
			reason: {
				code: "too-many-redirects",
				limit: MAX_REDIRECTS
			}
		};
	}
	get #timeLeftMs() {
		return Math.max(0, this.#access.timeoutMs - this.#spentMs);
	}
	/** The slot is held until the body has been read, which bounds how many bodies wait in memory. */
	async #hop(url, host) {
		if (host.isGivenUp) return {
			kind: "unreachable",
			reason: { code: "host-silent" }
		};
		const began = clock.now();
		const received = await scoped(this.#signal, this.#timeLeftMs, (deadline) => this.#request(url, host, deadline));
		this.#spentMs += clock.now() - began;
		if (received instanceof URL || received.kind !== "received") return received;
		const { response, body } = received;
		const content = await readContent(body, url, {
			timeoutMs: this.#timeLeftMs,
			skimUntil: this.#skimUntil
		}, this.#signal).catch(ignoreAnalysisError);
		if (!content) return {
			kind: "unchecked",
			reason: { code: "analysis-failed" }
		};
		const answered = {
			kind: "answered",
			url: url.href,
			status: response.status,
			challenged: isChallenge(response),
			...content,
			ms: this.#spentMs
		};
		const target = forwardOf(answered, url);
		if (target) await this.#keepCookies(url, response);
		return target ?? answered;
	}
	async #request(url, host, deadline) {
		const { proxies, allowHosts, timeoutMs } = this.#access;
		const cookie = await this.#jar?.getCookieString(url.href);
		const headers = cookie ? {
			...PAGE_HEADERS,
			cookie
		} : PAGE_HEADERS;
		const began = clock.now();
		let wasAnswered = false;
		try {
			return await send({
				url,
				headers,
				proxies,
				allowHosts,
				signal: deadline
			}, async (response, chunks) => {
				wasAnswered = true;
				host.noteAnswer();
				const next = await this.#waitToRetry(response, began, deadline) ? url : redirectOf(response, url);
				if (next) await this.#keepCookies(url, response);
				const explain = (error) => this.#explain(error, deadline);
				return next ?? {
					kind: "received",
					response,
					body: await download(response.headers, chunks, explain)
				};
			});
		} catch (error) {
			const reason = this.#explain(error, deadline);
			if ((reason.code === "timeout" || reason.code === "connection-timeout") && !wasAnswered && this.#spentMs < timeoutMs / 2) host.noteSilence();
			return {
				kind: "unreachable",
				reason
			};
		}
	}
	/** Waits out a 429, if that leaves at least half of the page's time. Gives whether it did. */
	async #waitToRetry(response, began, deadline) {
		const waitMs = response.status === 429 && !this.#hasRetried ? retryAfterMs(response) : void 0;
		if (waitMs === void 0 || waitMs > MAX_RETRY_WAIT_MS) return false;
		if (this.#spentMs + clock.now() - began + waitMs > this.#access.timeoutMs / 2) return false;
		this.#hasRetried = true;
		await clock.sleep(waitMs, deadline);
		return true;
	}
	async #keepCookies(url, response) {
		for (const line of response.headers.getSetCookie()) {
			this.#jar ??= new (await (import("tough-cookie"))).CookieJar(void 0, { rejectPublicSuffixes: false });
			await this.#jar.setCookie(line, url.href, { ignoreError: true });
		}
	}
	#explain(error, deadline) {
		this.#signal.throwIfAborted();
		if (deadline.aborted) return {
			code: "timeout",
			ms: this.#access.timeoutMs
		};
		return error instanceof NetworkError ? error.fault : { code: "unreadable" };
	}
};
// src/fetch/fetcher.ts
/** Long enough for an agent's follow-up queries, which find the same pages. */
const REUSE_MS = 6e4;
/** More than the store holds pages. */
const MAX_REUSED_ADDRESSES = 8192;
/** A page that was reached through one proxy or one list of allowed hosts must not be served under another. */
function keyOf(address, { proxies, allowHosts }) {
	return JSON.stringify([
		address,
		proxies,
		allowHosts
	]);
}
/** Whether asking again would most likely give the same. */
function isLasting(fetched) {
	if (fetched.kind !== "answered" || fetched.broken) return false;
	return !(fetched.status >= 500 || fetched.status === 429) && !fetched.unread;
}
/** Whether what was fetched earlier can still be used. Its page may have left the store. */
function isStillStored(fetched) {
	return fetched !== void 0 && (fetched.kind !== "answered" || !fetched.page || pageStore.has(fetched.page));
}
/** Fetches pages for many callers: one queue, and one request for a page however many want it within a minute. */
var Fetcher = class {
	#queue = new FairQueue();
	#silentHosts = new SilentHosts();
	#inFlight = new InFlight();
	#recent = new LRUCache({
		max: MAX_REUSED_ADDRESSES,
		perf: clock
	});
	/** Each `owner` gets its turn in the queue. Rejects only when the signal fires. */
	async fetch(url, settings, owner, signal) {
		const key = keyOf(url.href, settings);
		const recent = settings.cacheTtlMs > 0 ? this.#recent.get(key) : void 0;
		const maySkim = settings.skimMs !== void 0;
		if (isStillStored(recent) && (maySkim || !recent.skimmed)) return recent;
		return this.#inFlight.join(`${key} ${maySkim}`, signal, async (wanted) => {
			const inSlot = ({ host }, request) => {
				const record = this.#silentHosts.recordOf(keyOf(`${host} ${settings.timeoutMs}`, settings));
				return this.#queue.run(owner, host, settings.concurrency, wanted, () => takeTurn().then(() => request(record)));
			};
			const fetched = await new Visit(settings, wanted).follow(url, inSlot);
			this.#remember(url, fetched, settings);
			return fetched;
		});
	}
	#remember(url, fetched, settings) {
		if (settings.cacheTtlMs <= 0 || !isLasting(fetched)) return;
		const ttl = Math.min(REUSE_MS, settings.cacheTtlMs);
		for (const href of /* @__PURE__ */ new Set([url.href, fetched.url])) this.#recent.set(keyOf(href, settings), fetched, { ttl });
	}
};
// src/fetch/opener.ts
/** Opens the pages of one search or one document: each once, and only those that its rules allow. */
var PageOpener = class {
	#fetcher;
	#settings;
	#rules;
	/** By URL. One that has been requested and not yet answered has no value. */
	#fetched = /* @__PURE__ */ new Map();
	/** Stands for the probes in the fair queue, where they take turns with the cited pages. */
	#probeOwner = {};
	constructor(fetcher, settings, rules = {}) {
		this.#fetcher = fetcher;
		this.#settings = settings;
		this.#rules = rules;
	}
	/** Why a URL will never be opened, going by its spelling alone. */
	refusalOf(url) {
		return refusal(url, this.#settings.allowHosts);
	}
	/** The page stays in the store until the deadline's end. Rejects only when its stop ends the request. */
	async open(url, deadline) {
		const refused = this.refusalOf(url);
		if (refused) return {
			kind: "refused",
			reason: refused
		};
		const held = this.#held(url);
		const wasSkimmed = held?.kind === "answered" && held.skimmed;
		if (held && !(wasSkimmed && this.#rules.needsWhole)) return used(held, deadline.end);
		const permission = held ? true : this.#rules.mayOpen?.(url) ?? true;
		if (permission !== true) return {
			kind: "unchecked",
			reason: permission
		};
		return used(await this.#fetch(url, this.#settings, this, deadline.stop), deadline.end);
	}
	/**
	* Opens a URL that we made up beside a cited page. It gets the rest of that page's timeout, and its own queue, so
	* that the cited page does not wait in memory behind every other citation. A held page causes no request.
	*/
	async probe(url, beside, spentMs, deadline) {
		const settings = {
			...this.#settings,
			timeoutMs: Math.max(1, this.#settings.timeoutMs - spentMs)
		};
		const fetched = this.#held(beside) ? this.#held(url) : await this.#fetch(url, settings, this.#probeOwner, deadline.stop);
		return fetched && used(fetched, deadline.end);
	}
	/** What has been fetched so far, in the form that a later opener takes as `held`. */
	fetched() {
		const byKey = /* @__PURE__ */ new Map();
		for (const [href, fetched] of this.#fetched) {
			if (!fetched || fetched.kind === "unchecked") continue;
			if (fetched.kind === "answered" && fetched.status < 300) byKey.set(pageKey(fetched.url), fetched);
			const other = byKey.get(pageKey(href));
			if (other?.kind !== "answered" || other.status >= 300) byKey.set(pageKey(href), fetched);
		}
		return byKey;
	}
	#held(url) {
		const held = this.#rules.held?.get(pageKey(url.href));
		return isStillStored(held) ? held : void 0;
	}
	async #fetch(cited, settings, owner, signal) {
		const url = new URL(cited);
		url.hash = "";
		const known = this.#fetched.get(url.href);
		if (isStillStored(known)) return known;
		const { maxPages = Infinity } = this.#rules;
		if (!this.#fetched.has(url.href) && this.#fetched.size >= maxPages) return {
			kind: "unchecked",
			reason: {
				code: "page-limit",
				limit: maxPages
			}
		};
		this.#fetched.set(url.href, void 0);
		const fetched = await this.#fetcher.fetch(url, settings, owner, signal);
		this.#fetched.set(url.href, fetched);
		return fetched;
	}
};
function used(fetched, until) {
	if (fetched.kind === "answered" && fetched.page) pageStore.use(fetched.page, until);
	return fetched;
}
// src/judges/text.ts
/** Compares a sentence's words with those of its pages. Its rules are in analyse/sentence/, and run in that thread. */
const textJudge = { judge(cases, signal) {
	return Promise.all(cases.map((each) => analysis.run("judgeSentence", each, signal)));
} };
// src/judges/choose.ts
/** The judges for one document. The model judge's code is loaded only when it is used. */
async function chooseJudges({ judge, endpoint }, options) {
	if (judge === "off") return {};
	if (!(judge === "model" || judge === "auto" && options.kind !== "answer")) return { first: textJudge };
	const chat = endpoint ? (await import("./chat4.js")).chatAt(endpoint, options.proxies) : options.chat;
	return {
		first: textJudge,
		second: chat && new (await (import("./judge2.js"))).ModelJudge(chat, options)
	};
}
// src/check/catch-all.ts
/**
* The last part of every made-up URL. It is one for the whole process, so that a folder's probe is shared and cached
* like any page. It has only letters, since many sites read digits as an id.
*/
const SIBLING_NAME = crypto.randomUUID().replace(/[\d-]/g, (digit) => "ghijklmnopq".charAt(Number(digit)));
/** A URL beside this one that cannot exist. It stops short of the first id, after which many sites ignore the path. */
function siblingOf(url) {
	const folders = url.pathname.replace(/\/(index|default)\.\w+$/i, "").split("/").filter(Boolean).slice(0, -1);
	const firstId = folders.findIndex((folder) => /\d/.test(folder));
	const kept = firstId < 0 ? folders : folders.slice(0, firstId);
	return new URL(`${url.origin}/${[...kept, SIBLING_NAME].join("/")}`);
}
/** Detects a site that answers 200 to any path. Gives nothing where the page's own verdict stands. */
async function checkCatchAll(opener, cited, answer, deadline) {
	const sibling = await opener.probe(siblingOf(new URL(answer.url)), cited, answer.ms, deadline);
	return sibling?.kind === "answered" ? analysis.run("judgeBySibling", {
		answer,
		sibling
	}, deadline.end) : void 0;
}
// src/check/link-checker.ts
/** Each spelling of a link costs a request. */
const MAX_SPELLINGS = 5;
/** The spelling, where it names another page than the text does. */
function correctionOf(citation, spelling) {
	return spelling === citation.url || pageKey(spelling) === pageKey(citation.url) ? void 0 : spelling;
}
/** The verdict on a citation whose page was not seen. */
function withoutPage(citation, status, reason, spelling = citation.url) {
	return {
		citation,
		url: parseUrl(spelling)?.href ?? spelling,
		correctedUrl: correctionOf(citation, spelling),
		status,
		reason
	};
}
/** Whether the link may have been misread, so that its other spellings are worth a request. */
function invitesOtherSpellings({ citation, status, reason }) {
	if (status === "dead") return true;
	return (status === "mismatch" || reason?.code === "not-from-search") && Boolean(citation.altUrls?.length);
}
/** Gives each mention of a page its verdict. */
var LinkChecker = class {
	#opener;
	#wanted;
	constructor(opener, wanted) {
		this.#opener = opener;
		this.#wanted = wanted;
	}
	/** `urls` are tried before the citation's `altUrls`. Rejects with an `AnalysisError`, or when it is cancelled. */
	async check(citation, task, urls = [citation.url]) {
		const [likeliest = citation.url, ...others] = [.../* @__PURE__ */ new Set([...urls, ...citation.altUrls ?? []])].slice(0, MAX_SPELLINGS);
		const first = await this.#checkSpelling(citation, likeliest, task);
		if (!invitesOtherSpellings(first)) return first;
		let unconfirmed;
		for (const spelling of others) {
			const other = await this.#checkSpelling(citation, spelling, {
				stop: task.stop,
				end: task.end
			});
			if (holds(other.status)) return other;
			if (other.status !== "unchecked" && !isDropped(other.status)) unconfirmed ??= other;
		}
		return first.status === "mismatch" ? first : unconfirmed ?? first;
	}
	async #checkSpelling(citation, spelling, task) {
		const url = parseUrl(spelling);
		if (!url) return withoutPage(citation, "refused", { code: "not-a-url" }, spelling);
		const answer = await this.#opener.open(url, task);
		if (answer.kind !== "answered") return withoutPage(citation, answer.kind, answer.reason, spelling);
		const job = {
			citation,
			url: url.href,
			answer,
			wanted: this.#wanted
		};
		const { unsettled, ...judgement } = await analysis.run("judgeLink", job, task.end);
		const anchor = judgement.url.includes("#") ? "" : url.hash;
		const correctedUrl = correctionOf(citation, spelling);
		const page = isRead(judgement.status) ? answer.page : void 0;
		const verdict = {
			...judgement,
			citation,
			url: judgement.url + anchor,
			correctedUrl,
			page,
			finalUrl: answer.url
		};
		if (!unsettled) return verdict;
		task.onProvisional?.(verdict);
		const overruled = await checkCatchAll(this.#opener, url, answer, task);
		return overruled ? {
			...overruled,
			citation,
			url: url.href,
			correctedUrl
		} : verdict;
	}
};
// src/check/links.ts
function rankOf({ status }) {
	return STATUSES.indexOf(status);
}
/**
* One link for each inline link, and one for a list entry with all its markers. The markers share the entry's title, so
* the entry is as good as the best of them: one whose quotation is on the page shows that it is the right page.
*/
async function linksByPlace(verdicts) {
	const links = /* @__PURE__ */ new Map();
	await mapPaced(verdicts, (verdict) => {
		const { entry, url } = verdict.citation;
		const key = entry ? `${entry.start} ${url}` : verdict;
		const link = links.get(key) ?? {
			leading: verdict,
			mentions: []
		};
		if (rankOf(verdict) < rankOf(link.leading)) link.leading = verdict;
		link.mentions.push(verdict);
		links.set(key, link);
	});
	return [...links.values()];
}
/** In the order in which the links stand. An entry stands in its list, and not where it is first cited. */
function inDocumentOrder(links) {
	const startOf = ({ leading: { citation } }) => (citation.entry ?? citation.at)?.start ?? 0;
	return links.toSorted((a, b) => startOf(a) - startOf(b));
}
/** Whether an answer rests on a citation, and its search did not merely return it. */
function backsAnswer({ namedIn }) {
	return namedIn !== "results";
}
function isCited({ mentions }) {
	return mentions.some(({ citation }) => backsAnswer(citation));
}
function joined(leading, links) {
	return {
		leading,
		mentions: links.flatMap(({ mentions }) => mentions)
	};
}
/** A page is one link, unless it is cited both truly and falsely: the false citation must not hide behind the true one. */
function linksOfPage(links) {
	const [best] = links.map(({ leading }) => leading).toSorted((a, b) => rankOf(a) - rankOf(b));
	const mismatches = links.filter(({ leading }) => leading.status === "mismatch");
	if (best.status !== "verified") return [joined(mismatches[0]?.leading ?? best, links)];
	const falseCitations = mismatches.filter(isCited);
	const falseData = falseCitations.filter(({ leading }) => leading.citation.namedIn === "data");
	const falseSentences = new Set(falseData.flatMap(({ leading }) => leading.citation.claimAt?.start ?? []));
	const isFalse = (link) => {
		const { status, citation } = link.leading;
		return status === "live" && !citation.namedIn && falseSentences.has(citation.claimAt?.start ?? -1) || status === "mismatch" && isCited(link);
	};
	const trueLinks = links.filter((link) => link.leading.status !== "mismatch" && !isFalse(link));
	const [firstFalse] = falseCitations;
	return [joined(best, trueLinks), ...firstFalse ? [joined(firstFalse.leading, links.filter(isFalse))] : []];
}
/** A search lists pages and not places. The cited ones come first, then its other hits, each by status. */
function linksByPage(links) {
	return [...Map.groupBy(links, ({ leading }) => pageKey(leading.url)).values()].flatMap(linksOfPage).toSorted((a, b) => Number(isCited(b)) - Number(isCited(a)) || rankOf(a.leading) - rankOf(b.leading));
}
// src/check/sentences.ts
/**
* No judge's word against a sentence counts while another of its pages may be what supports it. A dead page is unread
* too, but no reader will find the sentence there, so it does not excuse a conflict.
*/
function supportOf({ support, evidence }, verdicts, isOwn) {
	const unread = verdicts.filter((verdict) => {
		if (!verdict?.page || isOwn && verdict.citation.besideUnlinked) return true;
		return !verdict.page.complete && (support === "unsupported" || verdict.page.id !== evidence?.page);
	});
	if (support === "unsupported" && unread.length > 0) return "unclear";
	if (support === "conflict" && unread.some((verdict) => verdict?.status !== "dead")) return "unclear";
	return support;
}
function outcomeOf({ cited }, claim, hasPages) {
	if (cited === "itself") return hasPages ? "listed" : "left-out";
	const wasFound = claim.by === "model" && (claim.support === "supported" || claim.support === "conflict");
	return (cited === "nearby" ? hasPages : wasFound) ? "listed" : "without-source";
}
function judgedSentence(sentence, findings, kind) {
	const all = sentence.citations.map((index) => findings.verdicts.get(findings.document.citations[index]));
	const verdicts = all.filter((verdict) => verdict !== void 0);
	const opinion = findings.opinions.get(sentence) ?? { support: "unchecked" };
	const { evidence, assertsNothing, fix, ...rest } = opinion;
	const isOwn = sentence.cited === "itself";
	const support = supportOf(opinion, all, isOwn);
	const claim = {
		text: sentence.text,
		...rest,
		support,
		evidence: evidence?.text,
		fix: support === opinion.support ? fix : void 0,
		line: kind === "answer" ? void 0 : sentence.line,
		page: pageOf(findings.document, sentence.line)
	};
	const isQuoted = ({ page }) => page !== void 0 && page.id === evidence?.page;
	const mentions = (isOwn && !assertsNothing ? verdicts : []).map((verdict) => ({
		...verdict,
		claim: isQuoted(verdict) ? claim : {
			...claim,
			evidence: void 0
		}
	}));
	const outcome = assertsNothing ? "left-out" : outcomeOf(sentence, claim, verdicts.length > 0);
	return {
		sentence,
		claim,
		outcome,
		citations: outcome === "listed" ? verdicts.map(({ citation }) => citation) : [],
		mentions,
		quoted: verdicts.find(isQuoted)?.citation
	};
}
function sentenceVerdict({ sentence, claim, citations, mentions, quoted }, linkOf, { file, keys = [] }) {
	const cited = citations.flatMap((citation) => linkOf.get(citation) ?? []);
	const named = cited.filter(({ source }) => source.reasonCode !== "filtered-domain");
	const urls = [...new Set(named.map(({ source }) => source.url))];
	const quotedLink = quoted && linkOf.get(quoted);
	const published = {
		...claim,
		cited: sentence.cited,
		urls,
		evidenceUrl: quotedLink?.source.url,
		file
	};
	const links = shownLinks(published, cited, quotedLink);
	return {
		...gradeSentence(published, links),
		claim: redact(published, keys),
		at: sentence.at,
		links,
		mentions
	};
}
// src/check/source.ts
const TITLE_CHARS = 300;
const URL_CHARS = 4096;
/** Of each text that an engine gave, more than this can never be shown. */
const MAX_FIELD_CHARS = 2e4;
/** The different values that the citations have in one field, in order. */
function valuesOf(citations, field) {
	const values = citations.map((citation) => oneLine(citation[field]?.slice(0, MAX_FIELD_CHARS) ?? ""));
	return [...new Set(values)].filter(Boolean);
}
/** What the page was called. A footnote's number or a URL as link text is no title. */
function citedTitleOf(citations) {
	const names = [...valuesOf(citations, "title"), ...valuesOf(citations, "linkText")];
	return phrase(names.find((name) => /\p{L}/u.test(name) && !name.includes("://")), TITLE_CHARS);
}
/** What the engine gave as the page's text, for a page that we could not read. */
function engineSnippet(citations) {
	return [
		valuesOf(citations, "quote"),
		valuesOf(citations, "excerpt").slice(0, 1),
		valuesOf(citations, "fallbackSnippet")
	].find((texts) => texts.length > 0)?.join(" … ");
}
function engineDate(citations) {
	const now = /* @__PURE__ */ new Date();
	return valuesOf(citations, "date").map((date) => isoDate(date, now)).find(Boolean);
}
/** A picture or an archive has no text to read. A PDF that was scanned, locked or too slow has. */
function isUnread({ status, page, reason }) {
	return status === "live" && !page && reason?.code !== "file";
}
/** Each citing sentence once, in order. */
function claimsOf(mentions) {
	const claims = mentions.flatMap(({ claim }) => claim ?? []);
	const distinct = new Map(claims.map((claim) => [`${claim.line}:${claim.text}`, claim]));
	return distinct.size > 0 ? [...distinct.values()] : void 0;
}
/**
* The public form of the mentions that make one source. `leading` is the one whose status the source takes. Every
* string in the result is one bounded line.
*/
function sourceOf(leading, mentions, snippetMaxChars) {
	const isMismatch = leading.status === "mismatch";
	const citations = isMismatch ? [leading.citation] : mentions.map(({ citation }) => citation);
	const citedTitle = citedTitleOf(citations);
	const citing = mentions.find(({ citation, passage }) => passage && (citation.claim || citation.quote));
	const passage = leading.citation.quote ? leading.passage : (citing ?? leading).passage;
	return {
		url: phrase(leading.url, URL_CHARS) ?? "",
		citedUrl: phrase(citations[0]?.url, URL_CHARS) ?? "",
		citedTitle,
		status: leading.status,
		...reasonFields(leading.reason),
		unread: isUnread(leading) || void 0,
		title: phrase(leading.title, TITLE_CHARS) ?? citedTitle,
		snippet: phrase(passage ?? (isMismatch ? void 0 : engineSnippet(citations)), snippetMaxChars),
		publishedAt: leading.publishedAt ?? (isMismatch ? void 0 : engineDate(citations)),
		claims: claimsOf(mentions)
	};
}
// src/check/warnings.ts
const MAX_NAMED_LINKS = 12;
const MAX_NAMED_CLAIMS = 5;
const MAX_EXAMPLES = 3;
const NAMED_URL_CHARS = 300;
const NAMED_TITLE_CHARS = 100;
const NAMED_SENTENCE_CHARS = 160;
const NAMED_EVIDENCE_CHARS = 300;
const EXAMPLE_CHARS = 40;
function warnOfLinks(code, sources) {
	if (sources.length === 0) return [];
	const links = sources.slice(0, MAX_NAMED_LINKS).map(({ url, status, reason, citedTitle }) => ({
		url: cut(url, NAMED_URL_CHARS),
		status,
		reason,
		citedTitle: phrase(citedTitle, NAMED_TITLE_CHARS)
	}));
	return [{
		code,
		count: sources.length,
		links
	}];
}
/** Names the sentences that fail, conflicts first, each with the page that speaks against it. */
function warnOfClaims(check) {
	const failed = failedSentencesOf(check);
	const claims = failed.slice(0, MAX_NAMED_CLAIMS).map(({ claim: { text, support, evidence, evidenceUrl, urls, line } }) => ({
		text: cut(text, NAMED_SENTENCE_CHARS),
		support,
		url: cut(evidenceUrl ?? urls[0] ?? "", NAMED_URL_CHARS),
		evidence: support === "conflict" ? phrase(evidence, NAMED_EVIDENCE_CHARS) : void 0,
		line
	}));
	return failed.length > 0 ? [{
		code: "claims-unsupported",
		count: failed.length,
		claims
	}] : [];
}
/** A firewall that drops packets shows as a time-out. */
function failedOnTheWay({ status, reasonCode }) {
	if (status !== "unreachable" || !reasonCode) return false;
	return [
		"timeout",
		"host-silent",
		"grounding-failed"
	].includes(reasonCode) || isCutOff(reasonCode);
}
/** Blames the network when half of the pages failed on the way. One page of two may just be down. */
async function warnOfNetwork({ links }, proxies) {
	const countPages = async (sources) => new Set(await mapPaced(sources, ({ url }) => pageKey(url))).size;
	const requested = links.map(({ source }) => source).filter(({ status }) => status !== "refused" && status !== "unchecked");
	const count = await countPages(requested.filter(failedOnTheWay));
	if (count === 0) return [];
	const total = await countPages(requested);
	const proxied = Boolean(proxies.https ?? proxies.http);
	return (count > 1 || total === 1) && 2 * count >= total ? [{
		code: "network-limited",
		count,
		total,
		proxied
	}] : [];
}
function warnOfLinkless(code, citations) {
	if (citations.length === 0) return [];
	const examples = citations.slice(0, MAX_EXAMPLES).map(({ text, at }) => ({
		text: phrase(text, EXAMPLE_CHARS) ?? "",
		line: at.line
	}));
	return [{
		code,
		count: citations.length,
		examples
	}];
}
function warnIf(condition, warning) {
	return condition ? [warning] : [];
}
function warnOfLimit({ pastLimit: count }) {
	return warnIf(count > 0, {
		code: "too-many-sentences",
		count,
		limit: MAX_SENTENCES
	});
}
/** One warning for each cause, with the number of sentences that the model gave no verdict on. */
function warnOfModel(work) {
	return (work?.failures ?? []).map(({ failure, count }) => ({
		code: "model-judge-failed",
		count,
		failure
	}));
}
/** All warnings on a report or a reply. */
async function warnOfDocument(check, proxies) {
	const { document, links, totals } = check;
	const hasCitations = document.citations.length > 0;
	const anyLinkIs = (code) => links.some(({ source }) => source.reasonCode === code);
	return [
		...warnOfClaims(check),
		...warnOfLinkless("citations-without-links", document.withoutLinks),
		...warnOfLinkless("markers-without-entries", document.withoutEntries),
		...await warnOfNetwork(check, proxies),
		...warnIf(!hasCitations, {
			code: "no-citations",
			of: "document"
		}),
		...warnIf(hasCitations && !totals.readAnyPage, { code: "nothing-checked" }),
		...warnIf(anyLinkIs("out-of-time"), { code: "deadline" }),
		...warnIf(anyLinkIs("stopped"), { code: "stopped" })
	];
}
// src/check/conclude.ts
/** In a report or a reply, a source also says where its link stands. */
function placedSourceOf({ leading, mentions }, document, { kind, snippetMaxChars, file }) {
	const source = sourceOf(leading, mentions, snippetMaxChars);
	if (kind === "answer") return source;
	const { at, entry, uncited } = (mentions[0] ?? leading).citation;
	const line = (entry ?? at)?.line;
	return {
		...source,
		file,
		line,
		page: pageOf(document, line),
		marker: entry?.marker ?? at?.marker,
		uncited
	};
}
async function conclude(findings, options) {
	const { document } = findings;
	const { kind, file, keys = [], amend } = options;
	const judged = await mapPaced(document.sentences, (sentence) => judgedSentence(sentence, findings, kind));
	const withClaims = new Map(findings.verdicts);
	await mapPaced(judged, ({ mentions }) => mentions.forEach((mention) => withClaims.set(mention.citation, mention)));
	const byPlace = await linksByPlace(document.citations.flatMap((citation) => withClaims.get(citation) ?? []));
	const grouped = kind === "answer" ? linksByPage(byPlace) : inDocumentOrder(byPlace);
	const found = await mapPaced(grouped, (link) => placedSourceOf(link, document, options));
	const linkOf = /* @__PURE__ */ new Map();
	const links = await mapPaced(await amend?.(found) ?? found, (source, index) => {
		const { mentions } = grouped[index];
		const link = {
			...gradeLink(source, kind),
			source: redact(source, keys),
			mentions
		};
		for (const mention of mentions) linkOf.set(mention.citation, link);
		return link;
	});
	const listed = judged.filter(({ outcome }) => outcome === "listed");
	const sentences = await mapPaced(listed, (each) => sentenceVerdict(each, linkOf, options));
	const warnings = [...warnOfLimit(document), ...warnOfModel(findings.modelWork)].map(warningOf);
	return {
		document,
		file,
		links,
		sentences,
		problems: await problemsOf(links, sentences),
		toCheck: await toCheckOf(sentences),
		accepted: [],
		unread: await unreadPagesOf(links),
		totals: {
			...totalsOf(links, sentences),
			withoutLinks: document.withoutLinks.length,
			withoutEntries: document.withoutEntries.length,
			excluded: document.citations.length - findings.verdicts.size,
			withoutSource: judged.filter(({ outcome }) => outcome === "without-source").length,
			pastLimit: document.pastLimit,
			accepted: 0
		},
		judge: findings.modelWork?.usage,
		warnings: redact(warnings, keys)
	};
}
// src/check/pipeline.ts
/** Enough sentences at once to keep the page queue full. A long document does not hold all of its pages. */
const SENTENCES_AT_ONCE = 512;
var Pipeline = class {
	#document;
	#options;
	/** Those that are not excluded, in order. */
	#citations;
	#verdicts = /* @__PURE__ */ new Map();
	#opinions = /* @__PURE__ */ new Map();
	/** The pages of these stay in the store to the end, since sentences are judged on them after their own task. */
	#neededLater = /* @__PURE__ */ new Set();
	#keptPages = /* @__PURE__ */ new Set();
	constructor(document, options) {
		this.#document = document;
		this.#options = options;
		this.#citations = new Set(document.citations.filter((citation) => !options.isExcluded?.(citation)));
	}
	/**
	* The first step. Checks the links, and has the first judge look at each sentence: at once where its own pages are
	* in, and last where it rests on others'. Gives one verdict for each citation: at the deadline, what is left is
	* `unchecked`.
	*/
	async examine(deadline) {
		const { end } = deadline;
		const { sentences } = this.#document;
		this.#tellProgress();
		const others = sentences.filter(({ cited }) => cited === "nearby" || cited === "not" && this.#options.judges.second);
		await mapPaced(this.#options.judges.second ? sentences : others, (sentence) => {
			for (const citation of this.#citationsOf(sentence)) this.#neededLater.add(citation);
		});
		await forEachPaced(await this.#tasks(), SENTENCES_AT_ONCE, end, (task) => this.#perform(task, deadline));
		await forEachPaced(others, SENTENCES_AT_ONCE, end, (sentence) => this.#askFirstJudge(sentence, end));
		return mapPaced([...this.#citations], (citation) => this.#verdicts.get(citation) ?? this.#settle(this.#unfinished(citation)));
	}
	/** The second step. A search takes it only for the answer that it keeps, since the second judge costs tokens. */
	async conclude(stop, options) {
		const { second } = this.#options.judges;
		if (second) await this.#askSecondJudge(second, stop);
		return conclude({
			document: this.#document,
			verdicts: this.#verdicts,
			opinions: this.#opinions,
			modelWork: second?.work()
		}, options);
	}
	#citationsOf({ citations }) {
		return citations.map((index) => this.#document.citations[index]);
	}
	#tellProgress() {
		this.#options.onProgress?.({
			stage: "verifying",
			done: this.#verdicts.size,
			total: this.#citations.size
		});
	}
	async #tasks() {
		const outside = new Set(this.#citations);
		const citing = this.#document.sentences.filter(({ cited }) => cited === "itself");
		return [...await mapPaced(citing, (sentence) => ({
			sentence,
			citations: this.#citationsOf(sentence).filter((citation) => outside.delete(citation))
		})), ...Array.from(outside, (citation) => ({ citations: [citation] }))];
	}
	/** The task's pages stay in the store until it is done. */
	#perform({ sentence, citations }, { stop, end }) {
		return scoped(end, void 0, async (signal) => {
			const verdicts = await Promise.all(citations.map((citation) => this.#checkLink(citation, {
				stop,
				end: signal
			})));
			for (const verdict of verdicts) this.#keepIfNeeded(verdict, end);
			if (sentence) await this.#askFirstJudge(sentence, signal);
		});
	}
	#keepIfNeeded({ citation, page }, end) {
		if (!page || !this.#neededLater.has(citation) || this.#keptPages.has(page.id)) return;
		this.#keptPages.add(page.id);
		pageStore.use(page, end);
	}
	async #checkLink(citation, deadline) {
		let verdict;
		try {
			verdict = await this.#options.checkLink(citation, {
				...deadline,
				onProvisional: (soFar) => verdict = soFar
			});
		} catch (error) {
			if (error instanceof AnalysisError) verdict = withoutPage(citation, "unchecked", { code: "analysis-failed" });
			else if (!deadline.stop.aborted) throw error;
		}
		const settled = this.#settle(verdict ?? this.#unfinished(citation));
		this.#tellProgress();
		return settled;
	}
	#unfinished(citation) {
		return withoutPage(citation, "unchecked", { code: this.#options.interrupt?.aborted ? "stopped" : "out-of-time" });
	}
	#settle(verdict) {
		const reviewed = this.#options.review?.(verdict) ?? verdict;
		this.#verdicts.set(verdict.citation, reviewed);
		return reviewed;
	}
	#caseOf(sentence) {
		const { text, cited, context } = sentence;
		const citations = this.#citationsOf(sentence);
		const pages = citations.flatMap((citation) => this.#verdicts.get(citation)?.page?.id ?? []);
		return {
			sentence: text,
			cited,
			context,
			labels: cited === "itself" ? citations.flatMap(({ linkText }) => linkText ?? []) : [],
			pages: [...new Set(pages)],
			earlier: this.#opinions.get(sentence)
		};
	}
	async #askFirstJudge(sentence, signal) {
		const { first } = this.#options.judges;
		const about = this.#caseOf(sentence);
		if (!first || about.pages.length === 0) return;
		const [opinion] = await first.judge([about], signal).catch(() => []);
		if (opinion) this.#opinions.set(sentence, opinion);
	}
	/** Where it has no opinion, the first judge's stands. */
	async #askSecondJudge(judge, stop) {
		const { sentences } = this.#document;
		const opinions = await judge.judge(await mapPaced(sentences, (sentence) => this.#caseOf(sentence)), stop);
		for (const [index, sentence] of sentences.entries()) {
			const opinion = opinions[index];
			if (opinion) this.#opinions.set(sentence, opinion);
		}
	}
};
// src/search/cooldowns.ts
/** One failure is chance; the second in a row makes every later search wait for nothing. */
const FAILURES_BEFORE_REST = 2;
const ENGINE_REST_MS = 6e4;
/** A refused or spent key stays so until someone acts. */
const SPENT_KEY_REST_MS = 6e5;
/** For a rate limit that names no wait. */
const LIMITED_KEY_REST_MS = 3e4;
/** A wait of zero would make the limited key the first choice again. */
const MIN_KEY_REST_MS = 1e3;
/** These depend on the query, so they are no reason to pass the engine over for the next one. */
const CAUSED_BY_QUERY = /* @__PURE__ */ new Set([
	"query-refused",
	"no-pages",
	"upstream-failed"
]);
function fingerprint(value) {
	return createHash("sha256").update(JSON.stringify(value)).digest("base64");
}
/** Whether another key might do better. */
function isKeyFailure({ code }) {
	const kind = FAILURE_KINDS[code];
	return kind === "auth" || kind === "quota" || code === "rate-limited";
}
function engineIdentity({ id, spec, baseURL, model, keys }) {
	return fingerprint([
		id,
		spec,
		baseURL,
		model,
		keys
	]);
}
function keyIdentity({ baseURL }, key) {
	return fingerprint([baseURL, key]);
}
/** Which engines and keys have been failing. An edited engine or a new key starts afresh. */
var Cooldowns = class {
	#outcomes = new LRUCache({ max: 256 });
	#keysReadyAt = new LRUCache({ max: 1024 });
	lastOutcome(engine) {
		return this.#outcomes.get(engineIdentity(engine));
	}
	recordOutcome(engine, failure) {
		const failures = failure !== void 0 && !CAUSED_BY_QUERY.has(failure.code) ? (this.lastOutcome(engine)?.failures ?? 0) + 1 : 0;
		const restEnds = clock.now() + ENGINE_REST_MS;
		this.#outcomes.set(engineIdentity(engine), {
			at: Date.now(),
			failure,
			failures,
			restEnds
		});
	}
	isResting(engine) {
		const last = this.lastOutcome(engine);
		return last !== void 0 && last.failures >= FAILURES_BEFORE_REST && clock.now() < last.restEnds;
	}
	/** The engines in their own order, with the resting ones moved to the end. */
	order(engines) {
		return engines.toSorted((a, b) => Number(this.isResting(a)) - Number(this.isResting(b)));
	}
	/** The first key that is not resting, else the one that will be ready soonest. */
	nextKey(engine) {
		return engine.keys.toSorted((a, b) => this.#restLeft(engine, a) - this.#restLeft(engine, b))[0];
	}
	hasReadyKey(engine) {
		return engine.keys.some((key) => this.#restLeft(engine, key) === 0);
	}
	suspendKey(engine, key, failure) {
		const limitedMs = Math.max(MIN_KEY_REST_MS, failure.retryAfterMs ?? LIMITED_KEY_REST_MS);
		const restMs = failure.code === "rate-limited" ? limitedMs : SPENT_KEY_REST_MS;
		this.#keysReadyAt.set(keyIdentity(engine, key), clock.now() + restMs);
	}
	#restLeft(engine, key) {
		const readyAt = this.#keysReadyAt.get(keyIdentity(engine, key)) ?? 0;
		return Math.max(0, readyAt - clock.now());
	}
};
export { Fetcher as _, warnIf as a, withDeadline as b, warnOfLinks as c, isCited as d, LinkChecker as f, PageOpener as g, chooseJudges as h, Pipeline as i, warnOfNetwork as l, checkCatchAll as m, fingerprint as n, warnOfClaims as o, withoutPage as p, isKeyFailure as r, warnOfDocument as s, Cooldowns as t, backsAnswer as u, PAGE_HEADERS as v, InFlight as y };
