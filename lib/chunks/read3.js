import { t as readUpTo } from "./read-up-to.js";
import { t as UsageError } from "./errors.js";
import { o as MAX_TEXT_BYTES } from "./limits.js";
import { i as typeset, r as raised, t as SETTINGS } from "./typeset.js";
import { t as readHtmlDocument } from "./read.js";
import { Readable } from "node:stream";
import JSZip from "jszip";
import mammoth from "mammoth";
// src/extract/docx/fields.ts
function fieldMark(type) {
	return `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
}
/** Follows the fields of one part. It hands out empty nodes, and later fills those where a field has to end. */
var Fields = class {
	#open = [];
	/** A node to put after the run, or the deletion, that holds this mark. */
	noteMark(type, isDeleted) {
		if (type === "begin") {
			if (!isDeleted) this.#endIfEndWasDeleted();
			this.#open.push({ isDeleted });
		}
		if (type !== "end") return void 0;
		if (!isDeleted) {
			while (this.#open.at(-1)?.isDeleted) this.#open.pop();
			this.#open.pop();
			return;
		}
		const field = this.#open.at(-1);
		if (field?.isDeleted) this.#open.pop();
		if (!field || field.isDeleted || field.hasDeletedEnd) return void 0;
		field.hasDeletedEnd = true;
		return this.#standInFor(field);
	}
	/** A node to put at the end of the paragraph. */
	endParagraph() {
		this.#endIfEndWasDeleted();
		const first = this.#open.findLastIndex(({ standIn }) => standIn) + 1;
		const [field, ...inner] = this.#open.slice(first);
		const standIn = field && this.#standInFor(field);
		for (const each of inner) each.standIn = standIn;
		return standIn;
	}
	endPart() {
		while (this.#open.length > 0) this.#end();
	}
	#standInFor(field) {
		field.standIn = {
			name: "",
			openTag: "",
			closeTag: "",
			children: []
		};
		return field.standIn;
	}
	#endIfEndWasDeleted() {
		if (this.#open.at(-1)?.hasDeletedEnd) this.#end();
	}
	#end() {
		const field = this.#open.pop();
		if (!field?.isDeleted) field?.standIn?.children.push(fieldMark("end"));
	}
};
// src/extract/docx/xml.ts
/** Tables within tables reach a tenth of this. It bounds our recursion. */
const MAX_DEPTH = 512;
const TAG = /<(\/?)([\w:.-]+)(?:\s(?:[^<>"']|"[^<"]*"|'[^<']*')*)?\/?>/g;
function parseXml(xml) {
	const root = {
		name: "",
		openTag: "",
		closeTag: "",
		children: []
	};
	const outer = [];
	let open = root;
	let end = 0;
	for (const { 0: tag, 1: slash, 2: name = "", index } of xml.matchAll(TAG)) {
		if (index > end) open.children.push(xml.slice(end, index));
		end = index + tag.length;
		if (!slash) {
			const element = {
				name,
				openTag: tag,
				closeTag: "",
				children: []
			};
			open.children.push(element);
			if (tag.endsWith("/>")) continue;
			if (outer.push(open) > MAX_DEPTH) throw new RangeError("The XML is nested too deep.");
			open = element;
		} else if (name === open.name) {
			open.closeTag = tag;
			open = outer.pop() ?? root;
		} else open.children.push(tag);
	}
	open.children.push(xml.slice(end));
	return root;
}
function xmlOf(node) {
	return typeof node === "string" ? node : node.openTag + node.children.map(xmlOf).join("") + node.closeTag;
}
function elementsOf(parent, name) {
	return (parent?.children ?? []).filter((child) => typeof child !== "string" && (!name || child.name === name));
}
/** The element at the end of a path of names. */
function childOf(parent, ...path) {
	return path.reduce((element, name) => elementsOf(element, name)[0], parent);
}
function attributeOf(element, name) {
	const found = (element?.openTag.matchAll(/\s([\w:]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g))?.find((attribute) => attribute[1] === name);
	return found?.[2] ?? found?.[3];
}
/** Most properties hold their value in `w:val`. */
function valueOf(parent, ...path) {
	return attributeOf(childOf(parent, ...path), "w:val");
}
/** The children of one name, by the attribute that identifies them. */
function elementsById(parent, name, id) {
	return new Map(elementsOf(parent, name).map((element) => [attributeOf(element, id) ?? "", element]));
}
function textRun(escapedText) {
	return `<w:r><w:t xml:space="preserve">${escapedText}</w:t></w:r>`;
}
// src/extract/docx/lists.ts
const LEVELS = 9;
/** Styles are based on one another, and may be so in a circle. */
const MAX_BASE_STYLES = 10;
var ListNumbers = class {
	#lists = /* @__PURE__ */ new Map();
	#styles = /* @__PURE__ */ new Map();
	constructor(numbering, styles) {
		const definitions = /* @__PURE__ */ new Map();
		for (const [id, definition] of elementsById(numbering, "w:abstractNum", "w:abstractNumId")) {
			const levels = elementsById(definition, "w:lvl", "w:ilvl");
			const starts = Array.from({ length: LEVELS }, (_, level) => Number(valueOf(levels.get(`${level}`), "w:start") ?? 1));
			definitions.set(id, {
				counts: [],
				starts
			});
		}
		for (const [id, list] of elementsById(numbering, "w:num", "w:numId")) {
			const restarts = /* @__PURE__ */ new Map();
			for (const [level, override] of elementsById(list, "w:lvlOverride", "w:ilvl")) {
				const start = valueOf(override, "w:startOverride") ?? valueOf(override, "w:lvl", "w:start");
				if (start) restarts.set(Number(level), Number(start));
			}
			const definition = definitions.get(valueOf(list, "w:abstractNumId") ?? "");
			if (definition) this.#lists.set(id, {
				...definition,
				restarts
			});
		}
		for (const [id, style] of styles) {
			const place = childOf(style, "w:pPr", "w:numPr");
			this.#styles.set(id, {
				list: valueOf(place, "w:numId"),
				level: valueOf(place, "w:ilvl"),
				base: valueOf(style, "w:basedOn")
			});
		}
	}
	/** The number of the paragraph with these properties, if it is in a list. Ask for each paragraph in turn. */
	next(properties) {
		let style = this.#styles.get(valueOf(properties, "w:pStyle") ?? "");
		for (let step = 0; style && !style.list && step < MAX_BASE_STYLES; step += 1) style = this.#styles.get(style.base ?? "");
		const list = this.#lists.get(valueOf(properties, "w:numPr", "w:numId") ?? style?.list ?? "");
		const level = Number(valueOf(properties, "w:numPr", "w:ilvl") ?? style?.level ?? 0);
		const start = list?.starts[level];
		if (!list || start === void 0) return void 0;
		const number = list.restarts.get(level) ?? (list.counts[level] ?? start - 1) + 1;
		list.restarts.delete(level);
		list.counts.length = level;
		list.counts[level] = number;
		return Number.isSafeInteger(number) && number >= 0 ? number : void 0;
	}
};
// src/extract/docx/math.ts
const REMOVED$1 = /* @__PURE__ */ new Set([
	"w:del",
	"w:moveFrom",
	"m:phant"
]);
function signOf(element, name, usual) {
	return attributeOf(childOf(element, `${element.name}Pr`, name), "m:val") ?? usual;
}
function marked(element) {
	if (!element || REMOVED$1.has(element.name)) return "";
	const part = (name) => marked(childOf(element, name));
	const parts = (separator) => elementsOf(element).map(marked).filter(Boolean).join(separator);
	switch (element.name) {
		case "m:t":
		case "w:t": return element.children.map(xmlOf).join("");
		case "m:sup":
		case "m:deg": return SETTINGS.raised.join(parts(""));
		case "m:sub": return SETTINGS.lowered.join(parts(""));
		case "m:f": return `${part("m:num")}/${part("m:den")}`;
		case "m:rad": return `${part("m:deg")}√${part("m:e")}`;
		case "m:d": return signOf(element, "m:begChr", "(") + parts(signOf(element, "m:sepChr", "|")) + signOf(element, "m:endChr", ")");
		case "m:nary": return signOf(element, "m:chr", "∫") + parts(" ");
		case "m:oMathPara":
		case "m:eqArr":
		case "m:m":
		case "m:mr":
		case "m:func":
		case "m:limLow":
		case "m:limUpp": return parts(" ");
		default: return parts("");
	}
}
/** The text stays escaped. */
function equationText(equation) {
	return typeset(marked(equation));
}
// src/extract/docx/shown.ts
/** Stands for struck or hidden text, so that its paragraph still counts as a line. */
const REMOVED = "﷐";
/** Stands on both sides of a list item's number. */
const NUMBER = "﷑";
const DELETIONS = /* @__PURE__ */ new Set(["w:del", "w:moveFrom"]);
const EQUATIONS = /* @__PURE__ */ new Set(["m:oMath", "m:oMathPara"]);
const CHARACTERS = /* @__PURE__ */ new Set(["w:sym", "w:noBreakHyphen"]);
const UNSHOWN_PROPERTIES = [
	"w:vanish",
	"w:strike",
	"w:dstrike"
];
const ITEM_NUMBER = new RegExp(`(<li>)?${NUMBER}(\\d+)${NUMBER}`, "g");
const REMOVED_LINK = new RegExp(`<a href="[^"]*">(?:${REMOVED}|</?(?:s|strong|em|sup|sub)>)+</a>`, "g");
/** At the start of a paragraph, raised digits number an entry. */
const SCRIPT = /(?<=[^\s>]|<\/\w{1,6}>)<(sup|sub)>([-−–‑.]?\d{1,3})<\/\1>/g;
const ENTRY_NUMBER = /<li value="(\d+)"|<p>(?:<\w+>)?\[?(\d+)/g;
function isText(node) {
	return typeof node !== "string" && (node.name === "w:t" ? node.children.length > 0 : CHARACTERS.has(node.name));
}
function isOn(property) {
	return property && ![
		"0",
		"false",
		"off"
	].includes(attributeOf(property, "w:val") ?? "");
}
function isUnshown(properties) {
	const states = UNSHOWN_PROPERTIES.map((name) => isOn(childOf(properties, name)));
	return states.includes(true) || states.find((state) => state !== void 0);
}
/** Rewrites the parts of one document. */
var PartRewriter = class {
	#numbers;
	/** The styles that hide or strike their text. */
	#unshownStyles;
	#fields = new Fields();
	/** How many runs with text there have been. */
	#texts = 0;
	constructor(numberingXml = "", stylesXml = "") {
		const styles = elementsById(childOf(parseXml(stylesXml), "w:styles"), "w:style", "w:styleId");
		this.#numbers = new ListNumbers(childOf(parseXml(numberingXml), "w:numbering"), styles);
		this.#unshownStyles = new Set(styles.keys().filter((id) => isUnshown(childOf(styles.get(id), "w:rPr"))));
	}
	rewrite(xml) {
		const root = parseXml(xml);
		this.#fields = new Fields();
		this.#visitChildren(root);
		this.#fields.endPart();
		return xmlOf(root);
	}
	#visitChildren(element) {
		element.children = element.children.flatMap((child) => typeof child === "string" ? child : this.#visit(child));
	}
	#visit(element) {
		if (DELETIONS.has(element.name)) return [element, ...this.#deletedMarks(element)];
		if (element.name === "mc:Choice") return [element];
		if (EQUATIONS.has(element.name)) return this.#equation(element);
		if (element.name === "w:fldChar") this.#fields.noteMark(attributeOf(element, "w:fldCharType"), false);
		if (isText(element)) this.#texts += 1;
		if (element.name === "w:p") this.#paragraph(element);
		else this.#visitChildren(element);
		if (element.name === "w:r") this.#run(element);
		return [element];
	}
	#deletedMarks(element) {
		if (element.name !== "w:fldChar") return element.children.flatMap((child) => typeof child === "string" ? [] : this.#deletedMarks(child));
		const standIn = this.#fields.noteMark(attributeOf(element, "w:fldCharType"), true);
		return standIn ? [standIn] : [];
	}
	#equation(equation) {
		const text = equationText(equation);
		this.#texts += Number(text !== "");
		return text ? [textRun(text)] : [];
	}
	#paragraph(paragraph) {
		const properties = childOf(paragraph, "w:pPr");
		const number = childOf(properties, "w:rPr", "w:del") ?? childOf(properties, "w:rPr", "w:moveFrom") ? void 0 : this.#numbers.next(properties);
		const textsBefore = this.#texts;
		this.#visitChildren(paragraph);
		if (number !== void 0 && this.#texts > textsBefore) paragraph.children.unshift(textRun(NUMBER + number + NUMBER));
		const standIn = paragraph.closeTag ? this.#fields.endParagraph() : void 0;
		if (standIn) paragraph.children.push(standIn);
	}
	#run(run) {
		const properties = childOf(run, "w:rPr");
		if (isUnshown(properties) ?? this.#unshownStyles.has(valueOf(properties, "w:rStyle") ?? "")) run.children = run.children.map((child) => isText(child) ? `<w:t>${REMOVED}</w:t>` : child);
		const isMovedUp = Number(valueOf(properties, "w:position")) > 0 && !childOf(properties, "w:vertAlign");
		const isDigits = /^\d{1,3}$/.test(childOf(run, "w:t")?.children.map(xmlOf).join("") ?? "");
		if (isMovedUp && isDigits) properties?.children.push("<w:vertAlign w:val=\"superscript\"/>");
	}
};
/** Raised digits stay apart from the figure before them. Two after a price are its cents, unless they number a source. */
function withScriptsTypeset(html) {
	const entries = new Set(html.matchAll(ENTRY_NUMBER).map(([, item, paragraph]) => item ?? paragraph));
	const marked = html.replace(SCRIPT, (_, tag, digits) => {
		if (tag === "sup" && entries.has(digits)) return raised(digits);
		return SETTINGS[tag === "sup" ? "raised" : "lowered"].join(digits.replace("‑", "-"));
	});
	return typeset(marked);
}
/** mammoth's HTML for rewritten parts, with the numbers of its list items and without what Word does not show. */
function asShown(html) {
	return withScriptsTypeset(html.replace(REMOVED_LINK, "").replaceAll(REMOVED, "").replace(ITEM_NUMBER, (_, item, number) => item ? `<li value="${number}">` : ""));
}
// src/extract/docx/read.ts
/** The parts that hold text, styles and link targets. Pictures and fonts are never unpacked. */
const TEXT_PART = /^(\[Content_Types\]\.xml|_rels\/\.rels|word\/(_rels\/)?[^/]+\.(xml|rels))$/;
const PROSE_PART = /^word\/(document\d*|footnotes|endnotes)\.xml$/;
/** mammoth needs about 1 kB of memory for each XML element. Word writes some 500 for a page. */
const MAX_XML_ELEMENTS = 25e4;
const SIMPLE_FIELD_TAG = /<w:fldSimple\b([^<>]*)>|<\/w:fldSimple>/g;
/** What mammoth leaves in a link's address where its field has switches, as in `HYPERLINK "url" \l "part"`. */
const FIELD_SWITCHES = /"\s+\\[a-z].*/s;
const ANCHOR_SWITCH = /"\s+\\l\s+"([^"]*)/;
/** A link's opening tag, and the end of the link before it where only style tags stand between them. */
const LINK_AFTER_LINK = /(<\/a>(?:<\/?(?:strong|em|s)>){0,6})?(<a href="[^"]*">)/g;
const PARAGRAPH_START = /<li\b[^<>]*>(<p>)?|<(p|h[1-6])\b/g;
const tooLarge = (limit) => new UsageError(`The Word document unpacks to over ${limit}. Split it and check each part.`);
/** Unpacks one part, and stops at `maxBytes`: the size that a zip file declares may be a lie. */
async function unpack(part, maxBytes) {
	const { bytes, isTooLarge } = await readUpTo(new Readable().wrap(part.nodeStream()), maxBytes);
	if (isTooLarge) throw tooLarge("10 MiB of XML");
	return bytes;
}
/** mammoth drops a field in its short form, text and all, so each is rewritten in the long form. */
function withLongFields(xml) {
	return xml.replace(SIMPLE_FIELD_TAG, (_, attributes) => {
		if (attributes === void 0) return fieldMark("end");
		if (attributes.endsWith("/")) return "";
		const instruction = /\bw:instr=(["'])(.*?)\1/s.exec(attributes)?.[2] ?? "";
		return `${fieldMark("begin")}<w:r><w:instrText>${instruction}</w:instrText></w:r>${fieldMark("separate")}`;
	});
}
/** A copy of the file with its text parts alone, each checked against the limits. */
async function textParts(bytes) {
	const parts = (await JSZip.loadAsync(bytes)).file(TEXT_PART);
	if (!parts.some(({ name }) => name.startsWith("word/"))) throw new UsageError("The input is a zip archive, but no Word document. Save it as .docx, HTML or Markdown.");
	const texts = /* @__PURE__ */ new Map();
	let bytesLeft = MAX_TEXT_BYTES;
	let elementsLeft = MAX_XML_ELEMENTS;
	for (const part of parts) {
		const unpacked = await unpack(part, bytesLeft);
		const xml = withLongFields(unpacked.toString());
		bytesLeft -= unpacked.length;
		elementsLeft -= xml.match(/<(?!\/)/g)?.length ?? 0;
		if (elementsLeft < 0) throw tooLarge(`${MAX_XML_ELEMENTS} XML elements`);
		texts.set(part.name, xml);
	}
	const rewriter = new PartRewriter(texts.get("word/numbering.xml"), texts.get("word/styles.xml"));
	const copy = new JSZip();
	for (const [name, xml] of texts) copy.file(name, PROSE_PART.test(name) ? rewriter.rewrite(xml) : xml);
	return copy.generateAsync({ type: "nodebuffer" });
}
/** Takes a field's switches out of each link's address. */
function withPlainAddresses(html) {
	return html.replace(/(?<=<a href=")[^"]*/g, (escaped) => {
		const href = escaped.replaceAll("&quot;", "\"");
		const anchor = ANCHOR_SWITCH.exec(href)?.[1];
		return (href.replace(FIELD_SWITCHES, "") + (anchor ? `#${anchor}` : "")).replaceAll("\"", "&quot;");
	});
}
/** mammoth splits a field's link where its words change in style. The parts are joined again, without the style. */
function withLinksJoined(html) {
	let lastTag = "";
	return html.replace(LINK_AFTER_LINK, (found, closing, tag) => {
		const continues = closing !== void 0 && tag === lastTag;
		lastTag = tag;
		return continues ? "" : found;
	});
}
async function toHtml(bytes) {
	try {
		const { value } = await mammoth.convertToHtml({ buffer: await textParts(bytes) }, {
			convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
			styleMap: ["p[style-name='Title'] => h1:fresh"]
		});
		return value;
	} catch (error) {
		if (error instanceof UsageError) throw error;
		throw new UsageError("The input is a damaged zip archive or Word document. Open it and save it again.");
	}
}
/** Reads a Word document with its footnotes, endnotes and hyperlinks. Its paragraphs count as lines. */
async function readDocx(bytes) {
	const html = withLinksJoined(withPlainAddresses(asShown(await toHtml(bytes))));
	return readHtmlDocument(html.replace(PARAGRAPH_START, "\n$&").trimStart());
}
export { readDocx };
