import { t as clock } from "./clock.js";
import { a as warnIf, b as withDeadline, c as warnOfLinks, d as isCited, f as LinkChecker, g as PageOpener, h as chooseJudges, i as Pipeline, l as warnOfNetwork, n as fingerprint, o as warnOfClaims, p as withoutPage, r as isKeyFailure, u as backsAnswer, v as PAGE_HEADERS, y as InFlight } from "./cooldowns.js";
import { r as takeTurn } from "./pace.js";
import { n as prepareForSentences, t as prepareForPages } from "./prepare.js";
import { i as isGemini, r as SPECS } from "./specs.js";
import { r as scoped } from "./cancel.js";
import { t as ANSWER_BOX } from "./sites.js";
import { a as pageKey, c as siteOf, n as isHomePage, o as parseUrl, r as isWeb } from "./urls.js";
import { i as NetworkError, n as retryAfterMs, r as send, t as redirectOf } from "./http.js";
import { a as secretsOf, n as redact, o as wasRedacted } from "./redact.js";
import { r as MAX_QUERY_CHARS } from "./limits.js";
import { i as splitDomains, n as parseDomain, r as passesFilter, t as isWithin } from "./domains.js";
import { a as phrase, s as stripControls } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import { n as describeFallback, t as describeFailure } from "./failures.js";
import { t as SearchError } from "./errors2.js";
import { t as failureOf } from "./failures2.js";
import { n as holds, r as isDropped } from "./status.js";
import { n as VERSION, t as PACKAGE_NAME } from "./package.js";
import { t as contains } from "./range.js";
import { a as parseDocument, f as lineNumbering, i as passagesOf, m as isLink, n as Mentions, p as tokensIn, r as PassageSentences, t as statementsOf } from "./statements.js";
import { t as countWhile } from "./sorted.js";
import { t as EngineError } from "./errors3.js";
import { a as daysOf, s as parseFreshness, t as FRESHNESS_FORMS } from "./freshness.js";
import { t as parseJson } from "./json3.js";
import { t as errorIn } from "./classify-error.js";
import { d as isSendableKey } from "./shapes.js";
import { t as documentOf } from "./document.js";
import { r as closesFence, t as FENCE } from "./blocks.js";
import { n as judgedTextOf } from "./json2.js";
import { n as linkTarget } from "./escape.js";
import { n as REMOVED_MARK, t as MISMATCH_MARK } from "./link-marks.js";
import { n as warningOf } from "./warnings.js";
import { setMaxListeners } from "node:events";
import { ZodError } from "zod";
import { LRUCache } from "lru-cache";
import { parse } from "tldts";
import { createParser } from "eventsource-parser";
// src/fetch/grounding.ts
function isGroundingLink(text) {
	const url = parseUrl(text);
	return isWeb(url) && url.hostname === "vertexaisearch.cloud.google.com";
}
/** Where one of Gemini's links leads, from its `Location` header alone. The target is not opened. Never rejects. */
async function resolveGrounding(link, proxies, timeoutMs, parent) {
	const url = parseUrl(link);
	if (!url) return {};
	try {
		const target = await scoped(parent, timeoutMs, (signal) => send({
			url,
			headers: PAGE_HEADERS,
			proxies,
			allowHosts: [],
			signal
		}, async (response) => redirectOf(response, url)));
		return isWeb(target) && target.hostname !== "vertexaisearch.cloud.google.com" ? { target: target.href } : {};
	} catch (error) {
		return { failure: {
			code: "grounding-failed",
			fault: error instanceof NetworkError ? error.fault : void 0
		} };
	}
}
// src/search/domains.ts
/** `site:example.com` or `-site:example.com`, also straight after Chinese text and with a Chinese colon. */
const SITE_OPERATOR = /(?<![\w/.=:-])(-?)site[:：] ?["']?((?:https?:\/\/)?[\w*.-]+)/gi;
/** `site:edu` is a filter, while "building site: safety" is prose, though `safety` is a top-level domain too. */
const MAX_BARE_ENDING_CHARS = 3;
const SHOWN_CHARS$1 = 60;
/** The domains of a list that a caller gave. */
function domainsIn(typed = []) {
	return splitDomains(typed).map((entry) => {
		const domain = parseDomain(entry);
		if (domain) return domain;
		throw new UsageError(`"${phrase(entry, SHOWN_CHARS$1)}" is not a domain. Give one such as example.com.`);
	});
}
function isMeantAsDomain(domain, operator) {
	if (domain.includes(".")) return true;
	return parse(`example.${domain}`).isIcann === true && domain.length <= MAX_BARE_ENDING_CHARS && !operator.includes(" ");
}
/** The filter that a query's `site:` and `-site:` ask for. */
function siteOperatorsIn(query) {
	const include = [];
	const exclude = [];
	for (const [operator, minus, typed = ""] of query.matchAll(SITE_OPERATOR)) {
		const domain = parseDomain(typed);
		if (!domain || !isMeantAsDomain(domain, operator)) continue;
		(minus ? exclude : include).push(domain);
	}
	return {
		include,
		exclude
	};
}
function withinAny(domain, others) {
	return others.some((other) => isWithin(domain, other));
}
/** The filter that admits only what each of these admits. Gives nothing where no site could pass it. */
function combineFilters(filters) {
	const exclude = [...new Set(filters.flatMap((filter) => filter.exclude))];
	const lists = filters.map((filter) => filter.include).filter((list) => list.length > 0);
	const include = [...new Set(lists.flat())].filter((domain) => lists.every((list) => withinAny(domain, list))).filter((domain) => !withinAny(domain, exclude));
	return lists.length > 0 && include.length === 0 ? void 0 : {
		include,
		exclude
	};
}
/** Such a URL is not opened. One that is merely not included is, since it may redirect to a site that is. */
function isExcluded(url, { exclude }) {
	return !passesFilter(url, {
		include: [],
		exclude
	});
}
/** What is no web address passes, to be refused for what it is. */
function admits(filter, address) {
	const url = parseUrl(address);
	return !isWeb(url) || passesFilter(url, filter);
}
/** Refuses a mention that ends outside the filter, and corrects a link that only leads into it. */
function applyFilter(verdict, filter) {
	const { finalUrl = verdict.url } = verdict;
	const destination = verdict.reason?.code === "login-wall" || verdict.reason?.code === "consent-wall" ? verdict.url : finalUrl;
	if (!admits(filter, destination)) return withoutPage(verdict.citation, "refused", { code: "filtered-domain" });
	if (admits(filter, verdict.correctedUrl ?? verdict.citation.url)) return verdict;
	return {
		...verdict,
		url: destination,
		correctedUrl: destination
	};
}
// src/search/result.ts
/** Proof of a search outweighs any number of real pages. */
const PROOF_WORTH = 1e3;
/** Says how a draft is weak: it has no proof of a search, and nothing in it that a search would have given. */
function weakness({ proof, verdicts }) {
	if (proof) return void 0;
	const mismatched = new Set(verdicts.filter(({ status }) => status === "mismatch").map(({ url }) => pageKey(url)));
	const usable = verdicts.filter(({ status, url }) => status === "verified" || !isDropped(status) && !mismatched.has(pageKey(url)));
	if (usable.length === 0) return "memory";
	return usable.every(({ url }) => isHomePage(url)) ? "home-pages" : void 0;
}
/** Ranks weak drafts, for when no good one comes. */
function worth({ proof, verdicts }) {
	const realPages = verdicts.filter(({ status }) => holds(status)).map(({ url }) => pageKey(url));
	return (proof ? PROOF_WORTH : 0) + new Set(realPages).size;
}
// src/extract/markdown/spans.ts
/** A span over more sentences than this is cut to its last ones, which stand nearest to the citation. */
const MAX_SENTENCES = 4;
/**
* A function that widens an engine's citation span, in UTF-16 offsets into its answer, to whole sentences as plain
* text. A span that is empty, or covers only a link or a marker, gives the sentence that it stands in or after.
*/
function claimFinder({ text, prose }) {
	const lineOf = lineNumbering(text);
	const all = [...passagesOf(text, prose)].flatMap((passage) => {
		const sentences = new PassageSentences(text, passage);
		return Array.from(sentences.ranges(), (range) => ({
			...range,
			passageEnd: passage.end,
			sentences
		}));
	});
	return (start, end) => {
		const afterLast = countWhile(all, (sentence) => sentence.start < Math.max(end, 1));
		const first = countWhile(all, (sentence) => sentence.end <= start);
		const overlapping = all.slice(Math.max(first, afterLast - MAX_SENTENCES), afterLast);
		const before = all[afterLast - 1];
		const backed = before && start <= before.passageEnd + 1 ? [before] : [];
		const chosen = overlapping.length > 0 ? overlapping : backed;
		const claim = chosen.flatMap((sentence) => sentence.sentences.claim(sentence) ?? []).join(" ");
		const from = chosen[0]?.start ?? 0;
		return claim ? {
			claim,
			claimAt: {
				start: from,
				end: chosen.at(-1)?.end ?? from,
				line: lineOf(from)
			}
		} : void 0;
	};
}
// src/engines/cut-link.ts
/** White space and Chinese punctuation end a URL, so only what follows the last of them can be half of one. */
const URL_END = /[\s。，；！？、）》」』”]/;
/** `](…)`, `(https://…)` or `<https://…>`. The first may hold one level of brackets, as Wikipedia's names do. */
const CLOSED_LINK = /\]\((?:[^()]|\([^()]*\))*\)|\(https?:[^()]*\)|<https?:[^<>]*>/gi;
const URL_START = /https?:|www\./i;
/** What may be left of a link once its URL is gone: `[text](`, `[3]:`, `<a href="` or an opening bracket. */
const OPEN_LINK = /\(?\[([^[\]]{0,500})\]\(<?[^()\s]{0,8}$/;
const OPEN_DEFINITION = /^ {0,3}\[[^[\]]{1,100}\]:\s*$(?![^])/m;
const OPEN_BRACKET = /(?:<a [^<>]{0,100}|[[(<（]{1,3})$/;
/** An answer that was cut off, without the link in which it ends. Half of a URL would be an invented one. */
function withoutCutLink(answer) {
	const afterClosedLinks = (answer.slice(-8192).split(URL_END).at(-1) ?? "").split(CLOSED_LINK).at(-1) ?? "";
	const urlStart = afterClosedLinks.search(URL_START);
	return (urlStart < 0 ? answer : answer.slice(0, answer.length - afterClosedLinks.length + urlStart)).replace(OPEN_LINK, "$1").replace(OPEN_DEFINITION, "").replace(OPEN_BRACKET, "");
}
// src/engines/markup.ts
const MARKUP = [
	{
		opens: /<think>/,
		closes: /<\/think>/,
		startsLine: true,
		example: "<think>Let me see.</think>"
	},
	{
		opens: /<thinking>/,
		closes: /<\/thinking>/,
		startsLine: true,
		example: "<thinking>Let me see.</thinking>"
	},
	{
		opens: /<thought>/,
		closes: /<\/thought>/,
		startsLine: true,
		example: "<thought>Let me see.</thought>"
	},
	{
		opens: /<reasoning>/,
		closes: /<\/reasoning>/,
		startsLine: true,
		example: "<reasoning>Let me see.</reasoning>"
	},
	{
		opens: /<seed:think>/,
		closes: /<\/seed:think>/,
		example: "<seed:think>Let me see.</seed:think>"
	},
	{
		opens: /◁think▷/,
		closes: /◁\/think▷/,
		example: "◁think▷Let me see.◁/think▷"
	},
	{
		opens: /<tool_call>/,
		closes: /<\/tool_call>/,
		startsLine: true,
		example: "<tool_call>{\"name\":\"a\"}</tool_call>"
	},
	{
		opens: /<[｜|‖]{1,2}DSML[｜|‖]{1,2} ?\w{0,12}calls>/,
		closes: /<\/[｜|‖]{1,2}DSML[｜|‖]{1,2} ?\w{0,12}calls>/,
		example: "<｜DSML｜tool_calls><｜DSML｜invoke name=\"search\">words</｜DSML｜invoke></｜DSML｜tool_calls>"
	},
	{
		opens: /<[｜|]tool[▁_]calls[▁_](?:section_)?begin[｜|]>/,
		closes: /<[｜|]tool[▁_]calls[▁_](?:section_)?end[｜|]>/,
		example: "<｜tool▁calls▁begin｜>search<｜tool▁calls▁end｜>"
	},
	{
		opens: /<xai:tool_usage_card>/,
		closes: /<\/xai:tool_usage_card>/,
		example: "<xai:tool_usage_card>web_search</xai:tool_usage_card>"
	},
	{
		opens: /<grok:render [^<>/]{0,200}>/,
		closes: /<\/grok:render>/,
		example: "<grok:render type=\"render_inline_citation\"><argument name=\"citation_id\">3</argument></grok:render>"
	},
	{
		opens: /\ue200[^\ue200\ue201]{0,500}\ue201/,
		example: "citeturn0search1"
	},
	{
		opens: /cite(?:turn\d{1,3}[a-z]{1,10}\d{1,3}){1,20}/,
		example: "citeturn0search1turn0news4"
	},
	{
		opens: /【\d{1,4}(?::\d{1,4})?†[^【】\n]{0,100}】/,
		example: "【4:0†source】"
	},
	{
		opens: /:contentReference\[oaicite:\d{1,4}\]\{index=\d{1,4}\}/,
		example: ":contentReference[oaicite:0]{index=0}"
	},
	{
		opens: /\[cite(?:_start|: ?[\d, ]{1,60})\]/,
		example: "[cite: 1, 2]"
	},
	{
		opens: /<cite index="[^"<>]{0,100}">|<\/cite>/,
		example: "<cite index=\"1-2\"></cite>"
	},
	{
		opens: /<\/?[｜|‖]{1,2}DSML[｜|‖][^<>]{0,200}>/,
		example: "</｜DSML｜invoke>"
	},
	{
		opens: /<[｜|][\w▁]{1,40}[｜|]>/,
		example: "<|begin_of_box|>"
	}
];
/** A fenced block or an inline span. An answer about this markup shows it in code, where it stays. */
const CODE = /^ {0,3}```[^]*?(?:^ {0,3}```|$(?![^]))|`[^`\n]{1,300}`/;
/** A tag at the start of a line, or after a hidden block. Testing for `<` first keeps the scan quick. */
const AT_LINE_START = /(?=<)(?<=(?:^|<\/(?:think\w{0,3}|thought|reasoning|tool_call)>)\s{0,8})/;
/** Some chat templates write `<think>` into the prompt, so the answer holds only the closing tag. */
const LONE_THINK_END = /^<\/think>|<\/think>$/m;
/** Longer than any opening or closing tag above. */
const MAX_TAG_CHARS = 256;
const BLOCKS = MARKUP.filter(({ closes }) => closes);
/** One pattern with a group for each of `patterns`, so that a text is scanned once for all of them. */
function anyOf(patterns) {
	return new RegExp(patterns.map((pattern) => `(${pattern})`).join("|"), "gim");
}
function indexOfGroup(found) {
	return found.slice(1).findIndex((group) => group !== void 0);
}
function find(pattern, text, from) {
	const scanner = new RegExp(pattern.source, "gim");
	scanner.lastIndex = from;
	return scanner.exec(text);
}
function endOf(found) {
	return found.index + found[0].length;
}
const MARKUP_OR_CODE = anyOf([...MARKUP.map(({ opens, startsLine }) => (startsLine ? AT_LINE_START.source : "") + opens.source), CODE.source]);
const BLOCK_OPENING = anyOf(BLOCKS.map(({ opens }) => opens.source));
/** Where reasoning ends that the answer began in. */
function endOfUnopenedThink(answer) {
	const closing = LONE_THINK_END.exec(answer);
	return closing && !/<think>|```/.test(answer.slice(0, closing.index)) ? endOf(closing) : 0;
}
/** The text with spaces in place of its code, so that offsets stay valid. */
function withoutCode(text) {
	return text.replace(new RegExp(CODE, "gm"), (code) => " ".repeat(code.length));
}
/** The parts of an answer that are markup or reasoning, in order. */
function hiddenRanges(answer) {
	const scanner = new RegExp(MARKUP_OR_CODE);
	scanner.lastIndex = endOfUnopenedThink(answer);
	const ranges = scanner.lastIndex > 0 ? [{
		start: 0,
		end: scanner.lastIndex
	}] : [];
	for (let found = scanner.exec(answer); found; found = scanner.exec(answer)) {
		const markup = MARKUP[indexOfGroup(found)];
		if (!markup) continue;
		if (markup.closes) {
			const closing = find(markup.closes, answer, scanner.lastIndex);
			scanner.lastIndex = closing ? endOf(closing) : answer.length;
		}
		ranges.push({
			start: found.index,
			end: scanner.lastIndex
		});
	}
	return ranges;
}
/**
* Passes on the text of a stream that stands outside reasoning and tool calls. It holds back more than
* `hiddenRanges` hides, which does no harm: a link that it misses is opened once the answer is whole.
*/
var VisibleText = class {
	/** The end of the text so far, where a tag may have begun. */
	#undecided = "";
	/** Set while inside a block. */
	#closes;
	push(delta) {
		const text = this.#undecided + delta;
		let visible = "";
		let position = 0;
		for (let tag = this.#nextTag(text, position); tag; tag = this.#nextTag(text, position)) {
			if (!this.#closes) visible += text.slice(position, tag.index);
			this.#closes = this.#closes ? void 0 : BLOCKS[indexOfGroup(tag)]?.closes;
			position = endOf(tag);
		}
		const decided = find(/[<◁][^<>◁▷]*$(?![^])/, text, Math.max(position, text.length - MAX_TAG_CHARS))?.index ?? text.length;
		this.#undecided = text.slice(decided);
		return this.#closes ? visible : visible + text.slice(position, decided);
	}
	#nextTag(text, from) {
		return find(this.#closes ?? BLOCK_OPENING, text, from);
	}
};
// src/engines/answer.ts
/** An answer is cut here, at many times the usual token limit, so that reading its links takes a bounded time. */
const MAX_ANSWER_CHARS = 1e5;
/** The same for the text with its reasoning, which may be much longer than the answer. */
const MAX_RAW_CHARS = 5e5;
const ENDS_SENTENCE = /[.!?。！？]["”’」)）]?$/;
/** A model's answer as it will be shown, parsed once, and the way from the engine's offsets to its sentences. */
var Answer = class {
	/** Without reasoning, markup, keys, or invisible characters that could hide a link. */
	text;
	/** The model stopped early, or the answer is over our own limit. */
	isCut;
	#keys;
	/** The answer without its reasoning and markup, and otherwise as the model wrote it. */
	#visible;
	/** The parts of the raw answer that were kept, and where each starts in `#visible`. */
	#kept = [];
	#parsed;
	#findClaim;
	constructor(written, stoppedEarly, keys) {
		const raw = written.slice(0, MAX_RAW_CHARS);
		let text = "";
		let position = 0;
		for (const hidden of [...hiddenRanges(raw), {
			start: raw.length,
			end: raw.length
		}]) {
			this.#kept.push({
				start: position,
				end: hidden.start,
				at: text.length
			});
			text += raw.slice(position, hidden.start);
			position = hidden.end;
		}
		this.isCut = stoppedEarly || written.length > MAX_RAW_CHARS || text.length > MAX_ANSWER_CHARS;
		this.#keys = keys;
		this.#visible = this.isCut ? withoutCutLink(text.slice(0, MAX_ANSWER_CHARS)) : text;
		this.text = this.#cleaned(this.#visible).trim();
		this.#parsed = parseDocument(this.text, true);
	}
	/** The links and markers of the text. The last sentence of a cut answer may end in half a figure, so it is no claim. */
	mentions() {
		return new Mentions(this.#parsed).all.map((mention) => {
			return this.isCut && mention.citation.claimAt?.end === this.text.length ? {
				...mention,
				citation: {
					...mention.citation,
					claim: void 0
				}
			} : mention;
		});
	}
	/** All that the text states, but for a last sentence that was cut. */
	statements() {
		const { all, pastLimit } = statementsOf(this.#parsed);
		return {
			all: all.filter(({ at }) => !this.isCut || at.end < this.text.length),
			pastLimit
		};
	}
	/** Where each span of the raw answer lies in `text`. Nothing for a span inside reasoning. */
	locate(spans) {
		const visible = spans.map((span) => this.#visibleSpan(span));
		const offsets = this.#cleanOffsets(visible.flatMap((span) => span ? [span.start, span.end] : []));
		const inText = ({ start, end }) => ({
			start: offsets.get(start) ?? 0,
			end: offsets.get(end) ?? 0
		});
		return new Map(spans.map((span, index) => [span, visible[index] && inText(visible[index])]));
	}
	/** The whole sentences that a span of `text` covers or backs. Half a sentence may end in half a figure, so it is none. */
	claimAt({ start, end }) {
		if (this.isCut && start >= this.text.length) return void 0;
		this.#findClaim ??= claimFinder(this.#parsed);
		const found = this.#findClaim(start, end);
		return this.isCut && found?.claimAt.end === this.text.length && !ENDS_SENTENCE.test(found.claim) ? void 0 : found;
	}
	#cleaned(text) {
		return redact(stripControls(text), this.#keys);
	}
	/** Where each offset into `#visible` lies in `text`. */
	#cleanOffsets(offsets) {
		const found = /* @__PURE__ */ new Map();
		let last = 0;
		let length = -Math.max(0, this.#cleaned(this.#visible).search(/\S/));
		for (const offset of offsets.toSorted((a, b) => a - b)) {
			length += this.#cleaned(this.#visible.slice(last, offset)).length;
			last = offset;
			found.set(offset, Math.min(Math.max(0, length), this.text.length));
		}
		return found;
	}
	#partsBefore(rawOffset) {
		return countWhile(this.#kept, ({ end }) => end < rawOffset);
	}
	/** An offset in a hidden part lies where that part stood. */
	#visibleOffset(rawOffset) {
		const part = this.#kept[this.#partsBefore(rawOffset)];
		return part ? part.at + Math.max(0, rawOffset - part.start) : this.#visible.length;
	}
	/** A span that covers a hidden citation mark exactly becomes empty, and so backs the sentence before it. */
	#visibleSpan({ start, end }) {
		const next = this.#partsBefore(end);
		const hiddenStart = this.#kept[next - 1]?.end ?? Infinity;
		const hiddenEnd = this.#kept[next]?.start ?? 0;
		if (start > hiddenStart && end <= hiddenEnd) return void 0;
		return {
			start: this.#visibleOffset(start),
			end: this.#visibleOffset(end)
		};
	}
};
// src/engines/draft.ts
/** `[7]`, `[1, 2]`, `[web:7]`, `[citation:7]` or `[ref_7]`, but not the text of a link such as `[[1]](…)`. */
const MARKER = /\[(?:web:|citation:|ref_)?(\d{1,3}(?:, ?\d{1,3}){0,9})\](?!\]?\()/g;
/** More spans or markers than this in one reply are not looked at. */
const MAX_MENTIONS = 2e3;
function withUrls(entries, namedIn) {
	return entries.flatMap((entry) => {
		const url = entry.url?.trim();
		return url ? [{
			...entry,
			url,
			namedIn
		}] : [];
	});
}
/** The engine's own citations, each with its sentence. Those that it made while reasoning are left out. */
function spannedCitations({ cited = [] }, answer) {
	const first = cited.slice(0, MAX_MENTIONS);
	const spans = answer.locate(first.flatMap(({ span }) => span ?? []));
	return first.flatMap(({ span: rawSpan, ...found }) => {
		if (!rawSpan) return [found];
		const span = spans.get(rawSpan);
		return span ? [{
			...found,
			...answer.claimAt(span)
		}] : [];
	});
}
/** The results that the answer's markers point to, each with the sentence that it backs. */
function markedCitations({ footnote }, answer) {
	if (!footnote) return [];
	return withoutCode(answer.text).matchAll(MARKER).take(MAX_MENTIONS).toArray().flatMap(({ 0: marker, 1: numbers = "", index: start }) => {
		return numbers.split(",").flatMap((number) => footnote(Number(number)) ?? []).map((found) => ({
			...found,
			...answer.claimAt({
				start,
				end: start + marker.length
			})
		}));
	});
}
/** Where the engine ties a page to several sentences at once, a link to it in one of them rests on them all. */
function withEngineSentences(mentions, cited) {
	const spansByPage = Map.groupBy(cited, ({ url }) => pageKey(url));
	return mentions.map((mention) => {
		const { url, claim, claimAt: own } = mention.citation;
		if (!claim || !own) return mention;
		const covering = spansByPage.get(pageKey(url))?.filter(({ claimAt }) => claimAt && contains(claimAt, own)) ?? [];
		const [span] = covering;
		if (!span || covering.some((each) => each.claim === claim)) return mention;
		return {
			...mention,
			citation: {
				...mention.citation,
				claim: span.claim,
				claimAt: span.claimAt
			}
		};
	});
}
/** A model that stopped early has failed, unless it left something that can be used. */
function throwIfUseless({ why, said }, { answer, cited, listed }) {
	if (why === "refusal" && !(answer && cited.length > 0)) throw new EngineError({
		code: "query-refused",
		said
	});
	if (answer || listed.length > 0) return;
	throw new EngineError(why === "token-limit" ? { code: "token-limit" } : {
		code: "reply-cut",
		said
	});
}
/** Finishes what a protocol has read: a clean answer, a sentence for each citation, and no key anywhere. */
function draftOf(raw, request, call) {
	const keys = secretsOf(call.engine);
	const answer = new Answer(raw.answer ?? "", raw.stop !== void 0, keys);
	const found = {
		cited: withUrls([...spannedCitations(raw, answer), ...markedCitations(raw, answer)], "data"),
		listed: withUrls(raw.listed, "results"),
		proof: raw.proof,
		usage: raw.usage,
		truncated: answer.isCut || void 0,
		shortenedQuery: request.shortenedQuery,
		unfilteredSince: request.filtersByDate ? void 0 : daysOf(call.freshness, call.now)?.from,
		failedUpstream: raw.failedUpstream
	};
	const rest = redact(found, keys);
	const written = withEngineSentences(answer.mentions(), rest.cited);
	const draft = {
		...rest,
		answer: answer.text,
		written,
		statements: answer.statements()
	};
	if (raw.stop) throwIfUseless(raw.stop, draft);
	return draft;
}
// src/engines/reply.ts
const REPLY_LIMIT_MIB = 16;
const STREAM_START = /^(data|event|id|retry)?:/;
const LONGEST_STREAM_START = 6;
async function* decoded(body) {
	const decoder = new TextDecoder();
	let size = 0;
	for await (const bytes of body) {
		size += bytes.length;
		if (size > REPLY_LIMIT_MIB * 2 ** 20) throw new EngineError({
			code: "reply-too-large",
			limitMiB: REPLY_LIMIT_MIB
		});
		yield decoder.decode(bytes, { stream: true });
	}
}
/** For a protocol whose stream is only a wrapping: its last event is the reply. */
function lastEvent() {
	let last;
	return {
		push(event) {
			last = event;
			return "complete";
		},
		reply: () => last
	};
}
/** Reads one reply, and throws the first error that it finds in it. */
var ReplyReader = class {
	#head;
	#protocol;
	#assembly;
	#state = "open";
	constructor(head, protocol, assembly) {
		this.#head = head;
		this.#protocol = protocol;
		this.#assembly = assembly;
	}
	async readStream(opening, rest) {
		const parser = createParser({ onEvent: ({ data, event }) => this.#receive(data, event) });
		let tail = "";
		const feed = async (text) => {
			tail = (tail + text).slice(-16384);
			parser.feed(text);
			await takeTurn();
		};
		await feed(opening);
		if (this.#isClosed()) return this.#assembled();
		for await (const text of rest) {
			await feed(text);
			if (this.#isClosed()) return this.#assembled();
		}
		parser.feed("\n\n");
		this.#throwIfError(parseJson(tail.slice(tail.lastIndexOf("\n{") + 1)));
		return this.#assembled();
	}
	async readWhole(opening, rest) {
		let body = opening;
		for await (const text of rest) body += text;
		const value = parseJson(body);
		if (value === void 0) throw this.#notJson(body);
		if (Array.isArray(value)) {
			for (const event of value) this.#push(event);
			return this.#assembled();
		}
		this.#throwIfError(value);
		return value;
	}
	#isClosed() {
		return this.#state === "closed";
	}
	#receive(data, eventName) {
		if (this.#isClosed()) return;
		if (data.trim() === "[DONE]") {
			this.#state = "closed";
			return;
		}
		const event = parseJson(data);
		if (eventName === "error") this.#throwIfError(event ?? { error: data });
		if (event) this.#push(event);
	}
	#push(event) {
		this.#throwIfError(event);
		this.#throwIfError(event?.response);
		const state = this.#assembly.push(event);
		if (state !== "open") this.#state = state;
	}
	#assembled() {
		if (this.#state === "open") throw new EngineError({ code: "reply-cut" });
		return this.#assembly.reply();
	}
	#throwIfError(value) {
		const error = errorIn(value, this.#head, this.#protocol.errorCode);
		if (error) throw error;
	}
	#notJson(body) {
		const isHtml = body.startsWith("<");
		const error = errorIn(isHtml ? void 0 : body, this.#head, this.#protocol.errorCode);
		if (isHtml && this.#head.status === 403 && error?.facts.code !== "searxng-json-off") return new EngineError({
			code: "html-reply",
			status: this.#head.status
		});
		if (error) return error;
		if (body === "" || /^[{[]/.test(body)) return new EngineError({ code: "reply-cut" });
		return new EngineError({ code: isHtml ? "html-reply" : "text-reply" });
	}
};
/** Reads a reply in whichever form it arrives, JSON or SSE: gateways mislabel both, and ignore `stream`. */
async function readReply(body, head, protocol, assembly = lastEvent()) {
	const texts = decoded(body);
	let opening = "";
	while (opening.length < LONGEST_STREAM_START) {
		const next = await texts.next();
		if (next.done) break;
		opening = (opening + next.value).trimStart();
	}
	const reader = new ReplyReader(head, protocol, assembly);
	return STREAM_START.test(opening) ? reader.readStream(opening, texts) : reader.readWhole(opening, texts);
}
// src/engines/client.ts
/** Each round of a paused turn is billed with all the earlier ones as its input. */
const MAX_ROUNDS = 4;
/** One question to an engine, through as many requests as it pauses for. */
var Exchange = class {
	#call;
	#protocol;
	#asking;
	#began = clock.now();
	#replies = [];
	constructor(call, protocol, asking) {
		this.#call = call;
		this.#protocol = protocol;
		this.#asking = asking;
	}
	/** Sends one request and logs it. Gives the draft, or nothing where the engine paused and wants another. */
	async round() {
		const { signal, watch, onRequest } = this.#asking;
		const request = this.#protocol.request(this.#call, this.#replies);
		const assembly = this.#protocol.assemble?.(withoutHiddenText(watch));
		const started = /* @__PURE__ */ new Date();
		let outcome = "ok";
		try {
			const reply = await fetchReply(request, this.#protocol, assembly, this.#asking);
			this.#replies.push(reply);
			if (this.#protocol.unfinished?.(reply) && this.#replies.length < MAX_ROUNDS) return void 0;
			await takeTurn();
			return draftOf(this.#read(), request, this.#call);
		} catch (thrown) {
			if (signal.aborted) {
				outcome = "aborted";
				return this.#draftSoFar(request, assembly);
			}
			const error = asEngineError(thrown, this.#call);
			outcome = error.kind;
			throw error;
		} finally {
			onRequest?.(redact(recordOf(request, this.#call, started, outcome), secretsOf(this.#call.engine)));
		}
	}
	#read() {
		return this.#protocol.read(this.#protocol.join?.(this.#replies) ?? this.#replies[0]);
	}
	/** What had arrived when time ran out. Where that is nothing usable, the failure is the time-out. */
	#draftSoFar(request, assembly) {
		try {
			if (assembly) this.#replies.push(assembly.reply());
			return draftOf({
				...this.#read(),
				stop: { why: "unfinished" }
			}, request, this.#call);
		} catch {
			throw new EngineError({
				code: "timeout",
				ms: Math.round(clock.now() - this.#began)
			});
		}
	}
};
/** Asks an engine once. When the signal fires in mid-reply, it gives what has arrived. Throws an `EngineError`. */
async function ask(call, asking) {
	checkKey(call);
	const exchange = new Exchange(call, await SPECS[call.engine.spec].load(), asking);
	let draft;
	while (!draft) draft = await exchange.round();
	return draft;
}
/** A URL in a model's reasoning is no citation, and must not be opened while the answer streams. */
function withoutHiddenText(watch) {
	const visible = new VisibleText();
	return {
		...watch,
		text: (delta) => watch.text(visible.push(delta))
	};
}
function checkKey({ engine, key }) {
	if (!key && SPECS[engine.spec].key === "required") throw new EngineError({ code: "no-key" });
	if (!isSendableKey(key)) throw new EngineError({ code: "malformed-key" });
}
function fetchReply({ url, headers, body }, protocol, assembly, { proxies, signal, watch }) {
	const allHeaders = {
		"user-agent": `${PACKAGE_NAME}/${VERSION}`,
		"accept": "application/json, text/event-stream",
		...body && { "content-type": "application/json" },
		...headers
	};
	return send({
		url,
		headers: allHeaders,
		body: body && JSON.stringify(body),
		proxies,
		signal
	}, (response, chunks) => {
		const { status } = response;
		if (status >= 300 && status < 400) {
			const target = redirectOf(response, url);
			throw new EngineError({
				code: "redirected",
				status,
				said: target && target.origin + target.pathname
			});
		}
		if (response.ok) watch.accepted();
		return readReply(chunks, {
			status,
			retryAfterMs: retryAfterMs(response)
		}, protocol, assembly);
	});
}
function asEngineError(error, { engine }) {
	if (error instanceof EngineError) return error;
	if (error instanceof NetworkError) return new EngineError({
		code: "network",
		host: new URL(engine.baseURL).host,
		fault: error.fault
	});
	const said = error instanceof Error && !(error instanceof ZodError) ? error.message : void 0;
	return new EngineError({
		code: "other-protocol",
		spec: engine.spec,
		said
	});
}
function recordOf({ url, headers, body }, { engine }, started, outcome) {
	const baseParameters = new URL(engine.baseURL).searchParams;
	const addedParameters = [...url.searchParams].filter(([name]) => !baseParameters.has(name));
	return {
		time: started.toISOString(),
		engine: engine.id,
		endpoint: url.origin + url.pathname,
		apiVersion: headers["anthropic-version"] ?? /\/(v\d\w*)\//.exec(url.pathname)?.[1],
		body: body ?? Object.fromEntries(addedParameters),
		outcome,
		ms: Date.now() - started.getTime()
	};
}
// src/types/progress.ts
const STAGES = [
	"request",
	"accepted",
	"searching",
	"composing",
	"verifying",
	"judging"
];
// src/extract/markdown/stream.ts
/** A line that grows past this without settling is not waited for. Its links are found when the answer is whole. */
const MAX_PENDING_CHARS = 8192;
const MAY_HOLD_URL = /:\/\/|www\./i;
/** A URL is whole once one of these follows it. */
const ENDS_URL = /[\s。，；！？、)>]/;
const SETTLED_PART = /^.*(?:[\s。，；！？、]|\]\([^\s()]+(?:\([^\s()]*\)[^\s()]*)?\))/;
/** A code span, a tag or a link's text that has begun, and may yet take in what follows. */
const UNFINISHED = /`|<[a-z][^<>]*$|<(?:code|pre|script|style)\b|\[[^[\]]*$/i;
const CONTAINER_MARKS = /^(?:[ \t>]|[-*+] |\d{1,9}[.)] )*/;
const RULES = {
	defined: /* @__PURE__ */ new Set(),
	isAnswer: true
};
/** Finds the links of an answer while it is still being written, so that their pages can be opened early. */
var LinkStream = class {
	/** The part of the current line whose links have not been given out. */
	#pending = "";
	#isAtLineStart = true;
	/** The fence of the code block that the answer is in. */
	#fence;
	/** The URLs outside code that this piece of the answer completes. */
	push(delta) {
		const lines = delta.split("\n");
		const unfinished = lines.pop() ?? "";
		const urls = lines.flatMap((line) => this.#endLine(this.#pending + line));
		this.#pending = (this.#pending + unfinished).slice(0, MAX_PENDING_CHARS);
		return this.#pending.length < MAX_PENDING_CHARS && ENDS_URL.test(unfinished) ? [...urls, ...this.#takeSettled()] : urls;
	}
	#endLine(line) {
		const content = this.#isAtLineStart ? line.slice(0, MAX_PENDING_CHARS).replace(CONTAINER_MARKS, "") : "";
		const isCutShort = this.#pending.length >= MAX_PENDING_CHARS;
		this.#pending = "";
		this.#isAtLineStart = true;
		if (this.#fence) {
			if (closesFence(content, this.#fence)) this.#fence = void 0;
			return [];
		}
		this.#fence = FENCE.exec(content)?.[0];
		if (this.#fence || isCutShort || !MAY_HOLD_URL.test(line)) return [];
		return tokensIn(line, {
			start: 0,
			end: line.length
		}, RULES).filter(isLink).map(({ url }) => url);
	}
	#takeSettled() {
		if (this.#fence || !MAY_HOLD_URL.test(this.#pending)) return [];
		const settled = SETTLED_PART.exec(this.#pending)?.[0] ?? "";
		const tokens = tokensIn(settled, {
			start: 0,
			end: settled.length
		}, RULES);
		let taken = 0;
		const urls = [];
		for (const token of tokens) {
			if (UNFINISHED.test(settled.slice(taken, token.start))) break;
			if (isLink(token)) urls.push(token.url);
			taken = token.end;
		}
		this.#pending = this.#pending.slice(taken);
		this.#isAtLineStart &&= taken === 0;
		return urls;
	}
};
// src/search/grace.ts
/**
* How long the pages of a draft are waited for, once the engine has ended. When half of them are judged, the rest have
* `graceMs`. A page has that long from its own start too, or a link in an answer's last line would never be checked.
*/
var Grace = class {
	#graceMs;
	#onProgress;
	#engineEnded = clock.now();
	#waiting = /* @__PURE__ */ new Set();
	#judgedAt = [];
	#over = new AbortController();
	#cancelTimer;
	constructor(graceMs, onProgress) {
		this.#graceMs = graceMs;
		this.#onProgress = onProgress;
	}
	/** Adds a page to wait for. Gives a function to call as each of its mentions is judged. */
	expect(page, mentions) {
		let left = mentions;
		this.#waiting.add(page);
		return () => {
			left -= 1;
			if (left > 0) return;
			this.#waiting.delete(page);
			this.#judgedAt.push(page.read ?? clock.now());
			this.#review();
		};
	}
	/** Runs `work` with a signal that fires with `stop`, or when the grace is over. */
	async run(stop, work) {
		const either = AbortSignal.any([stop, this.#over.signal]);
		setMaxListeners(0, either);
		this.#review();
		try {
			return await work(either);
		} finally {
			this.#cancelTimer?.();
		}
	}
	/** A page that was read before the engine ended is only now being judged, so its grace starts at that end. */
	#startOf({ began, read = Infinity }) {
		return read <= this.#engineEnded ? this.#engineEnded : began;
	}
	#review() {
		this.#cancelTimer?.();
		if (this.#over.signal.aborted) return;
		this.#onProgress(this.#waiting.size);
		const half = Math.ceil((this.#waiting.size + this.#judgedAt.length) / 2);
		const halfJudgedAt = this.#judgedAt.toSorted((a, b) => a - b)[half - 1];
		if (halfJudgedAt === void 0 || this.#waiting.size === 0) return;
		const starts = Array.from(this.#waiting, (page) => this.#startOf(page));
		const graceEnds = Math.max(halfJudgedAt, ...starts) + this.#graceMs;
		this.#cancelTimer = clock.after(Math.max(0, graceEnds - clock.now()), () => this.#over.abort());
	}
};
// src/search/draft-checker.ts
/** Of each of a draft's lists, the links past this many are not looked at. */
const MAX_LINKS = 2e3;
/** Some pages will be dropped, so more are opened than the list of sources can hold. */
const PAGES_PER_SOURCE = 2;
function citationsOf({ cited, written, listed }) {
	return [
		cited,
		written.map(({ citation }) => citation),
		listed
	].flatMap((list) => list.slice(0, MAX_LINKS)).filter(({ url }) => !ANSWER_BOX.test(url));
}
/** Checks one draft's pages, starting on each as soon as the engine names it. */
var DraftChecker = class {
	#engine;
	#context;
	#stream = new LinkStream();
	/** By page key. */
	#started = /* @__PURE__ */ new Map();
	#resolutions = /* @__PURE__ */ new Map();
	constructor(engine, context) {
		this.#engine = engine;
		this.#context = context;
	}
	/** The engine has named a page, while its reply is still arriving. */
	link(given, cited) {
		const started = this.#start(redact(given, secretsOf(this.#engine)), cited);
		const { judges, deadline } = this.#context;
		if (!started || !cited || !judges.first || started.isPrepared) return;
		started.isPrepared = true;
		started.fetched.then((fetched) => prepareForSentences(fetched, deadline.stop));
	}
	/** The next piece of the answer has arrived. */
	text(delta) {
		for (const url of this.#stream.push(delta)) this.link(url, true);
	}
	/** Examines the whole draft. A page that is too slow leaves its mentions `unchecked`. */
	async finish(draft, onProgress) {
		const { settings, domains, judges, deadline } = this.#context;
		const named = citationsOf(draft);
		const citations = this.#choose(named);
		for (const { url } of citations) this.#start(url, true);
		const resolved = await Promise.all(citations.map((citation) => this.#resolveCitation(citation)));
		const pages = [...Map.groupBy(resolved, ({ target }) => pageKey(target)).values()];
		const grace = new Grace(settings.pages.graceMs, (waiting) => {
			if (this.#engine.verify) onProgress(pages.length - waiting, pages.length);
		});
		const checks = new Map(pages.flatMap((mentions) => this.#checksOfPage(mentions, grace)));
		const document = documentOf({
			text: draft.answer,
			citations,
			statements: draft.statements
		});
		const pipeline = new Pipeline(settings.passThrough ? {
			...document,
			sentences: []
		} : document, {
			checkLink: (citation, task) => checks.get(citation)(task),
			review: (verdict) => applyFilter(verdict, domains),
			judges
		});
		const verdicts = await grace.run(deadline.stop, (stop) => pipeline.examine({
			stop,
			end: deadline.end
		}));
		const hasResolvedLink = resolved.some(({ citation, target }) => target !== citation.url);
		return {
			pipeline,
			verdicts,
			proof: draft.proof ?? (hasResolvedLink ? "a grounding link that resolves" : void 0),
			more: named.length > citations.length
		};
	}
	/** Requests a page, unless it has been requested already or the draft has had its share. */
	#start(url, cited) {
		const key = pageKey(url);
		const limit = cited ? 100 : PAGES_PER_SOURCE * this.#context.maxSources;
		if (this.#started.has(key) || this.#started.size >= limit) return this.#started.get(key);
		if (ANSWER_BOX.test(url) || wasRedacted(url) || !cited && !this.#looksAdmitted(url)) return void 0;
		const times = { began: clock.now() };
		const fetched = this.#open(url).finally(() => times.read = clock.now());
		this.#started.set(key, {
			url,
			times,
			fetched
		});
		return this.#started.get(key);
	}
	/** Never rejects. */
	async #open(address) {
		const { target = address, failure } = await this.#resolve(address);
		const url = parseUrl(target);
		if (!url || failure || !this.#engine.verify) return void 0;
		return this.#context.opener.open(url, this.#context.deadline).catch(() => void 0);
	}
	/** A search engine's redirect link may lead anywhere. */
	#looksAdmitted(url) {
		return isGroundingLink(url) || admits(this.#context.domains, url);
	}
	/** Every cited page, and enough listed ones to fill the sources. Those outside the domain filter come last. */
	#choose(named) {
		const pages = [...Map.groupBy(named, ({ url }) => pageKey(url)).values()];
		const rank = (page) => this.#looksAdmitted(page[0]?.url ?? "") ? 0 : 1;
		const room = PAGES_PER_SOURCE * this.#context.maxSources;
		const ranked = pages.toSorted((a, b) => rank(a) - rank(b));
		const chosen = new Set(ranked.filter((page, index) => index < room || page.some(backsAnswer)).flat());
		return named.filter((each) => chosen.has(each));
	}
	/** How each mention of one page is checked. */
	#checksOfPage(mentions, grace) {
		const [first] = mentions;
		const unopened = this.#whyUnopened(first);
		if (unopened) {
			const { kind, reason } = unopened;
			return mentions.map(({ citation, target }) => [citation, async () => withoutPage(citation, kind, reason, target)]);
		}
		const started = this.#started.get(pageKey(first.citation.url));
		const requested = started && first.target === first.citation.url ? started.url : first.target;
		const urls = [.../* @__PURE__ */ new Set([requested, ...mentions.map(({ target }) => target)])];
		const { opener, query } = this.#context;
		const checker = new LinkChecker(opener, {
			query,
			maxChars: this.#engine.snippetMaxChars
		});
		const onJudged = grace.expect(started?.times ?? { began: clock.now() }, mentions.length);
		return mentions.map(({ citation, target }) => [citation, (task) => {
			task.onProvisional?.(withoutPage(citation, "unchecked", { code: "out-of-time" }, target));
			return checker.check(citation, task, urls).finally(onJudged);
		}]);
	}
	#whyUnopened({ target, failure }) {
		const url = parseUrl(target);
		if (!isWeb(url)) return {
			kind: "refused",
			reason: { code: url ? "not-http" : "not-a-url" }
		};
		if (wasRedacted(target)) return {
			kind: "unchecked",
			reason: { code: "holds-key" }
		};
		if (!this.#engine.verify) return {
			kind: "unchecked",
			reason: { code: "verification-off" }
		};
		if (failure) return {
			kind: "unreachable",
			reason: failure
		};
		const refusal = this.#context.opener.refusalOf(url);
		return refusal && {
			kind: "refused",
			reason: refusal
		};
	}
	async #resolveCitation(citation) {
		const { target = citation.url, failure } = await this.#resolve(citation.url);
		return {
			citation,
			target,
			failure
		};
	}
	#resolve(url) {
		const { resolveRedirects, resolveTimeoutMs } = this.#engine;
		const { settings, deadline } = this.#context;
		let resolution = this.#resolutions.get(url);
		const needsResolving = resolveRedirects && isGroundingLink(url) && !wasRedacted(url);
		if (!resolution && needsResolving && this.#resolutions.size < 100) {
			resolution = resolveGrounding(url, settings.pages.proxies, resolveTimeoutMs, deadline.stop);
			this.#resolutions.set(url, resolution);
		}
		return resolution ?? Promise.resolve({});
	}
};
// src/search/retry.ts
/** Before a retry that the vendor gave no wait for; it grows with each one. */
const BACKOFF_MS = 400;
/** A longer wait is not worth it while another engine stands ready. */
const MAX_WAIT_WITH_FALLBACK_MS = 5e3;
/** The same request may succeed a moment later. */
const PASSING_FAILURES = /* @__PURE__ */ new Set([
	"server-error",
	"reply-cut",
	"network",
	"rate-limited"
]);
/** What is wrong with a checked draft, if anything. */
function shortcomingOf(result) {
	if (result.draft.failedUpstream) return {
		code: "upstream-failed",
		said: result.draft.failedUpstream
	};
	return weakness(result) ? { code: "no-search" } : void 0;
}
/** How long to wait before asking again, or nothing where that would not help. */
function retryWaitMs({ failure, result }, attemptNumber) {
	if (result) return weakness(result) === "memory" ? 0 : void 0;
	if (!failure || !PASSING_FAILURES.has(failure.code)) return void 0;
	return failure.retryAfterMs ?? BACKOFF_MS * attemptNumber;
}
/** One engine's part in a search: its attempts, its keys and its retries. */
var EngineRunner = class {
	engine;
	attempts = [];
	/** A draft with proof of a search is in and only its pages remain, so no other engine is needed. */
	hasProvenDraft = false;
	#run;
	constructor(engine, run) {
		this.engine = engine;
		this.#run = run;
	}
	get lastFailure() {
		return this.attempts.at(-1)?.failure;
	}
	/** Resolves with a good result, or with nothing once this engine has had its chances. */
	async search(hasFallback) {
		const { engine } = this;
		const { cooldowns, settings, deadline, stopsAt } = this.#run;
		let keysTried = 1;
		let attemptNumber = 1;
		while (!deadline.stop.aborted) {
			const key = cooldowns.nextKey(engine);
			const attempt = await this.#attempt(key);
			if (!attempt.failure) return attempt.result;
			if (key && isKeyFailure(attempt.failure)) {
				cooldowns.suspendKey(engine, key, attempt.failure);
				if (cooldowns.hasReadyKey(engine) && keysTried < engine.keys.length) {
					keysTried += 1;
					continue;
				}
			}
			const waitMs = retryWaitMs(attempt, attemptNumber);
			if (waitMs === void 0 || attemptNumber >= settings.maxAttempts) break;
			const expectedMs = clock.now() - attempt.began;
			const fitsInTime = clock.now() + waitMs + expectedMs < stopsAt;
			const fallbackIsSooner = waitMs > MAX_WAIT_WITH_FALLBACK_MS && hasFallback();
			if (!fitsInTime || fallbackIsSooner) break;
			attemptNumber += 1;
			await clock.sleep(waitMs, deadline.stop).catch(() => void 0);
		}
	}
	/** Asks once and checks the draft. The record that it gives has a failure, a result, or both. */
	async #attempt(key) {
		const { engine } = this;
		const { deadline, onProgress } = this.#run;
		const attempt = {
			engine,
			began: clock.now()
		};
		this.attempts.push(attempt);
		const draftChecker = new DraftChecker(engine, this.#run);
		const draft = await this.#ask(key, draftChecker);
		attempt.ended = clock.now();
		if (draft instanceof EngineError) {
			attempt.failure = failureOf(draft.facts, engine);
			return attempt;
		}
		this.hasProvenDraft = draft.proof !== void 0 && !draft.failedUpstream;
		attempt.result = {
			...await draftChecker.finish(draft, (done, total) => onProgress?.({
				stage: "verifying",
				engine: engine.id,
				done,
				total
			})),
			engine,
			draft,
			late: deadline.stop.aborted
		};
		const shortcoming = shortcomingOf(attempt.result);
		attempt.failure = shortcoming && failureOf(shortcoming, engine);
		return attempt;
	}
	async #ask(key, draftChecker) {
		const { engine } = this;
		const { query, freshness, count, domains, settings, deadline, onRequest } = this.#run;
		const call = {
			engine,
			key,
			query,
			freshness: freshness ?? engine.freshness,
			count: count ?? engine.count,
			domains,
			now: /* @__PURE__ */ new Date(),
			insist: this.attempts.some(({ result }) => result)
		};
		try {
			const watch = this.#watch(draftChecker);
			return await ask(call, {
				proxies: settings.pages.proxies,
				signal: deadline.stop,
				watch,
				onRequest
			});
		} catch (error) {
			if (error instanceof EngineError) return error;
			throw error;
		}
	}
	/** Hands what arrives to the checker, and reports each stage of progress once. */
	#watch(draftChecker) {
		let lastStage = -1;
		const reach = (stage) => {
			if (STAGES.indexOf(stage) <= lastStage) return;
			lastStage = STAGES.indexOf(stage);
			this.#run.onProgress?.({
				stage,
				engine: this.engine.id
			});
		};
		reach("request");
		return {
			accepted: () => reach("accepted"),
			searching: () => reach("searching"),
			link(url, cited) {
				reach("searching");
				draftChecker.link(url, cited);
			},
			text(delta) {
				reach("composing");
				draftChecker.text(delta);
			}
		};
	}
};
// src/search/fallback.ts
/** The share of the time limit after which the next engine starts beside a slow one. */
const SLOW_SHARE = 2 / 3;
/** A timer may fire this much before the clock shows its time. */
const TIMER_SLACK_MS = 5;
/** Starts the next engine whenever one gives up, and once more when the search is getting slow. */
async function raceEngines(run) {
	const { settings, cooldowns, deadline } = run;
	const waiting = cooldowns.order(settings.engines);
	const runners = [];
	const running = /* @__PURE__ */ new Map();
	const startNext = () => {
		const engine = waiting.shift();
		if (!engine || deadline.stop.aborted) return;
		const runner = new EngineRunner(engine, run);
		const search = runner.search(() => waiting.length > 0).then((result) => ({
			runner,
			result
		}));
		runners.push(runner);
		running.set(runner, search);
	};
	const slowTimer = new Promise((resolve) => {
		const cancel = clock.after(SLOW_SHARE * settings.timeoutMs, () => resolve(void 0));
		deadline.stop.addEventListener("abort", cancel);
	});
	let isSlow = false;
	startNext();
	while (running.size > 0) {
		const ended = await Promise.race(isSlow ? running.values() : [...running.values(), slowTimer]);
		if (ended?.result) return {
			runners,
			winner: ended.result
		};
		if (ended) running.delete(ended.runner);
		else isSlow = true;
		if (!runners.some(({ hasProvenDraft }) => hasProvenDraft)) startNext();
	}
	return { runners };
}
/** Ends the records of the requests that were still open when the winner answered. */
function markOvertaken(attempts) {
	const now = clock.now();
	for (const attempt of attempts.filter(({ ended }) => ended === void 0)) {
		attempt.ended = now;
		attempt.failure = failureOf({
			code: "overtaken",
			ms: Math.round(now - attempt.began)
		}, attempt.engine);
	}
}
/** The caller's leaving says nothing about an engine, and nor does losing to one that started earlier. */
function recordOutcomes({ runners, winner }, { cooldowns, deadline, stopsAt }) {
	if (deadline.stop.aborted && clock.now() < stopsAt - TIMER_SLACK_MS) return;
	for (const runner of runners) {
		cooldowns.recordOutcome(runner.engine, runner.lastFailure);
		if (runner.engine === winner?.engine) break;
	}
}
function fallbackWarning(answered, { runners }, { settings, cooldowns }) {
	const explain = (engine) => {
		const runner = runners.find((each) => each.engine === engine);
		if (runner) return {
			engine: engine.id,
			failure: runner.lastFailure
		};
		return {
			engine: engine.id,
			failure: cooldowns.lastOutcome(engine)?.failure,
			resting: true
		};
	};
	const before = settings.engines.slice(0, settings.engines.indexOf(answered));
	if (before.length === 0) return void 0;
	const values = {
		engine: answered.id,
		passedOver: before.map(explain)
	};
	return {
		code: "fallback",
		message: describeFallback(values),
		values
	};
}
function reportedAttempt({ engine, began, ended = began, failure }) {
	return {
		engine: engine.id,
		ms: Math.round(ended - began),
		error: failure && describeFailure(failure),
		failure
	};
}
/** Runs the engines in order until one gives a good draft. None is ever cut off to make time for another. */
async function searchWithFallback(run) {
	const race = await raceEngines(run);
	const attempts = race.runners.flatMap((runner) => runner.attempts).toSorted((a, b) => a.began - b.began);
	markOvertaken(attempts);
	recordOutcomes(race, run);
	const weakResults = attempts.flatMap(({ result }) => result ?? []);
	const result = race.winner ?? weakResults.toSorted((a, b) => worth(b) - worth(a))[0];
	if (!result) {
		const failures = attempts.flatMap(({ failure }) => failure ?? []);
		throw new SearchError(failures, run.settings.notices);
	}
	return {
		result,
		attempts: attempts.map(reportedAttempt),
		fallback: fallbackWarning(result.engine, race, run)
	};
}
// src/search/question.ts
const SHOWN_CHARS = 40;
function queryOf(typed) {
	const trimmed = typed.trim();
	if (trimmed.length > 8e3 || Array.from(trimmed).length > 4e3) {
		const limit = MAX_QUERY_CHARS.toLocaleString("en");
		throw new UsageError(`The query is too long: the limit is ${limit} characters. Shorten it to the words that matter.`);
	}
	const query = stripControls(trimmed).trim();
	if (!query) throw new UsageError("The query is empty. Give the words to search for.");
	return query;
}
function freshnessOf(typed) {
	if (!typed?.trim()) return void 0;
	const freshness = parseFreshness(typed);
	if (freshness) return freshness;
	throw new UsageError(`The freshness "${phrase(typed, SHOWN_CHARS)}" is not known. Use ${FRESHNESS_FORMS}.`);
}
function countOf(asked) {
	if (asked === void 0) return void 0;
	if (Number.isInteger(asked) && asked >= 1) return Math.min(asked, 50);
	throw new UsageError(`The number of sources must be a whole number from 1 to 50.`);
}
/** Throws a `UsageError` for a request that cannot be sent. */
function questionOf(request, settings) {
	const query = queryOf(request.query);
	const count = countOf(request.maxSources);
	const asked = {
		include: domainsIn(request.includeDomains),
		exclude: domainsIn(request.excludeDomains)
	};
	const inQuery = settings.passThrough ? [] : [siteOperatorsIn(query)];
	return {
		query,
		freshness: freshnessOf(request.freshness),
		count,
		maxSources: count ?? settings.maxSources,
		filters: [
			settings.domains,
			asked,
			...inQuery
		]
	};
}
// src/extract/markdown/rewrite.ts
/** A reader's own machine or network, as instructions name it. Link-local hosts, which hold cloud secrets, are not. */
const OWN_HOST = /^(localhost|.+\.(localhost|local|lan)|\[::1\]|0\.0\.0\.0|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3})$/;
/** Link text that would itself be a link, or open code, once its brackets are gone. */
const ACTIVE_TEXT = /:\/\/|www\.|\]\(|<[a-z]/i;
/** Each pass takes away one level of links that were nested to hide a dropped one. */
const MAX_PASSES = 4;
function mentionsIn(answer) {
	return new Mentions(parseDocument(answer, true)).all;
}
/** Tells apart the mentions that one marker makes, such as those of `[1, 5]`. */
function placeKey({ at, entry }) {
	return `${at?.start}:${entry?.start}`;
}
function isGone({ verdict }) {
	return verdict !== void 0 && isDropped(verdict.status);
}
function isOwnAddress(url) {
	return /^https?:/i.test(url) && OWN_HOST.test(URL.parse(url)?.hostname ?? "");
}
function after({ end }, note) {
	return {
		start: end,
		end,
		replacement: ` ${note}`
	};
}
/** Where a bare URL ends if the text goes on with `reading`, so that prose which was glued to it stays. */
function endOfReading(text, link, reading) {
	return link.style === "bare" && text.startsWith(reading, link.start) ? link.start + reading.length : link.end;
}
function unlinked(text, token) {
	const words = token.words ? text.slice(token.words.start, token.words.end) : "";
	const replacement = words.trim() && !ACTIVE_TEXT.test(words) ? `${words} ${REMOVED_MARK}` : REMOVED_MARK;
	return {
		start: token.start,
		end: token.end,
		replacement
	};
}
/** Whether a link's words are its site's name, such as "spam.example" or "Spam". */
function isNamedAfterSite(text, { words, url }) {
	const address = parseUrl(url);
	if (!words || !address) return false;
	const name = text.slice(words.start, words.end).toLowerCase().replace(/[\s*_]/g, "");
	const site = siteOf(address);
	return name.includes(site) || `.${site}.`.includes(`.${name}.`);
}
function removal(text, link, keepsOwnAddress) {
	const [shortest = link.url] = (link.altUrls ?? []).filter((each) => /^\p{sc=Han}|^[,;—–]/u.test(link.url.slice(each.length))).sort((a, b) => a.length - b.length);
	const edit = {
		...unlinked(text, link),
		end: endOfReading(text, link, shortest)
	};
	const showsAddress = !link.words || text.startsWith("http", link.words.start);
	if (keepsOwnAddress && showsAddress && isOwnAddress(link.url)) return {
		...edit,
		replacement: `\`${shortest.replaceAll("`", "%60")}\``
	};
	return edit;
}
function correction(text, link, correctedUrl) {
	if (link.style !== "bare") return {
		...link.target,
		replacement: linkTarget(correctedUrl)
	};
	const end = endOfReading(text, link, correctedUrl);
	if (end > link.end) return {
		start: link.start,
		end,
		replacement: `<${linkTarget(correctedUrl)}>`
	};
	return {
		start: link.start,
		end,
		replacement: linkTarget(correctedUrl) + (end < link.end ? " " : "")
	};
}
/** The changes to one written address, given all mentions of it. */
function linkEdits(text, link, mentions) {
	if (mentions.some(({ verdict }) => verdict?.reason?.code === "filtered-domain") && isNamedAfterSite(text, link)) return [unlinked(text, {
		...link,
		words: void 0
	})];
	if (mentions.some(isGone)) return [removal(text, link, true)];
	const correctedUrl = mentions.find(({ verdict }) => verdict?.correctedUrl)?.verdict?.correctedUrl;
	const corrected = correctedUrl ? correction(text, link, correctedUrl) : void 0;
	const edits = corrected ? [corrected] : [];
	if (mentions.some(({ marker, verdict }) => !marker && verdict?.status === "mismatch")) edits.push(after(corrected && link.style === "bare" ? corrected : link, MISMATCH_MARK));
	return edits;
}
function markFor(mentions) {
	if (mentions.some(({ verdict }) => verdict?.status === "mismatch")) return MISMATCH_MARK;
	return mentions.length > 0 && mentions.every(isGone) ? REMOVED_MARK : void 0;
}
/** The change to one marker. `[1, 5]` is taken apart, so that a mark stands beside the number that it is about. */
function markerEdits(text, marker, mentions) {
	if (marker.labels.length === 1) {
		const mark = markFor(mentions);
		if (mark === "(link removed)" && marker.words) return [unlinked(text, marker)];
		return mark ? [after(marker, mark)] : [];
	}
	const marks = marker.labels.map((label) => markFor(mentions.filter(({ citation }) => citation.at.marker === label)));
	if (!marks.some(Boolean)) return [];
	const parts = marker.labels.map((label, index) => `[${label}] ${marks[index] ?? ""}`.trimEnd());
	return [{
		start: marker.start,
		end: marker.end,
		replacement: parts.join(" ")
	}];
}
function applied(text, edits) {
	let result = "";
	let copied = 0;
	let previous;
	for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
		const isRepeat = edit.start === previous?.start && edit.replacement === previous.replacement;
		if (edit.start < copied || isRepeat) continue;
		result += text.slice(copied, edit.start) + edit.replacement;
		copied = edit.end;
		previous = edit;
	}
	return result + text.slice(copied);
}
/** Taking a link apart can join the text around it into a new one. This removes those that lead to a dropped page. */
function withoutExposedLinks(rewritten, droppedPages) {
	let text = rewritten;
	for (let pass = 0; pass < MAX_PASSES; pass += 1) {
		const exposed = mentionsIn(text).filter(({ link }) => droppedPages.has(pageKey(link.url)));
		if (exposed.length === 0) break;
		const edits = exposed.map(({ link }) => removal(text, link, false));
		text = applied(text, edits);
	}
	return text;
}
/**
* An answer with its dropped links unlinked, its mismatched mentions marked, and its corrected URLs put in. `mentions`
* are those that were read from `text`. A link with no verdict of its own is
* still unlinked when another verdict dropped its page.
*/
function rewriteCitations(text, mentions, verdicts) {
	const changesText = ({ status, correctedUrl }) => isDropped(status) || status === "mismatch" || Boolean(correctedUrl);
	if (!verdicts.some(changesText)) return text;
	const byPlace = new Map(verdicts.map((verdict) => [placeKey(verdict.citation), verdict]));
	const aboutPage = verdicts.filter((verdict) => changesText(verdict) && verdict.status !== "mismatch");
	const byPage = new Map(aboutPage.map((verdict) => [pageKey(verdict.citation.url), verdict]));
	const judged = mentions.map((mention) => {
		const verdict = byPlace.get(placeKey(mention.citation)) ?? byPage.get(pageKey(mention.link.url));
		return {
			...mention,
			verdict
		};
	});
	const byLink = Map.groupBy(judged, ({ link }) => link);
	const byMarker = Map.groupBy(judged, ({ marker }) => marker);
	const edits = [...[...byLink].flatMap(([link, ofLink]) => linkEdits(text, link, ofLink)), ...[...byMarker].flatMap(([marker, ofMarker]) => marker ? markerEdits(text, marker, ofMarker) : [])];
	const droppedPages = new Set(judged.filter(isGone).map(({ link }) => pageKey(link.url)));
	for (const mention of judged) if (!isGone(mention)) droppedPages.delete(pageKey(mention.link.url));
	const rewritten = applied(text, edits);
	return droppedPages.size > 0 ? withoutExposedLinks(rewritten, droppedPages) : rewritten;
}
// src/search/report.ts
const MAX_NAMED_OLD_PAGES = 5;
function sort(links) {
	const groups = Object.groupBy(links, ({ source }) => {
		if (source.reasonCode === "filtered-domain") return "filtered";
		return isDropped(source.status) ? "dropped" : "kept";
	});
	return {
		kept: groups.kept ?? [],
		dropped: groups.dropped ?? [],
		filtered: groups.filtered ?? []
	};
}
function sourcesOf(links) {
	return links.map(({ source }) => source);
}
/** The mismatches that the list of sources may not show: those cut off it, and those of a page that is listed twice. */
function hiddenMismatches(kept, maxSources) {
	const verified = new Set(kept.filter(({ finding }) => finding === "verified").map(({ source }) => pageKey(source.url)));
	return sourcesOf(kept.filter((link, index) => {
		if (link.finding !== "mismatch" || !isCited(link)) return false;
		return index >= maxSources || verified.has(pageKey(link.source.url));
	}));
}
function warnOfOldPages(from, listed) {
	if (!from) return [];
	const old = listed.flatMap(({ url, publishedAt }) => publishedAt && publishedAt < from ? {
		url,
		publishedAt
	} : []);
	const pages = old.slice(0, MAX_NAMED_OLD_PAGES);
	return warnIf(old.length > 0, {
		code: "older-than-asked",
		count: old.length,
		from,
		pages
	});
}
/** What the engine itself left undone. */
function warnOfEngine({ engine, draft, late }, answered) {
	const warnings = [];
	if (answered && draft.truncated && !late) warnings.push({ code: "truncated" });
	if (draft.shortenedQuery) warnings.push({
		code: "query-shortened",
		sent: draft.shortenedQuery
	});
	if (draft.failedUpstream) warnings.push({
		code: "upstream-failed",
		engines: draft.failedUpstream
	});
	if (engine.anonymous) warnings.push({
		code: "keyless",
		engine: engine.id,
		host: new URL(engine.baseURL).host
	});
	return warnings;
}
function warnOfFilter({ kept, dropped, filtered }, filter, answered) {
	const hasFilter = filter.include.length + filter.exclude.length > 0;
	const gaveNothing = dropped.length === 0 && !answered;
	const leftNothing = hasFilter && kept.length === 0 && (filtered.length > 0 || gaveNothing);
	const count = answered ? filtered.filter(isCited).length : 0;
	return [...warnIf(leftNothing, {
		code: "filter-left-nothing",
		...filter
	}), ...warnIf(count > 0, {
		code: "domains-filtered",
		count
	})];
}
async function warningsOn(result, check, answered, circumstances) {
	const { draft, proof, late } = result;
	const { question, filter, proxies } = circumstances;
	const sorted = sort(check.links);
	const { kept, dropped } = sorted;
	const hasOnlyHomePages = kept.length > 0 && kept.every(({ source }) => isHomePage(source.url));
	return [
		...warnIf(!proof, { code: "no-search-proof" }),
		...warnIf(check.links.length === 0, {
			code: "no-citations",
			of: answered ? "answer" : "search"
		}),
		...warnOfLinks("links-dropped", sourcesOf(dropped)),
		...answered ? warnOfLinks("links-mismatched", hiddenMismatches(kept, question.maxSources)) : [],
		...answered ? warnOfClaims(check) : [],
		...warnIf(hasOnlyHomePages, { code: "homepages-only" }),
		...warnOfFilter(sorted, filter, answered),
		...warnOfOldPages(draft.unfilteredSince, sourcesOf(kept.slice(0, question.maxSources))),
		...await warnOfNetwork(check, proxies),
		...warnOfEngine(result, answered),
		...warnIf(late, { code: "deadline" })
	];
}
/** The answer, with each link marked as the list of sources has it. */
function rewrittenAnswer({ answer = "", written }, { links }) {
	return rewriteCitations(answer, written, links.flatMap(({ source: { status }, mentions }) => mentions.map((mention) => ({
		...mention,
		status
	}))).filter(({ citation }) => !citation.namedIn)).trim() || void 0;
}
async function outcomeOf(result, check, circumstances) {
	const { engine, draft, proof } = result;
	const { query, maxSources } = circumstances.question;
	const { kept, dropped } = sort(check.links);
	const unlisted = kept.slice(maxSources).filter(isCited);
	const answer = engine.includeAnswer ? rewrittenAnswer(draft, check) : void 0;
	const warnings = (await warningsOn(result, check, answer !== void 0, circumstances)).map(warningOf);
	const hasUsage = Object.values(draft.usage ?? {}).some((count) => count !== void 0);
	return {
		report: {
			query,
			engine: engine.id,
			answer,
			searchProven: proof !== void 0,
			sources: sourcesOf(kept.slice(0, maxSources)),
			dropped: sourcesOf(dropped),
			unlisted: unlisted.length > 0 ? sourcesOf(unlisted) : void 0,
			...judgedTextOf(check),
			warnings: [...warnings, ...circumstances.warnings],
			usage: hasUsage ? draft.usage : void 0,
			attempts: circumstances.attempts,
			cached: false,
			elapsedMs: 0
		},
		proof,
		truncated: result.more || kept.length > maxSources
	};
}
/** The outcome of a search that was not sent, because its filters together admit no site. */
function outcomeOfClosedFilter({ query, filters }, engine) {
	const include = [...new Set(filters.flatMap((filter) => filter.include))];
	const exclude = [...new Set(filters.flatMap((filter) => filter.exclude))];
	return {
		report: {
			query,
			engine,
			searchProven: false,
			sources: [],
			dropped: [],
			sentences: [],
			withoutSource: 0,
			warnings: [warningOf({
				code: "filter-left-nothing",
				include,
				exclude,
				contradictory: true
			})],
			attempts: [],
			cached: false,
			elapsedMs: 0
		},
		truncated: false
	};
}
// src/search/searcher.ts
const CACHED_REPORTS = 200;
const CACHED_CHARS = 4e6;
/** The end of the time limit that is kept for judging what has arrived and writing the report. */
const MARGIN_SHARE = .05;
const MAX_MARGIN_MS = 500;
/** An equal search joins one under way only within this share of its time limit, since it inherits that deadline. */
const JOIN_SHARE = .1;
/** A long PDF is read for this share of the grace. Read whole, it would outlast the grace and stay unchecked. */
const SKIM_SHARE = .75;
/** Google's and Brave's terms forbid keeping results. Gemini may stand behind any protocol, and shows in its links. */
function vendorAllowsCaching({ engine, verdicts }) {
	const isGrounded = verdicts.some(({ citation }) => citation.fallbackSnippet || isGroundingLink(citation.url));
	return !SPECS[engine.spec].neverCache && !isGemini(engine.model) && !isGrounded;
}
/** Whether asking again would be likely to give no better report. */
function isFinal(result, { report }) {
	const hasUncheckedPage = result.verdicts.some(({ reason }) => reason?.code === "out-of-time" || reason?.code === "analysis-failed");
	const hadOutage = report.warnings.some(({ code }) => code === "network-limited" || code === "model-judge-failed");
	return !(result.late || result.draft.truncated || result.draft.failedUpstream) && !weakness(result) && !hasUncheckedPage && !hadOutage;
}
function keysOf({ engines, claims }) {
	const judgeKey = claims.endpoint?.key;
	return [...engines.flatMap(secretsOf), ...judgeKey ? [judgeKey] : []];
}
function openUnlessExcluded(filter) {
	return (url) => !isExcluded(url, filter) || { code: "filtered-domain" };
}
/** Holds all that the searches of a process share. It keeps no timer and no socket between them. */
var Searcher = class {
	#fetcher;
	#cooldowns;
	#inFlight = new InFlight();
	/** The callers who wait, so that each hears of the progress of a search that they share. */
	#listeners = /* @__PURE__ */ new Set();
	#cache = new LRUCache({
		max: CACHED_REPORTS,
		perf: clock,
		maxSize: CACHED_CHARS,
		sizeCalculation: (outcome) => JSON.stringify(outcome).length
	});
	constructor(fetcher, cooldowns) {
		this.#fetcher = fetcher;
		this.#cooldowns = cooldowns;
	}
	/** Rejects with `UsageError`, `SearchError`, or the reason of `hooks.signal`. */
	async search(request, settings, hooks = {}) {
		const began = clock.now();
		const { signal = new AbortController().signal } = hooks;
		signal.throwIfAborted();
		const question = questionOf(request, settings);
		const usesHostChat = settings.claims.judge === "model" && !settings.claims.endpoint;
		const key = fingerprint([
			question,
			settings,
			usesHostChat && hooks.chat?.model
		]);
		const cached = this.#cache.get(key);
		const listener = {
			key,
			hooks
		};
		this.#listeners.add(listener);
		try {
			const start = (wanted) => this.#run(key, question, settings, {
				...hooks,
				signal: wanted
			});
			const outcome = cached ?? await this.#inFlight.join(key, signal, start, JOIN_SHARE * settings.timeoutMs);
			const elapsedMs = Math.round(clock.now() - began);
			const report = redact({
				...outcome.report,
				cached: cached !== void 0,
				elapsedMs
			}, keysOf(settings));
			return {
				...outcome,
				report
			};
		} finally {
			this.#listeners.delete(listener);
		}
	}
	async #run(key, question, settings, hooks) {
		const filter = combineFilters(question.filters);
		if (!filter) return outcomeOfClosedFilter(question, settings.engines[0]?.id ?? "");
		const timeoutMs = settings.timeoutMs - Math.min(MAX_MARGIN_MS, MARGIN_SHARE * settings.timeoutMs);
		const stopsAt = clock.now() + timeoutMs;
		if (settings.engines.some(({ verify }) => verify)) prepareForPages();
		const { proxies, graceMs } = settings.pages;
		const rules = {
			maxPages: 100,
			mayOpen: openUnlessExcluded(filter)
		};
		const opener = new PageOpener(this.#fetcher, {
			...settings.pages,
			skimMs: SKIM_SHARE * graceMs
		}, rules);
		const onProgress = (progress) => this.#tell(key, progress);
		return withDeadline({
			signal: hooks.signal,
			timeoutMs
		}, async (deadline) => {
			await takeTurn();
			const { result, attempts, fallback } = await searchWithFallback({
				...question,
				domains: filter,
				settings,
				opener,
				judges: await chooseJudges(settings.claims, {
					kind: "answer",
					proxies,
					chat: hooks.chat,
					onProgress
				}),
				cooldowns: this.#cooldowns,
				deadline,
				stopsAt,
				onProgress,
				onRequest: hooks.onRequest
			});
			const { snippetMaxChars } = result.engine;
			const check = await result.pipeline.conclude(deadline.stop, {
				kind: "answer",
				snippetMaxChars
			});
			const warnings = [
				...check.warnings,
				...fallback ? [fallback] : [],
				...settings.notices
			];
			const outcome = await outcomeOf(result, check, {
				question,
				filter,
				proxies,
				attempts,
				warnings
			});
			if (settings.cacheTtlMs > 0 && vendorAllowsCaching(result) && isFinal(result, outcome)) this.#cache.set(key, outcome, { ttl: settings.cacheTtlMs });
			return {
				...outcome,
				held: opener.fetched()
			};
		});
	}
	#tell(key, progress) {
		for (const listener of this.#listeners) if (listener.key === key) listener.hooks.onProgress?.(progress);
	}
};
export { Searcher };
