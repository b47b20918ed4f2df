import { a as pageKey, o as parseUrl, r as isWeb } from "./urls.js";
import { domainToUnicode } from "node:url";
// src/replies/mentions.ts
/** A character that would make the text before a host name part of that name. */
const HOST_CHARACTER = /[\w.@-]/;
/** The text goes on with more of an address: a longer host name or path, a port, or another parameter. */
const ADDRESS_GOES_ON = /^(?:[\w%~+=&-]|[.:/][\w%]|\/\p{L})/u;
/** Decodes escapes as a browser's address bar does. A needless escape, such as `%61`, could carry data and stays. */
function readable(path) {
	try {
		const decoded = decodeURI(path);
		return encodeURI(decoded) === path ? decoded : path;
	} catch {
		return path;
	}
}
function hostPattern(url) {
	const name = url.hostname.replace(/^www\./, "");
	const spellings = [name, domainToUnicode(name) || name].map((host) => host.replace(/[.*+?^${}()|[\]]/g, "\\$&"));
	return new RegExp(`(?:www\\.)?(?:${spellings.join("|")})${url.port && `:${url.port}`}`, "gi");
}
/**
* Whether a text holds this address, with or without its scheme, `www.` or final slash, and in code too. It must be
* the whole address: neither more nor less of a path counts.
*/
function mentions(text, url, { ignoreCase = false } = {}) {
	const fold = (part) => ignoreCase ? part.toLowerCase() : part;
	const rest = url.search ? url.pathname + url.search : url.pathname.replace(/\/$/, "");
	const spellings = [.../* @__PURE__ */ new Set([rest, readable(rest)])];
	for (const { 0: host, index } of text.matchAll(hostPattern(url))) {
		if (HOST_CHARACTER.test(text[index - 1] ?? "")) continue;
		const start = index + host.length;
		for (const spelling of spellings) {
			const end = start + spelling.length;
			if (fold(text.slice(start, end)) === fold(spelling) && !ADDRESS_GOES_ON.test(text.slice(end, end + 2))) return true;
		}
	}
	return false;
}
// src/replies/addresses.ts
const LINK = /https?:\/\/(?:[^\s()<>"\\]|\([^\s()]*\))+/g;
const CLOSING_PUNCTUATION = /[.,;:!?]$/;
/** The addresses in a text. A rough reading is enough: one that is missed only stays unopened. */
function linksIn(text) {
	return Array.from(text.matchAll(LINK), ([link]) => link.replace(CLOSING_PUNCTUATION, ""));
}
/** An engine that repeats an address from the query has found nothing: the agent chose that address. */
function isEcho(address, queries) {
	const url = parseUrl(address);
	if (!isWeb(url)) return false;
	url.search = "";
	return queries.some((query) => mentions(query, url, { ignoreCase: true }) || linksIn(query).includes(address));
}
/** Other spellings of a page add tracking parameters or needless escapes, and either could carry a secret. */
function addsNothing(url, known) {
	const path = ({ pathname }) => pathname.replace(/\/$/, "");
	return path(url) === path(known) && (url.search === "" || url.search === known.search);
}
/** One conversation's addresses, in dsh or in another agent. */
var Addresses = class {
	/** The conversation that started this subagent. What is known there is known here. */
	#parent;
	#found = /* @__PURE__ */ new Map();
	#personsTexts = [];
	/** All that the agent was given to read: messages, and the results of its tools. */
	#givenTexts = [];
	constructor(parent) {
		this.#parent = parent;
	}
	/** Enters a search's addresses, also for the conversations above a subagent, whose logs never have them. */
	addSearch(search) {
		const { queries, sources = [], text = "", unopened = false } = search;
		const enter = (address, source) => {
			const url = parseUrl(address);
			if (isWeb(url)) this.#found.set(pageKey(address), {
				url,
				unopened,
				source
			});
		};
		const echoed = sources.filter(({ citedUrl }) => isEcho(citedUrl, queries));
		const echoedKeys = new Set(echoed.map(({ url }) => pageKey(url)));
		for (const link of linksIn(text)) {
			const key = pageKey(link);
			if (!this.#found.has(key) && !echoedKeys.has(key) && !isEcho(link, queries)) enter(link);
		}
		for (const source of sources.filter((each) => !echoed.includes(each)).reverse()) {
			enter(source.citedUrl, source);
			enter(source.url, source);
		}
		this.#parent?.addSearch(search);
	}
	/** Enters a page that a tool has fetched. To open it again tells nobody anything new. */
	addRead(address) {
		const url = parseUrl(address);
		if (!isWeb(url)) return;
		this.#found.set(pageKey(address), {
			url,
			...this.found(address),
			unopened: false
		});
		this.#parent?.addRead(address);
	}
	addPersonsText(text) {
		this.#personsTexts.push(text);
	}
	addGivenText(text) {
		this.#givenTexts.push(text);
	}
	/** Whether any search has returned a page, or any page was read. */
	get hasPages() {
		return this.#found.size > 0 || this.#parent?.hasPages === true;
	}
	/** The same page in any spelling, if a search returned it or it was read. */
	found(address) {
		return this.#found.get(pageKey(address)) ?? this.#parent?.found(address);
	}
	/** Whether the agent can have read the address anywhere. Its own earlier words and our corrections do not count. */
	wasGiven(url) {
		if (this.found(url.href)) return true;
		return this.#givenTexts.some((text) => mentions(text, url, { ignoreCase: true }));
	}
	/** The rule `open`: whether the agent may have us open an address, or else why not. */
	permissionFor(url, open) {
		if (open === "any") return true;
		const found = this.found(url.href);
		return found !== void 0 && addsNothing(url, found.url) || this.#isFromPerson(url) || { code: "not-from-search" };
	}
	/** The same for a link in a reply. Where all pages came from engines with `verify: false`, none is opened. */
	permissionInReply(url, open) {
		const off = { code: "verification-off" };
		if (this.found(url.href)?.unopened) return off;
		const answer = this.permissionFor(url, open);
		const isAllUnopened = this.#found.size > 0 && this.#found.values().every(({ unopened }) => unopened);
		return answer === true && isAllUnopened ? off : answer;
	}
	#isFromPerson(url) {
		if (this.#personsTexts.some((text) => mentions(text, url))) return true;
		return this.#parent !== void 0 && this.#parent.#isFromPerson(url);
	}
};
export { linksIn as n, Addresses as t };
