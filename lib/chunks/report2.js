import { t as readerLanguageOf } from "./reader-language.js";
import { n as meaningOf, t as REPORT_PAGE } from "./report-page.js";
import { a as localDay } from "./dates.js";
import { i as normalized } from "./blocks.js";
import { n as cut, s as stripControls } from "./sanitize.js";
import { o as parseUrl, r as isWeb } from "./urls.js";
import { a as labelOf } from "./labels.js";
import { n as describeSourceReason } from "./reasons.js";
import { a as isValid, i as isProblem, n as SEVERITY_OF, o as SUPPORTS, r as gradeOf } from "./finding.js";
import { n as holds } from "./status.js";
import { t as GENERATOR_TAG } from "./generator.js";
import { c as verdictOnRun, t as citedPagesOf } from "./problems.js";
import { t as pageOf } from "./document2.js";
import { n as grandTotals, o as sumOf, r as grandUsage, s as tally } from "./totals.js";
import { t as describeJudge } from "./judge.js";
import { t as describeWarning } from "./warnings.js";
import { basename } from "node:path";
import { Strikethrough, Table, parser } from "@lezer/markdown";
// src/render/html/markup.ts
/** Markup that this program made. Any plain string is text, and is escaped wherever it is put. */
var Markup = class {
	source;
	constructor(source) {
		this.source = source;
	}
};
const ENTITIES = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;"
};
function toHtml(content) {
	if (content === false || content === void 0) return "";
	if (content instanceof Markup) return content.source;
	if (typeof content === "object") return content.map(toHtml).join("");
	return stripControls(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");
}
/** An element. Its name and its attributes' names are ours; values and content are escaped. */
function element(name, attributes, ...content) {
	return new Markup(`<${name}${Object.entries(attributes).filter(([, value]) => value !== false && value !== void 0).map(([attribute, value]) => ` ${attribute}="${toHtml(value)}"`).join("")}>${toHtml(content)}</${name}>`);
}
/** A link to a web page. Any other address, such as `javascript:`, leaves the content unlinked. */
function webLink(address, content, className) {
	const url = parseUrl(address ?? "");
	if (!isWeb(url)) return element("span", { class: className }, content);
	return element("a", {
		href: url.href,
		class: className,
		rel: "noopener noreferrer"
	}, content);
}
/** The items that are present, with a separator between them. */
function joined(items, separator) {
	return items.filter(Boolean).map((item, index) => index === 0 ? item : [separator, item]);
}
// src/render/html/syntax.ts
/** The parser takes quadratic time on these signs. A real paragraph has a few dozen. */
const MAX_INLINE_SIGNS = 1e3;
const INLINE_SIGN = /[[\]*_~<`]/g;
/** Takes a paragraph that is crowded with signs as plain text. Its citations are still linked and marked. */
function skipCrowded(context, _, position) {
	return position === context.offset && (context.text.match(INLINE_SIGN)?.length ?? 0) > MAX_INLINE_SIGNS ? context.end : -1;
}
/** Brackets that no target or label follows, and a marker that another follows. */
const PLAIN_BRACKETS = /\[[^[\]\\]{0,200}\](?![([])|\[\^?\d[^[\]]{0,40}\](?=\[)/y;
/** The parser would take `[1]` for a link, which also undoes the real link around it in `[[1]](url)`. */
function skipPlainBrackets(context, _, position) {
	PLAIN_BRACKETS.lastIndex = position - context.offset;
	return PLAIN_BRACKETS.test(context.text) ? context.offset + PLAIN_BRACKETS.lastIndex : -1;
}
/**
* Indented text is prose, since plain text is often indented. HTML blocks and link definitions are read as paragraphs,
* so that each of their links is shown.
*/
const PARSER = parser.configure([
	Table,
	Strikethrough,
	{ remove: [
		"IndentedCode",
		"HTMLBlock",
		"LinkReference"
	] },
	{ parseInline: [{
		name: "Crowded",
		before: "Escape",
		parse: skipCrowded
	}, {
		name: "PlainBrackets",
		before: "Link",
		parse: skipPlainBrackets
	}] }
]);
function childrenOf(node) {
	const children = [];
	for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
	return children;
}
function parseMarkdown(text) {
	return PARSER.parse(text).topNode;
}
// src/render/html/inline.ts
const WRAPPERS = {
	Emphasis: "em",
	StrongEmphasis: "strong",
	Strikethrough: "s"
};
/** Markdown's own signs, which are not shown. */
const HIDDEN = new Set("EmphasisMark StrikethroughMark CodeMark HeaderMark QuoteMark ListMark Comment".split(" "));
/** The only tags of a document that become elements, and never with their attributes. */
const KEPT_TAGS = /* @__PURE__ */ new Set([
	"sup",
	"sub",
	"b",
	"strong",
	"i",
	"em"
]);
/** Tags of layout, which exports are full of. They are left out. Any other tag is shown as the text that it is. */
const DROPPED_TAGS = new Set("a span font u small cite center div p details summary table thead tbody tr td th ul ol li h1 h2 h3 h4".split(" "));
const LINE_ENDING_TAG = /^<(br\b|\/(p|div|tr|li|summary|h\d)>)/i;
/** Kept tags nest no deeper than this, which bounds the depth of the result. */
const MAX_OPEN_TAGS = 4;
/** An ordinary picture, such as the logo on top of an export. */
const PICTURE_TAG = /^<img(\s+(src|alt|title|style|class|width|height|align)="[^"]*")+\s*\/?>$/i;
const ENTITY = /^&#?\w+;$/;
/** Renders the inside of a paragraph, a heading or a table cell. */
var InlineRenderer = class {
	#text;
	#marked;
	#imageLabel;
	constructor(text, marked, imageLabel) {
		this.#text = text;
		this.#marked = marked;
		this.#imageLabel = imageLabel;
	}
	/** The part of a node between two offsets: its children, and the plain text between them. */
	content(node, start = node.from, end = node.to, href) {
		const root = {
			name: "",
			content: []
		};
		const open = [root];
		const add = (content) => void (open.at(-1) ?? root).content.push(content);
		const closeInnermost = () => {
			const { name, content } = open.pop() ?? root;
			add(element(name, {}, content));
		};
		let offset = start;
		for (const child of childrenOf(node).filter(({ from, to }) => from >= start && to <= end)) {
			add(this.#marked.between(offset, child.from, href));
			offset = child.to;
			const [, slash, name = ""] = child.name === "HTMLTag" && /^<(\/?)(\w+)/.exec(this.#source(child).toLowerCase()) || [];
			if (!KEPT_TAGS.has(name)) add(this.#node(child, name, href));
			else if (slash && open.at(-1)?.name === name) closeInnermost();
			else if (!slash && open.length <= MAX_OPEN_TAGS) {
				add(this.#marked.badgesUpTo(child.from));
				open.push({
					name,
					content: []
				});
			}
		}
		add(this.#marked.between(offset, end, href));
		while (open.length > 1) closeInnermost();
		return root.content;
	}
	#source({ from, to }) {
		return this.#text.slice(from, to);
	}
	#node(node, tagName, href) {
		const { name, from, to } = node;
		if (HIDDEN.has(name)) return void 0;
		const badges = this.#marked.badgesUpTo(from);
		const wrapper = WRAPPERS[name];
		if (wrapper) return [badges, element(wrapper, {}, this.content(node, from, to, href))];
		if (name === "InlineCode") return [badges, element("code", {}, this.content(node, from, to, href))];
		if (name === "Link") return [badges, this.#link(node, href)];
		if (name === "Image") return [badges, this.#image(node)];
		if (name === "Autolink") return [badges, this.#marked.between(from + 1, to - 1, this.#text.slice(from + 1, to - 1))];
		if (name === "Escape") return [badges, this.#marked.between(from + 1, to, href)];
		const source = this.#source(node);
		if (name === "Entity" && ENTITY.test(source)) return [badges, this.#marked.wrapped(from, new Markup(source), href)];
		if (name === "HardBreak" || tagName && LINE_ENDING_TAG.test(source)) return [badges, new Markup("<br>")];
		if (tagName === "img" && PICTURE_TAG.test(source)) return [badges, this.#picture("")];
		if (DROPPED_TAGS.has(tagName)) return [badges, /^t[dh]$/.test(tagName) && " "];
		return [badges, this.#marked.between(from, to, href)];
	}
	/** The parser calls anything in square brackets a link. One with no target, such as `[3]`, is shown as written. */
	#link(link, outerHref) {
		const [opening, closing, parenthesis] = link.getChildren("LinkMark");
		const isByReference = link.getChild("LinkLabel") && this.#marked.isNamedLink(link.from, link.to);
		if (!opening || !closing || !(parenthesis || isByReference)) return this.content(link, link.from, link.to, outerHref);
		const target = link.getChildren("URL").at(-1);
		const href = target && this.#source(target).replace(/^<|>$|\\/g, "");
		if (this.#text.slice(opening.to, closing.from).trim() !== "") return this.content(link, opening.to, closing.from, href);
		return this.#marked.wrapped(link.from, URL.parse(href ?? "")?.hostname ?? "↗", href);
	}
	#image(image) {
		const [opening, closing, parenthesis] = image.getChildren("LinkMark");
		const isMarker = !parenthesis && this.#marked.isCited(image.from + 1);
		if (!opening || !closing || isMarker) return this.content(image);
		return this.#picture(this.#text.slice(opening.to, closing.from).trim());
	}
	/** The report loads nothing, so a picture is only named. */
	#picture(description) {
		return element("span", { class: "label" }, `[${this.#imageLabel}${description && `: ${description}`}]`);
	}
};
// src/render/html/parts.ts
/** Each tone has its own sign and its own kind of underline, so that nothing rests on colour. */
const SIGNS = {
	good: "✓",
	doubt: "?",
	weak: "!",
	bad: "✕",
	none: "–"
};
const TONES = {
	good: "good",
	plain: "good",
	unchecked: "none",
	unclear: "doubt",
	unread: "doubt",
	warning: "weak",
	error: "bad"
};
const URL_CHARS = 90;
function row(...content) {
	return element("span", { class: "row" }, content);
}
function tag(finding, language) {
	const tone = TONES[SEVERITY_OF[finding]];
	return element("span", { class: `tag ${tone}` }, `${SIGNS[tone]} ${labelOf(finding, language)}`);
}
function labelled(label, text, language) {
	const heading = element("span", { class: "label" }, label, REPORT_PAGE[language].colon);
	return text ? row(heading, text) : void 0;
}
function passage(label, text) {
	return text ? element("span", { class: "passage" }, element("span", { class: "label" }, label), text) : void 0;
}
/** What the page says about a sentence, and what it lacks. */
function claimDetails(claim, language) {
	const words = REPORT_PAGE[language];
	const label = claim.support === "supported" || claim.support === "conflict" ? words.pageSays : words.closest;
	return [
		labelled(words.why, claim.why, language),
		passage(label, claim.evidence) ?? element("span", { class: "row label" }, meaningOf(claim.support, language)),
		labelled(words.missing, claim.missing?.join(", "), language),
		labelled(words.fix, claim.fix, language),
		claim.by === "model" && element("span", { class: "row label" }, words.byModel)
	];
}
/** Why a link is bad: both titles of a mismatch, and what the Wayback Machine knows. */
function linkDetails(source, language) {
	const words = REPORT_PAGE[language];
	const isMismatch = source.status === "mismatch";
	return [
		isMismatch && labelled(words.citedAs, source.citedTitle, language),
		isMismatch && labelled(words.titled, source.title, language),
		source.archivedUrl && row(webLink(source.archivedUrl, words.archivedCopy)),
		source.archived === false && element("span", { class: "row label" }, words.neverArchived)
	];
}
/** A page's name, linked. One that was not read goes by its address, since its title is only the document's word. */
function pageLine(source, language) {
	const { status, url, title, marker } = source;
	const wasRead = holds(status) && !source.unread;
	const name = wasRead ? title : void 0;
	const link = webLink(status === "refused" ? void 0 : url, name ?? cut(url, URL_CHARS));
	const remark = element("span", { class: "label" }, joined([
		name && URL.parse(url)?.hostname,
		name && source.publishedAt?.slice(0, 10),
		!wasRead && describeSourceReason(source, language)
	], " · "));
	return element("span", { class: "page" }, marker && `[${marker}] `, link, " ", remark);
}
// src/render/html/marked-text.ts
const LINE_BREAK = new Markup("<br>");
/** A line that stops in mid-sentence was only wrapped by its editor. Any other line break was meant. */
const WRAPPED_LINE = /[\p{L}\p{N},，、]\n\s*[\p{L}(]/uy;
/** `[^1]` and `[^1^]` are shown as `[1]`. */
const FOOTNOTE_CARETS = /\[\^([^\]^\s]{1,40})\^?\]/g;
/** Where a citation shows in the text: its link, or its marker and the link in its entry. */
function mentionsOf({ status, citation, correctedUrl }) {
	const { url, at, entry } = citation;
	const address = status === "refused" ? void 0 : correctedUrl ?? url;
	const link = entry ?? at;
	const marker = at?.start === link?.start ? void 0 : at;
	return [...link ? [{
		...link,
		value: {
			address,
			isMarker: false
		}
	}] : [], ...marker ? [{
		...marker,
		value: {
			address,
			isMarker: true
		}
	}] : []];
}
/** Looks up ranges for offsets that only ever rise. */
var RangeCursor = class {
	#ranges;
	#index = 0;
	constructor(ranges) {
		this.#ranges = ranges.toSorted((a, b) => a.start - b.start);
	}
	/** The value that covers `offset`, if any, and the next offset at which that changes. */
	at(offset) {
		while ((this.#ranges[this.#index]?.end ?? Infinity) <= offset) this.#index += 1;
		const range = this.#ranges[this.#index];
		if (!range) return { until: Infinity };
		return range.start <= offset ? {
			value: range.value,
			until: range.end
		} : { until: range.start };
	}
};
/**
* Hands out a document's text from start to end, with its marks and links. Each run of text gets its own wrappers, so
* a sentence may cross emphasis, links and table cells, and the elements still nest.
*/
var MarkedText = class {
	#text;
	#marks;
	#sentences;
	#mentions;
	#nextBadge = 0;
	constructor(text, marks, links) {
		this.#text = text;
		this.#marks = marks;
		this.#sentences = new RangeCursor(marks.flatMap((mark) => mark.sentence ? {
			...mark.sentence,
			value: mark
		} : []));
		this.#mentions = new RangeCursor(links.flatMap(({ mentions }) => mentions).flatMap(mentionsOf));
	}
	/** The badges up to `offset` that have not been handed out yet. */
	badgesUpTo(offset) {
		const first = this.#nextBadge;
		while ((this.#marks[this.#nextBadge]?.offset ?? Infinity) <= offset) this.#nextBadge += 1;
		return this.#marks.slice(first, this.#nextBadge).map(({ badge }) => badge);
	}
	/** The text between two offsets. `href` links what no checked citation covers. */
	between(start, end, href) {
		const runs = [];
		let offset = start;
		while (offset < end) {
			runs.push(this.badgesUpTo(offset));
			const nextBadge = this.#marks[this.#nextBadge]?.offset ?? Infinity;
			const until = Math.min(end, nextBadge, this.#sentences.at(offset).until, this.#mentions.at(offset).until);
			runs.push(this.wrapped(offset, this.#withLineBreaks(offset, until), href));
			offset = until;
		}
		return runs;
	}
	/** Content that stands for the text at `offset`, in the link and the sentence that cover it. */
	wrapped(offset, content, href) {
		const mention = this.#mentions.at(offset).value;
		const mark = this.#sentences.at(offset).value;
		const address = mention ? mention.address : href;
		if (mention?.isMarker) return webLink(address, content, "marker");
		const linked = address ? webLink(address, content) : content;
		return mark ? element("mark", { class: `${TONES[mark.severity]} ${mark.finding}` }, linked) : linked;
	}
	isCited(offset) {
		return this.#mentions.at(offset).value !== void 0;
	}
	/** Whether the text between two offsets is one link with words of its own, and not two markers such as `[1][2]`. */
	isNamedLink(start, end) {
		const { value, until } = this.#mentions.at(start);
		return value?.isMarker === false && until === end;
	}
	#withLineBreaks(start, end) {
		const lines = this.#text.slice(start, end).split("\n");
		let lineEnd = start - 1;
		return lines.map((line, index) => {
			lineEnd += line.length + 1;
			const shown = line.replace(FOOTNOTE_CARETS, "[$1]");
			if (index === lines.length - 1) return shown;
			WRAPPED_LINE.lastIndex = Math.max(0, lineEnd - 1);
			return [shown, WRAPPED_LINE.test(this.#text) && !line.includes("://") ? "\n" : LINE_BREAK];
		});
	}
};
// src/render/html/document.ts
/** The report has headings of two levels itself, so the document's start below them. */
const FIRST_HEADING_LEVEL = 3;
const LAST_HEADING_LEVEL = 6;
/** About 300 pages. The syntax tree of a longer document could outgrow the memory, so it is shown unformatted. */
const MAX_FORMATTED_CHARS = 1e6;
/** Quotes and lists that are nested deeper than any real text's. Rendering them would overflow the stack. */
const TOO_DEEP = /^(?:[ \t]{0,8}(?:>|[-*+] |\d{1,9}[.)] )){50}|^[ \t]{400}\S/m;
/** The definition of an embedded picture. */
const PICTURE_DEFINITION = /^\[[^\]]*\]: ?<?data:/;
var BlockRenderer = class {
	#text;
	#marked;
	#inline;
	constructor(text, marked, imageLabel) {
		this.#text = text;
		this.#marked = marked;
		this.#inline = new InlineRenderer(text, marked, imageLabel);
	}
	blocks(parent) {
		return childrenOf(parent).map((node) => this.#block(node));
	}
	#block(node) {
		const level = Number(/Heading(\d)$/.exec(node.name)?.[1]);
		if (level) return element(`h${Math.min(LAST_HEADING_LEVEL, FIRST_HEADING_LEVEL + level - 1)}`, {}, this.#leaf(node));
		switch (node.name) {
			case "ListMark":
			case "QuoteMark": return;
			case "HorizontalRule": return new Markup("<hr>");
			case "Blockquote": return element("blockquote", {}, this.blocks(node));
			case "BulletList": return element("ul", {}, this.blocks(node));
			case "OrderedList": return element("ol", {}, this.blocks(node));
			case "ListItem": return this.#item(node);
			case "FencedCode": return this.#code(node);
			case "Table": return this.#table(node);
			default:
				if (PICTURE_DEFINITION.test(this.#text.slice(node.from, node.to))) return void 0;
				return element("p", { dir: "auto" }, this.#leaf(node));
		}
	}
	/** The text of a block that holds no other, and the badges up to `end`. */
	#leaf(node, end = node.to) {
		return [this.#inline.content(node), this.#marked.badgesUpTo(end)];
	}
	/** An item keeps its own number, since markers point to it. A list written as "1. 1. 1." counts up. */
	#item(item) {
		const number = this.#numberOf(item);
		return element("li", { value: number !== this.#numberOf(item.prevSibling) && number }, this.blocks(item));
	}
	#numberOf(item) {
		const bullet = item?.getChild("ListMark");
		return bullet ? /^\d+/.exec(this.#text.slice(bullet.from, bullet.to))?.[0] : void 0;
	}
	#code(node) {
		return element("pre", {}, node.getChildren("CodeText").map(({ from, to }) => this.#text.slice(from, to)));
	}
	#table(table) {
		return element("div", { class: "scroll" }, element("table", {}, childrenOf(table).filter(({ name }) => name === "TableHeader" || name === "TableRow").map((row) => this.#row(row, row.name === "TableHeader" ? "th" : "td"))));
	}
	#row(row, cellName) {
		const parts = childrenOf(row);
		const lastCell = parts.findLastIndex(({ name }) => name === "TableCell");
		return element("tr", {}, parts.map((part, index) => {
			if (part.name === "TableCell") return element(cellName, {}, this.#leaf(part, index === lastCell ? row.to : part.to));
			return parts[index - 1]?.name === "TableDelimiter" && element(cellName, {});
		}));
	}
};
/** A Markdown document as HTML, with its marks. Nothing in it can become an element that loads or runs anything. */
function renderDocument(markdown, marks, links, imageLabel) {
	const text = normalized(markdown, false);
	const marked = new MarkedText(text, marks, links);
	return [text.length > MAX_FORMATTED_CHARS || TOO_DEEP.test(text) ? element("p", {}, marked.between(0, text.length)) : new BlockRenderer(text, marked, imageLabel).blocks(parseMarkdown(text)), marked.badgesUpTo(text.length)];
}
// src/render/html/lists.ts
/** Of the sentences that cite one bad link, the list of problems quotes this many. */
const MAX_QUOTED_SENTENCES = 3;
/** Writes the lists about one document, with links to the places in it. */
var DocumentLists = class {
	#check;
	#language;
	/** The file's name, where the report covers several. */
	#name;
	#marks;
	constructor(check, marks, name, language) {
		this.#check = check;
		this.#language = language;
		this.#name = name;
		this.#marks = new Map(marks.map((mark) => [`${mark.line}:${mark.subject}`, mark]));
	}
	items(problems) {
		return problems.map((problem) => this.#problem(problem));
	}
	/** Every page once. A list of citations has no text to mark, so there each page shows its sentences. */
	async sources() {
		return (await citedPagesOf(this.#check.links)).map(({ finding, source, claims }) => {
			const language = this.#language;
			const sentences = claims.map((claim) => [row(tag(claim.support, language), " ", claim.text), claimDetails(claim, language)]);
			const about = [
				pageLine(source, language),
				source.uncited && [" ", tag("uncited", language)],
				this.#check.document.text === void 0 && sentences
			];
			return element("li", {}, tag(finding, language), element("div", {}, about));
		});
	}
	#problem(problem) {
		const language = this.#language;
		if (problem.kind === "link") return this.#badLink(problem);
		const { claim, sources, line } = problem;
		return this.#item(problem, this.#place(line, claim.text), [
			this.#sentence(claim),
			claimDetails(claim, language),
			sources.map((source) => row(pageLine(source, language)))
		]);
	}
	#badLink(page) {
		const { source, links, claims } = page;
		const language = this.#language;
		const places = claims.length > 0 ? claims.map(({ line, text }) => this.#place(line ?? source.line, text)) : links.map(({ line, citedUrl }) => this.#place(line, citedUrl));
		return this.#item(page, joined(places, " "), [
			claims.slice(0, MAX_QUOTED_SENTENCES).map((claim) => this.#sentence(claim)),
			row(pageLine(source, language), source.uncited && [" ", tag("uncited", language)]),
			linkDetails(source, language)
		]);
	}
	#item({ finding, severity }, places, details) {
		const head = element("div", { class: "where" }, tag(finding, this.#language), this.#name && element("span", { class: "label" }, this.#name), places);
		return element("li", { class: TONES[severity] }, head, element("div", {}, details));
	}
	#sentence({ text }) {
		return element("span", { class: "row sentence" }, text);
	}
	/** A place has the number that its mark shows, since paper has no links and the report no lines. */
	#place(line, subject) {
		if (line === void 0) return void 0;
		const words = REPORT_PAGE[this.#language];
		const { document } = this.#check;
		const { id, number } = this.#marks.get(`${line}:${subject}`) ?? {};
		const page = pageOf(document, line);
		const inFile = page ? words.page(page) : document.format ? void 0 : words.line(line);
		const lineClass = number && !page ? "label screen" : "label";
		return [
			id && number && element("a", { href: `#${id}` }, words.place(number)),
			" ",
			inFile && element("span", { class: lineClass }, inFile)
		];
	}
};
// src/render/html/marks.ts
function placesOf({ sentences, links }) {
	const ofSentences = sentences.flatMap(({ at, mentions, ...verdict }) => {
		if (!at) return [];
		const offset = mentions.reduce((last, { citation }) => Math.max(last, citation.at?.end ?? 0), at.end);
		return {
			...verdict,
			sentence: at,
			offset,
			line: at.line
		};
	});
	const ofLinks = links.flatMap((link) => {
		const [first] = link.mentions;
		const span = first?.citation.entry ?? (first?.claim ? void 0 : first?.citation.at);
		return span ? {
			finding: link.finding,
			severity: link.severity,
			offset: span.end,
			line: span.line,
			links: [link]
		} : [];
	});
	return [...ofSentences, ...ofLinks];
}
function noteContent({ claim, links }, language) {
	const pages = links.map((link) => row(tag(link.finding, language), " ", pageLine(link.source, language), linkDetails(link.source, language)));
	if (!claim) return [pages, passage(REPORT_PAGE[language].pageSays, links.find(isValid)?.source.snippet)];
	return [
		row(tag(claim.support, language), " ", element("span", { class: "sentence" }, claim.text)),
		claimDetails(claim, language),
		pages
	];
}
/** A problem is explained beside its sentence, with no click. */
function marginNote({ finding, severity, links }, claim, language) {
	const content = finding === claim.support ? claimDetails(claim, language) : links.filter(isProblem).map(({ source }) => row(pageLine(source, language), linkDetails(source, language)));
	return element("span", {
		class: `margin ${TONES[severity]}`,
		role: "note"
	}, tag(finding, language), content);
}
function isListed(grade) {
	return isProblem(grade) || grade.finding === "to-check" || grade.finding === "accepted";
}
function markOf(place, id, number, language) {
	const { finding, severity, sentence, offset, line, claim, links } = place;
	const tone = TONES[severity];
	const label = labelOf(finding, language);
	const face = claim && !isListed(place) ? SIGNS[tone] : `${SIGNS[tone]} ${label}`;
	const isOpen = isListed(place) && finding !== "accepted";
	const classes = claim?.evidence ? `${tone} numbered` : tone;
	return {
		finding,
		severity,
		sentence,
		offset,
		badge: [
			element("button", {
				"type": "button",
				id,
				"popovertarget": `${id}-note`,
				"aria-label": label,
				"title": label,
				class: `tag ${classes}`
			}, face),
			number && element("span", { class: isOpen ? "number open" : "number" }, REPORT_PAGE[language].place(number)),
			links.every(({ source }) => source.uncited) && [" ", tag("uncited", language)],
			claim && isProblem(place) && marginNote(place, claim, language)
		],
		note: element("div", {
			id: `${id}-note`,
			popover: "auto",
			class: `note ${classes}`
		}, noteContent(place, language)),
		id,
		number,
		line,
		subject: claim?.text ?? links[0]?.source.citedUrl
	};
}
function linklessMarks(citations, finding, language) {
	return citations.map(({ at }) => ({
		...gradeOf(finding),
		offset: at.end,
		line: at.line,
		badge: tag(finding, language)
	}));
}
/** The marks of a document, in the order of their badges. Their ids start with `idPrefix`. */
function marksOf(check, idPrefix, language) {
	const places = placesOf(check);
	const listed = places.filter(isListed).sort((a, b) => a.offset - b.offset);
	const numbers = new Map(listed.map((place, index) => [place, index + 1]));
	return [
		...places.map((place, index) => markOf(place, `${idPrefix}-${index + 1}`, numbers.get(place), language)),
		...linklessMarks(check.document.withoutLinks, "no-link", language),
		...linklessMarks(check.document.withoutEntries, "no-entry", language)
	].toSorted((a, b) => a.offset - b.offset);
}
const STYLES = [
	`
:root {
  color-scheme: light dark;
  --ground: #f6f6f3; --paper: #fff; --ink: #1d2125; --faint: #5c646d; --rule: #dedfda; --link: #1558b0;
  --good: #17703c; --good-wash: #e4f4e9; --doubt: #7d5800; --doubt-wash: #fcf2d0;
  --weak: #a03f00; --weak-wash: #ffe9d6; --bad: #b3202c; --bad-wash: #fde5e6; --none-wash: #ecedea;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --ground: #14171a; --paper: #1d2125; --ink: #e4e6e8; --faint: #a0a8b1; --rule: #363c43; --link: #8ab8ff;
    --good: #74d398; --good-wash: #173424; --doubt: #e9c55c; --doubt-wash: #3a3012;
    --weak: #ffab70; --weak-wash: #432813; --bad: #ff969c; --bad-wash: #481e22; --none-wash: #2b3036;
  }
}
.good { --tone: var(--good); --wash: var(--good-wash) }
.doubt { --tone: var(--doubt); --wash: var(--doubt-wash) }
.weak { --tone: var(--weak); --wash: var(--weak-wash) }
.bad { --tone: var(--bad); --wash: var(--bad-wash) }
.none { --tone: var(--faint); --wash: var(--none-wash) }
`,
	`
* { box-sizing: border-box }
body {
  max-width: 70rem; margin: 0 auto; padding: 2rem clamp(.75rem, 3vw, 2rem) 4rem;
  background: var(--ground); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.6 -apple-system, "Segoe UI", Roboto, Arial,
    "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
}
a { color: var(--link); text-decoration-thickness: 1px; text-underline-offset: .15em }
header p { margin: 0 }
h1 { margin: 0 0 .5rem; font-size: 1.75rem; line-height: 1.25 }
h2 { margin: 2rem 0 .6rem; font-size: 1.1rem }
.label { color: var(--faint); font-size: .85rem; font-weight: 400 }
.row { display: block }
.row + .row, .row + .passage, .passage + .row { margin-top: .3rem }
.tag {
  padding: .05em .5em; border: 1px solid transparent; border-radius: 1em; background: var(--wash); color: var(--tone);
  font: inherit; font-size: .78rem; font-weight: 600; font-style: normal; line-height: 1.4; white-space: nowrap;
}
.sentence { font-weight: 600 }
.passage { display: block; margin-top: .3rem; padding-left: .7rem; border-left: 2px solid var(--rule) }
.passage .label { display: block; font-size: .78rem }
.page { font-size: .9rem }
`,
	`
.headline { display: flex; gap: .55rem; align-items: center; color: var(--tone); font-size: 1.2rem; font-weight: 650 }
.judge { margin-top: .5rem }
.gaps { margin: .2rem 0 0; font-weight: 550 }
.headline span {
  flex: none; width: 1.6em; border: 1.5px solid; border-radius: 50%; background: var(--wash);
  font-size: .9rem; line-height: calc(1.6em - 3px); text-align: center;
}
.totals { display: flex; flex-wrap: wrap; gap: .75rem; margin-top: 1rem }
.tally, .problems ol, .sources ul, article {
  border: 1px solid var(--rule); border-radius: .6rem; background: var(--paper);
}
.tally { flex: 1 1 18rem; padding: .75rem 1rem }
.tally p { display: flex; justify-content: space-between }
.tally ul {
  display: flex; flex-wrap: wrap; gap: .2rem .9rem; margin: 0; padding: 0; list-style: none; font-size: .9rem;
}
.bar { display: flex; gap: 2px; height: .5rem; margin: .4rem 0 .6rem }
.bar i { min-width: 4px; border-radius: 2px; background: var(--tone) }
.warnings { margin: .75rem 0 0; padding: .6rem 1rem .6rem 2rem; border-radius: .6rem; background: var(--doubt-wash) }
.problems ol, .sources ul { margin: 0; padding: 0; list-style: none }
.problems li, .sources li {
  display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: .3rem 1rem; padding: .75rem 1rem;
}
.problems li + li, .sources li + li { border-top: 1px solid var(--rule) }
.sources li { padding-block: .45rem; align-items: baseline; justify-items: start }
.where {
  display: flex; flex-wrap: wrap; gap: .15rem .5rem; align-content: start; align-items: baseline; font-size: .85rem;
}
.where .tag { margin: .2rem 100% 0 0 }
.narrow { display: block; margin-top: 1rem; cursor: pointer }
body:has(.narrow :checked) :is(.sources, section.accepted),
body:has(.narrow :checked) article :is(p, li, blockquote, pre, hr, .scroll, tr:has(td)):not(:has(.open)) { display: none }
.legend { display: grid; grid-template-columns: max-content 1fr; gap: .3rem 1rem; font-size: .9rem }
.legend dd { margin: 0 }
@media (max-width: 36rem) {
  .problems li, .sources li { grid-template-columns: minmax(0, 1fr) }
  .where .tag { margin: 0 }
}
`,
	`
.hint { margin: -.5rem 0 .6rem }
article { display: flow-root; padding: .5rem clamp(.9rem, 3vw, 2.25rem) 1.25rem; line-height: 1.8; counter-reset: mark }
article h3 { font-size: 1.5rem }
article h4 { font-size: 1.2rem }
article :is(h5, h6) { font-size: 1rem }
article :is(h3, h4, h5, h6) { margin: 1.3em 0 .4em; line-height: 1.3 }
article li > p { margin: .2em 0 }
article hr { border: 0; border-top: 1px solid var(--rule) }
blockquote { margin: 1em 0; padding-left: 1rem; border-left: 3px solid var(--rule) }
pre, code { border-radius: .3rem; background: var(--ground); font-size: .88em }
pre { padding: .75rem 1rem; line-height: 1.5; white-space: pre-wrap }
.scroll { overflow-x: auto; margin: 1em 0 }
table { border-collapse: collapse; font-size: .92rem; line-height: 1.6; overflow-wrap: break-word }
th, td { min-width: 4em; padding: .35rem .7rem; border: 1px solid var(--rule); text-align: left; vertical-align: top }
th { background: var(--ground) }
mark { background: none; color: inherit; text-decoration: underline 1px var(--tone); text-underline-offset: .28em }
mark.doubt { text-decoration-style: dotted; text-decoration-thickness: 2px }
mark.weak { background: var(--wash); text-decoration-style: dashed }
mark.bad { background: var(--wash); text-decoration-style: wavy }
mark.none { text-decoration-line: none }
mark a { text-decoration: none }
.marker { font-size: .75em; vertical-align: .35em; line-height: 1; text-decoration: none }
.marker::before { content: "\\2060" }
sup { line-height: 1 }
sup .marker { font-size: 1em; vertical-align: baseline }
article .tag { margin-inline: .25em; scroll-margin: 40vh }
.number { margin-right: .3em; color: var(--faint); font-size: .78rem; font-weight: 400; white-space: nowrap }
button.tag { min-width: 1.6em; padding-inline: .4em; cursor: pointer }
button.tag:is(:hover, :focus-visible) { border-color: var(--tone) }
button.tag:target { outline: 2px solid var(--tone); outline-offset: 2px }
`,
	`
.margin {
  display: block; margin: .4rem 0 .6rem; padding: .5rem .7rem; border-left: 3px solid var(--tone); border-radius: .2rem;
  background: var(--ground); font-size: .85rem; font-weight: 400; font-style: normal; line-height: 1.5;
}
.margin > .tag { display: none; margin: 0 0 .2rem }
.margin .passage { margin: 0; padding: 0; border: 0 }
.margin .page { font-size: inherit }
@media screen and (min-width: 62rem) {
  article:has(p .margin) { padding-right: 21rem }
  p .margin { float: right; clear: right; width: 18rem; margin: .2rem -20rem .4rem 0 }
  p .margin > .tag { display: table }
}
.note { padding: .8rem 1rem; color: var(--ink); font-size: .92rem; line-height: 1.55 }
@media screen {
  @supports selector(:popover-open) { .notes h2 { display: none } }
  .note {
    width: min(32rem, 100vw - 1.5rem); max-height: 80vh; border: 1px solid var(--rule);
    border-top: 3px solid var(--tone);
    border-radius: .5rem; background: var(--paper); box-shadow: 0 .5rem 2rem #0004;
  }
  @supports (position-area: bottom) {
    @media (min-width: 36rem) {
      .note { inset: auto; margin: .4rem; position-area: bottom span-all; position-try-fallbacks: flip-block }
    }
  }
}
@media (forced-colors: active) { .bar i { background: CanvasText } }
`,
	`
@media print {
  html { font-size: 10.5pt }
  body { max-width: none; padding: 0; background: none }
  article { padding: 0; border: 0 }
  h2, h3, h4, h5, h6 { break-after: avoid }
  .tally, .problems li, .sources li, .note, .margin, .about, tr { break-inside: avoid }
  .hint, .screen, .narrow:not(:has(:checked)), .notes:not(:has(.numbered)) { display: none }
  .tag { border-color: var(--tone) }
  .bar i { print-color-adjust: exact }
  .scroll { overflow: visible }
  table { font-size: .78rem }
  th, td { min-width: 0; padding: .2rem .3rem }
  td :is(a, .margin) { overflow-wrap: anywhere }
  td .tag { white-space: normal }
  body:has(.narrow :checked) .notes, body:has(.narrow :checked) button.numbered::after { display: none }
  button.numbered::after { counter-increment: mark; content: " " counter(mark) }
  .notes { counter-reset: note }
  .note { display: none }
  .note.numbered {
    display: block; position: relative; inset: auto; width: auto; margin: 0; padding: .4rem 0 .4rem 2.2rem;
    overflow: visible; border: 0; border-top: 1px solid var(--rule); background: none;
  }
  .note.numbered::before {
    position: absolute; left: 0; counter-increment: note; content: counter(note); font-weight: 600;
  }
}
`
].join("");
// src/render/html/summary.ts
/** The result in one line. It looks like success only where everything was confirmed. */
function headline(checks, missedInputs, language) {
	const words = REPORT_PAGE[language];
	const { toCheck, sentences, withoutSource, pastLimit, accepted } = grandTotals(checks);
	const notExamined = withoutSource + pastLimit + sumOf(sentences.filter(({ finding }) => finding === "unchecked"));
	const notes = [
		toCheck > 0 && words.figuresToCheck(toCheck),
		notExamined > 0 && words.notExamined(notExamined),
		accepted > 0 && words.acceptedCount(accepted)
	];
	const line = (tone, text) => [element("p", { class: `headline ${tone}` }, element("span", { "aria-hidden": "true" }, SIGNS[tone]), text), notes.some(Boolean) && element("p", { class: "gaps" }, joined(notes, " · "))];
	switch (verdictOnRun(checks, missedInputs)) {
		case "problems": return line("bad", words.problemsFound(checks.flatMap(({ problems }) => problems).length));
		case "nothing-checked": return line("doubt", words.nothingChecked);
		case "partly-confirmed": return line("doubt", accepted > 0 ? words.noNewProblems : words.noProblemsInPart);
		case "confirmed": return line("good", words.noProblems);
	}
}
function tallyCard(title, counts, language) {
	if (counts.length === 0) return void 0;
	const bar = counts.map(({ severity, count }) => element("i", {
		class: TONES[severity],
		style: `flex:${count}`
	}));
	const items = counts.map(({ finding, count }) => element("li", {}, tag(finding, language), " ", element("b", {}, count)));
	return element("div", { class: "tally" }, element("p", {}, title, " ", element("b", {}, sumOf(counts))), element("div", {
		"class": "bar",
		"aria-hidden": "true"
	}, bar), element("ul", {}, items));
}
/** A page counts once for each verdict, however often it is linked, as it does among the problems. */
async function totals(checks, language) {
	const words = REPORT_PAGE[language];
	const { sentences, withoutSource, pastLimit } = grandTotals(checks);
	const pages = await Promise.all(checks.map(({ links }) => citedPagesOf(links)));
	const notExamined = [{
		...gradeOf("unchecked"),
		count: pastLimit
	}, {
		...gradeOf("no-source"),
		count: withoutSource
	}].filter(({ count }) => count > 0);
	const cards = [tallyCard(words.sentences, tally([...sentences, ...notExamined]), language), tallyCard(words.links, tally(pages.flat()), language)];
	const usage = grandUsage(checks);
	return [element("div", { class: "totals" }, cards), usage && element("p", { class: "label judge" }, describeJudge(usage, language))];
}
function warningItems(warnings, file, language) {
	return warnings.filter(({ code }) => code !== "claims-unsupported").map((warning) => element("li", {}, file && `${file}${REPORT_PAGE[language].colon}`, describeWarning(warning, language)));
}
function legend(language) {
	const { caveat } = REPORT_PAGE[language];
	return [element("dl", { class: "legend" }, SUPPORTS.map((support) => [element("dt", {}, tag(support, language)), element("dd", {}, meaningOf(support, language))])), element("p", { class: "label" }, caveat)];
}
// src/render/html/report.ts
const HEAD = `<meta charset="utf-8">
${GENERATOR_TAG}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${STYLES}</style>`;
/** The styles hide what has no problem while this is ticked, so it needs no script. */
const NARROW_SWITCH = new Markup("<input type=\"checkbox\">");
const LANGUAGE_TAGS = {
	en: "en",
	zh: "zh-CN"
};
function languageOf(checks) {
	const texts = checks.map(({ document: { text, citations } }) => text ?? citations.map(({ claim, quote, title }) => claim ?? quote ?? title).join(" "));
	return readerLanguageOf(texts);
}
function section(title, className, ...content) {
	return element("section", { class: className }, element("h2", {}, title), content);
}
async function partsOf(check, number, name, language) {
	const words = REPORT_PAGE[language];
	const titled = (title) => name ? `${title}${words.colon}${name}` : title;
	const { text } = check.document;
	const marks = text === void 0 ? [] : marksOf(check, `d${number}`, language);
	const notes = marks.flatMap(({ note }) => note ?? []);
	const lists = new DocumentLists(check, marks, name, language);
	const sources = await lists.sources();
	const body = [
		text?.trim() && section(titled(words.document), "document", notes.length > 0 && element("p", { class: "label hint" }, words.hint), element("article", {}, renderDocument(text, marks, check.links, words.image))),
		notes.length > 0 && section(titled(words.passages), "notes", notes),
		sources.length > 0 && section(titled(words.sources), "sources", element("ul", {}, sources))
	];
	return {
		warnings: warningItems(check.warnings, name, language),
		problems: lists.items(check.problems),
		toCheck: lists.items(check.toCheck),
		accepted: lists.items(check.accepted),
		body
	};
}
/** One page that loads nothing. `inputWarnings` are about the files that could not be read, or were passed over. */
async function htmlReport(checks, inputWarnings, now) {
	const language = languageOf(checks);
	const words = REPORT_PAGE[language];
	const isSingle = checks.length === 1;
	const subject = isSingle ? basename(checks[0]?.file ?? words.pastedText) : words.files(checks.length);
	const parts = await Promise.all(checks.map((check, index) => partsOf(check, index + 1, isSingle ? void 0 : check.file ?? words.pastedText, language)));
	const warnings = [...warningItems(inputWarnings, void 0, language), ...parts.flatMap((each) => each.warnings)];
	const problems = parts.flatMap((each) => each.problems);
	const toCheck = parts.flatMap((each) => each.toCheck);
	const accepted = parts.flatMap((each) => each.accepted);
	const header = element("header", {}, element("p", { class: "label" }, joined([words.title, words.checkedOn(localDay(now))], " · ")), element("h1", {}, subject), headline(checks, inputWarnings.length > 0, language), await totals(checks, language), warnings.length > 0 && element("ul", { class: "warnings" }, warnings), problems.length + toCheck.length > 0 && element("label", { class: "narrow" }, NARROW_SWITCH, " ", words.onlyProblems));
	const main = element("main", {}, problems.length > 0 && section(words.problems, "problems", element("ol", {}, problems)), toCheck.length > 0 && section(words.toCheck, "problems to-check", element("ol", {}, toCheck)), accepted.length > 0 && section(words.accepted, "problems accepted", element("ol", {}, accepted)), parts.map(({ body }) => body), section(words.legend, "about", legend(language)));
	const head = element("head", {}, new Markup(HEAD), element("title", {}, words.title, words.colon, subject));
	return `<!doctype html>\n${toHtml(element("html", { lang: LANGUAGE_TAGS[language] }, head, element("body", {}, header, main)))}\n`;
}
export { htmlReport };
