import { i as weight } from "./chunks/words.js";
import { t as builtFile } from "./chunks/built-file.js";
import { i as collapse, o as inBlocks, s as shortValue, t as assemblePage } from "./chunks/assemble.js";
import { serialize } from "node:v8";
import { getDocumentProxy, getMeta } from "unpdf";
// src/analyse/read/pdf/layout.ts
/** Type this much larger than the page's usual size is a heading. */
const HEADING_SIZE = 1.12;
const MAX_HEADING_WEIGHT = 250;
/** Less is an initial, a logo or a page number. */
const MIN_TITLE_WEIGHT = 8;
const MAX_COVER_PARAGRAPHS = 8;
/** The second part of a title is at least this share of the first one's size. */
const SUBTITLE_SIZE = .7;
/** Sizes that differ by less than this share are one size. */
const SIZE_TOLERANCE = .06;
/** A step down of this many times the page's usual one starts a paragraph. */
const PARAGRAPH_STEP = 1.35;
/** The lines of a heading are at most this many times its type size apart. */
const MAX_HEADING_STEP = 2.2;
/** In multiples of the type size: an indent, and the room at the end of a paragraph's last line. */
const MIN_INDENT = .8;
const MIN_ROOM_LEFT = 2;
/** A line that leaves this share of its neighbour's width free did not end for lack of room. */
const SHORT_LINE_SHARE = .4;
const SENTENCE_END = /[.!?:。！？：；]["”’)）]?$/;
const BULLET = /^[•●▪■◦]\s*/;
const WIDE_CHARACTER = /[\u2e80-\u9fff\uff00-\uffef]/;
/** The type size that the most text has, to half a point. */
function bodySizeOf(lines) {
	const chars = /* @__PURE__ */ new Map();
	for (const line of lines) {
		const size = Math.round(line.size * 2) / 2;
		chars.set(size, (chars.get(size) ?? 0) + line.text.length);
	}
	const [top] = [...chars].toSorted((a, b) => b[1] - a[1]);
	return top?.[0] ?? 0;
}
/** The step down between the lines of a paragraph. Larger steps part paragraphs, and may be the more common. */
function bodyStepOf(lines, bodySize) {
	const steps = lines.flatMap((line, index) => {
		const step = (lines[index - 1]?.y ?? 0) - line.y;
		return Math.abs(line.size - bodySize) <= SIZE_TOLERANCE * bodySize && step >= bodySize ? [step] : [];
	});
	const lowerQuartile = Math.floor(steps.length / 4);
	return steps.toSorted((a, b) => a - b)[lowerQuartile] ?? bodySize;
}
function joinLines(above, below) {
	if (/\p{Ll}-$/u.test(above.slice(-2)) && /^\p{Ll}/u.test(below)) return above.slice(0, -1) + below;
	const last = above.at(-1) ?? "";
	return /\S[-–—/]$/.test(above.slice(-2)) || WIDE_CHARACTER.test(last) || WIDE_CHARACTER.test(below.charAt(0)) ? above + below : `${above} ${below}`;
}
function continuesParagraph(last, line, bodySize, bodyStep) {
	if (!(Math.abs(line.size - last.size) <= SIZE_TOLERANCE * last.size && line.isTurned === last.isTurned) || last.isRow || line.isRow || BULLET.test(line.text)) return false;
	const step = last.y - line.y;
	if (line.size >= HEADING_SIZE * bodySize) return step > 0 && step < MAX_HEADING_STEP * line.size;
	const endsSentence = SENTENCE_END.test(last.text);
	if (step < 0) return !endsSentence && line.left > last.right;
	if (step > PARAGRAPH_STEP * bodyStep) return false;
	const roomLeft = line.right - last.right;
	if (!endsSentence) return roomLeft < SHORT_LINE_SHARE * (line.right - line.left) || /^\p{Ll}/u.test(line.text);
	return roomLeft < MIN_ROOM_LEFT * line.size && line.left - last.left < MIN_INDENT * line.size;
}
function paragraphsOf(lines, bodySize) {
	const bodyStep = bodyStepOf(lines, bodySize);
	const paragraphs = [];
	for (const line of lines) {
		const open = paragraphs.at(-1);
		if (open && continuesParagraph(open.last, line, bodySize, bodyStep)) {
			open.text = joinLines(open.text, line.text);
			open.last = line;
		} else paragraphs.push({
			text: line.text,
			first: line,
			last: line
		});
	}
	return paragraphs;
}
function isHeading({ first, text }, bodySize) {
	if (first.size < HEADING_SIZE * bodySize || first.isRow || first.isTurned) return false;
	return weight(text) <= MAX_HEADING_WEIGHT && !text.includes("。");
}
function largest(headings) {
	return [...headings].filter(({ text }) => weight(text) >= MIN_TITLE_WEIGHT && /\p{L}/u.test(text)).toSorted((a, b) => b.first.size - a.first.size)[0];
}
/** A cover sets its title in two parts, such as a company and the name of its report. */
function titlesFrom(title, paragraphs, headings) {
	const next = paragraphs[paragraphs.indexOf(title) + 1];
	return paragraphs.length <= MAX_COVER_PARAGRAPHS && next && headings.has(next) && next.first.size >= SUBTITLE_SIZE * title.first.size ? [`${title.text} ${next.text}`, title.text] : [title.text];
}
/** Lays out the pages of one document in turn. */
var Layout = class {
	/** From the largest type of the first page, if it stands out. */
	titles = [];
	/** The top and bottom lines of the pages so far, without their numbers. */
	#margins = /* @__PURE__ */ new Set();
	blocksOf(lines, page) {
		const bodySize = bodySizeOf(lines);
		const paragraphs = paragraphsOf(lines, bodySize);
		const headings = new Set(paragraphs.filter((paragraph) => isHeading(paragraph, bodySize)));
		const title = page === 1 ? largest(headings) : void 0;
		if (title) this.titles = titlesFrom(title, paragraphs, headings);
		const runningLines = this.#runningLines(paragraphs);
		return paragraphs.flatMap((paragraph, index) => {
			const furniture = runningLines.has(paragraph);
			const place = {
				page,
				main: !furniture,
				furniture
			};
			const { text, first } = paragraph;
			return inBlocks(text).map((part) => {
				if (headings.has(paragraph)) return {
					...place,
					kind: "heading",
					level: paragraph === title ? 1 : 2,
					text: part
				};
				if (first.isRow) return {
					...place,
					kind: "row",
					startsTable: !paragraphs[index - 1]?.first.isRow,
					text: part
				};
				if (BULLET.test(part)) return {
					...place,
					kind: "item",
					level: 1,
					text: part.replace(BULLET, "") || part
				};
				return {
					...place,
					kind: "paragraph",
					text: part
				};
			});
		});
	}
	/** Page numbers, and the headers and footers that an earlier page had too. */
	#runningLines(paragraphs) {
		const byHeight = paragraphs.toSorted((a, b) => a.first.y - b.first.y);
		const running = /* @__PURE__ */ new Set();
		for (const paragraph of /* @__PURE__ */ new Set([byHeight[0], byHeight.at(-1)])) {
			if (!paragraph || paragraph.first !== paragraph.last) continue;
			const isPageNumber = /^[-—–\s]*\d{1,4}[-—–\s]*$/.test(paragraph.text);
			const wording = paragraph.text.replace(/\d+/g, "");
			const isRepeat = this.#margins.has(wording) && /\p{L}/u.test(wording);
			if (isPageNumber || isRepeat) running.add(paragraph);
			this.#margins.add(wording);
		}
		return running;
	}
};
// src/analyse/read/pdf/lines.ts
/** Superscripts and subscripts stay within this of their line. */
const MAX_LINE_DRIFT = .6;
const MIN_WORD_GAP = .2;
/** Wider than any space in justified text. */
const MIN_CELL_GAP = 1.8;
/** Measures a run along its own direction, so that a page set sideways has lines too. */
function place({ str, transform, width }) {
	const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform;
	const angle = Math.atan2(b, a);
	const cos = Math.cos(angle);
	const sin = Math.sin(angle);
	const size = Math.hypot(c, d);
	return {
		text: str,
		x: x * cos + y * sin,
		y: y * cos - x * sin,
		width,
		size,
		isTurned: Math.abs(b) > Math.abs(a)
	};
}
function continuesLine(last, run) {
	const size = Math.max(last.size, run.size);
	return run.isTurned === last.isTurned && Math.abs(run.y - last.y) < MAX_LINE_DRIFT * size;
}
function lineOf(runs) {
	const [first] = runs;
	const cells = [];
	let cell = "";
	let right = first.x;
	let longest = first;
	for (const run of runs) {
		const gap = (run.x - right) / Math.max(run.size, longest.size);
		if (gap > MIN_CELL_GAP) {
			cells.push(cell);
			cell = "";
		}
		cell += gap > MIN_WORD_GAP ? ` ${run.text}` : run.text;
		right = run.x + run.width;
		if (run.text.length > longest.text.length) longest = run;
	}
	cells.push(cell);
	const isRow = cells.length > 2 || cells.length === 2 && /^[\d\s.,%()+−-]+$/.test(cell);
	return {
		text: collapse(cells.join(isRow ? " | " : " ")),
		left: first.x,
		right,
		y: longest.y,
		size: longest.size,
		isRow,
		isTurned: first.isTurned
	};
}
function linesOf(runs) {
	const groups = [];
	for (const run of runs.filter(({ str }) => str.trim()).map(place)) {
		const group = groups.at(-1);
		const last = group?.at(-1);
		if (group && last && continuesLine(last, run)) group.push(run);
		else groups.push([run]);
	}
	return groups.map(lineOf);
}
// src/analyse/read/pdf/worker.ts
const MAX_PAGES = 500;
/** A cover, an abstract and a table of contents. */
const MIN_SKIMMED_PAGES = 3;
/** About 500 full pages of English. */
const MAX_CHARS = 2e6;
/** A scanned page has no more text than a stamp or a page number. */
const MAX_SCANNED_WEIGHT = 120;
/** Reports have some pages of pictures. With more than this share, the pictures are of text. */
const PARTLY_SCANNED_SHARE = 1 / 3;
/** A font with no map to Unicode gives control and private-use characters. Bullets and formulas give a few too. */
const UNMAPPED = /[\p{Cc}\p{Co}\ufffd]/gu;
const MAX_UNMAPPED_SHARE = .1;
/** What word processors write for a title when the author gave none. */
const PLACEHOLDER_TITLE = /^(untitled|microsoft (word|powerpoint) - .*|.*\.(docx?|pdf|dvi|tex|indd|qxd|wps|rtf))$/i;
/** Adobe's character maps, which Chinese, Japanese and Korean PDFs need. */
const CMAP_FOLDER = `${builtFile("cmaps")}/`;
async function metadataTitles(pdf) {
	const { info } = await getMeta(pdf);
	const title = shortValue(info.Title ?? "");
	return title && !PLACEHOLDER_TITLE.test(title) ? [title] : [];
}
async function runsOf(pdf, number) {
	const page = await pdf.getPage(number);
	const { items } = await page.getTextContent();
	page.cleanup();
	return items.filter((item) => "str" in item);
}
async function readPages(pdf, hasImages, { timeoutMs, skimUntil }, found) {
	const deadline = Date.now() + timeoutMs;
	const declaredTitles = await metadataTitles(pdf);
	const layout = new Layout();
	const seen = {
		pages: 0,
		sparsePages: 0,
		blocks: 0,
		chars: 0,
		unmapped: 0
	};
	while (seen.pages < Math.min(pdf.numPages, MAX_PAGES) && seen.chars < MAX_CHARS && seen.blocks < 4e4) {
		if (seen.pages >= MIN_SKIMMED_PAGES && Date.now() > skimUntil) return "skimmed";
		if (Date.now() > deadline) return "timeout";
		seen.pages += 1;
		const drawn = await runsOf(pdf, seen.pages);
		const runs = drawn.map((run) => ({
			...run,
			str: run.str.replace(UNMAPPED, "")
		}));
		const text = runs.map((run) => run.str).join("");
		const drawnChars = drawn.reduce((sum, run) => sum + run.str.length, 0);
		const blocks = layout.blocksOf(linesOf(runs), seen.pages);
		seen.chars += drawnChars;
		seen.unmapped += drawnChars - text.length;
		seen.blocks += blocks.length;
		if (hasImages && weight(text) <= MAX_SCANNED_WEIGHT) seen.sparsePages += 1;
		if (seen.chars > MAX_CHARS || seen.blocks > 4e4) return "cut";
		found.blocks.push(...blocks);
		found.titles = [...layout.titles, ...declaredTitles];
	}
	if (seen.unmapped > MAX_UNMAPPED_SHARE * seen.chars) return "unmapped";
	if (seen.blocks === 0 || seen.sparsePages === seen.pages) return "scanned";
	if (seen.pages < pdf.numPages) return "cut";
	return seen.sparsePages > PARTLY_SCANNED_SHARE * seen.pages ? "partly-scanned" : "whole";
}
function resultOf(ending, { titles, blocks }) {
	const skimmed = ending === "skimmed";
	if (ending === "unmapped") return { unread: { code: "not-decoded" } };
	if (blocks.length === 0 && (skimmed || ending === "timeout")) return {
		unread: { code: "pdf-timeout" },
		skimmed
	};
	if (blocks.length === 0 || ending === "scanned") return { unread: { code: "pdf-scanned" } };
	const page = assemblePage({
		format: "pdf",
		titles,
		blocks
	}, ending !== "whole");
	return {
		serialized: serialize(ending === "partly-scanned" ? {
			...page,
			flaw: "partly-decoded"
		} : page),
		skimmed
	};
}
async function readPdf(job) {
	const { bytes } = job;
	const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
	const hasImages = file.includes("/Subtype/Image") || file.includes("/Subtype /Image");
	const hasEnd = file.subarray(-1024).includes("%%EOF");
	const found = {
		titles: [],
		blocks: []
	};
	let pdf;
	try {
		pdf = await getDocumentProxy(bytes, {
			cMapUrl: CMAP_FOLDER,
			cMapPacked: true,
			useSystemFonts: true,
			verbosity: 0
		});
		const ending = await readPages(pdf, hasImages, job, found);
		if (hasEnd) return resultOf(ending, found);
	} catch (error) {
		if (error instanceof Error && error.name === "PasswordException") return { unread: { code: "pdf-locked" } };
	} finally {
		await pdf?.loadingTask.destroy();
	}
	return found.blocks.length > 0 ? resultOf("cut", found) : { unread: { code: "pdf-broken" } };
}
for (const stream of [process.stdout, process.stderr]) stream.write = () => true;
export { readPdf as default };
