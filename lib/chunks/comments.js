import { t as readerLanguageOf } from "./reader-language.js";
import { i as oneLine } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import { a as labelOf } from "./labels.js";
import { n as meaningOf, t as REPORT_PAGE } from "./report-page.js";
import { n as describeSourceReason } from "./reasons.js";
import { posix } from "node:path";
import { Parser } from "htmlparser2";
import { escapeUTF8 } from "entities/escape";
import JSZip from "jszip";
// src/render/docx/anchors.ts
/** Text that Word does not show there, or in which it takes no comment. */
const LEFT_OUT = /* @__PURE__ */ new Set([
	"w:moveFrom",
	"w:del",
	"mc:Fallback",
	"w:txbxContent",
	"w:rt"
]);
const LETTER_OR_ENTITY = /&[#\w]+;|[\p{L}\p{N}]/gu;
/** What the Markdown has and the Word document does not: targets of links, footnote marks, tags and items' numbers. */
const MARKDOWN_ONLY = /\]\(<[^<>]*>(?: "(?:[^"\\]|\\.)*")?\)|\[\^[^\]]*\]|(?<!\\)<\/?\w+>|^[ >]*\d+\. /gm;
const CLOSING_PUNCTUATION = /[.!?。！？%)）\]"”’]*/y;
/** Where a sentence is not found whole, as with an equation in it, its first or last letters place it. */
const PART_LETTERS = 16;
function lettersOf(markdown) {
	return markdown.replace(MARKDOWN_ONLY, "").replace(/[^\p{L}\p{N}]/gu, "");
}
function textElementsOf(xml) {
	const elements = [];
	const opened = /* @__PURE__ */ new Map();
	const path = [];
	let properties = "";
	const parser = new Parser({
		onopentag(name) {
			if (path.at(-1) === "w:r") opened.set(name, {
				start: parser.startIndex,
				end: parser.endIndex + 1
			});
			if (name === "w:r") properties = "";
			path.push(name);
		},
		onclosetag(name) {
			path.pop();
			const tag = path.at(-1) === "w:r" ? opened.get(name) : void 0;
			if (tag && name === "w:rPr") properties = xml.slice(tag.start, parser.endIndex + 1);
			if (!tag || name !== "w:t" || path.some((outer) => LEFT_OUT.has(outer))) return;
			elements.push({
				tagStart: tag.start,
				start: tag.end,
				end: Math.max(tag.end, parser.startIndex),
				properties
			});
		}
	}, {
		xmlMode: true,
		decodeEntities: false
	});
	parser.end(xml);
	return elements;
}
var Anchors = class {
	#xml;
	#markdown;
	/** All letters and digits of the document's body, and for each UTF-16 unit of them where it stands. */
	#letters;
	#points = [];
	/** How far the two texts have been gone through side by side. */
	#passed = {
		markdown: 0,
		letters: 0
	};
	constructor(xml, markdown) {
		this.#xml = xml;
		this.#markdown = markdown;
		const letters = [];
		for (const element of textElementsOf(xml)) for (const { 0: letter, index } of xml.slice(element.start, element.end).matchAll(LETTER_OR_ENTITY)) {
			const code = /^&#(x?\w+);$/.exec(letter)?.[1];
			const decoded = code ? lettersOf(String.fromCodePoint(Number(`0${code}`))) : letter.replace(/^&.*/, "");
			letters.push(decoded);
			for (let unit = 0; unit < decoded.length; unit += 1) this.#points.push({
				element,
				offset: element.start + index
			});
		}
		this.#letters = letters.join("");
	}
	/** The start of the body, for a comment whose words are not in it. Nothing for a body with no text. */
	get fallback() {
		const [start] = this.#points;
		return start && {
			start,
			end: start
		};
	}
	/** Call it for stretches in the document's order. */
	find({ start, end }) {
		const wanted = lettersOf(this.#markdown.slice(start, end));
		const due = this.#passed.letters + lettersOf(this.#markdown.slice(this.#passed.markdown, start)).length;
		for (const part of [
			wanted,
			wanted.slice(0, PART_LETTERS),
			wanted.slice(-16)
		]) {
			const [found] = [this.#letters.lastIndexOf(part, due), this.#letters.indexOf(part, due)].filter((at) => at >= 0).sort((a, b) => Math.abs(a - due) - Math.abs(b - due));
			if (!part || found === void 0) continue;
			if (part === wanted) this.#passed = {
				markdown: start,
				letters: found
			};
			return {
				start: this.#points[found],
				end: this.#after(this.#points[found + part.length - 1])
			};
		}
	}
	/** The point after a letter and the punctuation that follows it. */
	#after({ element, offset }) {
		const [letter = ""] = /^(?:&[#\w]+;|.)/su.exec(this.#xml.slice(offset, offset + 12)) ?? [];
		CLOSING_PUNCTUATION.lastIndex = offset + letter.length;
		CLOSING_PUNCTUATION.test(this.#xml);
		return {
			element,
			offset: CLOSING_PUNCTUATION.lastIndex
		};
	}
};
// src/render/docx/notes.ts
function linesOf({ finding }, rows, language) {
	const { colon } = REPORT_PAGE[language];
	return [labelOf(finding, language), ...rows.flatMap(([label, text]) => text ? label + colon + text : [])];
}
function sentenceLines(problem, language) {
	const words = REPORT_PAGE[language];
	const { claim, sources, finding } = problem;
	return linesOf(problem, [
		[words.why, claim.why ?? meaningOf(finding, language)],
		[finding === "conflict" ? words.pageSays : words.closest, claim.evidence],
		[words.missing, claim.missing?.join(", ")],
		...sources.map(({ url }) => [words.link, url]),
		[words.fix, claim.fix]
	], language);
}
function linkLines(problem, language) {
	const words = REPORT_PAGE[language];
	const { source } = problem;
	const isMismatch = source.status === "mismatch";
	return linesOf(problem, [
		[words.why, describeSourceReason(source, language) ?? meaningOf(problem.finding, language)],
		[words.citedAs, isMismatch && source.citedTitle],
		[words.titled, isMismatch && source.title],
		[words.pageSays, source.reasonCode === "quote-missing" && source.snippet],
		[words.link, source.citedUrl],
		[words.archivedCopy, source.archivedUrl]
	], language);
}
/** A note for each sentence that fails or is to check, and for each place that cites a bad link. */
function notesOf(check, language) {
	const placeOfClaim = new Map(check.sentences.map(({ claim, at }) => [claim, at]));
	const mentionsOfSource = new Map(check.links.map(({ source, mentions }) => [source, mentions]));
	return [...check.problems, ...check.toCheck].flatMap((problem) => {
		if (problem.kind === "sentence") {
			const at = placeOfClaim.get(problem.claim);
			return at ? [{
				at,
				lines: sentenceLines(problem, language)
			}] : [];
		}
		const places = problem.links.flatMap((source) => mentionsOfSource.get(source) ?? []).flatMap(({ citation }) => citation.claimAt ?? citation.at ?? []);
		const lines = linkLines(problem, language);
		return Array.from(new Map(places.map((at) => [at.start, {
			at,
			lines
		}])).values());
	}).sort((a, b) => a.at.start - b.at.start);
}
// src/render/docx/comments.ts
const AUTHOR = "verified-search";
const WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const NO_COMMENTS = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<w:comments xmlns:w="${WORD_NAMESPACE}"/>`;
const NO_RELATIONS = "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\"/>";
const COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml";
const TEXT_TAG = "<w:t xml:space=\"preserve\">";
/** Adds an element to the end of an XML file's root, which may be empty. */
function withChild(xml, child) {
	const closing = /<\/[\w:]+>\s*$/.exec(xml);
	if (closing) return xml.slice(0, closing.index) + child + closing[0];
	return xml.replace(/<([\w:]+)([^<>]*)\/>\s*$/, (_, name, rest) => `<${name}${rest}>${child}</${name}>`);
}
/** The part that a file of relationships names for a kind of content. */
function targetIn(relations, kind, folder) {
	const tag = relations.match(/<Relationship\b[^<>]*>/g)?.find((each) => new RegExp(`/${kind}["']`).test(each));
	const target = /\bTarget=["']([^"']*)/.exec(tag ?? "")?.[1];
	return target && posix.resolve("/", folder, target).slice(1);
}
async function textIn(zip, name) {
	return zip.file(name)?.async("string");
}
/** The name of the part with the comments, which is entered in the package where there is none yet. */
async function commentsPartOf(zip, main) {
	const { dir, base } = posix.parse(main);
	const relationsPart = posix.join(dir, "_rels", `${base}.rels`);
	const relations = await textIn(zip, relationsPart) ?? NO_RELATIONS;
	const known = targetIn(relations, "comments", dir);
	if (known) return known;
	const name = posix.join(dir, "comments.xml");
	const relation = `<Relationship Id="rIdVerifiedSearch" Type="${RELATION}/comments" Target="comments.xml"/>`;
	const types = await textIn(zip, "[Content_Types].xml") ?? "";
	const type = `<Override PartName="/${name}" ContentType="${COMMENTS_TYPE}"/>`;
	zip.file(relationsPart, withChild(relations, relation), { createFolders: false });
	if (!types.includes(`"/${name}"`)) zip.file("[Content_Types].xml", withChild(types, type));
	return name;
}
function paragraphsOf({ lines }) {
	return lines.map((line, index) => {
		const text = escapeUTF8(oneLine(line).replace(/[\ufffe\uffff]/g, ""));
		return `<w:p><w:r>${index === 0 ? "<w:rPr><w:b/></w:rPr>" : ""}${TEXT_TAG}${text}</w:t></w:r></w:p>`;
	}).join("");
}
/** Divides each run at its insertions. Both halves keep the run's properties, and their spaces. */
function withInsertions(xml, insertions) {
	const pieces = [];
	let copied = 0;
	for (const { element, offset, xml: inserted } of insertions.toSorted((a, b) => a.offset - b.offset)) {
		if (copied <= element.tagStart) {
			pieces.push(xml.slice(copied, element.tagStart), TEXT_TAG);
			copied = element.start;
		}
		pieces.push(xml.slice(copied, offset), "</w:t></w:r>", inserted, "<w:r>", element.properties, TEXT_TAG);
		copied = offset;
	}
	return pieces.join("") + xml.slice(copied);
}
/** `bytes` is the Word document that `check` is of. Gives the copy, and how many comments were added to it. */
async function commentedCopy(bytes, check, now) {
	const markdown = check.document.text ?? "";
	const notes = notesOf(check, readerLanguageOf([markdown]));
	if (notes.length === 0) return {
		copy: bytes,
		count: 0
	};
	const zip = await JSZip.loadAsync(bytes);
	const main = targetIn(await textIn(zip, "_rels/.rels") ?? "", "officeDocument", "") ?? "word/document.xml";
	const xml = await textIn(zip, main) ?? "";
	const anchors = new Anchors(xml, markdown);
	const { fallback } = anchors;
	if (!fallback) throw new UsageError("Comments cannot be added to this document. Save it again with Word.");
	const commentsPart = await commentsPartOf(zip, main);
	const earlier = await textIn(zip, commentsPart) ?? NO_COMMENTS;
	let id = 0;
	for (const [, used] of (xml + earlier).matchAll(/\bw:id=["'](\d{1,9})["']/g)) id = Math.max(id, Number(used));
	const date = now.toISOString().replace(/\.\d+/, "");
	const comments = [];
	const insertions = [];
	for (const note of notes) {
		const anchor = anchors.find(note.at);
		const lines = anchor ? note.lines : [...note.lines, `“${markdown.slice(note.at.start, note.at.end)}”`];
		const paragraphs = paragraphsOf({
			...note,
			lines
		});
		if (earlier.includes(paragraphs)) continue;
		id += 1;
		const { start, end } = anchor ?? fallback;
		comments.push(`<w:comment w:id="${id}" w:author="${AUTHOR}" w:date="${date}" w:initials="VS">${paragraphs}</w:comment>`);
		insertions.push({
			...start,
			xml: `<w:commentRangeStart w:id="${id}"/>`
		});
		insertions.push({
			...end,
			xml: `<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>`
		});
	}
	zip.file(main, withInsertions(xml, insertions), { createFolders: false });
	zip.file(commentsPart, withChild(earlier, comments.join("")), { createFolders: false });
	return {
		copy: await zip.generateAsync({
			type: "uint8array",
			compression: "DEFLATE"
		}),
		count: comments.length
	};
}
export { commentedCopy };
