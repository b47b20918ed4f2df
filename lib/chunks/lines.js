import { r as trimmedRange } from "./sentences.js";
import { n as blocksOf, s as refuseManyTokens } from "./blocks.js";
import { i as oneLine, s as stripControls } from "./sanitize.js";
import { decodeHTMLStrict } from "entities/decode";
// src/extract/markdown/plain.ts
const TAG_NAMES = "a|abbr|audio|b|blockquote|br|center|cite|code|dd|del|details|div|dl|dt|em|embed|figcaption|figure|font|h[1-6]|hr|i|iframe|img|ins|kbd|li|link|mark|meta|ol|p|picture|pre|s|script|section|small|source|span|strong|style|sub|summary|sup|svg|table|tbody|td|th|thead|tr|u|ul|video";
const ATTRIBUTE = String.raw`\s+[a-z:_][\w:.-]*(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))?`;
/** A tag of HTML's own. `<T>` and `<your key>` are text. */
const HTML_TAG = new RegExp(String.raw`</?(${TAG_NAMES})(?:${ATTRIBUTE}){0,40}\s*/?>`, "gi");
/** Tags that do not part one word from the next. */
const INLINE_TAG = /^(a|abbr|b|cite|code|del|em|font|i|ins|kbd|mark|s|small|span|strong|sub|sup|u)$/i;
const ESCAPE = /\\([!-/:-@[-`{-~])/g;
const ENTITY = /&#?\w{1,31};/g;
const SYNTAX = new RegExp([
	ESCAPE,
	/`{1,3}([^`]*)`{1,3}/,
	HTML_TAG,
	ENTITY,
	/(?!(?<=\s)\*\s|(?<=\d)\*{1,2}\d)\*{1,3}/,
	/\b_{1,3}(?=\S)|(?<=\S)_{1,3}\b|~~/,
	/\\?\t?\n[ \t>]*/
].map(({ source }) => source).join("|"), "gi");
/** Text without Markdown's backslashes, and with its entities decoded. */
function unescaped(text) {
	return text.replace(ESCAPE, "$1").replace(ENTITY, (entity) => decodeHTMLStrict(entity));
}
/** The words that a reader sees of some Markdown that holds no links, on one line. */
function plainText(markdown) {
	const visible = markdown.replace(SYNTAX, (syntax, escaped, code, tag) => {
		if (tag) return INLINE_TAG.test(tag) ? "" : " ";
		if (syntax.startsWith("&")) return decodeHTMLStrict(syntax);
		return escaped ?? code ?? (syntax.includes("\n") ? " " : "");
	});
	return oneLine(visible);
}
/** About how many words a text has. Two Chinese characters count as one. */
function wordCount(text) {
	const hanCharacters = text.match(/\p{sc=Han}/gu)?.length ?? 0;
	return (text.replace(/\p{sc=Han}/gu, " ").match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0) + hanCharacters / 2;
}
// src/extract/markdown/tokens.ts
function isLink(token) {
	return token.kind === "link";
}
function isMarker(token) {
	return token.kind === "marker";
}
/** The match of a sticky pattern at `offset`. */
function matchAt(pattern, text, offset) {
	pattern.lastIndex = offset;
	return pattern.exec(text);
}
// src/extract/markdown/addresses.ts
/** Has a scheme, and is not a way to write to or ring someone. */
const ABSOLUTE = /^(?!(mailto|tel|sms):)[a-z][a-z0-9+.-]+:/i;
/** A host written without its scheme. The endings are those that no common file type has, unlike `.md`. */
const SCHEMELESS = /^(www\.[\w-]+\.|([\w-]+\.){1,5}(com|org|net|gov|edu|cn|io|uk|de|jp)(\/|$))/i;
/** Longer than any address that servers take. */
const MAX_URL_CHARS = 8192;
const SCHEME_AND_USER = String.raw`(?:\w+\\?://)?(?:[\w.%:-]{1,200}@)?`;
const IPV6_HOST = String.raw`\[[\da-f:.]{2,45}\]`;
/** It ends where Chinese is glued to it. Word and Google Docs put backslashes into it. */
const ASCII_HOST = String.raw`(?:[\w-]|\\?\.(?=[\w-])|\\[_-]){1,253}`;
/** Has a label that begins in another script or holds an accent, as `www.例子.cn` and `münchen.de` do. */
const INTERNATIONAL_HOST = String.raw`(?:www\.)?(?:[\w-]{0,40}[^\P{L}a-z][\p{L}\d-]{0,40}\.){1,4}[a-z]{2,12}(?:\.[a-z]{2,3})?\b`;
const ORIGIN = new RegExp(String.raw`${SCHEME_AND_USER}(?:${IPV6_HOST}|${INTERNATIONAL_HOST}|${ASCII_HOST})(?::\d{1,5})?`, "iuy");
/** Spaces, quotes, Chinese punctuation, a table's bar and private-use characters end a URL wherever they stand. */
const ENDS_URL = /[\s<>"`|。，；：！？、“”‘’《》【】「」（）［］…\ue000-\uf8ff]/;
/** So do bold marks, a second URL in a list, and an escaped bracket or bar. */
const NEXT_THING = /\*\*|[,;]https?:\/\/|\\[[\]|<>]|&(?:lt|gt|quot|nbsp);/y;
/** Brackets that are part of a query, as in `?id[]=1`. Any others open a marker or a link. */
const QUERY_BRACKETS = /(?:\[[\w-]{0,40}\]){1,4}=/y;
const TRAILING_PUNCTUATION = /* @__PURE__ */ new Set(".,;:!?*'\\~(");
const HAN = /\p{sc=Han}/u;
/** After these comes a name, so Chinese there is the address itself, and cutting it off leaves another page. */
const NAME_FOLLOWS = /(\/(wiki|item|tags?|search|category|topic|zh(-\w+)?)\/|[=_-])$/;
/** Words with which Chinese prose goes on after an address that itself ends in Chinese. */
const PROSE_AFTER_NAME = /(?<=\p{sc=Han})(了解|查看|获取|阅读|下载|可以|进行|以及|中的|上的)/u;
const OPENS_PROSE = /^(?:[的了是和及或等可这该即来里]|查看|获取|阅读|下载|进行|以及|[中上][的有可])/;
/** Where the next field or word may begin: a separator, a dash, a possessive, or a sentence with no space before it. */
const GLUED_TEXT = /[,;—–]|'s$|\.(?=[A-Z][a-z]*$)/;
/** Marks that prose puts after a URL, and that some addresses end in: `Acme_Inc.`, `Yahoo!`, `苹果（公司）`. */
const OWN_LAST_MARK = /（[^\s（）]{1,30}）|[.!]/y;
/** A word of a file name, which may have a part in parentheses. */
const NAME_WORD = String.raw`(?:[^\s()"'[\]<>:]|\([^\s()]{1,40}\)){1,100}`;
/** The rest of a file name with spaces in it, which ends its line or its link. */
const REST_OF_FILE_NAME = new RegExp(String.raw`(?: ${NAME_WORD}){1,12}\.(?:pdf|html?|docx?|xlsx?|pptx?)(?=[ \t]*$|\))`, "imy");
/** Each other reading costs a request when the link fails. */
const MAX_READINGS = 3;
const DOI = /(?:doi\s?[:：]?\s{0,2})?(10\.\d{4,9}\/(?:[\w.;:/()+-]|\\[_()-]){1,200})/iy;
const ARXIV_ID = /arxiv\s?[:：]?\s?(\d{4}\.\d{4,5}(?:v\d{1,2})?|[a-z-]{2,12}(?:\.[a-z]{2})?\/\d{7})(?!\d)/iy;
/** The absolute URL that a link's destination names. A relative path or an e-mail address gives nothing. */
function absoluteUrl(destination) {
	const url = stripControls(unescaped(destination)).trim();
	if (SCHEMELESS.test(url)) return `https://${url}`;
	if (url.startsWith("//")) return `https:${url}`;
	return ABSOLUTE.test(url) ? url : void 0;
}
/** Where the path that starts at `from` ends. A bracket that it did not open belongs to the prose around it. */
function pathEnd(text, from) {
	const limit = Math.min(text.length, from + MAX_URL_CHARS);
	const openParentheses = [];
	let end = from;
	for (; end < limit; end += 1) {
		const character = text.charAt(end);
		if (ENDS_URL.test(character) || matchAt(NEXT_THING, text, end) || character === "]") break;
		if (character === "(") openParentheses.push(end);
		if (character === ")" && openParentheses.pop() === void 0) break;
		if (character !== "[") continue;
		const brackets = matchAt(QUERY_BRACKETS, text, end);
		if (!brackets) break;
		end += brackets[0].length - 1;
	}
	end = openParentheses[0] ?? end;
	while (end > from && TRAILING_PUNCTUATION.has(text.charAt(end - 1))) end -= 1;
	return end;
}
/** What follows a URL at `end` if it was written with the spaces of a file name, as in `…/annual report.pdf`. */
function restOfFileName(text, end) {
	return matchAt(REST_OF_FILE_NAME, text, end)?.[0] ?? "";
}
/** The URL up to its first Chinese character, unless that is likelier to begin a page's name than more prose. */
function withoutGluedChinese(url, followsChinese) {
	const firstHan = url.search(HAN);
	if (firstHan < 0) return void 0;
	const stem = url.slice(0, firstHan);
	const rest = url.slice(firstHan);
	const isName = NAME_FOLLOWS.test(stem) || /\/|\.[a-z]{3,4}$/.test(rest);
	const mayBeName = stem.endsWith("/") && !followsChinese && !OPENS_PROSE.test(rest);
	return isName || mayBeName ? void 0 : stem.replace(/[.,;:(]$/, "");
}
/** What else a bare URL may have meant, likeliest first: prose gets glued to it, and its last mark taken for prose. */
function otherReadings(url, text, { start, end }) {
	const lastMark = matchAt(OWN_LAST_MARK, text, end)?.[0];
	const restOfName = restOfFileName(text, end);
	const readings = [
		restOfName && url + restOfName,
		withoutGluedChinese(url, HAN.test(text.charAt(start - 1))),
		url.split(PROSE_AFTER_NAME, 1)[0],
		url.split(GLUED_TEXT, 1)[0],
		url.replace(/,[^,/]*$/, ""),
		url.replace(/_{1,3}$/, ""),
		lastMark && url + lastMark
	];
	return [...new Set(readings)].filter((each) => Boolean(each) && each !== url).slice(0, MAX_READINGS);
}
/** The URL that is written out at `start`, with its scheme or from `www.` on. */
function bareLinkAt(text, start) {
	const origin = matchAt(ORIGIN, text, start)?.[0];
	if (!origin) return void 0;
	const originEnd = start + origin.length;
	const hasPath = /[/?#]/.test(text.charAt(originEnd));
	const end = hasPath ? pathEnd(text, originEnd) : originEnd;
	const url = absoluteUrl(text.slice(start, end));
	if (!url) return void 0;
	const readings = hasPath ? otherReadings(url, text, {
		start,
		end
	}) : [];
	return {
		kind: "link",
		style: "bare",
		start,
		end,
		url,
		altUrls: readings.length > 0 ? readings : void 0,
		target: {
			start,
			end
		}
	};
}
/** The DOI or the arXiv id at `start`, as a link to its resolver. */
function identifierAt(text, start) {
	const linkTo = (url, end) => {
		return {
			kind: "link",
			style: "identifier",
			start,
			end,
			url,
			target: {
				start,
				end
			}
		};
	};
	const arxiv = matchAt(ARXIV_ID, text, start);
	if (arxiv) return linkTo(`https://arxiv.org/abs/${arxiv[1]}`, start + arxiv[0].length);
	const [whole, written] = matchAt(DOI, text, start) ?? [];
	if (!whole || !written) return void 0;
	const doi = written.slice(0, pathEnd(written, 0));
	if (doi.endsWith("/")) return void 0;
	return linkTo(`https://doi.org/${unescaped(doi)}`, start + whole.length - written.length + doi.length);
}
// src/extract/markdown/destination.ts
const SPACES = /\s{0,100}/y;
const IN_ANGLE_BRACKETS = /<[^<>\n]{0,8192}>/y;
const TITLE_AND_CLOSER = /(?:\s{1,100}(?:"((?:[^"\\]|\\.){0,2000})"|'([^']{0,2000})'|\(([^()]{0,2000})\)))?\s{0,100}\)/y;
/** No real address nests deeper. The bound also keeps a run of unclosed links from being scanned over and over. */
const MAX_PARENTHESES = 4;
function unbracketedEnd(text, start) {
	let depth = 0;
	for (let offset = start; offset < text.length; offset += 1) {
		const character = text.charAt(offset);
		if (character <= " " || character === ")" && depth === 0) return offset;
		if (character === "\\") offset += 1;
		if (character === ")") depth -= 1;
		if (character === "(") depth += 1;
		if (depth > MAX_PARENTHESES) return void 0;
	}
}
/** The destination whose `(` stands at `opening`. */
function destinationAt(text, opening) {
	if (text[opening] !== "(") return void 0;
	const start = opening + 1 + (matchAt(SPACES, text, opening + 1)?.[0].length ?? 0);
	const bracketed = matchAt(IN_ANGLE_BRACKETS, text, start)?.[0];
	let end = bracketed ? start + bracketed.length : unbracketedEnd(text, start);
	if (end === void 0) return void 0;
	end += restOfFileName(text, end).length;
	const closing = matchAt(TITLE_AND_CLOSER, text, end);
	if (!closing) return void 0;
	return {
		target: bracketed ? {
			start: start + 1,
			end: end - 1
		} : {
			start,
			end
		},
		tooltip: closing[1] ?? closing[2] ?? closing[3],
		end: end + closing[0].length
	};
}
// src/extract/markdown/markers.ts
const NUMBERS = String.raw`\d{1,5}(?:\s?(?:[,，、;；]|\\?[-–—~])\s?\d{1,5}){0,30}`;
const NAMED_NUMBERS = String.raw`(?:${"cite|citation|web|page|source|ref|reference|来源|引用|文献|资料"})\s?(?:[:：]|\\?_)?\s?(${NUMBERS})`;
/** `[1-40]` is more likely a range of values than forty sources. */
const MAX_RANGE = 20;
const SUPERSCRIPT_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
function sticky(source) {
	return new RegExp(source, "iy");
}
/** The first row that matches wins. */
const MARKER_SYNTAXES = [
	{
		holds: "footnote",
		pattern: /\\?\[\^([^\s[\]^]{1,60}?)\^?\\?\]/y,
		example: "[^1^]"
	},
	{
		holds: "numbers",
		pattern: sticky(String.raw`\[\\?\[(${NUMBERS})\\?\]\]`),
		example: "[[1]]"
	},
	{
		holds: "numbers",
		pattern: sticky(String.raw`\\?\[ ?(${NUMBERS}) ?\\?\]`),
		doubtful: true,
		example: "\\[1\\]"
	},
	{
		holds: "numbers",
		pattern: sticky(String.raw`(?:\\?\[|【)${NAMED_NUMBERS}(?:\\?\]|】)`),
		example: "[cite: 1]"
	},
	{
		holds: "numbers",
		pattern: sticky(`[【［〔](${NUMBERS})[】］〕]`),
		doubtful: true,
		example: "【1】"
	},
	{
		holds: "numbers",
		pattern: sticky(String.raw`\^\[?(${NUMBERS})\]?\^`),
		example: "^[1]^"
	},
	{
		holds: "numbers",
		pattern: sticky(`<sup>(${NUMBERS})</sup>`),
		doubtful: true,
		example: "<sup>1</sup>"
	},
	{
		holds: "numbers",
		pattern: /([⁰¹²³⁴-⁹]{1,3}(?:[,˒][⁰¹²³⁴-⁹]{1,3}){0,10})/y,
		doubtful: true,
		example: "¹"
	},
	{
		holds: "token",
		pattern: /[【[](\d{1,20}(?::\d{1,4})?†)[^【】[\]\n/]{0,200}[】\]]/y,
		example: "【3†L10-L14】"
	},
	{
		holds: "token",
		pattern: /\ue200(?:file)?cite\ue202(\w{1,40})[\w\ue202-]{0,1000}\ue201/y,
		example: "citeturn3search1"
	},
	{
		holds: "token",
		pattern: /cite((?:turn\d{1,4}[a-z]{3,10}\d{1,4}){1,30})/y,
		example: "citeturn3search1"
	},
	{
		holds: "token",
		pattern: /:contentReference\[(oaicite:\d{1,4})\](?:\{index=\d{1,4}\})?/y,
		example: ":contentReference[oaicite:0]{index=0}"
	}
];
/** Most brackets are no marker, and one pattern says so sooner than twelve. */
const ANY_MARKER = sticky(MARKER_SYNTAXES.map(({ pattern }) => pattern.source).join("|"));
function expandRange(part) {
	const [first = 0, last = first] = (part.match(/\d+/g) ?? []).map(Number);
	if (last < first || last - first > MAX_RANGE) return [];
	return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}
/** The labels that "1, 3-5" names. */
function numbersIn(written) {
	const digits = written.replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(SUPERSCRIPT_DIGITS.indexOf(digit)));
	return [...new Set(digits.split(/[,，、;；˒]/).flatMap(expandRange))];
}
/** A label as definitions and their uses are compared: letter case and spacing do not count. */
function labelKey(label) {
	return label.trim().replace(/\s+/g, " ").toLowerCase();
}
/** The marker that begins at `start`. Whether a doubtful one is a citation is settled when the entries are known. */
function markerAt(text, start) {
	if (!matchAt(ANY_MARKER, text, start)) return void 0;
	for (const { pattern, holds, doubtful } of MARKER_SYNTAXES) {
		const [whole, inner = ""] = matchAt(pattern, text, start) ?? [];
		if (!whole) continue;
		const label = holds === "footnote" ? `^${labelKey(inner.replaceAll("\\", ""))}` : inner;
		const labels = holds === "numbers" ? numbersIn(inner) : [label];
		if (labels.length === 0) return void 0;
		return {
			kind: "marker",
			start,
			end: start + whole.length,
			labels,
			doubtful
		};
	}
}
// src/extract/markdown/inline.ts
const NEXT_START = new RegExp(`(${/[\\`<[\]【［〔^⁰¹²³⁴-⁹\ue200]|citeturn|:contentReference/.source})|(${/(?:https?|ftp)\\?:\/\/|(?<![a-z\d./@-])www\\?\./.source})|${/\b(?:doi|arxiv)\b|(?<![\w./=-])10\.\d{4,9}\//.source}`, "gi");
const BACKTICKS = /`+/g;
const AUTOLINK = /<([a-z][a-z\d+.-]{1,31}:[^\s<>]{1,8192})>/iy;
const TAG = new RegExp(HTML_TAG.source, "iy");
const HREF = /\shref\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/di;
const TITLE_ATTRIBUTE = /\stitle\s*=\s*"([^"]*)"/i;
const CODE_ELEMENT = /^(code|pre|script|style)$/;
const REFERENCE_LABEL = /\[([^[\]]{0,200})\]/y;
const DEFINITION_TARGET = /:\s{0,100}([a-z][a-z\d+.-]{1,31}:[^\s<>]{1,8192})/iy;
const MAX_LABEL_CHARS = 200;
/** What chat tools leave around their citations and widgets. */
const TOOL_MARKUP = /\\?\[cite\\?_(?:start|end)\\?\]|\ue200(?!cite|filecite)[^\ue200\ue201]{0,2000}\ue201/y;
/** Finds the links, markers and code of one block. Offsets count from the start of that block. */
var Scanner = class {
	tokens = [];
	#text;
	#rules;
	/** Where the `[` stand that are not closed yet. */
	#openBrackets = [];
	/** Closers that were looked for and are not in the rest of the text, so that no search is made twice. */
	#missingClosers = /* @__PURE__ */ new Set();
	/** For each length of a run of backticks, where the last such run stands. */
	#lastBackticks;
	/** The `<a href>` that waits for its `</a>`. It is a link already, in case none comes. */
	#openAnchor;
	constructor(text, rules) {
		this.#text = text;
		this.#rules = rules;
		let found = matchAt(NEXT_START, text, 0);
		while (found) {
			const next = this.#read(found) ?? found.index + found[0].length;
			refuseManyTokens(this.tokens.length);
			found = matchAt(NEXT_START, text, next);
		}
	}
	/** Reads what begins at a match. Like every reader below, it gives the offset after it, or nothing for plain text. */
	#read({ 0: opener, 1: syntax, 2: scheme, index: start }) {
		if (scheme) return this.#add(bareLinkAt(this.#text, start));
		if (!syntax) return this.#rules.isAnswer ? void 0 : this.#add(identifierAt(this.#text, start));
		if (opener === "`") return this.#codeSpan(start);
		if (opener === "]") return this.#closeBracket(start);
		const end = this.#marker(start) ?? this.#toolMarkup(start);
		if (end !== void 0) return end;
		if (opener === "<") return this.#angleBracket(start);
		if (opener === "[") this.#openBrackets.push(start);
		return opener === "\\" && /[\\`<[\]]/.test(this.#text.charAt(start + 1)) ? start + 2 : void 0;
	}
	/** Adds a token in place of those that it encloses. */
	#add(token) {
		if (!token) return void 0;
		while ((this.tokens.at(-1)?.start ?? -1) >= token.start) this.tokens.pop();
		while ((this.#openBrackets.at(-1) ?? -1) >= token.start) this.#openBrackets.pop();
		if (token.kind === "link" && token.style === "labelled") {
			this.#openBrackets.length = 0;
			this.#openAnchor = void 0;
		}
		this.tokens.push(token);
		return token.end;
	}
	#toolMarkup(start) {
		const markup = matchAt(TOOL_MARKUP, this.#text, start)?.[0];
		if (!markup || markup.includes("://")) return void 0;
		return this.#add({
			kind: "markup",
			start,
			end: start + markup.length
		});
	}
	#marker(start) {
		const marker = markerAt(this.#text, start);
		if (!marker) return void 0;
		const destination = this.#text[start] === "[" ? destinationAt(this.#text, marker.end) : void 0;
		const target = destination && this.#text.slice(destination.target.start, destination.target.end);
		if (target && absoluteUrl(target)) return void 0;
		if (destination && target?.startsWith("#")) return this.#add({
			...marker,
			end: destination.end,
			doubtful: false
		});
		return this.#addMarker(marker);
	}
	/** Adds a marker, and the target of a definition whose scheme the search for bare URLs does not know. */
	#addMarker(marker) {
		this.#add(marker);
		const [whole, written] = matchAt(DEFINITION_TARGET, this.#text, marker.end) ?? [];
		const url = written && !/^(https?|ftp|doi|arxiv):/i.test(written) ? absoluteUrl(written) : void 0;
		if (!whole || !written || !url || marker.labels[0]?.startsWith("^")) return marker.end;
		const end = marker.end + whole.length;
		const target = {
			start: end - written.length,
			end
		};
		this.#add({
			kind: "link",
			style: "bare",
			...target,
			url,
			target
		});
		return end;
	}
	#codeSpan(start) {
		const text = this.#text;
		if (!this.#lastBackticks) {
			this.#lastBackticks = /* @__PURE__ */ new Map();
			BACKTICKS.lastIndex = 0;
			for (const run of text.matchAll(BACKTICKS)) this.#lastBackticks.set(run[0].length, run.index);
		}
		const length = matchAt(BACKTICKS, text, start)?.[0].length ?? 1;
		if ((this.#lastBackticks.get(length) ?? 0) <= start) return start + length;
		let closer = BACKTICKS.exec(text);
		while (closer && closer[0].length !== length) closer = BACKTICKS.exec(text);
		const end = (closer?.index ?? start) + length;
		this.#add({
			kind: "code",
			start,
			end
		});
		return end;
	}
	#closeBracket(closing) {
		const opening = this.#openBrackets.pop();
		if (opening === void 0) return void 0;
		const words = {
			start: opening + 1,
			end: closing
		};
		const destination = destinationAt(this.#text, closing + 1);
		return destination ? this.#inlineLink(words, destination) : this.#referenceLink(words);
	}
	#inlineLink(words, { target, tooltip, end }) {
		const written = this.#text.slice(target.start, target.end);
		const url = absoluteUrl(written);
		const isImage = this.#opensImage(words.start - 1);
		const start = words.start - (isImage ? 2 : 1);
		if (isImage && !(this.#rules.isAnswer && url?.startsWith("http"))) return this.#add({
			kind: "markup",
			start,
			end
		});
		if (url) return this.#add({
			kind: "link",
			style: isImage ? "image" : "labelled",
			start,
			end,
			url,
			target,
			words,
			tooltip
		});
		const last = this.tokens.at(-1);
		return last !== void 0 && last.start >= start && last.kind !== "code" || written.includes("://") ? void 0 : this.#add({
			kind: "markup",
			start,
			end,
			words
		});
	}
	/** Whether a `[` has the `!` of an image before it. In "It works![1](url)" that is the sentence's own. */
	#opensImage(bracket) {
		if (this.#text[bracket - 1] !== "!" || this.tokens.at(-1)?.end === bracket) return false;
		const endsSentence = /[\p{L}\d]/u.test(this.#text.charAt(bracket - 2));
		return !(this.#text[bracket - 2] === "\\") && !(endsSentence && markerAt(this.#text, bracket));
	}
	/** `[words][label]`, `[label][]` or `[label]`, where the document defines that label. */
	#referenceLink(words) {
		const { defined } = this.#rules;
		const last = this.tokens.at(-1);
		const holdsLink = last?.kind === "link" && last.start >= words.start;
		if (defined.size === 0 || holdsLink || words.end - words.start > MAX_LABEL_CHARS) return void 0;
		const own = labelKey(this.#text.slice(words.start, words.end));
		const [suffix = "", written = ""] = matchAt(REFERENCE_LABEL, this.#text, words.end + 1) ?? [];
		const other = labelKey(written);
		const start = words.start - 1;
		const suffixEnd = words.end + 1 + suffix.length;
		if (defined.has(own)) {
			const end = suffix === "[]" && this.#text[suffixEnd] !== "(" ? suffixEnd : words.end + 1;
			return this.#addMarker({
				kind: "marker",
				start,
				end,
				labels: [own],
				words
			});
		}
		if (!defined.has(other) || destinationAt(this.#text, suffixEnd)) return void 0;
		return this.#add({
			kind: "marker",
			start,
			end: suffixEnd,
			labels: [other],
			words
		});
	}
	#angleBracket(start) {
		const autolink = matchAt(AUTOLINK, this.#text, start);
		const url = autolink && absoluteUrl(autolink[1] ?? "");
		if (autolink && url) {
			const end = start + autolink[0].length;
			return this.#add({
				kind: "link",
				style: "autolink",
				start,
				end,
				url,
				target: {
					start: start + 1,
					end: end - 1
				}
			});
		}
		if (this.#text.startsWith("<!--", start) && !this.#rules.isAnswer) return this.#skipTo("-->", start, "markup");
		const [tag, written = ""] = matchAt(TAG, this.#text, start) ?? [];
		if (!tag) return void 0;
		const name = written.toLowerCase();
		const end = start + tag.length;
		if (tag.startsWith("</")) return name === "a" ? this.#closeAnchor(start, end) : end;
		if (name === "a") return this.#anchor(tag, start);
		const isHidden = name === "span" && /display: ?none/.test(tag) && !this.#rules.isAnswer;
		if (!CODE_ELEMENT.test(name) && !isHidden) return end;
		return this.#skipTo(`</${written}>`, start, name === "code" ? "code" : "markup") ?? end;
	}
	#skipTo(closer, start, kind) {
		const closerAt = this.#missingClosers.has(closer) ? -1 : this.#text.indexOf(closer, start);
		if (closerAt >= 0) return this.#add({
			kind,
			start,
			end: closerAt + closer.length
		});
		this.#missingClosers.add(closer);
	}
	#anchor(tag, start) {
		const end = start + tag.length;
		const [from = 0, to = 0] = HREF.exec(tag)?.indices?.findLast(Boolean) ?? [];
		const url = absoluteUrl(tag.slice(from, to));
		if (!url) return start + 1;
		const anchor = {
			kind: "link",
			style: "labelled",
			start,
			end,
			url,
			target: {
				start: start + from,
				end: start + to
			},
			tooltip: TITLE_ATTRIBUTE.exec(tag)?.[1]
		};
		this.#add(anchor);
		this.#openAnchor = anchor;
		return end;
	}
	#closeAnchor(start, end) {
		const anchor = this.#openAnchor;
		if (anchor) this.#add({
			...anchor,
			end,
			words: {
				start: anchor.end,
				end: start
			}
		});
		return end;
	}
};
function shifted({ start, end }, by) {
	return {
		start: start + by,
		end: end + by
	};
}
/** The tokens of one block of a text, in order. None overlaps another. */
function tokensIn(text, block, rules) {
	const { tokens } = new Scanner(text.slice(block.start, block.end), rules);
	for (const token of tokens) {
		Object.assign(token, shifted(token, block.start));
		if (token.kind === "link") Object.assign(token, { target: shifted(token.target, block.start) });
		if (token.kind !== "code" && token.words) Object.assign(token, { words: shifted(token.words, block.start) });
	}
	return tokens;
}
// src/extract/markdown/lines.ts
const DEFINITION = /^[ \t>]{0,40}\[([^[\]^\n][^[\]\n]{0,200})\]:\s{0,100}<?(?:[a-z][a-z\d+.-]{1,31}:\S|www\.)/gim;
const LINE_PREFIX = /[ \t>]*/y;
/** The `| --- | :-: |` under a table's head. */
const TABLE_RULE = /^(?=.*\|)(?=.*-)[ \t|:-]+$/;
const NO_TOKENS = [];
/** Whether a marker has a bare URL right after it, as an entry of a list has. */
function opensEntry(text, token, next) {
	if (token.kind !== "marker" || next?.kind !== "link" || next.style !== "bare") return false;
	return next.start - token.end <= 2 && /^:? ?$/.test(text.slice(token.end, next.start));
}
/** Parts a list that lost its line breaks when it was copied: `Citations: [1] url [2] url`. */
function splitRunOnList(text, line) {
	const { tokens } = line;
	const openers = tokens.flatMap((token, index) => opensEntry(text, token, tokens[index + 1]) ? [index] : []);
	if (openers.length < 2) return [line];
	return [0, ...openers].flatMap((first, part) => {
		const next = openers[part] ?? tokens.length;
		const start = part === 0 ? line.start : tokens[first]?.start ?? line.start;
		const range = trimmedRange(text, {
			start,
			end: tokens[next]?.start ?? line.end
		});
		return range ? [{
			...line,
			...range,
			tokens: tokens.slice(first, next)
		}] : [];
	});
}
function* linesOfBlock(text, block, tokens) {
	const lineEnd = (from) => {
		const lineBreak = text.indexOf("\n", from);
		return lineBreak < 0 ? block.end : Math.min(lineBreak, block.end);
	};
	let inTable = false;
	let nextToken = 0;
	let start = block.start;
	while (start < block.end) {
		const firstToken = nextToken;
		let end = lineEnd(start);
		for (let token = tokens[nextToken]; token && token.start < end; token = tokens[nextToken]) {
			if (token.end > end) end = lineEnd(token.end);
			nextToken += 1;
		}
		const range = trimmedRange(text, {
			start,
			end
		});
		inTable ||= TABLE_RULE.test(text.slice(start, end));
		if (range) {
			const own = nextToken > firstToken ? tokens.slice(firstToken, nextToken) : NO_TOKENS;
			const isTableRow = text[range.start] === "|" || inTable && text.slice(start, end).includes("|");
			const line = {
				...range,
				block,
				opensBlock: start === block.start,
				isTableRow,
				tokens: own
			};
			if (own.length > 1) yield* splitRunOnList(text, line);
			else yield line;
		}
		start = end + 1 + (matchAt(LINE_PREFIX, text, end + 1)?.[0].length ?? 0);
	}
}
/** The lines outside code blocks of a normalized text, each with its links, markers and code spans. */
function linesOf(text, isAnswer) {
	const defined = new Set(Array.from(text.matchAll(DEFINITION), (found) => labelKey(found[1] ?? "")));
	const lines = [];
	let tokenCount = 0;
	for (const block of blocksOf(text)) {
		const tokens = tokensIn(text, block, {
			defined,
			isAnswer
		});
		tokenCount += tokens.length;
		refuseManyTokens(tokenCount);
		for (const line of linesOfBlock(text, block, tokens)) lines.push(line);
	}
	return lines;
}
/** Some of a line's Markdown, with each token replaced by what `write` gives for it. */
function rewritten(text, range, tokens, write) {
	let result = "";
	let copied = range.start;
	for (const token of tokens) {
		if (token.start < range.start) continue;
		result += text.slice(copied, token.start) + write(token);
		copied = token.end;
	}
	return result + text.slice(copied, range.end);
}
/** A function that gives the line of an offset, counted from 1. */
function lineNumbering(text) {
	const breaks = [];
	for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) breaks.push(at);
	return (offset) => 1 + countWhile(breaks, (at) => at < offset);
}
/** How many items at the start of a sorted list pass a test, by binary search. */
function countWhile(sorted, passes) {
	let low = 0;
	let high = sorted.length;
	while (low < high) {
		const middle = low + high >>> 1;
		if (passes(sorted[middle])) low = middle + 1;
		else high = middle;
	}
	return low;
}
export { tokensIn as a, bareLinkAt as c, isMarker as d, HTML_TAG as f, wordCount as h, rewritten as i, restOfFileName as l, unescaped as m, lineNumbering as n, markerAt as o, plainText as p, linesOf as r, numbersIn as s, countWhile as t, isLink as u };
