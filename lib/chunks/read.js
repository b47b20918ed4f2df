import { t as documentOf } from "./document.js";
import { a as parseDocument$1, n as Mentions, t as statementsOf } from "./statements.js";
import { i as oneLine, s as stripControls } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import { o as overLimit } from "./blocks.js";
import { Parser } from "htmlparser2";
// src/extract/markdown/read.ts
/**
* All that some Markdown or plain text cites and states outside code, with offsets into that very string.
* Throws a `UsageError` for a text past a limit on its structure, which no answer under 200,000 characters is.
*/
function readCitations(markdown, { answer = false } = {}) {
	const document = parseDocument$1(markdown, answer);
	const { all, withoutLinks, withoutEntries } = new Mentions(document);
	return {
		citations: all.map(({ citation }) => citation),
		withoutLinks,
		withoutEntries,
		statements: statementsOf(document)
	};
}
// src/extract/html/escape.ts
/** A URL that is written out, or else one character that Markdown would read as markup. */
const URL_OR_MARKUP = /(https?:\/\/[^\s<>`|\\]+)|[\\`*_~<|]|&(?=#?\w{1,32};)|!(?=\[|$)/gi;
const BLOCK_MARK = /^[#>=+-]/;
const ENTITY_OR_BACKSLASH = /\\|&(?=#?\w{1,32};)/g;
function escapeText(text) {
	return text.replace(URL_OR_MARKUP, (found, url) => url ?? `\\${found}`);
}
/** For text that starts a line. A number such as `1.` stays, since a list of sources is often typed by hand. */
function escapeLineStart(markdown) {
	return markdown.replace(BLOCK_MARK, "\\$&");
}
function escapeBrackets(markdown) {
	return markdown.replace(/[[\]]/g, "\\$&");
}
/** What follows a link's text: `(<url> "title")`. */
function linkDestination(url, title) {
	const escapedUrl = url.replace(ENTITY_OR_BACKSLASH, "\\$&").replace(/[ <>|]/g, encodeURIComponent);
	const escapedTitle = title?.replace(ENTITY_OR_BACKSLASH, "\\$&").replace(/["|]/g, "\\$&");
	return escapedTitle ? `(<${escapedUrl}> "${escapedTitle}")` : `(<${escapedUrl}>)`;
}
/** A run of backticks that is longer than any in the code. */
function codeFence(code, minLength) {
	let longest = 0;
	for (const [run] of code.matchAll(/`+/g)) longest = Math.max(longest, run.length);
	return "`".repeat(Math.max(minLength, longest + 1));
}
// src/extract/html/tree.ts
/** Browsers flatten what is nested deeper, so no real document needs more. It also bounds our recursion. */
const MAX_DEPTH = 512;
/** Keeps the tree under about 150 MB. A report of a hundred pages has some twenty thousand. */
const MAX_ELEMENTS = 3e5;
/** Each line costs memory, since its number is kept. */
const MAX_LINES = 4e5;
/** What a reader of the page does not see as text. */
const UNSEEN = /* @__PURE__ */ new Set([
	"title",
	"script",
	"style",
	"template",
	"svg",
	"iframe",
	"object",
	"select",
	"textarea"
]);
function isElement(node) {
	return "name" in node;
}
/** Gives the line of each offset, where offsets are asked for in rising order. */
function lineCounter(text) {
	let line = 1;
	let nextBreak = text.indexOf("\n");
	return (offset) => {
		while (nextBreak >= 0 && nextBreak < offset) {
			line += 1;
			nextBreak = text.indexOf("\n", nextBreak + 1);
		}
		return line;
	};
}
/** Parses HTML into a tree whose nodes know their line. Scripts, styles and the like are left out. */
function parseHtml(html) {
	const root = {
		name: "root",
		attributes: {},
		children: [],
		line: 1
	};
	const elements = [];
	if (lineCounter(html)(html.length) > MAX_LINES) throw overLimit(MAX_LINES, "lines");
	const lineAt = lineCounter(html);
	let open = root;
	let depth = 0;
	/** How many of the open elements are unseen, or inside one that is. */
	let unseenDepth = 0;
	const parser = new Parser({
		onopentag(name, attributes) {
			depth += 1;
			if (depth > MAX_DEPTH) throw new UsageError(`The HTML is nested over ${MAX_DEPTH} elements deep.`);
			if (unseenDepth > 0 || UNSEEN.has(name)) {
				unseenDepth += 1;
				return;
			}
			if (elements.length === MAX_ELEMENTS) throw overLimit(MAX_ELEMENTS, "HTML elements");
			const element = {
				name,
				attributes,
				children: [],
				parent: open,
				line: lineAt(parser.startIndex)
			};
			open.children.push(element);
			elements.push(element);
			open = element;
		},
		onclosetag() {
			depth -= 1;
			if (unseenDepth > 0) unseenDepth -= 1;
			else open = open.parent ?? root;
		},
		ontext(decoded) {
			if (unseenDepth > 0) return;
			const text = html[parser.startIndex] === "&" && decoded === "\n" ? " " : decoded;
			const last = open.children.at(-1);
			const followsComment = html[parser.startIndex - 1] === ">";
			if (last && !isElement(last) && !followsComment) last.text += text;
			else open.children.push({
				text,
				line: lineAt(parser.startIndex)
			});
		}
	});
	parser.end(html);
	return {
		root,
		elements
	};
}
/** The first `limit` text nodes inside a node. A limit keeps the work linear where many nested nodes are asked. */
function textNodes(node, limit, found = []) {
	if (!isElement(node)) found.push(node);
	else for (const child of node.children) {
		if (found.length >= limit) break;
		textNodes(child, limit, found);
	}
	return found;
}
function textOf(node, maxNodes = Infinity) {
	return textNodes(node, maxNodes).map(({ text }) => text).join("");
}
/** The elements that have a descendant with one of these names. */
function ancestorsOf({ elements }, names) {
	const ancestors = /* @__PURE__ */ new Set();
	for (const element of elements) {
		if (!names.has(element.name)) continue;
		for (let above = element.parent; above && !ancestors.has(above); above = above.parent) ancestors.add(above);
	}
	return ancestors;
}
// src/extract/html/footnotes.ts
/** `1`, `[12]`, `(3)`, `[a]` or `iv`. */
const LABEL = /^([[(【]?)\s*(\d{1,4}|[a-z]{1,4})\s*[\])】]?$/i;
const ARROW = /^[\s^↩↑⤴\p{Variation_Selector}]+\d*$/u;
/** A label is looked for in this much text, with room for indentation and for brackets in their own elements. */
const LABEL_NODES = 12;
const LABEL_CHARS = 200;
const NOTE_ELEMENTS = /* @__PURE__ */ new Set([
	"li",
	"p",
	"div",
	"aside",
	"dd",
	"tr"
]);
/** An element that holds one of these is a section of the document, not a note. */
const SECTION_PARTS = /* @__PURE__ */ new Set([
	"h1",
	"h2",
	"h3",
	"h4",
	"h5",
	"h6",
	"table",
	"figure"
]);
function startOfText(element) {
	return textOf(element, LABEL_NODES).slice(0, LABEL_CHARS).trim();
}
function closestNoteElement(element) {
	let above = element;
	while (above && !NOTE_ELEMENTS.has(above.name)) above = above.parent;
	return above?.name === "p" && above.parent?.name === "li" ? above.parent : above;
}
function isRaised(link) {
	const holdsSup = link.children.some((child) => isElement(child) && child.name === "sup");
	const saysNote = /note|fn|cit/i.test(`${link.attributes.role ?? ""} ${link.attributes.class ?? ""}`);
	return holdsSup || saysNote || link.parent?.name === "sup";
}
function isLinkWithinPage({ name, attributes }) {
	return name === "a" && attributes.href?.startsWith("#") === true;
}
/** The link in a note that leads back to its sentence: an arrow, or the note's own number. */
function isBackLink(element) {
	if (!isLinkWithinPage(element)) return false;
	const text = startOfText(element);
	return ARROW.test(text) || LABEL.test(text);
}
/** A note that starts with its own number as text would seem to cite itself. */
function removeOwnLabel(note, label) {
	const first = textNodes(note, LABEL_NODES).find(({ text }) => text.trim());
	if (!first) return;
	const ownLabel = new RegExp(`^(\\s*)(?:[[(【]${label}[\\])】]|${label}[.)、](?!\\d)|${label}$)`);
	first.text = first.text.replace(ownLabel, "$1");
}
function pointerOf(element) {
	if (!isLinkWithinPage(element)) return void 0;
	const [, bracket, label] = LABEL.exec(startOfText(element)) ?? [];
	return label ? {
		link: element,
		label,
		looksLikeMarker: Boolean(bracket) || isRaised(element)
	} : void 0;
}
function addTo(groups, key, pointer) {
	const group = groups.get(key);
	if (group) group.push(pointer);
	else groups.set(key, [pointer]);
}
/** The blocks that earlier links point to. A link to an earlier element leads back from a note. */
function pointersByTarget({ elements }) {
	const byTarget = /* @__PURE__ */ new Map();
	const waiting = /* @__PURE__ */ new Map();
	for (const element of elements) {
		const { id, name, href = "" } = element.attributes;
		for (const anchor of [id, name]) {
			const pointers = anchor && waiting.get(`#${anchor}`);
			const block = pointers && closestNoteElement(element);
			if (!pointers || !block) continue;
			for (const pointer of pointers) addTo(byTarget, block, pointer);
			waiting.delete(`#${anchor}`);
		}
		const pointer = pointerOf(element);
		if (pointer) addTo(waiting, href, pointer);
	}
	return byTarget;
}
function isInside(element, block) {
	return element !== void 0 && (element === block || isInside(element.parent, block));
}
/** A block that links with several labels point to is a whole list. "See figure 3" points to no note either. */
function isNote(block, pointers) {
	const hasOneLabel = new Set(pointers.map(({ label }) => label)).size === 1;
	const isMarked = block.name === "li" || pointers.some(({ looksLikeMarker }) => looksLikeMarker);
	return hasOneLabel && isMarked && !isInside(pointers[0]?.link, block);
}
/** Finds the notes of a document and the links to them, and takes each note's own number out of its text. */
function findFootnotes(tree) {
	const sections = ancestorsOf(tree, SECTION_PARTS);
	const references = /* @__PURE__ */ new Map();
	const notes = /* @__PURE__ */ new Map();
	/** How many notes have each label. Footnotes and endnotes may both count from 1. */
	const labelCounts = /* @__PURE__ */ new Map();
	for (const [block, pointers] of pointersByTarget(tree)) {
		const written = pointers[0]?.label;
		if (!written || sections.has(block) || !isNote(block, pointers)) continue;
		const count = (labelCounts.get(written) ?? 0) + 1;
		const label = count === 1 ? written : `${written}_${count}`;
		labelCounts.set(written, count);
		notes.set(block, label);
		for (const { link } of pointers) references.set(link, label);
		removeOwnLabel(block, written);
	}
	return {
		references,
		notes
	};
}
// src/extract/html/writer.ts
/** Deeper lists and quotes are written flat, so that their indentation cannot outgrow the text. */
const MAX_NESTING = 8;
/** What may stand between two pieces of text, from the least to the most. */
const GAPS = [
	"none",
	"space",
	"line",
	"paragraph"
];
/** Builds Markdown piece by piece, and remembers which line of the input each piece came from. */
var MarkdownWriter = class {
	#pieces = [];
	#containers = [];
	/** From `offset` in the Markdown on, the text is from `line` of the input. */
	#origins = [];
	#length = 0;
	#gap = "paragraph";
	#oneLineDepth = 0;
	get markdown() {
		return this.#pieces.join("");
	}
	/** The next piece starts a line, where `#` or `-` would be markup. */
	get atLineStart() {
		return this.#gap === "line" || this.#gap === "paragraph";
	}
	/** Inside a table row, a heading, a link or a note, where Markdown allows no line break. */
	get inOneLine() {
		return this.#oneLineDepth > 0;
	}
	/** The character that the next piece will touch, if any. */
	get lastCharacter() {
		return this.#gap === "none" ? this.#pieces.at(-1)?.at(-1) ?? "" : "";
	}
	/** Asks for a gap before the next piece. The widest one asked for is written. */
	gap(wanted) {
		const gap = this.inOneLine && wanted !== "none" ? "space" : wanted;
		if (GAPS.indexOf(gap) > GAPS.indexOf(this.#gap)) this.#gap = gap;
	}
	/** A second line break in a row ends the paragraph. */
	lineBreak() {
		this.gap(this.atLineStart ? "paragraph" : "line");
	}
	/** Adds Markdown that holds no line break. */
	write(markdown, inputLine) {
		this.#writeGap();
		if (inputLine !== void 0 && inputLine !== this.#origins.at(-1)?.line) this.#origins.push({
			offset: this.#length,
			line: inputLine
		});
		this.#append(markdown);
	}
	/** Adds a closing mark straight after the last piece. A gap that was asked for comes after it. */
	close(mark) {
		this.#append(mark);
	}
	oneLine(writeContent) {
		this.#oneLineDepth += 1;
		writeContent();
		this.#oneLineDepth -= 1;
	}
	container(first, later, writeContent) {
		const nests = this.#containers.length < MAX_NESTING && !this.inOneLine;
		this.gap("paragraph");
		if (nests) this.#containers.push({
			first,
			later,
			started: false
		});
		writeContent();
		if (nests) this.#containers.pop();
		this.gap("paragraph");
	}
	/** The line of the input that an offset into the Markdown came from. */
	inputLineAt(offset) {
		let low = 0;
		let high = this.#origins.length;
		while (high - low > 1) {
			const middle = low + high >>> 1;
			if ((this.#origins[middle]?.offset ?? 0) <= offset) low = middle;
			else high = middle;
		}
		return this.#origins[low]?.line ?? 1;
	}
	#writeGap() {
		if (this.#gap === "space") this.#append(" ");
		if (this.atLineStart) this.#startLine();
		this.#gap = "none";
	}
	#startLine() {
		const blankLine = this.#containers.map(({ later, started }) => started ? later : "").join("");
		if (this.#length > 0) this.#append(this.#gap === "paragraph" ? `\n${blankLine.trimEnd()}\n` : "\n");
		for (const container of this.#containers) {
			this.#append(container.started ? container.later : container.first);
			container.started = true;
		}
	}
	#append(markdown) {
		if (!markdown) return;
		this.#pieces.push(markdown);
		this.#length += markdown.length;
	}
};
// src/extract/html/to-markdown.ts
const HEADINGS = /* @__PURE__ */ new Set([
	"h1",
	"h2",
	"h3",
	"h4",
	"h5",
	"h6"
]);
const BLOCKS = new Set(`address article aside caption center dd details div dl dt fieldset figcaption figure footer form header hr li main
   nav p section summary td th tr`.split(/\s+/));
const STRUCK = /* @__PURE__ */ new Set([
	"del",
	"s",
	"strike"
]);
const CODE = /* @__PURE__ */ new Set([
	"code",
	"kbd",
	"samp",
	"tt"
]);
const EMPHASIS_MARKS = new Map(Object.entries({
	b: "**",
	strong: "**",
	i: "*",
	em: "*"
}));
/** A table that holds one of these lays out a page or an e-mail. Its cells are no data. */
const LAYOUT_PARTS = /* @__PURE__ */ new Set([...HEADINGS, "table"]);
/** Markdown's emphasis marks work only beside a letter or a digit, so they go around this part of a text. */
const FIRST_TO_LAST_LETTER = /[\p{L}\p{N}](.*[\p{L}\p{N}])?/su;
function childElements(element) {
	return element.children.filter(isElement);
}
function rowsOf(element) {
	return childElements(element).flatMap((child) => child.name === "tr" ? [child] : rowsOf(child));
}
/** Writes an HTML tree as Markdown: its links, footnotes, headings, lists, tables and code. Images are left out. */
var Converter = class {
	out = new MarkdownWriter();
	#footnotes;
	#layoutElements;
	#linkHolders;
	#base;
	constructor(tree) {
		this.#footnotes = findFootnotes(tree);
		this.#layoutElements = ancestorsOf(tree, LAYOUT_PARTS);
		this.#linkHolders = ancestorsOf(tree, /* @__PURE__ */ new Set(["a"]));
		this.#base = tree.elements.find(({ name, attributes }) => name === "base" && attributes.href)?.attributes.href;
	}
	node(node, context) {
		if (!isElement(node)) return this.#text(node, context);
		const { name } = node;
		if (STRUCK.has(name)) return this.out.gap("space");
		const noteLabel = this.#footnotes.notes.get(node);
		if (noteLabel && !this.out.inOneLine) this.#note(node, noteLabel);
		else if (name === "a") this.#link(node, context);
		else if (name === "br") this.out.lineBreak();
		else if (name === "sup" || name === "sub") this.#script(node, context);
		else if (name === "pre" && !this.out.inOneLine) this.#codeBlock(node);
		else if (name === "pre" || CODE.has(name)) this.#code(node);
		else if (name === "ul" || name === "ol") this.#list(node, context);
		else if (name === "blockquote") this.out.container("> ", "> ", () => this.#children(node, context));
		else if (name === "table") this.#table(node, context);
		else if (HEADINGS.has(name)) this.#heading(node, context);
		else if (BLOCKS.has(name)) this.#block(() => this.#children(node, context));
		else if (EMPHASIS_MARKS.has(name)) this.#emphasis(node, context);
		else this.#children(node, context);
	}
	#children(element, context) {
		for (const child of element.children) this.node(child, context);
	}
	#block(writeContent) {
		this.out.gap("paragraph");
		writeContent();
		this.out.gap("paragraph");
	}
	#text({ text, line }, context) {
		for (const [index, part] of text.split("\n").entries()) {
			if (index > 0 || /^\s/.test(part)) this.out.gap("space");
			const words = oneLine(part);
			if (words) this.out.write(this.#escaped(words, context), line + index);
			if (/\s/.test(part.slice(-1))) this.out.gap("space");
		}
	}
	#escaped(words, { inLink }) {
		const markdown = inLink ? escapeBrackets(escapeText(words)) : escapeText(words);
		if (this.out.atLineStart) return escapeLineStart(markdown);
		return this.out.lastCharacter === "]" ? markdown.replace(/^\(/, "\\(") : markdown;
	}
	/** The address that a link leads to. Nothing for a link within the page or to a file beside it. */
	#target({ attributes }) {
		const href = stripControls(attributes.href ?? "").replace(/[\t\n]/g, "").trim();
		if (!href || href.startsWith("#") || /^javascript:/i.test(href)) return void 0;
		if (/^([a-z][a-z\d+.-]+:|www\.)/i.test(href)) return href;
		return URL.parse(href, this.#base)?.href ?? (href.startsWith("//") ? `https:${href}` : void 0);
	}
	#link(link, context) {
		const noteLabel = this.#footnotes.references.get(link);
		if (noteLabel && !context.inLink) return this.out.write(`[^${noteLabel}]`, link.line);
		if (context.inNote && isBackLink(link)) return;
		const target = this.#target(link);
		if (!target) return this.#children(link, context);
		const destination = linkDestination(target, oneLine(link.attributes.title ?? ""));
		if (this.#linkHolders.has(link)) {
			this.out.write(`[]${destination}`, link.line);
			return this.#children(link, context);
		}
		if (/^\s/.test(textOf(link, 1))) this.out.gap("space");
		this.out.write("[", link.line);
		this.out.oneLine(() => this.#children(link, {
			...context,
			inLink: true
		}));
		this.out.close(`]${destination}`);
	}
	#note(note, label) {
		this.#block(() => {
			this.out.write(`[^${label}]:`, note.line);
			this.out.gap("space");
			this.out.oneLine(() => this.#children(note, { inNote: true }));
		});
	}
	/** The tag stays, since it tells a marker from the word or figure before it. */
	#script(element, context) {
		const sourceIndex = /^\d+$/.exec(element.attributes["data-turn-source-index"] ?? "")?.[0];
		if (sourceIndex) return this.out.write(`<sup>[${sourceIndex}]</sup>`, element.line);
		const holdsBackLink = context.inNote && this.#linkHolders.has(element);
		if (!(!context.inLink && !holdsBackLink && !this.out.atLineStart)) return this.#children(element, context);
		this.out.write(`<${element.name}>`, element.line);
		this.out.oneLine(() => this.#children(element, context));
		this.out.close(`</${element.name}>`);
	}
	#emphasis(element, context) {
		const [only, ...others] = element.children;
		const plain = only && !isElement(only) && others.length === 0 ? only : void 0;
		const core = plain && !/\n|:\/\/|[[\]]/.test(plain.text) && FIRST_TO_LAST_LETTER.exec(plain.text);
		if (!plain || !core || context.inLink || this.out.lastCharacter === "*") return this.#children(element, context);
		const { text, line } = plain;
		const mark = EMPHASIS_MARKS.get(element.name) ?? "";
		this.#text({
			text: text.slice(0, core.index),
			line
		}, context);
		this.out.write(mark + escapeText(oneLine(core[0])) + mark, line);
		this.#text({
			text: text.slice(core.index + core[0].length),
			line
		}, context);
	}
	#code(element) {
		const code = oneLine(textOf(element));
		if (!code) return;
		const fence = codeFence(code, 1);
		const padding = fence.length > 1 ? " " : "";
		if (this.out.lastCharacter === "`") this.out.gap("space");
		this.out.write(fence + padding + code + padding + fence, element.line);
	}
	#codeBlock(element) {
		const code = stripControls(textOf(element)).trimEnd();
		const fence = codeFence(code, 3);
		this.#block(() => {
			this.out.write(fence, element.line);
			for (const [index, line] of code.split("\n").entries()) {
				this.out.gap("line");
				if (index > 0 || line) this.out.write(line, element.line + index);
			}
			this.out.gap("line");
			this.out.write(fence);
		});
	}
	#heading(heading, context) {
		this.#block(() => {
			if (!this.out.inOneLine) this.out.write("#".repeat(Number(heading.name[1])), heading.line);
			this.out.gap("space");
			this.out.oneLine(() => this.#children(heading, context));
		});
	}
	#list(list, context) {
		const numberIn = (attribute = "") => /^\d{1,6}$/.test(attribute) ? Number(attribute) : void 0;
		let next = numberIn(list.attributes.start) ?? 1;
		for (const child of list.children) {
			if (!isElement(child) || child.name !== "li") {
				this.node(child, context);
				continue;
			}
			const number = numberIn(child.attributes.value) ?? next;
			next = number + 1;
			const bullet = list.name === "ol" ? `${number}. ` : "- ";
			if (this.#footnotes.notes.has(child)) this.node(child, context);
			else this.out.container(bullet, " ".repeat(bullet.length), () => this.#children(child, context));
		}
	}
	#table(table, context) {
		const rows = this.#layoutElements.has(table) || this.out.inOneLine ? [] : rowsOf(table);
		const columns = rows.reduce((most, row) => Math.max(most, childElements(row).length), 0);
		const holdsNotes = rows.some((row) => this.#footnotes.notes.has(row));
		if (columns < 2 || holdsNotes) return this.#block(() => this.#children(table, context));
		for (const caption of childElements(table).filter(({ name }) => name === "caption")) this.node(caption, context);
		this.#block(() => {
			for (const [index, row] of rows.entries()) {
				this.#row(row, context);
				if (index === 0) this.#finishHeader(columns - childElements(row).length, columns);
				this.out.gap("line");
			}
		});
	}
	#row(row, context) {
		this.out.write("|", row.line);
		for (const cell of childElements(row)) {
			this.out.oneLine(() => this.#block(() => this.#children(cell, context)));
			this.out.write("|");
		}
	}
	/** Markdown takes a table's width from its first row, so that row is filled up to the widest. */
	#finishHeader(missingCells, columns) {
		this.out.write(" |".repeat(missingCells));
		this.out.gap("line");
		this.out.write(`|${" --- |".repeat(columns)}`);
	}
};
/** The Markdown for an HTML tree, in a writer that knows the input's line for each offset. */
function toMarkdown(tree) {
	const converter = new Converter(tree);
	converter.node(tree.root, {});
	return converter.out;
}
// src/extract/html/read.ts
/** Reads HTML as Markdown, so that one reader finds the citations of every format. Lines stay those of the HTML. */
function readHtmlDocument(html) {
	const written = toMarkdown(parseHtml(html));
	const text = written.markdown;
	const { citations, withoutLinks, withoutEntries, statements } = readCitations(text);
	const withInputLine = (place) => ({
		...place,
		line: written.inputLineAt(place.start)
	});
	const relocated = (item) => ({
		...item,
		at: withInputLine(item.at)
	});
	const cited = {
		citations: citations.map(({ at, claimAt, entry, ...citation }) => ({
			...citation,
			at: at && withInputLine(at),
			claimAt: claimAt && withInputLine(claimAt),
			entry: entry && withInputLine(entry)
		})),
		withoutLinks: withoutLinks.map(relocated),
		withoutEntries: withoutEntries.map(relocated),
		statements: {
			...statements,
			all: statements.all.map(relocated)
		}
	};
	return documentOf({
		text,
		...cited
	});
}
export { readCitations as n, readHtmlDocument as t };
