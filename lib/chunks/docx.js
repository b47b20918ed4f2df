import { t as readUpTo } from "./read-up-to.js";
import { t as UsageError } from "./errors.js";
import { o as MAX_TEXT_BYTES } from "./limits.js";
import { t as readHtmlDocument } from "./read.js";
import { Readable } from "node:stream";
import JSZip from "jszip";
import mammoth from "mammoth";
// src/extract/docx.ts
/** The parts that hold text, styles and link targets. Pictures and fonts are never unpacked. */
const TEXT_PART = /^(\[Content_Types\]\.xml|_rels\/\.rels|word\/(_rels\/)?[^/]+\.(xml|rels))$/;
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
	const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
	return xml.replace(SIMPLE_FIELD_TAG, (_, attributes) => {
		if (attributes === void 0) return mark("end");
		if (attributes.endsWith("/")) return "";
		const instruction = /\bw:instr=(["'])(.*?)\1/s.exec(attributes)?.[2] ?? "";
		return `${mark("begin")}<w:r><w:instrText>${instruction}</w:instrText></w:r>${mark("separate")}`;
	});
}
/** A copy of the file with its text parts alone, each checked against the limits. */
async function textParts(bytes) {
	const parts = (await JSZip.loadAsync(bytes)).file(TEXT_PART);
	if (!parts.some(({ name }) => name.startsWith("word/"))) throw new UsageError("The input is a zip archive, but no Word document. Save it as .docx, HTML or Markdown.");
	const copy = new JSZip();
	let bytesLeft = MAX_TEXT_BYTES;
	let elementsLeft = MAX_XML_ELEMENTS;
	for (const part of parts) {
		const unpacked = await unpack(part, bytesLeft);
		const xml = withLongFields(unpacked.toString());
		bytesLeft -= unpacked.length;
		elementsLeft -= xml.match(/<(?!\/)/g)?.length ?? 0;
		if (elementsLeft < 0) throw tooLarge(`${MAX_XML_ELEMENTS} XML elements`);
		copy.file(part.name, xml);
	}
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
	const html = withLinksJoined(withPlainAddresses(await toHtml(bytes)));
	return readHtmlDocument(html.replace(PARAGRAPH_START, "\n$&").trimStart());
}
export { readDocx };
