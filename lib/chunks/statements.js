import { i as MAX_SENTENCES } from "./limits.js";
import { a as phrase, i as oneLine, n as cut, s as stripControls } from "./sanitize.js";
import { i as typeset, t as SETTINGS } from "./typeset.js";
import { a as wordSet } from "./words.js";
import { n as sentences, r as trimmedRange, t as sentenceRanges } from "./sentences.js";
import { t as countWhile } from "./sorted.js";
import { n as hasPhrase } from "./phrase.js";
import { i as normalized, n as blocksOf, s as refuseManyTokens } from "./blocks.js";
import { decodeHTMLStrict } from "entities/decode";
// src/quirks/phrases/citing.ts
/** Headings of a list of sources, without their numbering or punctuation. */
const SOURCE_HEADINGS = [
	{
		pattern: /^((key|main|primary|selected|additional|other|all|cited|web|data|full|research) )?(sources?|references?|citations?)( (list|cited|used|consulted|index|links))?$/i,
		example: "Key Citations"
	},
	{
		pattern: /^(sources|references|citations|notes) (and|&|\/) (sources|references|citations|notes|links|resources|further reading)$/i,
		example: "Sources and further reading"
	},
	{
		pattern: /^(works cited|bibliography|footnotes|endnotes|further reading)$/i,
		example: "Works cited"
	},
	{
		pattern: /^(主要|核心|关键|部分)?(参考|參考|引用)(的)?(文献|文獻|资料|資料|来源|來源|链接|連結|著作)?(列表|清单|索引|汇总)?$/,
		example: "引用的著作"
	},
	{
		pattern: /^(主要|本[章节文])?(资料|資料|信息|数据|文献)?(来源|來源|信源|出处)(列表|清单|链接|索引|汇总)?$/,
		example: "资料来源"
	},
	{
		pattern: /^(参考|引用|数据|资料|信息)(文献|资料|来源)?[与及和](参考|引用|数据|资料|信息)?(文献|资料|来源|链接)?$/,
		example: "参考文献与来源"
	},
	{
		pattern: /^(脚注|尾注|延伸阅读|出典|참고 (자료|문헌))$/,
		example: "脚注"
	},
	{
		pattern: /^(quellen|referenzen|références|sources des citations|ouvrages cités|fuentes|obras citadas|referencias|referências( citadas)?|bibliografia|источники)$/i,
		example: "Obras citadas"
	}
];
/** The day of access that an entry gives after its title. Each pattern takes the rest of the text with it. */
const ACCESS_NOTES = [
	{
		pattern: /[,.(] ?(last )?(accessed|retrieved|viewed)( on)?:? (\w+\.? \d|\d).*/i,
		example: ", accessed May 2, 2026,"
	},
	{
		pattern: /[,，] ?(访问时间为?|访问日期|访问于|檢索日期|存取日期).*/,
		example: ", 访问时间为 五月 2, 2026，"
	},
	{
		pattern: /, [^,]{3,20}(, \d{4})? ?(にアクセス|에 액세스).*/,
		example: ", 5月 2, 2026にアクセス、"
	},
	{
		pattern: /, (zugriff am|consulté le|fecha de acceso|acessado em|accesso eseguito|дата последнего обращения).*/i,
		example: ", Zugriff am Mai 2, 2026,"
	}
];
/** Link text, or words beside a link, that say only that this is a link. */
const LINK_WORDS = [
	{
		pattern: /^(source|link|url|ref|reference|cite|citation|pdf|doi|website|web)s? ?\d{0,3}$/i,
		example: "Source 2"
	},
	{
		pattern: /^(available|retrieved|online)( online)?( (at|from))?$/i,
		example: "Available at"
	},
	{
		pattern: /^(来源|來源|出处|链接|連結|网址|原文|原文链接|查看原文|参考|引用)\s?\d{0,3}$/,
		example: "原文链接"
	}
];
/** Authors and publishers as reports cite them, beyond the ORGANISATIONS of link-texts.ts. */
const NAMES = [
	{
		pattern: /\bet al\b|等(人|论文|研究)?[,，]? ?(\d{4})?$/,
		example: "Okafor et al. 2025 JINST"
	},
	{
		pattern: /^\D{2,60}[,，] ?((19|20)\d\d[a-z]?|n\.d\.)$/,
		example: "River Trust, 2025"
	},
	{
		pattern: /^\p{Lu}[\p{L}.'-]*( \p{Lu}[\p{L}.'-]*){1,2}((, |,? (and|&) )\p{Lu}[\p{L}.'-]*( \p{Lu}[\p{L}.'-]*){1,2}){2,20}$/u,
		example: "Ngozi Okafor, Li Xin, A. Roy"
	},
	{
		pattern: /^\p{sc=Han}{2,3}([,，、] ?\p{sc=Han}{2,3})+$/u,
		example: "王岚, 李明, 张小川"
	},
	{
		pattern: /^(\p{Lu}\S* ){1,4}(Daily|Review|Magazine|Blog|Docs|Research|Insights)$/u,
		example: "River Valley Daily"
	},
	{
		pattern: /^[^，。：]{1,8}(证券|财经|博客)$/,
		example: "第一财经"
	}
];
/** Words that describe a page, where its title would name it. */
const DESCRIPTIONS = [
	{
		pattern: /^\p{Ll}+ /u,
		example: "explains the count"
	},
	{
		pattern: /\b(official|homepage|home page|website|documentation|repository|repo|docs)\b/,
		example: "Heron docs"
	},
	{
		pattern: /\b(official (site|website|docs|documentation|blog)|github repository)\b/i,
		example: "Heron Official Docs"
	},
	{
		pattern: /^(official|see|used|provides|covers|explains|describes|shows|source (of|for)|data (on|for|from))\b/i,
		example: "Used for the counts"
	},
	{
		pattern: /\b(article|paper|post|page|coverage|entry) (on|about|of|by|from)\b/i,
		example: "Daily article on herons"
	},
	{
		pattern: / (paper|article|post|page|pricing|case study|data ?sheet|announcement|press release|overview|thread)$/,
		example: "River Trust case study"
	},
	{
		pattern: /官网|官方(文档|网站|博客|仓库|说明)|主页|首页|^(详见|参见|用于|介绍了|提供了)/,
		example: "保护区官网"
	},
	{
		pattern: /(说明|文档|页面|相关报道|的(报道|介绍|文章))$/,
		example: "关于苍鹭的报道"
	}
];
/** What stands right before an address that a reader is to use in a program, and that is no source. */
const USES_ADDRESS = [
	{
		pattern: /\b((requests?|calls?|payloads?) (to|against)|(send|point)( [\w']+){1,3} (to|at))$/i,
		example: "Send requests to"
	},
	{
		pattern: /\b(endpoint|base[ _-]?(url|uri|address)|api (url|address|root)|webhook( url)?|(callback|redirect) ur[il])( is| to| as|:)?$/i,
		example: "Set the base URL to"
	},
	{
		pattern: /\b(GET|POST|PUT|PATCH|DELETE|curl)$/,
		example: "Call POST"
	},
	{
		pattern: /(请求发送?[到至往]|发送请求到|调用)$/,
		example: "把请求发送到"
	},
	{
		pattern: /(接口|端点|API|代理|镜像|回调|base[ _]?url) ?(地址)? ?(是|为|[设改]为|设置为|填写?|：)$/i,
		example: "接口地址是"
	}
];
// src/extract/markdown/plain.ts
const TAG_NAMES = "a|abbr|audio|b|blockquote|br|center|cite|code|dd|del|details|div|dl|dt|em|embed|figcaption|figure|font|h[1-6]|hr|i|iframe|img|ins|kbd|li|link|mark|meta|ol|p|picture|pre|s|script|section|small|source|span|strong|style|sub|summary|sup|svg|table|tbody|td|th|thead|tr|u|ul|video";
const ATTRIBUTE = String.raw`\s+[a-z:_][\w:.-]*(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))?`;
/** A tag of HTML's own. `<T>` and `<your key>` are text. */
const HTML_TAG = new RegExp(String.raw`</?(${TAG_NAMES})(?:${ATTRIBUTE}){0,40}\s*/?>`, "gi");
/** Tags that do not part one word from the next. */
const INLINE_TAG = /^(a|abbr|b|cite|code|del|em|font|i|ins|kbd|mark|s|small|span|strong|sub|sup|u)$/i;
const ESCAPE = /\\([!-/:-@[-`{-~])/g;
const ENTITY = /&#?\w{1,31};/g;
const CODE_SPAN = /`{1,3}([^`]*)`{1,3}/;
/** `*` that opens or closes emphasis. Between two spaces or two digits it multiplies. */
const ASTERISKS = /(?!(?<=\s)\*\s|(?<=\d)\*{1,2}\d)\*{1,3}/;
/** `_` at the edge of a word, and `~~`. `snake_case` is left alone. */
const OTHER_EMPHASIS = /\b_{1,3}(?=\S)|(?<=\S)_{1,3}\b|~~/;
/** A line break, with the backslash before it and the quote marks after it. */
const LINE_BREAK = /\\?\t?\n[ \t>]*/;
/** Struck words are no part of what is said. */
const STRUCK = /~~(?=\S)[^~\n]{1,300}~~|<(?:del|s)>[^<]{1,300}<\/(?:del|s)>/;
const SCRIPT_TAGS = /* @__PURE__ */ new Map([["sup", SETTINGS.raised], ["sub", SETTINGS.lowered]]);
const SYNTAX = new RegExp([
	ESCAPE,
	CODE_SPAN,
	STRUCK,
	HTML_TAG,
	ENTITY,
	ASTERISKS,
	OTHER_EMPHASIS,
	LINE_BREAK
].map(({ source }) => source).join("|"), "gi");
/** Text without Markdown's backslashes, and with its entities decoded. */
function unescaped(text) {
	return text.replace(ESCAPE, "$1").replace(ENTITY, (entity) => decodeHTMLStrict(entity));
}
/** The words that a reader sees of some Markdown that holds no links, on one line. */
function plainText(markdown) {
	const visible = markdown.replace(SYNTAX, (syntax, escaped, code, tag) => {
		const script = tag && SCRIPT_TAGS.get(tag.toLowerCase());
		if (script) return script[syntax.startsWith("</") ? 1 : 0];
		if (tag) return INLINE_TAG.test(tag) ? "" : " ";
		if (syntax.startsWith("&")) return decodeHTMLStrict(syntax);
		return escaped ?? code ?? (syntax.includes("\n") ? " " : "");
	});
	return oneLine(typeset(visible));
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
function isCiting(token) {
	return isLink(token) || isMarker(token);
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
/** The part in angle brackets that many older DOIs have, such as `<201::AID-HRN4>`. */
const DOI_BRACKETS = /\\?<\d{1,6}:[\w:.-]{1,60}>/y;
const TRAILING_PUNCTUATION$1 = /* @__PURE__ */ new Set(".,;:!?*'\\~(");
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
const DOI = /(?:doi\s?[:：]?\s{0,2})?(10\.\d{4,9}\/(?:[\w.;:/()+-]|\\[_()-]|\\?<\d{1,6}:[\w:.-]{1,60}>){1,200})/iy;
const ARXIV_ID = /arxiv\s?[:：]?\s?(\d{4}\.\d{4,5}(?:v\d{1,2})?|[a-z-]{2,12}(?:\.[a-z]{2})?\/\d{7})(?!\d)/iy;
/** The absolute URL that a link's destination names. A relative path or an e-mail address gives nothing. */
function absoluteUrl(destination) {
	const url = stripControls(unescaped(destination)).trim();
	if (SCHEMELESS.test(url)) return `https://${url}`;
	if (/^doi: ?10\./i.test(url)) return `https://doi.org/${url.slice(4).trim()}`;
	if (url.startsWith("//")) return `https:${url}`;
	return ABSOLUTE.test(url) ? url : void 0;
}
/** Where the path that starts at `from` ends. A bracket that it did not open belongs to the prose around it. */
function pathEnd(text, from) {
	const limit = Math.min(text.length, from + MAX_URL_CHARS);
	const openParentheses = [];
	let end = from;
	for (; end < limit; end += 1) {
		end += matchAt(DOI_BRACKETS, text, end)?.[0].length ?? 0;
		const character = text.charAt(end);
		if (!character || ENDS_URL.test(character) || matchAt(NEXT_THING, text, end) || character === "]") break;
		if (character === "(") openParentheses.push(end);
		if (character === ")" && openParentheses.pop() === void 0) break;
		if (character !== "[") continue;
		const brackets = matchAt(QUERY_BRACKETS, text, end);
		if (!brackets) break;
		end += brackets[0].length - 1;
	}
	end = openParentheses[0] ?? end;
	while (end > from && TRAILING_PUNCTUATION$1.has(text.charAt(end - 1))) end -= 1;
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
const TITLE_ATTRIBUTE$1 = /\stitle\s*=\s*"([^"]*)"/i;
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
		if (this.#opensImage(start) && !this.#rules.isAnswer && defined.has(other || own)) return this.#add({
			kind: "markup",
			start: start - 1,
			end: suffixEnd
		});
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
			tooltip: TITLE_ATTRIBUTE$1.exec(tag)?.[1]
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
// src/quirks/phrases/link-texts.ts
/** What people call a link when they do not name the page. */
const GENERIC_NAMES = [
	{
		pattern: /\b(sources?|references?|ref|citation|via|original)\b/i,
		example: "source"
	},
	{
		pattern: /\b(links?|here|click|this|the|see|read|view|learn|more|details?|full|text)\b/i,
		example: "Read more"
	},
	{
		pattern: /\b(official|web ?site|site|web|(home ?)?page|home)\b/i,
		example: "Official website"
	},
	{
		pattern: /\b(docs?|documentation|article|post|blog|pdf)\b/i,
		example: "blog post"
	},
	{
		pattern: /\b(untitled|n\/a)\b/i,
		example: "Untitled"
	},
	{
		pattern: /原文|[来來]源|出处|参考|资料/,
		example: "参考资料"
	},
	{
		pattern: /链接|連結|这里|此处|点击|详情|详见|查看|阅读|了解|更多|全文/,
		example: "点击查看"
	},
	{
		pattern: /官网|官方|网站|首页|页面|文档|文章|报道|公告/,
		example: "官方文档"
	}
];
/** Words for a kind of page. A label with one of them says what the page is, and need not be its title. */
const PAGE_KINDS = [
	{
		pattern: /\b(pages?|(web ?)?site|docs?|documentation|manual|handbook|reference|readme|repo(sitory)?|faqs?)\b/i,
		example: "2024 pricing page"
	},
	{
		pattern: /\b(articles?|post|blog|story|piece|coverage|write-?up|interview|thread|answer|entry|profile|video)\b/i,
		example: "the Post's coverage"
	},
	{
		pattern: /\b(guides?|guidance|tutorial|explainer|overview|summary|round-?up|breakdown|comparison|(check)?list)\b/i,
		example: "2026 camera roundup"
	},
	{
		pattern: /\b(reviews?|tests?|benchmarks?|analysis|stud(y|ies)|survey|report|paper|forecast|outlook|rankings?)\b/i,
		example: "Car Review's road test"
	},
	{
		pattern: /\b(spec(ification)?s?|(data|fact)? ?sheet|statistics|stats|data|figures|notes|changelog|announcement)\b/i,
		example: "Aria spec sheet"
	},
	{
		pattern: /页面?|官网|文档|手册|指南|教程|攻略|百科|词条|问答|回答|专栏|文章|报道|专访/,
		example: "商品页"
	},
	{
		pattern: /评测|测评|对比|清单|明细|汇总|介绍|说明|解读|分析|报告|数据|统计|公告|通知|措施/,
		example: "背包评测"
	}
];
/** Marks of an author in a reference. */
const AUTHORS = [
	{
		pattern: /^\D{2,60}\bet al\b\.?$/i,
		example: "Okafor et al."
	},
	{
		pattern: /^(\p{Lu}[\p{L}'-]+,? (\p{Lu}\. ?)+(, )?(& |and )?)+$/u,
		example: "Okafor, N., & Lind, P. J."
	},
	{
		pattern: /^\p{sc=Han}{2,4}([、，,和与]\p{sc=Han}{2,3})*等人?$/u,
		example: "王明、李华等"
	}
];
/** What a reference adds to a name: the kind of document, its year, a page. */
const REFERENCE_DETAILS = [
	{
		pattern: /\b((annual|technical) )?(report|study|survey|analysis|data|(white |working )?paper)\b/i,
		example: "annual report"
	},
	{
		pattern: /\b(fact ?sheet|(press|news) release|statement|announcement|filing)\b/i,
		example: "fact sheet"
	},
	{
		pattern: /(年度|研究|调查)?报告|白皮书|通报|新闻稿|年报(?!告)/,
		example: "年度报告"
	},
	{
		pattern: /\b(19|20)\d\d(年|\b)/,
		example: "2025"
	},
	{
		pattern: /\bpp?\. ?\d+([-–]\d+)?/,
		example: "pp. 14-16"
	}
];
function englishBody(heads) {
	return new RegExp(`\\b(${heads})( (of|for|on|des?|für) .+)?$`);
}
/** How the name of a publisher or an institution is built: it ends in its kind, or goes on with "of" or "for". */
const ORGANISATIONS = [
	{
		pattern: englishBody("Department|Ministry|Office|Bureau|Agency|Administration|Authority|Commission|Government"),
		example: "US Department of Health and Human Services"
	},
	{
		pattern: englishBody("University|College|School|Institutes?|Institution|Academy|Laboratory|Cent(er|re)s?|Library"),
		example: "Centers for Disease Control and Prevention"
	},
	{
		pattern: englishBody("Association|Society|Council|Committee|Panel|Board|Federation|Union|Organi[sz]ation|Forum"),
		example: "Intergovernmental Panel on Climate Change"
	},
	{
		pattern: englishBody("Trust|Foundation|Fund|Bank|Service|Programme|Museum|Hospital|Clinic|Court|Survey"),
		example: "Royal Parks and Gardens Trust"
	},
	{
		pattern: englishBody("Journal|Proceedings|Transactions|Annals|Times|Post|Herald|Tribune|Gazette|News|Press"),
		example: "South China Morning Post"
	},
	{
		pattern: /\b(Inc|Ltd|LLC|Corp|Corporation|Company|Group|GmbH)\.?$/,
		example: "Northern Rail Freight Group"
	},
	{
		pattern: /(局|部|厅|署|委|委员会|办公室|政府|法院|检察院|国务院|银行)(官网|网站)?$/,
		example: "国家林业和草原局"
	},
	{
		pattern: /(大学|学院|研究院|科学院|研究所|实验室|中心|医院|图书馆|博物馆)(官网|网站)?$/,
		example: "中国科学院动物研究所"
	},
	{
		pattern: /(协会|学会|基金会|联合会|组织|公司|集团|交易所)(官网|网站)?$/,
		example: "世界卫生组织"
	},
	{
		pattern: /(网|社|[日时晚周早商学]报|新闻|周刊|杂志|电视台|客户端|公众号|百科)$/,
		example: "中国新闻网"
	}
];
/** Words that a headline has and a name does not. */
const HEADLINE_WORDS = [
	{
		pattern: /\b(how|why|what|when|who|which)\b/i,
		example: "Why We Left the Union"
	},
	{
		pattern: /\b(is|are|was|were|has|have|will|to|your?|best|top)\b/i,
		example: "Mayor to Close the Library"
	},
	{
		pattern: /\b(an?|in|with|tips|ways|guide)\b(?!\.)/i,
		example: "Soups For A Cold Evening"
	},
	{
		pattern: /[了吗将被把：:？?！!]|如何|为什么|发布|宣布|回应|成立|关于/,
		example: "教育部发布新规"
	}
];
// src/extract/markdown/wording.ts
/** After one of these a link's text is needed to finish the phrase, as in "according to [Reuters](…)". */
const LEADING_WORDS = wordSet("a an the this that these its their our your his her to by in on at of for from with as via per see and or but is are was were be has have had than about into under over like including says said called named use using visit read");
const LEADING_CHARACTERS = /[据见的在于了是和与及或从由自为如向对用看问考读括照]$/;
/** Whether a text ends in a word that cannot end a phrase. */
function endsOpen(text) {
	const trimmed = text.trimEnd();
	const lastWord = /[a-z]{1,12}$/i.exec(trimmed.slice(-13))?.[0] ?? "";
	return LEADING_WORDS.has(lastWord.toLowerCase()) || LEADING_CHARACTERS.test(trimmed.slice(-1));
}
/** A sentence of these words alone, such as "For more details, see", sends the reader on and states nothing. */
const POINTING_WORDS = wordSet("see also read more learn further full for the a this that these here at in on and or to from it is are can be you details detail information info link links source sources reference references visit check out click refer please available found find page article url via per according official docs documentation website says reports based");
const POINTING_CHINESE = /详见|参见|另见|详情|详细|更多|信息|内容|参考|参阅|资料|来源|链接|网址|原文|访问|查看|点击|了解|这里|官网|以及|根据|报道|显示|介绍|[请见可和及据的]/g;
function statesNothing(sentence) {
	for (const [word] of sentence.replace(POINTING_CHINESE, " ").matchAll(/[\p{L}\p{N}]+/gu)) if (!POINTING_WORDS.has(word.toLowerCase())) return false;
	return true;
}
/** A long word in lower case, or more Chinese than any institution's name has. */
const BEYOND_A_NAME = /(?:^| )\p{Ll}{4}|\p{sc=Han}{17}|，/u;
/** Whether words name an author or a publisher. A page need not print those, so they are never taken for its title. */
function namesAuthor(words) {
	if (hasPhrase(words, NAMES)) return true;
	return hasPhrase(words, ORGANISATIONS) && !hasPhrase(words, HEADLINE_WORDS) && !BEYOND_A_NAME.test(words);
}
// src/extract/markdown/bare-markers.ts
/** One to three digits, or a list of such, that are no part of a longer number, a decimal or a word. */
const DIGITS = /(?<!\d)[1-9]\d{0,2}(?:, [1-9]\d{0,2}(?!\d)){0,15}(?![\da-z%]|[.,:/-]\d)/gi;
const CONTEXT_CHARS$2 = 24;
const ACCESS_NOTE_CHARS = 60;
/** A stop after a word, a bracket, a quote, a percentage or a year. After any other number it is a decimal point. */
const STOP_BEFORE = /(?:(?:[\p{L})）\]"”’'%*`+]|\b(?:19|20)\d\d\\?)\.|\d\\\.|[!?。！？])["”’')）*]*$/u;
const SENTENCE_BEGINS = /^(?:\s*$|\s+[^\p{Ll}\p{sc=Han}\s]|\s+\p{Ll}+\p{Lu})/u;
const CHINESE_UNIT = /^\s?[年月日个种项名位家次万亿元倍条只人天岁号点、.)）]/;
const CLAUSE_ENDS$2 = /^(?:\s*$|\\?[.,;:](?:\s|$)|[。，；：]|\s*\|)/;
const SOURCE_LEAD$1 = /[(（](?:sources?|(?:参考|数据|资料)?来源)[:：] ?$/i;
const WORD_BEFORE = /(\p{L}+)\.? ?$/u;
/** Words that a number of their own follows, in lower case. */
const NUMBERED_THINGS = wordSet("fig figure table section chapter part page p pp no vol v ver version step phase stage level tier type class grade item rule article option layer round day week age aged number rank score only just around nearly reached between");
const NUMBER_FOLLOWS_CHINESE = /(?:[为是至到达约第了共图表于和与或近超过]|版本|阶段|步骤|等级|方案|附录|[:：]) ?$/;
/** The head of a table's column that holds markers. */
const SOURCE_COLUMN = /source|ref|citation|snippet|evidence|来源|引用|参考|出处|依据/i;
/** Without Gemini's own way of listing, digits before a stop are believed only if they name this many of the entries. */
const MIN_DISTINCT_MARKERS = 3;
const MIN_SHARE_OF_ENTRIES = .25;
/** Whether the word before some digits takes a number of its own: "Fig.3", "rose to 12", "Python 3". */
function expectsNumber(before, place) {
	if (SOURCE_LEAD$1.test(before)) return false;
	const word = WORD_BEFORE.exec(before)?.[1] ?? "";
	if (place === "after-stop") return word.length === 1 ? /[a-z]/i.test(word) : /^(fig|no|vol|pp|ver|ch|sec|art)$/i.test(word);
	if (NUMBERED_THINGS.has(word.toLowerCase()) || NUMBER_FOLLOWS_CHINESE.test(before)) return true;
	return /^[A-Z]/.test(word) || /^[a-z]/.test(word) && endsOpen(before);
}
function placeOf(before, after) {
	if (STOP_BEFORE.test(before)) {
		const opensChinese = /^\s+\p{sc=Han}/u.test(after) && !CHINESE_UNIT.test(after);
		return SENTENCE_BEGINS.test(after) || opensChinese ? "after-stop" : void 0;
	}
	if (SOURCE_LEAD$1.test(before) && /^[)）]/.test(after)) return "spaced";
	if (!CLAUSE_ENDS$2.test(after)) return void 0;
	if (/[\d/] $/.test(before) && /^\s*\|/.test(after)) return "spaced";
	if (/\|\s*$/.test(before)) return "cell";
	if (/[\p{L})）”"》%*`。.] $/u.test(before)) return "spaced";
	return /(?:[a-z]{4}|[\p{sc=Han})）”》`]|\S\*\*)$/u.test(before) ? "glued" : void 0;
}
function candidatesIn(text, line, sourceColumns) {
	const candidates = [];
	if (line.block.kind !== "paragraph") return candidates;
	const markdown = text.slice(line.start, line.end);
	const cellBorders = line.isTableRow ? Array.from(markdown.matchAll(/\|/g), ({ index }) => index) : [];
	for (const { 0: digits, index } of markdown.matchAll(DIGITS)) {
		const start = line.start + index;
		const end = start + digits.length;
		const token = line.tokens[countWhile(line.tokens, (each) => each.end <= start)];
		if (token && token.start < end) continue;
		const before = text.slice(Math.max(line.start, start - CONTEXT_CHARS$2), start);
		const place = placeOf(before, text.slice(end, Math.min(line.end, end + CONTEXT_CHARS$2)));
		if (!place || expectsNumber(before, place)) continue;
		if (place === "cell" && !sourceColumns[countWhile(cellBorders, (border) => border < index)]) continue;
		candidates.push({
			place,
			marker: {
				kind: "marker",
				start,
				end,
				labels: numbersIn(digits)
			}
		});
		refuseManyTokens(candidates.length);
	}
	return candidates;
}
function candidatesByLine(text, prose) {
	let sourceColumns = [];
	let count = 0;
	return prose.map((line, index) => {
		if (line.isTableRow && (line.opensBlock || !prose[index - 1]?.isTableRow)) sourceColumns = text.slice(line.start, line.end).split("|").map((head) => SOURCE_COLUMN.test(head));
		const candidates = candidatesIn(text, line, sourceColumns);
		count += candidates.length;
		refuseManyTokens(count);
		return candidates;
	});
}
/** "Title, accessed May 2, 2026, url", or "Title, [url](url)". */
function isGeminiEntry(text, { start, links: [link] }) {
	if (!link) return false;
	const before = text.slice(Math.max(start, link.start - ACCESS_NOTE_CHARS), link.start);
	return hasPhrase(before, ACCESS_NOTES) || before.endsWith(", ") && text.startsWith("[http", link.start);
}
/** The prose with its bare digits added as markers, where the document cites that way. */
function withBareMarkers(text, prose, entries, index) {
	const numbered = entries.filter(({ label, links }) => label !== void 0 && links.length > 0);
	if (numbered.length === 0) return prose;
	const hasEntries = ({ labels, start }) => labels.every((label) => index.find(label, start));
	const byLine = candidatesByLine(text, prose);
	const tied = byLine.flat().filter(({ marker }) => hasEntries(marker));
	const tokens = prose.flatMap((line) => line.tokens);
	if (tokens.filter(isMarker).filter(hasEntries).length >= tied.length) return prose;
	const count = (place) => tied.filter((each) => each.place === place).length;
	const usesManyEntries = new Set(tied.flatMap(({ marker }) => marker.labels)).size >= Math.max(MIN_DISTINCT_MARKERS, MIN_SHARE_OF_ENTRIES * numbered.length);
	if (!(!(tokens.filter(isLink).length > tied.length) && (count("after-stop") > 0 || usesManyEntries)) && !numbered.some((entry) => isGeminiEntry(text, entry))) return prose;
	const gluesMarkers = count("glued") > count("after-stop") + count("spaced");
	const isCitation = ({ marker, place }) => {
		if (place === "after-stop") return true;
		return hasEntries(marker) && (place !== "glued" || gluesMarkers);
	};
	return prose.map((line, at) => {
		const markers = (byLine[at] ?? []).filter(isCitation).map(({ marker }) => marker);
		if (markers.length === 0) return line;
		return {
			...line,
			tokens: [...line.tokens, ...markers].sort((a, b) => a.start - b.start)
		};
	});
}
// src/extract/markdown/entry-lines.ts
const MAX_HEADING_CHARS = 120;
/** No title or reference is longer. Patterns look no further into a line. */
const MAX_ENTRY_CHARS = 1e3;
const HEADING_MARKUP = /[*_\\]|<[^<>]*>|\{#.*/g;
const HEADING_NUMBERING = /^[^\p{L}]*(?:(?:appendix(?: \w)?|附录\w?|[IVX]{1,4}|[一二三四五六七八九十]{1,3})[\s.、:：)）]+)?/iu;
/** What may stand before an entry's label: emphasis, a table's bar, a bullet or tags. */
const BEFORE_LABEL = /^(?:[^\p{L}\p{N}<]|<[^<>]{1,80}>){0,8}$/u;
/** A number that opens a line in a way that Markdown does not take for a list: `1\.`, `1、`, `(1)`, `| 1 |`. */
const LEADING_NUMBER = /^(?:\|\s*(\d{1,4})\s*\||[(（](\d{1,4})[)）]|\**(\d{1,4})(?:\\?[.)](?!\d)|[、．])\**|(\d{1,3}) (?=\D))/;
function markdownOf(text, line) {
	return text.slice(line.start, Math.min(line.end, line.start + MAX_ENTRY_CHARS));
}
function isSourceHeading(text, line) {
	if (line.end - line.start > MAX_HEADING_CHARS || line.tokens.length > 0 || line.isTableRow) return false;
	const words = markdownOf(text, line).replace(HEADING_MARKUP, "").replace(HEADING_NUMBERING, "");
	const name = /^[^(（]*\p{L}/u.exec(words)?.[0] ?? "";
	return hasPhrase(name, SOURCE_HEADINGS);
}
/** The number or the label that a line opens with. */
function labelOf(text, line) {
	const [first] = line.tokens;
	const opensLine = first && BEFORE_LABEL.test(text.slice(line.start, first.start));
	if (opensLine && first.kind === "marker") {
		const [label = "", ...others] = first.labels;
		if (others.length === 0 && /[:：]/.test(text.charAt(first.end))) return {
			label,
			end: first.end + 1,
			form: "definition"
		};
		if (!first.words) return {
			label,
			others,
			end: first.end,
			form: "marker"
		};
	}
	const linkLabel = opensLine && first.kind === "link" ? markerAt(text, first.start)?.labels[0] : void 0;
	if (linkLabel) return {
		label: linkLabel,
		end: line.start,
		form: "link"
	};
	const itemNumber = line.opensBlock ? line.block.item?.number : void 0;
	if (itemNumber !== void 0) return {
		label: String(itemNumber),
		end: line.start,
		form: "number"
	};
	const written = LEADING_NUMBER.exec(markdownOf(text, line));
	if (!written) return void 0;
	return {
		label: String(Number(written.findLast(Boolean))),
		end: line.start + written[0].length,
		form: "number"
	};
}
/** The words of a line from `start` on, without its links and markers. */
function wordsBesideLinks(text, line, start = line.start) {
	return plainText(rewritten(text, {
		start,
		end: line.end
	}, line.tokens, (token) => token.kind === "code" && !text.startsWith("`http", token.start) ? text.slice(token.start, token.end) : " ").slice(0, MAX_ENTRY_CHARS));
}
/** Whether a line holds a link and at most a word such as "URL:". */
function isLinkAlone(text, line) {
	if (!line?.tokens.some(isLink)) return false;
	const words = wordsBesideLinks(text, line).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, "");
	return !words || hasPhrase(words, LINK_WORDS);
}
/** Whether a link stands as a reference has it: at either end of the line, or written out. A sentence has it inside. */
function hasListedLink(text, line) {
	return line.tokens.filter(isLink).some((link) => {
		return !link.words || text.startsWith("http", link.words.start) || link.start - line.start <= 2 || link.end === line.end;
	});
}
function hasAccessNote(text, line) {
	return hasPhrase(markdownOf(text, line), ACCESS_NOTES);
}
// src/extract/markdown/entries.ts
/** A heading that is only a line of text ranks below all of Markdown's, so that any heading ends its section. */
const PLAIN_HEADING_LEVEL = 7;
/** What only a reference has: a year in parentheses, or the type mark of GB/T 7714. */
const REFERENCE_MARK = /\((?:19|20)\d\d[a-z]?[,)]|\[(?:[JMNRDCS]|EB)(?:\/OL)?\\?\]/;
const MIN_TITLE_WORDS$2 = 3;
const NO_SOURCE = /\s{0,100}<?(?:(?:data|mailto|tel|sms):|#|\.{0,2}\/(?!\/))/iy;
/** Goes through the lines once, and keeps track of whether they stand under a heading such as "Sources". */
var EntryFinder = class {
	entries = [];
	prose = [];
	#text;
	#takesPlainLists;
	/** The labels that the prose has used so far. */
	#cited = /* @__PURE__ */ new Set();
	#section;
	/** The entry on the line before. */
	#current;
	#list = 0;
	constructor(text, lines, takesPlainLists) {
		this.#text = text;
		this.#takesPlainLists = takesPlainLists;
		for (const [index, line] of lines.entries()) this.#read(line, lines[index + 1]);
	}
	#read(line, next) {
		const { kind, level = PLAIN_HEADING_LEVEL } = line.block;
		if (isSourceHeading(this.#text, line)) {
			this.#endList();
			this.#section = {
				level,
				depth: line.block.depth,
				entries: 0,
				hasLinks: false,
				hasSubheading: false
			};
			return;
		}
		if (kind !== "paragraph") {
			this.#leaveSection(kind, level);
			this.#addProse(line);
			return;
		}
		if (line.opensBlock && line.block.item && line.block.depth <= (this.#section?.depth ?? 0)) this.#section = void 0;
		const label = labelOf(this.#text, line);
		if (label && this.#isLabelledEntry(line, label, next)) this.#addEntry(line, label);
		else if (this.#current && this.#continues(this.#current, line)) this.#extend(this.#current, line);
		else if (this.#isUnlabelledEntry(line, next)) this.#addEntry(line, this.#labelByPlace(line));
		else this.#addProse(line);
	}
	#leaveSection(by, level) {
		const section = this.#section;
		if (!section) return;
		if (by === "rule" ? section.entries > 0 : level <= section.level) this.#section = void 0;
		else section.hasSubheading ||= by === "heading";
	}
	#isLabelledEntry(line, label, next) {
		if (label.form === "definition") return true;
		const hasLink = line.tokens.some(isLink);
		const citesOthers = line.tokens.some((token) => isMarker(token) && token.start >= label.end);
		if (citesOthers && !hasLink) return false;
		if (this.#section) return hasLink || label.form !== "number" || !this.#section.hasSubheading;
		if (label.form === "number") return hasLink && !citesOthers && this.#isSourceItem(line, label);
		const standsApart = line.opensBlock || this.#current !== void 0;
		if (label.form === "link") return this.#isNumberedLink(line, label);
		if (hasLink) return standsApart || hasListedLink(this.#text, line);
		return standsApart && this.#isLinklessEntry(line, label, next);
	}
	/** Whether an item of a numbered list under no known heading is a source. */
	#isSourceItem(line, { label }) {
		if (hasAccessNote(this.#text, line)) return true;
		if (this.entries.at(-1)?.label === String(Number(label) - 1) && this.#cited.has(label) && hasListedLink(this.#text, line)) return true;
		const isCited = this.#cited.has(label) || this.#current !== void 0 || label === "1";
		return this.#takesPlainLists && isCited && hasListedLink(this.#text, line);
	}
	/** Whether a line that opens with `[1](url)` lists that link. It may as well cite it for the sentence beside it. */
	#isNumberedLink(line, { label }) {
		if (this.#current) return true;
		if (isLinkAlone(this.#text, line)) return line.opensBlock || this.#cited.has(label);
		return line.opensBlock && !/[.。]/.test(this.#text.charAt(line.end - 1));
	}
	/** Whether `[1] Some words` is an entry, and no sentence about source 1: it is if it stands among others. */
	#isLinklessEntry(line, label, next) {
		const words = wordsBesideLinks(this.#text, line, label.end);
		if (line.isTableRow || !/^[^\p{Ll}]/u.test(words)) return false;
		if (this.#current || isLinkAlone(this.#text, next) || REFERENCE_MARK.test(words)) return true;
		return next ? labelOf(this.#text, next)?.form === "marker" : this.#cited.has(label.label);
	}
	/** Gemini's list loses its numbers when it is copied as text, while the markers keep theirs. */
	#labelByPlace(line) {
		const place = (this.#section?.entries ?? 0) + 1;
		if (!(place === 1 || this.#current?.label === String(place - 1)) || !hasAccessNote(this.#text, line)) return void 0;
		return {
			label: String(place),
			end: line.start,
			form: "number"
		};
	}
	#continues(entry, line) {
		const [first] = entry.lines;
		if (!first || line.isTableRow || line.tokens.some(isMarker)) return false;
		const isNested = line.block.depth > first.block.depth && !entry.isDefinition;
		const isInSameItem = first.block.item !== void 0 && line.block.depth === first.block.depth && !line.block.item;
		const isLaterLineOfItem = first.block.item !== void 0 && line.block === first.block;
		if (isNested || isInSameItem || isLaterLineOfItem) return true;
		if (entry.links.length === 0 && isLinkAlone(this.#text, line)) return true;
		if (entry.label === void 0 || line.opensBlock || hasAccessNote(this.#text, line)) return false;
		return entry.links.length === 0 || !line.tokens.some(isLink) || isLinkAlone(this.#text, line);
	}
	#isUnlabelledEntry(line, next) {
		const section = this.#section;
		if (!section || line.tokens.some(isMarker)) return false;
		const isItem = line.opensBlock && line.block.item !== void 0;
		if (line.tokens.some(isLink)) return isItem || line.isTableRow || hasListedLink(this.#text, line);
		const words = wordsBesideLinks(this.#text, line);
		if (line.isTableRow || !/\p{L}/u.test(words)) return false;
		if (!isItem && isLinkAlone(this.#text, next) && !next?.block.item) return true;
		if (section.hasSubheading || /[:：]$/.test(words)) return false;
		const isLostTitle = !section.hasLinks && !/[.。!！]$/.test(words) && wordCount(words) >= MIN_TITLE_WORDS$2;
		return isItem || isLostTitle || REFERENCE_MARK.test(words);
	}
	#addEntry(line, label) {
		const entry = {
			label: label?.label,
			otherLabels: label?.others,
			isDefinition: label?.form === "definition",
			list: this.#list,
			start: label?.end ?? line.start,
			lines: [],
			links: []
		};
		this.entries.push(entry);
		this.#current = entry;
		if (this.#section) this.#section.entries += 1;
		this.#extend(entry, line);
	}
	#extend(entry, line) {
		entry.lines.push(line);
		for (const token of line.tokens) if (isLink(token)) entry.links.push(token);
		if (this.#section) this.#section.hasLinks ||= entry.links.length > 0;
	}
	#addProse(line) {
		this.#endList();
		this.prose.push(line);
		for (const marker of line.tokens.filter(isMarker)) for (const label of marker.labels) this.#cited.add(label);
		const section = this.#section;
		if (!section || section.entries === 0 || line.block.kind !== "paragraph") return;
		if (line.tokens.length > 0 || /[.。]/.test(this.#text.charAt(line.end - 1)) || section.level === PLAIN_HEADING_LEVEL) this.#section = void 0;
	}
	#endList() {
		if (this.#current) this.#list += 1;
		this.#current = void 0;
	}
};
/** The address that an entry gives as code. Elsewhere a URL in code is an example, but here it is the source. */
function linksInCode(text, entry) {
	return entry.lines.flatMap(({ tokens }) => tokens.filter((token) => token.kind === "code")).flatMap(({ start, end }) => {
		const link = text.startsWith("`http", start) ? bareLinkAt(text, start + 1) : void 0;
		return link?.end === end - 1 ? [link] : [];
	});
}
/** An entry's links. Its DOI or arXiv id counts only where it has no address, since both name one work. */
function withBestLinks(text, entry, isAnswer) {
	const addresses = entry.links.filter(({ style }) => style !== "identifier");
	if (addresses.length > 0) return {
		...entry,
		links: addresses
	};
	const mayBeNote = entry.isDefinition || isAnswer;
	return entry.links.length > 0 || mayBeNote ? entry : {
		...entry,
		links: linksInCode(text, entry)
	};
}
/** `[logo]: <data:…>`, `[me]: mailto:…` or `[guide]: ./guide.md`. */
function definesNoSource(text, { isDefinition, label, start }) {
	return isDefinition && !label?.startsWith("^") && Boolean(matchAt(NO_SOURCE, text, start));
}
function layoutOf(text, lines, isAnswer) {
	let layout = new EntryFinder(text, lines, false);
	const lacksEntries = !layout.entries.some(({ label }) => label !== void 0);
	const hasMarkers = layout.prose.some(({ tokens }) => tokens.some(isMarker));
	if (lacksEntries && hasMarkers && !isAnswer) layout = new EntryFinder(text, lines, true);
	const sources = layout.entries.filter((entry) => !definesNoSource(text, entry));
	return {
		prose: layout.prose,
		entries: sources.map((entry) => withBestLinks(text, entry, isAnswer))
	};
}
// src/extract/markdown/entry-index.ts
function numberingsOf(entries) {
	const numberings = [];
	for (const list of Map.groupBy(entries, (entry) => entry.list).values()) {
		let numbering = numberings.at(-1);
		const startsAgain = list.some(({ label = "" }) => numbering?.entries.has(label));
		if (!numbering || startsAgain) {
			numbering = {
				entries: /* @__PURE__ */ new Map(),
				end: 0
			};
			numberings.push(numbering);
		}
		for (const entry of list) {
			for (const label of [entry.label ?? "", ...entry.otherLabels ?? []]) if (!numbering.entries.get(label)?.links.length) numbering.entries.set(label, entry);
			numbering.end = entry.start;
		}
	}
	return numberings;
}
/** Finds the entry that a marker points to. */
var EntryIndex = class {
	/** Definitions come first, since a renderer follows them whatever a list says. */
	#numberings;
	constructor(entries) {
		const labelled = entries.filter(({ label }) => label !== void 0);
		this.#numberings = [numberingsOf(labelled.filter(({ isDefinition }) => isDefinition)), numberingsOf(labelled.filter(({ isDefinition }) => !isDefinition))];
	}
	/** The entry of that label in the next list after `offset`, or else in the last. `[^1]` and `[1]` stand in for each other. */
	find(label, offset) {
		const otherSpelling = label.startsWith("^") ? label.slice(1) : `^${label}`;
		return this.#findExactly(label, offset) ?? this.#findExactly(otherSpelling, offset);
	}
	#findExactly(label, offset) {
		for (const numberings of this.#numberings) {
			const entry = (numberings[countWhile(numberings, ({ end }) => end < offset)] ?? numberings.at(-1))?.entries.get(label);
			if (entry) return entry;
		}
	}
};
// src/extract/markdown/notes.ts
const FIELD = /^[*_]{0,2}(claim|source|url|date|excerpt|context|confidence)[*_]{0,2}[:：][*_]{0,2}\s*/i;
const FIELD_NAME_CHARS = 24;
const MAX_FIELD_CHARS = 2e3;
function fieldOf(text, line) {
	const [whole, name] = FIELD.exec(text.slice(line.start, Math.min(line.end, line.start + FIELD_NAME_CHARS))) ?? [];
	return whole && name ? {
		name: name.toLowerCase(),
		value: {
			start: line.start + whole.length,
			end: line.end
		}
	} : void 0;
}
/** The words of an `Excerpt:` field, without the quotation marks around them. */
function excerptIn(text, { start, end }) {
	return plainText(text.slice(start, Math.min(end, start + MAX_FIELD_CHARS))).replace(/^["“]|["”]$/g, "") || void 0;
}
/** Takes the notes out of the prose. Fields other than the claim and its source stay there. */
function splitNotes(text, lines) {
	const notes = [];
	const taken = /* @__PURE__ */ new Set();
	let open;
	for (const line of lines) {
		const field = fieldOf(text, line);
		if (field?.name === "claim" && line.end - line.start <= MAX_FIELD_CHARS) open = {
			line,
			note: {
				claim: {
					...line,
					...field.value
				},
				links: []
			}
		};
		else if (!field && line.opensBlock) open = void 0;
		if (!open || !field) continue;
		const { note } = open;
		if (field.name === "excerpt") note.excerpt ??= excerptIn(text, field.value);
		if (!((field.name === "url" || field.name === "source") && !line.tokens.some(isMarker)) || !line.tokens.some(isLink)) continue;
		if (note.links.length === 0) notes.push(note);
		for (const link of line.tokens.filter(isLink)) note.links.push(link);
		taken.add(open.line).add(line);
	}
	return {
		notes,
		prose: lines.filter((line) => !taken.has(line))
	};
}
// src/extract/markdown/document.ts
const CONTEXT_CHARS$1 = 30;
/** What an index follows in code: a single letter, a name such as `my_list`, `myList` or `sys.argv`, or a call. */
const VARIABLE = /(?:(?<![\w'’.-]|\d )[a-z]|[a-z]\\?_\w+|\b[a-z]{2,}[A-Z][a-z]+|\b(?:arr|array|argv|args|nums|dp)|\w\(\))$/;
const ASSIGNED = /^\s?(?:[-+*]?=|\.[a-z_]+\()/;
/** What a power follows: a number that is no year, a variable or a unit, as in `10³`, `x²` and `km²`. */
const BASE_OF_POWER = /(?:(?<!\b(?:19|20)\d)\d|(?<![a-z'’])(?:[a-z]|[kcmnμ]m|ft|mi))$/i;
/** A number that is seldom raised to a power, unlike 10 and the single digits. */
const AMOUNT = /(?:\d[.,]\d+|\d{3}|(?<!\d)(?!10)\d\d)$/;
const CLAUSE_ENDS$1 = /^(?:<\/sup>)?\s*(?:$|[.,;:!?)|。，；：！？）、【]|\\?\[)/;
/** The root of an API, or a path under one of its versions. */
const API_ROOT = /^https?:\/\/api[.-][^/]+\/?(?:$|(?:[\w-]+\/)?v\d)/i;
/** A bracket with a higher number and no entry holds a year or a value. */
const MAX_UNLISTED_NUMBER = 999;
/** Whether brackets around numbers cite. An entry speaks for that, and the looks of code or arithmetic against it. */
function isCitation(text, line, marker, index) {
	if (!marker.doubtful) return true;
	const before = text.slice(Math.max(line.start, marker.start - CONTEXT_CHARS$1), marker.start);
	const after = text.slice(marker.end, Math.min(line.end, marker.end + CONTEXT_CHARS$1));
	const hasEntry = marker.labels.some((label) => index.find(label, marker.start));
	const opener = text.charAt(marker.start);
	const isSuperscript = !/[\\[【［〔]/.test(opener);
	if (isSuperscript && hasEntry && AMOUNT.test(before)) return true;
	if (isSuperscript) return !BASE_OF_POWER.test(before) && (hasEntry || /[.。,，]$/.test(before));
	if (VARIABLE.test(before) || ASSIGNED.test(after)) return false;
	if (marker.labels.includes("0")) return hasEntry && index.find("0", marker.start) !== void 0;
	if (hasEntry) return true;
	if (marker.labels.some((label) => Number(label) > MAX_UNLISTED_NUMBER) || !before) return false;
	const followsClause = /(?:[.,;!?。，；！？\]】]|\p{sc=Han})\s?$/u.test(before);
	const standsAlone = marker.labels.length === 1 && before.endsWith(" ");
	return followsClause || standsAlone || CLAUSE_ENDS$1.test(after);
}
/** A bare address that a sentence tells its reader to use is a word of that sentence, as it would be in backticks. */
function isUsedAddress(text, line, token) {
	if (token.kind !== "link" || token.style !== "bare") return false;
	const before = text.slice(Math.max(line.start, token.start - 60), token.start).trimEnd();
	return hasPhrase(before, USES_ADDRESS) || API_ROOT.test(token.url) && endsOpen(before);
}
function withoutFalseTokens(text, line, index) {
	if (line.tokens.length === 0) return line;
	const hasAddress = line.tokens.some((token) => isLink(token) && token.style !== "identifier");
	const isReal = (token, at) => {
		if (token.kind === "marker" && token.words) return index.find(token.labels[0] ?? "", token.start) !== void 0;
		if (token.kind === "marker") return isCitation(text, line, token, index);
		if (token.kind !== "link" || token.style !== "identifier" || !hasAddress) return true;
		const id = token.url.replace(/^https:\/\/[^/]+\/(abs\/)?/, "");
		return ![line.tokens[at - 1], line.tokens[at + 1]].some((other) => other?.kind === "link" && other.style !== "identifier" && other.url.includes(id));
	};
	const asMeant = (token) => isUsedAddress(text, line, token) ? {
		kind: "code",
		start: token.start,
		end: token.end
	} : token;
	return {
		...line,
		tokens: line.tokens.filter(isReal).map(asMeant)
	};
}
/** Throws a `UsageError` for a document past a limit on its structure. */
function parseDocument(document, isAnswer) {
	const text = normalized(document, isAnswer);
	const { entries, prose: lines } = layoutOf(text, linesOf(text, isAnswer), isAnswer);
	const index = new EntryIndex(entries);
	const checked = lines.map((line) => withoutFalseTokens(text, line, index));
	if (isAnswer) return {
		text,
		isAnswer,
		entries,
		index,
		prose: checked,
		notes: []
	};
	return {
		text,
		isAnswer,
		entries,
		index,
		...splitNotes(text, withBareMarkers(text, checked, entries, index))
	};
}
// src/extract/markdown/link-text.ts
/** Longer link text is no title, and only this much of it is read. */
const MAX_WORDS_CHARS = 1e3;
/** How far to look on each side of a citation for the parenthesis or the word that introduces it. */
const CONTEXT_CHARS = 40;
/** Link text of this many words that has its own full stop is a sentence, and no source's name. */
const MIN_SENTENCE_WORDS = 4;
/** Capitalised link text of this many words that trails a finished clause is a title. Shorter, it may be the object. */
const MIN_TITLE_WORDS$1 = 5;
const ADDRESS = /^(?:\w+:\/\/\S+|(?:[\w-]+\.)+[a-z]{2,}(?:\/\S*)?)(?: ?\+\d+)?$/i;
const IMAGE = /!\[[^[\]]*\]\([^()]*\)/g;
const BETWEEN_CITATIONS = /^(?:[\s,;，；、&/]|<\/?sup>|and|和|及)*$/;
const SOURCE_WORD = String.raw`(?:\b(?:sources?|refs?|references?|citations?)|(?:数据|资料|信息|参考)?(?:来源|來源|出处)|参考)[*_]*\s?[:：]`;
const POINTING_WORD = String.raw`see(?: also)?:?|via|per|cf\.|e\.g\.,?|sources?|详见|参见|见|据|来源`;
const OPENING_BRACKET = new RegExp(String.raw`(?:[(（【]|\\?\[)[\s*_]*(?:${SOURCE_WORD}|${POINTING_WORD})?[\s*_]*$`, "i");
const CLOSING_BRACKET = /^[\s*_]*(?:[,，] ?[\w .]{0,12}\d{4}[\d-]*)?\.?(?:[)）】]|\\?\])/;
const SOURCE_LEAD = new RegExp(String.raw`[*_]*${SOURCE_WORD}[\s*_]*$`, "i");
const AFTER_STOP = /[.!?。！？]["”’)）*_]*\s*(?:[–—]\s*)?$/;
/** After link text that opens a sentence: a word in lower case, a comma, or Chinese with no space or a verb of saying. */
const SENTENCE_GOES_ON = /^[*_]*(?:\s*[\p{Ll},，:：'’(（–—-]|\p{sc=Han}|\s(?:的|报道|称|指出|显示|表示|认为|发布|是))/u;
const CLAUSE_ENDS = /^\s*(?:$|[.,;!?)。，；！？）|])/;
/** A link's or a reference's text, as a reader sees it. */
function wordsOf(text, { words }) {
	if (!words) return void 0;
	return plainText(text.slice(words.start, Math.min(words.end, words.start + MAX_WORDS_CHARS)).replace(IMAGE, "")) || void 0;
}
function isAddress(words) {
	return ADDRESS.test(words);
}
/** Whether link text could be part of no sentence: a number, a URL, or a name in parentheses. */
function isOnlyPointer(words) {
	if (!words) return true;
	return /^[[(（【^]*\d{1,3}[\])）】^]*$|^[^\p{L}\p{N}]*$|^[(（【].*[)）】]$|:\/\//u.test(words);
}
/** Whether words are a part of the link's host name, as "River Daily" is of `riverdaily.com`. */
function namesSite(words, { url }) {
	const letters = words.replace(/\s|\+\d+$/g, "").toLowerCase();
	return letters !== "" && (URL.parse(url)?.hostname.split(".").includes(letters) ?? false);
}
function namesSource(words, citation) {
	if (citation.kind === "link" && namesSite(words, citation)) return true;
	return /^\p{Lu}/u.test(words) && wordCount(words) >= MIN_TITLE_WORDS$1 || isAddress(words) || hasPhrase(words, LINK_WORDS) || namesAuthor(words);
}
/** Citations that follow one another with only separators between them. */
function* runsOf(text, tokens) {
	let run = [];
	for (const token of tokens) {
		if (token.kind !== "link" && token.kind !== "marker") continue;
		const last = run.at(-1);
		const isNear = last && token.start - last.end <= CONTEXT_CHARS;
		if (last && !(isNear && BETWEEN_CITATIONS.test(text.slice(last.end, token.start)))) {
			yield run;
			run = [];
		}
		run.push(token);
	}
	if (run.length > 0) yield run;
}
/** Whether all of a run only names sources, going by the text on its two sides. */
function namesSourcesOnly(text, run, before, after) {
	const texts = run.map((citation) => wordsOf(text, citation));
	if (texts.every(isOnlyPointer)) return true;
	if (AFTER_STOP.test(before)) return !(/^[.。]/.test(after) && wordCount(texts.at(-1) ?? "") >= MIN_SENTENCE_WORDS) && !SENTENCE_GOES_ON.test(after);
	if (/\S\s*\|\s*$/.test(before) && /^\s*(\||$)/.test(after)) return true;
	if (!CLAUSE_ENDS.test(after) || endsOpen(before) || !/[\p{L}\p{N}]/u.test(before)) return false;
	return run.every((citation, index) => isOnlyPointer(texts[index]) || namesSource(texts[index] ?? "", citation));
}
/**
* The stretches of a passage that cite and are no part of a sentence, with the parentheses and the "Source:" around
* them. Link text outside these is read as part of its sentence.
*/
function asidesIn(text, passage, tokens) {
	const asides = [];
	for (const run of runsOf(text, tokens)) {
		const start = run[0]?.start ?? 0;
		const end = run.at(-1)?.end ?? 0;
		const earliest = Math.max(passage.start, asides.at(-1)?.end ?? 0, start - CONTEXT_CHARS);
		const before = text.slice(earliest, start);
		const after = text.slice(end, Math.min(passage.end, end + CONTEXT_CHARS));
		const opening = OPENING_BRACKET.exec(before)?.[0];
		const closing = CLOSING_BRACKET.exec(after)?.[0];
		const lead = SOURCE_LEAD.exec(before)?.[0];
		if (opening && closing) asides.push({
			start: start - opening.length,
			end: end + closing.length
		});
		else if (lead) asides.push({
			start: start - lead.length,
			end
		});
		else if (namesSourcesOnly(text, run, before, after)) asides.push({
			start,
			end
		});
		else for (const citation of run) if (isOnlyPointer(wordsOf(text, citation))) asides.push(citation);
	}
	return asides;
}
// src/extract/markdown/claims.ts
/** Editors wrap prose between these widths. A shorter or a longer line was ended on purpose. */
const MIN_WRAP_COLUMNS = 60;
const MAX_WRAP_COLUMNS = 125;
/** A run of text with no stop is cut into pieces of 1,000 visible characters, so that no claim is endless. */
const LONGEST_SENTENCE = /(?:\S\s*){1,1000}/gu;
const MAX_SENTENCE_CHARS = 1e3;
/** Openings that no sentence has: a word in lower case, a figure that is no list number, or inner punctuation. */
const CONTINUES_SENTENCE = /^(?:(?!https?:|www\.)\p{Ll}|[$€£]?\d[\d,.]*\d%? \p{Ll}|[(（,，.。])/u;
/** Openings of a line that cites for the one before it: "Source:", or a link whose text is a number. */
const CITES_FOR_PREVIOUS = /^(?:[*_]*(?:sources?|(?:资料|数据)?来源)[*_]*[:：]|<sup>|\[[\\[]*\d{1,3}[\\\]]*\]\()/i;
/** How much of a line's two ends is looked at. */
const EDGE_CHARS = 20;
const CELL_BORDER = /(?<!\\)\|/;
/** A cell that opens with a number which is no year. */
const CELL_WITH_AMOUNT = /(?:^|\|)\s*\p{Sc}?(?!(?:19|20)\d\d\b)\d/u;
const BLOCK_TAG = /^(?:li|p|div|tr|h[1-6]|blockquote|summary)$/i;
function hasHardBreak(text, line) {
	return text.startsWith("  ", line.end);
}
/** Whether a line is as wide as an editor would have wrapped it, and shows no sign of being ended on purpose. */
function looksWrapped(text, line) {
	if (line.end - line.start > MAX_WRAP_COLUMNS) return false;
	const endsInToken = line.tokens.at(-1)?.end === line.end;
	if (hasHardBreak(text, line) || endsInToken || /[:：\\*]/.test(text.charAt(line.end - 1))) return false;
	const columns = text.slice(line.start, line.end).replace(/\p{sc=Han}/gu, "  ").length;
	return columns >= MIN_WRAP_COLUMNS && columns <= MAX_WRAP_COLUMNS;
}
/**
* Whether a line goes on from the one before it in a paragraph. Markdown says that it always does, but plain text
* has a heading, a sentence and a link on lines of their own with no blank line between them.
*/
function runsOn(text, previous, line) {
	if (line.block !== previous.block || line.isTableRow || previous.isTableRow) return false;
	const opening = text.slice(line.start, Math.min(line.end, line.start + EDGE_CHARS));
	const ending = text.slice(Math.max(previous.start, previous.end - EDGE_CHARS), previous.end);
	if (CITES_FOR_PREVIOUS.test(opening)) return true;
	if (CONTINUES_SENTENCE.test(opening) && !hasHardBreak(text, previous)) return true;
	if (/[,，、]$/.test(ending) || endsOpen(ending)) return true;
	const [first] = line.tokens;
	if (first?.start !== line.start || first.kind === "code") return looksWrapped(text, previous);
	if (first.kind === "marker") return true;
	const followsStop = /[.!?。！？]$/.test(ending);
	return first.words !== void 0 && (followsStop || looksWrapped(text, previous));
}
function* passagesOf(text, prose) {
	let first = 0;
	for (const [index, line] of prose.entries()) {
		const next = prose[index + 1];
		if (next && runsOn(text, line, next)) continue;
		const lines = prose.slice(first, index + 1);
		const start = lines[0]?.start ?? line.start;
		const { block, end, isTableRow } = line;
		const isTableHeader = next?.block === block && next.isTableRow && TABLE_RULE.test(text.slice(next.start, next.end));
		const tokens = lines.flatMap((each) => each.tokens);
		yield {
			start,
			end,
			block,
			isTableRow: isTableRow || isTableHeader,
			isTableHeader,
			tokens
		};
		first = index + 1;
	}
}
function wordsInSentence(token) {
	if (token.kind === "code") return token;
	return token.kind === "link" && token.style === "image" ? void 0 : token.words;
}
/** The asides of a passage and the tokens outside them, in order. */
function replacedParts(text, passage) {
	const asides = asidesIn(text, passage, passage.tokens).map(({ start, end }) => ({
		start,
		end
	}));
	const isOutsideAsides = (token) => {
		const aside = asides[countWhile(asides, ({ end }) => end <= token.start)];
		return !aside || aside.start >= token.end;
	};
	const others = passage.tokens.filter(isOutsideAsides).map((token) => ({
		start: token.start,
		end: token.end,
		words: wordsInSentence(token)
	}));
	return [...asides, ...others].sort((a, b) => a.start - b.start);
}
/** The sentences of a passage, and what each says without its citations. */
var PassageSentences = class {
	#text;
	#passage;
	#parts;
	constructor(text, passage) {
		this.#text = text;
		this.#passage = passage;
		this.#parts = replacedParts(text, passage);
	}
	/** Where each sentence stands. Citations after its stop lie outside it, before the next one. */
	*ranges() {
		const { start: offset, isTableRow } = this.#passage;
		const masked = this.#masked();
		const whole = trimmedRange(masked, {
			start: 0,
			end: masked.length
		});
		for (const { start, end } of isTableRow && whole ? [whole] : sentenceRanges(masked)) {
			const sentence = masked.slice(start, end);
			if (!/[\p{L}\p{N}]/u.test(sentence)) continue;
			if (sentence.length <= MAX_SENTENCE_CHARS) {
				yield {
					start: offset + start,
					end: offset + end
				};
				continue;
			}
			for (const { 0: piece, index } of sentence.matchAll(LONGEST_SENTENCE)) yield {
				start: offset + start + index,
				end: offset + start + index + piece.trimEnd().length
			};
		}
	}
	/** A sentence as plain text. One that only points to a page, or is only a link, makes no claim. */
	claim(sentence) {
		const { block, isTableHeader } = this.#passage;
		if (block.kind === "heading") return void 0;
		const markdown = this.#markdown(sentence, ({ start, end }) => this.#text.slice(start, Math.min(end, start + MAX_SENTENCE_CHARS)));
		const claim = (this.#passage.isTableRow ? markdown.split(CELL_BORDER) : [markdown]).map((cell) => tidied(plainText(cell))).filter(Boolean).join(" | ");
		const withoutLinkText = this.#markdown(sentence, ({ start }) => this.#text[start] === "`" ? "code" : " ");
		const ownWords = withoutLinkText === markdown ? claim : plainText(withoutLinkText);
		return isTableHeader && !CELL_WITH_AMOUNT.test(ownWords) || statesNothing(ownWords) ? void 0 : claim;
	}
	#markdown(sentence, write) {
		let markdown = "";
		let copied = sentence.start;
		let index = countWhile(this.#parts, ({ end }) => end <= sentence.start);
		for (let part = this.#parts[index]; part && part.start < sentence.end; part = this.#parts[index]) {
			const before = this.#text.slice(copied, part.start);
			const keepsSpace = part.words !== void 0 || /[a-z\d]/i.test(this.#text.charAt(part.end));
			markdown += (keepsSpace ? before : before.trimEnd()) + (part.words ? write(part.words) : "");
			copied = part.end;
			index += 1;
		}
		return markdown + this.#text.slice(copied, sentence.end);
	}
	/** The passage at its own length, with spaces for asides and a word for each link, so that no URL ends a sentence. */
	#masked() {
		const { start, end } = this.#passage;
		let masked = "";
		let copied = start;
		for (const part of this.#parts) {
			masked += this.#text.slice(copied, part.start) + (part.words ? "X" : " ").repeat(part.end - part.start);
			copied = part.end;
		}
		return (masked + this.#text.slice(copied, end)).replace(/\n[ \t>]*/g, (lineBreak) => " ".repeat(lineBreak.length)).replace(HTML_TAG, (tag, name) => (BLOCK_TAG.test(name) ? "\n" : " ").repeat(tag.length));
	}
};
/** Closes the gaps that citations leave in a sentence. */
function tidied(sentence) {
	return sentence.replace(/ ?[(（] ?[)）]/g, "").replace(/[;,；，] ?(?=[)）])/g, "").replace(/ (?=[，。；！？、]|[.,;](?: |$))/g, "").replace(/^[\s:：,，–—-]{1,6}(?!\d)|[\s:：,，;；–—\\-]{1,6}$/g, "");
}
// src/extract/markdown/entry-title.ts
/** Fewer words than this are more often a site's name than a title. */
const MIN_TITLE_WORDS = 3;
/** More than this is a summary. */
const MAX_TITLE_WORDS = 40;
/** Styles of reference that mark where the title stands. The first group of the first match is the title. */
const REFERENCE_STYLES = [
	{
		pattern: /(?:^|[.．。] ?)((?:[^.．。]|\.(?=[\da-z]))+?) ?\[[A-Z]{1,2}(?:\/OL)?\]/,
		example: "王岚. Heron numbers double[EB/OL]."
	},
	{
		pattern: /(?:^|[.,:，：)—–-] ?)["“„](.+?)[,.]?["”“](?:$|[ .,:，。])/,
		example: "N. Okafor, \"Heron numbers double,\" Daily."
	},
	{
		pattern: /^[^《]{0,30}《([^》]+)》(?:$|[ .,，。(（])/,
		example: "江河日报：《Heron numbers double》，2025"
	},
	{
		pattern: /^[^:：]{2,200}?\((?:(?:19|20)\d\d[a-z]?|n\.d\.)(?:, [^)]{1,20})?\)\. (.+?(?:[?!]|(?=\. |\.?$)))/,
		example: "Okafor, N. (2025, May 2). Heron numbers double. Daily."
	},
	{
		pattern: /^(?:\p{Lu}[\p{L}'-]+ \p{Lu}{1,3}(?:, |\. ))+(?:et al\. )?(.+?)\.(?: |$)/u,
		example: "Okafor N, Li X. Heron numbers double. Daily. 2025."
	}
];
const PUNCTUATION = String.raw`\s|:：,，;；。、–—-`;
const LEADING_PUNCTUATION = new RegExp(`^[.${PUNCTUATION}]+`);
/** With the brackets that a link stood in. An ellipsis stays, since it says that the title was cut. */
const TRAILING_PUNCTUATION = new RegExp(String.raw`(?:[(（<${PUNCTUATION}]|(?<!\.)\.|[(（[] ?[)）\]]){1,12}$`);
const TRAILING_LINK_WORD = /[.,，。|–—-] ?(?:URL|link|available(?: online)?(?: at)?|retrieved from|链接|网址)$/i;
const YEAR = String.raw`(?:19|20)\d\d`;
const DATE_IN_PARENTHESES = String.raw` ?[(（][^()（）]{0,30}${YEAR}[^()（）]{0,12}[)）]`;
const DATE_AFTER_COMMA = String.raw`[,，] ?(?:[A-Z][a-z]{2,8}\.? (?:\d{1,2}, )?)?${YEAR}(?:[-/.年]\d{1,2}){0,2}[月日]?`;
const TRAILING_DATE = new RegExp(`(?:${DATE_IN_PARENTHESES}|${DATE_AFTER_COMMA})$`);
/** As in "Lind, M., Okafor, N., 2025, Title". */
const AUTHORS_AND_YEAR = new RegExp(String.raw`^(?:(?:\p{Lu}[\p{L}.'-]*|and|&|et al\.?),? ){1,40}${YEAR}[a-z]?[,.] (?=\S)`, "u");
/** Between a title and an author, a site's name or a remark. */
const DASH = / [|–—-] |(?<=[)）])— |——/;
/** What may be a publisher before a title, as in "Reuters: …". */
const LEADING_NAME = /^([^:：,，]{1,40})[:：,，] ?(.+)/;
const TRAILING_NAME = / ?[(（]([^()（）]{1,40})[)）]$/;
/** All that follows the URL of a definition, as in `[1]: url "Title"`. */
const TITLE_ATTRIBUTE = /^["'](.+)["']$/;
/** "Name: what it is about." Titles have no full stop. */
const CHINESE_REMARK = /[：，][^：，。]{6,}。/;
function trimmed(words) {
	return words.replace(LEADING_PUNCTUATION, "").replace(TRAILING_PUNCTUATION, "");
}
function isName(words) {
	return wordCount(words) < MIN_TITLE_WORDS || namesAuthor(words) || /^[^\p{L}]*$/u.test(words);
}
function withoutPublisher(words, link) {
	const isPublisher = (name) => namesAuthor(name) || namesSite(name, link);
	const [, leading = "", rest = words] = LEADING_NAME.exec(words) ?? [];
	return (isPublisher(leading) ? rest : words).replace(TRAILING_NAME, (whole, name) => isPublisher(name) ? "" : whole);
}
/**
* The title in an entry that does not mark it: the first part that is no name. Where that part reads as a description
* there is none, since a wrong guess would accuse a true citation.
*/
function unmarkedNaming(words, link) {
	const parts = sentences(words.replace(AUTHORS_AND_YEAR, "")).flatMap((sentence) => sentence.split(DASH)).map((part) => withoutPublisher(trimmed(trimmed(part).replace(TRAILING_DATE, "")), link));
	const candidate = parts.find((part) => !isName(part));
	if (!candidate) return /\p{L}/u.test(parts[0] ?? "") ? { linkText: parts[0] } : {};
	const isDescription = wordCount(candidate) > MAX_TITLE_WORDS || hasPhrase(candidate, DESCRIPTIONS);
	const isUnfinished = /[a-z]$/.test(candidate) && endsOpen(candidate);
	return isDescription || isUnfinished ? {} : {
		title: candidate,
		isUnmarkedTitle: true
	};
}
/** What the words beside a link in a list call its page. */
function namingIn(beside, link) {
	const accessNote = ACCESS_NOTES.map(({ pattern }) => pattern.exec(beside)).find(Boolean);
	const words = trimmed(trimmed(beside.slice(0, accessNote?.index)).replace(TRAILING_LINK_WORD, ""));
	if (!/\p{L}/u.test(words) || hasPhrase(words, LINK_WORDS) || isAddress(words)) return {};
	if (/^[,，]/.test(accessNote?.[0] ?? "") && !/^[^"“]*[.,] ["“]/.test(words)) return { title: words };
	const marked = REFERENCE_STYLES.map(({ pattern }) => pattern.exec(words)?.[1]).find(Boolean);
	if (marked) return isName(marked) ? { linkText: marked } : { title: marked };
	return CHINESE_REMARK.test(beside) ? {} : unmarkedNaming(words, link);
}
/** The title that an entry gives for one of its links, or else the name that it calls the page by. */
function namingOf(text, entry, link) {
	const linkText = wordsOf(text, link);
	if (linkText !== void 0 && /\p{L}/u.test(linkText) && !isAddress(linkText) && !hasPhrase(linkText, LINK_WORDS)) return { linkText };
	if (restOfFileName(text, link.end)) return { linkText };
	const ownLine = entry.lines[countWhile(entry.lines, ({ end }) => end <= link.start)];
	const line = entry.links.length === 1 && isLinkAlone(text, ownLine) ? entry.lines[0] : ownLine;
	if (!line || line.tokens.length > MAX_TITLE_WORDS) return { linkText };
	const addresses = line.tokens.filter((token) => isLink(token) && token.style !== "identifier");
	if (line.isTableRow || addresses.length > 1) return { linkText };
	const beside = wordsBesideLinks(text, line, Math.max(entry.start, line.start));
	const attribute = entry.isDefinition ? TITLE_ATTRIBUTE.exec(beside)?.[1] : void 0;
	if (!attribute) return {
		linkText,
		...namingIn(beside, link)
	};
	return /^\^?\d/.test(entry.label ?? "") ? {
		linkText,
		title: attribute
	} : {
		linkText,
		excerpt: attribute
	};
}
// src/extract/markdown/excerpts.ts
/** Fewer words in quotation marks are a term or a name, which many pages have. */
const MIN_QUOTED_WORDS = 4;
const QUOTED = /“([^“”]+)”|「([^「」]+)」|(?<!\w)"([^"]+)"/g;
const TEXT_DIRECTIVE = /:~:(?:[^&:]*&)?text=([^&]{1,4000})/;
/** A shorter quotation is a phrase that the writer may have fitted to the sentence. */
const MIN_QUOTATION_WORDS = 6;
const SAYS = "said|says|wrote|writes|stated|states|told \\S+|put it|puts it";
const SPEAKER_BEFORE = new RegExp(`(?:\\b(?:${SAYS})(?: that)?[,:]?|(?:说|表示|写道|原文是|原话是)[：:，]?) ?$`);
const SPEAKER_AFTER = new RegExp(`^,? (?:(?:\\p{Lu}\\S* ){1,4}|s?he )?(?:${SAYS})\\b`, "u");
/** Words that the writer has put in, as in "[the firm] will close". */
const INSERTION = /\[[^\][]*\]/g;
function percentDecoded(part) {
	return new URLSearchParams(`part=${part.replaceAll("+", "%2B")}`).get("part") ?? "";
}
/** The passage that `#:~:text=prefix-,start,end,-suffix` points to, as "start … end". */
function fragmentExcerpt(url) {
	const passage = (TEXT_DIRECTIVE.exec(url)?.[1]?.split(",") ?? []).filter((part) => !part.startsWith("-") && !part.endsWith("-")).map(percentDecoded);
	return oneLine(passage.join(" … ")) || void 0;
}
/** The longest run of words that a sentence puts in quotation marks. */
function quotedExcerpt(sentence) {
	return Array.from(sentence.matchAll(QUOTED), (found) => found[0].slice(1, -1).trim()).filter((words) => wordCount(words) >= MIN_QUOTED_WORDS).sort((a, b) => b.length - a.length)[0];
}
/** Words in quotation marks that a sentence gives as someone's. Others may be a name, an example or irony. */
function quotationIn(sentence) {
	return sentence.matchAll(QUOTED).find(({ 0: quoted, index }) => {
		return (SPEAKER_BEFORE.test(sentence.slice(0, index)) || SPEAKER_AFTER.test(sentence.slice(index + quoted.length))) && wordCount(quoted) >= MIN_QUOTATION_WORDS;
	})?.[0].slice(1, -1).replace(INSERTION, "…").replace(/[,，]$/, "").trim();
}
// src/extract/markdown/mentions.ts
/** Enough of an entry or a marker to know it by. */
const LINKLESS_TEXT_CHARS = 80;
/** A label as the reader sees it: `3` for `[^3]`. */
function shown(label) {
	return label?.replace(/^\^/, "");
}
function withoutUndefined(fields) {
	const kept = {};
	for (const name in fields) if (fields[name] !== void 0) kept[name] = fields[name];
	return kept;
}
/** Ties each link and marker of a document to its sentence and its entry. */
var Mentions = class {
	all = [];
	withoutLinks = [];
	withoutEntries = [];
	#document;
	#lineOf;
	#citedEntries = /* @__PURE__ */ new Set();
	/** What an entry says of each of its links, worked out once however often it is cited. */
	#targets = /* @__PURE__ */ new Map();
	constructor(document) {
		this.#document = document;
		this.#lineOf = lineNumbering(document.text);
		for (const passage of passagesOf(document.text, document.prose)) this.#readPassage(passage);
		for (const note of document.notes) this.#readNote(note);
		this.#readEntries();
		this.all.sort((a, b) => a.citation.at.start - b.citation.at.start);
	}
	#span({ start, end }) {
		return {
			start,
			end,
			line: this.#lineOf(start)
		};
	}
	#position(range, label) {
		return label === void 0 ? this.#span(range) : {
			...this.#span(range),
			marker: shown(label)
		};
	}
	#add(citation, link, marker) {
		this.all.push({
			citation: withoutUndefined(citation),
			link,
			marker
		});
		refuseManyTokens(this.#count());
	}
	#count() {
		return this.all.length + this.withoutLinks.length + this.withoutEntries.length;
	}
	/** A citation belongs to the last sentence that begins before it, or else to the first. */
	#readPassage(passage) {
		const citing = passage.tokens.filter(isCiting);
		if (citing.length === 0) return;
		const sentences = new PassageSentences(this.#document.text, passage);
		let current;
		let first = 0;
		const finishSentence = (nextStart) => {
			let end = first;
			while ((citing[end]?.start ?? Infinity) < nextStart) end += 1;
			if (end > first) this.#readSentence(citing.slice(first, end), current, current && sentences.claim(current));
			first = end;
		};
		for (const range of sentences.ranges()) {
			if (current) finishSentence(range.start);
			current = range;
			if (first === citing.length) return;
		}
		finishSentence(Infinity);
	}
	#readSentence(citing, range, claim) {
		const { index } = this.#document;
		const leadsNowhere = (token) => token.kind === "marker" && token.labels.some((label) => !index.find(label, token.start)?.links.length);
		const besideUnlinked = citing.some(leadsNowhere) || void 0;
		const pages = citing.reduce((count, token) => count + (token.kind === "link" ? 1 : token.labels.length), 0);
		const quote = claim && pages === 1 ? quotationIn(claim) : void 0;
		const backing = range && claim ? {
			claim,
			claimAt: this.#span(range),
			quote,
			excerpt: quotedExcerpt(claim),
			besideUnlinked
		} : {};
		for (const token of citing) if (token.kind === "link") this.#readLink(token, backing);
		else for (const label of token.labels) this.#readMarker(token, label, backing);
	}
	/** A note's own URL is the entry of its markers. One that has an entry elsewhere too is not counted twice. */
	#readNote({ claim: line, links, excerpt }) {
		const { text, index } = this.#document;
		const claim = new PassageSentences(text, {
			...line,
			isTableHeader: false
		}).claim(line);
		const backing = {
			claim,
			claimAt: claim ? this.#span(line) : void 0,
			excerpt
		};
		const ownUrls = new Set(links.map(({ url }) => url));
		let ownLabel;
		for (const marker of line.tokens.filter(isMarker)) for (const label of marker.labels) {
			const entry = index.find(label, marker.start);
			if (entry?.links.every(({ url }) => ownUrls.has(url)) ?? true) ownLabel ??= label;
			else this.#readMarker(marker, label, {
				...backing,
				excerpt: void 0
			});
			if (entry) this.#citedEntries.add(entry);
		}
		for (const link of [...line.tokens.filter(isLink), ...links]) this.#readLink(link, backing, ownLabel);
	}
	#readLink(link, backing, label) {
		const { text } = this.#document;
		const { url, altUrls } = link;
		if (link.style === "image") {
			this.#add({
				url,
				at: this.#span(link)
			}, link);
			return;
		}
		const linkText = wordsOf(text, link);
		const number = linkText && markerAt(/^\d{1,3}$/.test(linkText) ? `[${linkText}]` : linkText, 0)?.labels[0];
		const excerpt = fragmentExcerpt(url) ?? backing.excerpt ?? this.#tooltipOf(link);
		this.#add({
			url,
			altUrls,
			linkText,
			...backing,
			excerpt,
			at: this.#position(link, label ?? number)
		}, link);
	}
	#readMarker(marker, label, backing) {
		const { text, index } = this.#document;
		if (this.#document.isAnswer && this.#count() > 1e4) return;
		const at = this.#position(marker, label);
		const entry = index.find(label, marker.start);
		if (!entry) {
			this.#addUnresolved(marker, label);
			return;
		}
		this.#citedEntries.add(entry);
		for (const link of entry.links) {
			const target = this.#targetOf(entry, link);
			const excerpt = target.excerpt ?? backing.excerpt;
			const linkText = wordsOf(text, marker) ?? target.linkText;
			const pointsTo = marker.words !== void 0 && entry.links.length === 1 ? void 0 : this.#position(link, entry.label);
			const quote = entry.links.length === 1 ? backing.quote : void 0;
			this.#add({
				...target,
				...backing,
				quote,
				linkText,
				excerpt,
				at,
				entry: pointsTo
			}, link, marker);
		}
	}
	#addUnresolved(marker, label) {
		const { text, entries } = this.#document;
		const whole = text.slice(marker.start, marker.end);
		const readable = marker.labels.length > 1 ? `[${label}]` : plainText(whole.replace(/[\ue200-\ue202]/g, " "));
		(!/^(\^|\d+$)/.test(label) || entries.length === 0 && /^\W+[a-z]+:/i.test(whole) ? this.withoutLinks : this.withoutEntries).push({
			text: phrase(readable, LINKLESS_TEXT_CHARS) ?? "",
			at: this.#position(marker, label)
		});
		refuseManyTokens(this.#count());
	}
	#readEntries() {
		const { text, entries } = this.#document;
		const usesMarkers = this.#citedEntries.size > 0;
		for (const entry of entries) {
			const [first] = entry.lines;
			if (first && entry.links.length === 0) {
				const words = phrase(wordsBesideLinks(text, first, entry.start), LINKLESS_TEXT_CHARS) ?? "";
				this.withoutLinks.push({
					text: words,
					at: this.#position(first, entry.label)
				});
			}
			if (this.#citedEntries.has(entry)) continue;
			const uncited = entry.label !== void 0 && (usesMarkers || entry.isDefinition) || void 0;
			for (const link of entry.links) this.#add({
				...this.#targetOf(entry, link),
				uncited,
				at: this.#position(link, entry.label)
			}, link);
		}
		this.withoutLinks.sort((a, b) => a.at.start - b.at.start);
	}
	#tooltipOf({ tooltip }) {
		return plainText(tooltip ?? "") || void 0;
	}
	#targetOf(entry, link) {
		let target = this.#targets.get(link);
		if (!target) {
			const naming = namingOf(this.#document.text, entry, link);
			const excerpt = fragmentExcerpt(link.url) ?? naming.excerpt ?? this.#tooltipOf(link);
			target = {
				url: link.url,
				altUrls: link.altUrls,
				...naming,
				excerpt
			};
			this.#targets.set(link, target);
		}
		return target;
	}
};
// src/extract/markdown/source-lists.ts
const OPENS_WITH_SOURCE_WORD = new RegExp(String.raw`^[\W_]{0,4}${SOURCE_WORD}`, "i");
const OPENING_CHARS = 30;
/** As the level of the heading after a list: it ends every section, or only the innermost. */
const END_OF_DOCUMENT = 0;
const INNERMOST = 6;
/** A line such as "Source: [link]", or one of links alone. */
function isSourceLine(text, passage) {
	if (passage.isTableRow || !passage.tokens.some(isCiting)) return false;
	const ownWords = rewritten(text, passage, passage.tokens, () => "");
	return !/\p{L}/u.test(ownWords) || OPENS_WITH_SOURCE_WORD.test(ownWords.slice(0, OPENING_CHARS));
}
function itemsOf({ text, entries }, passages, stating) {
	const inProse = passages.flatMap((passage) => {
		const { start, end, block } = passage;
		if (block.kind === "heading") return [{
			kind: "heading",
			start,
			end,
			level: block.level ?? INNERMOST
		}];
		if (stating.has(passage)) return [{
			kind: "statement",
			start,
			end,
			passage
		}];
		return isSourceLine(text, passage) ? [{
			kind: "source-line",
			start,
			end
		}] : [];
	});
	const listed = entries.filter(({ isDefinition, links }) => !isDefinition && links.length > 0).map(({ start, lines }) => ({
		kind: "entry",
		start,
		end: lines.at(-1)?.end ?? start
	}));
	return [...inProse, ...listed].sort((a, b) => a.start - b.start);
}
/** Goes through the document backwards, with the lists that reach as far as the current place. */
function closingLists(document, passages, stating) {
	const lists = /* @__PURE__ */ new Map();
	const open = [];
	let nextLevel = END_OF_DOCUMENT;
	let isStatementNext = false;
	/** The list whose items are being passed. Headings may group them. */
	let current;
	for (const item of itemsOf(document, passages, stating).reverse()) if (item.kind === "statement") {
		lists.set(item.passage, open.at(-1)?.ranges ?? []);
		isStatementNext = true;
		current = void 0;
	} else if (item.kind === "heading") {
		while (!current && item.level <= (open.at(-1)?.level ?? END_OF_DOCUMENT)) open.pop();
		nextLevel = item.level;
		isStatementNext = false;
	} else if (current?.kind === item.kind) current.ranges.push(item);
	else {
		const endsSection = item.kind === "entry" || !isStatementNext;
		current = {
			kind: item.kind,
			ranges: [item],
			level: endsSection ? nextLevel : INNERMOST
		};
		open.push(current);
	}
	return lists;
}
// src/extract/markdown/nearby.ts
const ENDS_IN_COLON$1 = /[:：][*_]*\s*$/;
/** Enough of a block's end to see a colon, with emphasis after it. */
const TAIL_CHARS = 8;
/** Follows the blocks in order, and knows which of them lead in to the current one. */
var LeadIns = class {
	#text;
	/** The last block at each depth of lists, down to the current one. */
	#above = [];
	constructor(text) {
		this.#text = text;
	}
	/** The nearest first. Call it once for each block. `isLabel` says that the block states and cites nothing. */
	enter(block, isTable, isLabel) {
		const previous = this.#above[block.depth];
		const isAnnounced = previous !== void 0 && this.#endsInColon(previous);
		const continuesItem = block.depth > 0 && !block.item;
		const isNext = this.#above.length === block.depth + 1;
		const leadIns = [...previous && !block.item && (isTable || continuesItem || isAnnounced && isNext) ? [previous] : [], ...this.#above.slice(0, block.depth).filter(Boolean).reverse()];
		if (!(isAnnounced && isLabel && block.kind === "paragraph" && !block.item)) this.#above[block.depth] = block;
		this.#above.length = block.depth + 1;
		return leadIns;
	}
	#endsInColon({ start, end }) {
		return ENDS_IN_COLON$1.test(this.#text.slice(Math.max(start, end - TAIL_CHARS), end));
	}
};
/** In order: its table's columns or its paragraph, the lead-ins above it, and the list that ends its section. */
function nearbyRanges(document, passages, stating) {
	const lists = closingLists(document, passages, stating);
	const leadIns = new LeadIns(document.text);
	const nearby = /* @__PURE__ */ new Map();
	for (const [block, own] of Map.groupBy(passages, (passage) => passage.block)) {
		const isTable = own.some(({ isTableRow }) => isTableRow);
		const isLabel = own.every((passage) => !stating.has(passage) && !passage.tokens.some(isCiting));
		const above = leadIns.enter(block, isTable, isLabel).map((leadIn) => [leadIn]);
		const shared = isTable ? own.filter((each) => !each.isTableRow || each.isTableHeader || !stating.has(each)) : [block];
		for (const passage of own) if (stating.has(passage)) nearby.set(passage, [
			shared,
			...above,
			lists.get(passage) ?? []
		]);
	}
	return nearby;
}
// src/extract/markdown/statements.ts
/** Of the headings and labels before a sentence, the model judge is shown this much. */
const MAX_CONTEXT_CHARS = 400;
/** Without a figure, fewer words are a label such as "Savings.". Before a colon, or with no stop, a label may have more. */
const MIN_STATEMENT_WORDS = 3;
const MAX_LABEL_WORDS = 6;
/** Statements and labels together. This bounds the work on a text that is all labels. */
const MAX_READ = 3 * MAX_SENTENCES;
const ALL_BOLD = /^(\*\*|__)(?:(?!\1).)+\1[:：]?$/s;
const ENDS_IN_STOP = /[.!。！]["”’）)*_]*$/;
const ENDS_IN_COLON = /[:：][*_]*$/;
const QUESTION = /[?？]$/;
/** Whether words that cite nothing only name or announce what follows them. */
function isLabel(words, written, { block, isTableRow, start, end }) {
	if (isTableRow) return false;
	const isWholeLine = written.length === end - start;
	if (QUESTION.test(words) || ALL_BOLD.test(written) && !ENDS_IN_STOP.test(written)) return true;
	if (/\d/.test(words)) return false;
	if (isWholeLine && block.depth === 0 && !ENDS_IN_STOP.test(written) || ENDS_IN_COLON.test(written)) return wordCount(words) <= MAX_LABEL_WORDS;
	return wordCount(words) < MIN_STATEMENT_WORDS && !(isWholeLine && block.item);
}
/** The words of a heading or a label, with those of its links. */
function visibleWords(text, range, tokens) {
	const inside = tokens.filter(({ start, end }) => start >= range.start && end <= range.end);
	const wordsOf = (token) => {
		const { start, end } = token.kind === "code" ? token : token.words ?? {
			start: 0,
			end: 0
		};
		return text.slice(start, end);
	};
	return plainText(rewritten(text, range, inside, wordsOf).slice(0, MAX_CONTEXT_CHARS));
}
var StatementFinder = class {
	found = [];
	pastLimit = 0;
	#text;
	#context = "";
	#read = 0;
	constructor(text) {
		this.#text = text;
	}
	read(passage) {
		const sentences = new PassageSentences(this.#text, passage);
		const ranges = [...sentences.ranges()];
		const isWhole = passage.block.kind === "heading" || passage.isTableHeader;
		const citing = passage.tokens.filter(isCiting);
		let nextToken = 0;
		for (const [index, range] of ranges.entries()) {
			this.#read += 1;
			if (this.found.length >= 2e4 || this.#read > MAX_READ) {
				if (!isWhole) this.pastLimit += ranges.length - index;
				return;
			}
			const firstToken = nextToken;
			while ((citing[nextToken]?.start ?? Infinity) < (ranges[index + 1]?.start ?? Infinity)) nextToken += 1;
			const citesItself = nextToken > firstToken;
			const text = sentences.claim(range);
			const written = this.#text.slice(range.start, range.end);
			if (text && (citesItself || !isLabel(text, written, passage))) {
				this.found.push({
					text,
					range,
					passage,
					citesItself,
					context: this.#context || void 0
				});
				this.#context = "";
			} else if (!isWhole || index === 0) this.#addContext(visibleWords(this.#text, isWhole ? passage : range, passage.tokens.slice(0, MAX_CONTEXT_CHARS)));
		}
	}
	/** Where there is too much, the nearest words are kept. */
	#addContext(words) {
		const joined = [this.#context, words].filter(Boolean).join(" › ");
		this.#context = joined.length > MAX_CONTEXT_CHARS ? cut(words, MAX_CONTEXT_CHARS) : joined;
	}
};
function statementsOf(document) {
	const finder = new StatementFinder(document.text);
	const passages = [...passagesOf(document.text, document.prose)];
	for (const passage of passages) finder.read(passage);
	const lineOf = lineNumbering(document.text);
	const nearby = nearbyRanges(document, passages, new Set(finder.found.map(({ passage }) => passage)));
	return {
		all: finder.found.map(({ text, range, passage, citesItself, context }) => ({
			text,
			at: {
				...range,
				line: lineOf(range.start)
			},
			context,
			nearby: citesItself ? [] : nearby.get(passage) ?? []
		})),
		pastLimit: finder.pastLimit
	};
}
export { parseDocument as a, HEADLINE_WORDS as c, REFERENCE_DETAILS as d, lineNumbering as f, unescaped as h, passagesOf as i, ORGANISATIONS as l, isLink as m, Mentions as n, AUTHORS as o, tokensIn as p, PassageSentences as r, GENERIC_NAMES as s, statementsOf as t, PAGE_KINDS as u };
