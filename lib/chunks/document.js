import { a as phrase } from "./sanitize.js";
import { t as countWhile } from "./sorted.js";
import { i as MAX_SENTENCES } from "./limits.js";
// src/extract/document.ts
/** A longer stretch is no sentence, and is shown and judged by its start. */
const MAX_SENTENCE_CHARS = 2e3;
const NO_STATEMENTS = {
	all: [],
	pastLimit: 0
};
function byPlace(a, b) {
	return (a.at?.start ?? 0) - (b.at?.start ?? 0);
}
/** A citation with no place in a text, such as a line of JSON, has its sentence to itself. */
function citingSentences(citations) {
	const found = /* @__PURE__ */ new Map();
	for (const [index, { claim, claimAt, at }] of citations.entries()) {
		const place = claimAt ? `${claimAt.start} ${claimAt.end}` : index;
		const known = claim ? found.get(place) : void 0;
		const text = known ? void 0 : phrase(claim, MAX_SENTENCE_CHARS);
		known?.citations.push(index);
		if (text) found.set(place, {
			text,
			at: claimAt,
			line: (claimAt ?? at)?.line,
			cited: "itself",
			citations: [index]
		});
	}
	return [...found.values()].sort(byPlace);
}
/** Finds citations by where they stand. It gives one for each URL. */
var CitationFinder = class {
	ofDocument;
	#citations;
	#places = [];
	/** The sentences of a paragraph or a section ask for the same ranges. */
	#found = /* @__PURE__ */ new Map();
	constructor(citations, text) {
		this.#citations = citations;
		const sources = [];
		for (const [index, { at, claimAt, entry }] of citations.entries()) {
			if (at !== void 0 && text.startsWith("![", at.start)) continue;
			sources.push(index);
			for (const place of [at ?? claimAt, entry]) if (place) this.#places.push({
				offset: place.start,
				index
			});
		}
		this.#places.sort((a, b) => a.offset - b.offset);
		this.ofDocument = this.#onePerUrl(sources).slice(0, 100);
	}
	/** More than `MAX_PAGES` are a bibliography, and the sources of no single sentence. */
	within(ranges) {
		let found = this.#found.get(ranges);
		if (!found) {
			const before = (limit) => countWhile(this.#places, ({ offset }) => offset < limit);
			const places = ranges.flatMap(({ start, end }) => this.#places.slice(before(start), before(end)));
			const indexes = this.#onePerUrl(places.sort((a, b) => a.offset - b.offset).map(({ index }) => index));
			found = indexes.length > 100 ? [] : indexes;
			this.#found.set(ranges, found);
		}
		return found;
	}
	#onePerUrl(indexes) {
		const byUrl = Map.groupBy(indexes, (index) => this.#citations[index]?.url);
		return Array.from(byUrl.values(), ([first]) => first);
	}
};
function otherSentence({ text, at, context, nearby }, finder) {
	const citations = nearby.map((ranges) => finder.within(ranges)).find(({ length }) => length > 0);
	const cited = citations ? "nearby" : "not";
	return {
		text,
		at,
		line: at.line,
		context,
		cited,
		citations: citations ?? finder.ofDocument
	};
}
/** The sentences that cite something themselves, and the statements between them. */
function sentencesOf({ citations, text = "", statements = NO_STATEMENTS }) {
	const citing = citingSentences(citations);
	if (statements.all.length === 0) return citing;
	const finder = new CitationFinder(citations, text);
	const others = [];
	let passed = 0;
	let citedUpTo = 0;
	for (const statement of statements.all) {
		for (let next = citing[passed]; next && (next.at?.start ?? 0) < statement.at.end; next = citing[passed]) {
			if (next.at?.start === statement.at.start) citing[passed] = {
				...next,
				context: statement.context
			};
			citedUpTo = Math.max(citedUpTo, next.at?.end ?? 0);
			passed += 1;
		}
		if (statement.at.start >= citedUpTo) others.push(otherSentence(statement, finder));
	}
	return [...citing, ...others].sort(byPlace);
}
function documentOf(found) {
	const { text, citations, withoutLinks = [], withoutEntries = [], warnings = [], statements = NO_STATEMENTS } = found;
	const sentences = sentencesOf(found);
	const pastLimit = Math.max(statements.pastLimit, sentences.length - MAX_SENTENCES);
	return {
		text,
		citations,
		withoutLinks,
		withoutEntries,
		warnings,
		sentences: sentences.slice(0, MAX_SENTENCES),
		pastLimit
	};
}
export { documentOf as t };
