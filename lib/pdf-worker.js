import { i as weight } from "./chunks/words.js";
import { t as builtFile } from "./chunks/built-file.js";
import { i as collapse, o as inBlocks, s as shortValue, t as assemblePage } from "./chunks/assemble.js";
import { i as typeset, t as SETTINGS } from "./chunks/typeset.js";
import { t as counted } from "./chunks/sanitize.js";
import { t as UsageError } from "./chunks/errors.js";
import { serialize } from "node:v8";
import { getDocumentProxy, getMeta, getResolvedPDFJS } from "unpdf";
import { escapeUTF8 } from "entities/escape";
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
const SIZE_TOLERANCE$1 = .06;
/** A step down of this many times the page's usual one starts a paragraph. */
const PARAGRAPH_STEP$1 = 1.35;
/** The lines of a heading are at most this many times its type size apart. */
const MAX_HEADING_STEP = 2.2;
/** In multiples of the type size: an indent, and the room at the end of a paragraph's last line. */
const MIN_INDENT$1 = .8;
const MIN_ROOM_LEFT = 2;
/** A line that leaves this share of its neighbour's width free did not end for lack of room. */
const SHORT_LINE_SHARE = .4;
const SENTENCE_END$1 = /[.!?:。！？：；]["”’)）]?$/;
const BULLET$1 = /^[•●▪■◦]\s*/;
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
		return Math.abs(line.size - bodySize) <= SIZE_TOLERANCE$1 * bodySize && step >= bodySize ? [step] : [];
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
	if (!(Math.abs(line.size - last.size) <= SIZE_TOLERANCE$1 * last.size && line.isTurned === last.isTurned) || last.isRow || line.isRow || BULLET$1.test(line.text)) return false;
	const step = last.y - line.y;
	if (line.size >= HEADING_SIZE * bodySize) return step > 0 && step < MAX_HEADING_STEP * line.size;
	const endsSentence = SENTENCE_END$1.test(last.text);
	if (step < 0) return !endsSentence && line.left > last.right;
	if (step > PARAGRAPH_STEP$1 * bodyStep) return false;
	const roomLeft = line.right - last.right;
	if (!endsSentence) return roomLeft < SHORT_LINE_SHARE * (line.right - line.left) || /^\p{Ll}/u.test(line.text);
	return roomLeft < MIN_ROOM_LEFT * line.size && line.left - last.left < MIN_INDENT$1 * line.size;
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
				if (BULLET$1.test(part)) return {
					...place,
					kind: "item",
					level: 1,
					text: part.replace(BULLET$1, "") || part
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
// src/analyse/read/pdf/runs.ts
/** A second drawing is offset by less than the narrowest letter. */
const MAX_OVERPRINT_OFFSET = .15;
const MAX_SIGN_GAP = .6;
/** How many earlier runs with the same text, or figures near the same place, are compared. */
const MAX_COMPARED = 16;
const MAX_OVERLAP_CHARS = 200;
/** In points. A sign is looked up in a grid of this size. */
const GRID = 24;
const SIGN = /^\s*[-−–]\s*$/;
const FIGURE_START = /^\p{Sc}?\.?\d/u;
/** How many characters at the start of a run are the end of the one before, drawn again. */
function overlapOf(last, run) {
	const overlap = last.x + last.width - run.x;
	const tolerance = MAX_OVERPRINT_OFFSET * run.size;
	if (overlap <= tolerance || run.x < last.x - tolerance || Math.abs(run.y - last.y) > tolerance) return 0;
	const expected = overlap * run.text.length / run.width;
	const most = Math.min(MAX_OVERLAP_CHARS, run.text.length, last.text.length, Math.ceil(2 * expected));
	let best = 0;
	for (let count = Math.max(1, Math.floor(expected / 2)); count <= most; count += 1) if ((best === 0 || Math.abs(count - expected) < Math.abs(best - expected)) && last.text.endsWith(run.text.slice(0, count))) best = count;
	return best;
}
function withoutOverprint(runs) {
	const byText = /* @__PURE__ */ new Map();
	const kept = [];
	let last;
	for (const run of runs) {
		const earlier = byText.get(run.text) ?? [];
		const isTwin = ({ x, y }) => Math.hypot(x - run.x, y - run.y) < MAX_OVERPRINT_OFFSET * run.size;
		if (earlier.some(isTwin)) continue;
		byText.set(run.text, [...earlier.slice(-15), run]);
		const repeated = last ? overlapOf(last, run) : 0;
		const x = last && repeated > 0 ? last.x + last.width : run.x;
		if (repeated < run.text.length) kept.push({
			...run,
			text: run.text.slice(repeated),
			x,
			width: run.x + run.width - x
		});
		last = run;
	}
	return kept;
}
function gapBetween(left, right) {
	const isLevel = Math.abs(left.y - right.y) < left.size / 4;
	const gap = (right.x - left.x - left.width) / left.size;
	return isLevel && gap > -.15 ? gap : Infinity;
}
/** Joins each minus that is a run of its own to its figure. A dash that is as near to what precedes it is no minus. */
function withSignsJoined(runs) {
	if (!runs.some(({ text }) => SIGN.test(text))) return runs;
	const cellOf = (x, y) => `${Math.floor(x / GRID)} ${Math.floor(y / GRID)}`;
	const figures = Map.groupBy(runs.filter(({ text }) => FIGURE_START.test(text)), ({ x, y }) => cellOf(x, y));
	const signs = /* @__PURE__ */ new Map();
	for (const [at, sign] of runs.entries()) {
		if (!SIGN.test(sign.text)) continue;
		const [end, { y, size }] = [sign.x + sign.width, sign];
		const figure = [
			end - size,
			end + size,
			end
		].flatMap((x) => [cellOf(x, y - size / 4), cellOf(x, y + size / 4)]).flatMap((cell) => figures.get(cell)?.slice(0, MAX_COMPARED) ?? []).find((run) => gapBetween(sign, run) < MAX_SIGN_GAP);
		const before = runs[at - 1];
		const isDash = figure && before && gapBetween(before, sign) < gapBetween(sign, figure) + MAX_OVERPRINT_OFFSET;
		if (figure && !isDash) signs.set(figure, sign);
	}
	const joined = new Set(signs.values());
	return runs.flatMap((run) => {
		const sign = signs.get(run);
		if (sign) return {
			...run,
			text: sign.text.trim() + run.text,
			x: sign.x,
			width: run.x + run.width - sign.x
		};
		return joined.has(run) ? [] : run;
	});
}
// src/analyse/read/pdf/lines.ts
/** Superscripts and subscripts stay within this of their line. */
const MAX_LINE_DRIFT = .6;
const MIN_WORD_GAP$1 = .2;
/** Wider than any space in justified text. */
const MIN_CELL_GAP$1 = 1.8;
/** How far off the line smaller type stands when it is raised or lowered, and type of the same size. */
const MIN_SHIFT = {
	smaller: .08,
	same: .25
};
const SMALLER_TYPE = .9;
/** Between two runs of one exponent, such as its minus and its digits. */
const RAISED_AGAIN = SETTINGS.raised[1] + SETTINGS.raised[0];
/** What is set above or below the line beside a figure: a footnote's number, an exponent, cents. */
const SCRIPT = /^[-−–+(),.\d ]{1,12}$/;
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
/** Whether a run stands above or below the line of `base`, the ordinary run beside it. */
function shiftOf(run, base) {
	if (!base || run.size > base.size || !SCRIPT.test(run.text)) return void 0;
	const isAfter = run.x > base.x;
	const gap = isAfter ? run.x - base.x - base.width : base.x - run.x - run.width;
	const isSmaller = run.size < SMALLER_TYPE * base.size;
	if (gap > MIN_CELL_GAP$1 * base.size || !isSmaller && !isAfter) return void 0;
	if (isAfter && gap > MIN_WORD_GAP$1 * base.size && /\p{Sm}\s*$/u.test(base.text.slice(-2))) return void 0;
	const shift = (run.y - base.y) / base.size;
	if (Math.abs(shift) < MIN_SHIFT[isSmaller ? "smaller" : "same"]) return void 0;
	return shift > 0 ? "raised" : "lowered";
}
function lineOf$1(runs) {
	const [first] = runs;
	const cells = [];
	let cell = "";
	let right = first.x;
	let longest = first;
	let base;
	for (const [at, run] of runs.entries()) {
		const gap = (run.x - right) / Math.max(run.size, longest.size);
		if (gap > MIN_CELL_GAP$1) {
			cells.push(cell);
			cell = "";
		}
		const shift = gap > MIN_CELL_GAP$1 ? void 0 : shiftOf(run, base ?? runs[at + 1]);
		const [open, close] = shift ? SETTINGS[shift] : ["", ""];
		if (gap > MIN_WORD_GAP$1 || gap < -1) cell += " ";
		cell += open + run.text + close;
		if (!shift) base = run;
		right = run.x + run.width;
		if (!shift && run.text.length > longest.text.length) longest = run;
	}
	cells.push(cell);
	const isRow = cells.length > 2 || cells.length === 2 && /^[\d\s.,%()+−–\p{Sc}⁰¹²³⁴-⁹-]+$/u.test(typeset(cell));
	return {
		text: collapse(typeset(cells.join(isRow ? " | " : " ").replaceAll(RAISED_AGAIN, ""))),
		left: first.x,
		right,
		y: longest.y,
		size: longest.size,
		isRow,
		isTurned: first.isTurned
	};
}
function linesOf$1(runs) {
	const groups = [];
	const placed = runs.filter(({ str }) => str.trim()).map(place);
	for (const run of withSignsJoined(withoutOverprint(placed))) {
		const group = groups.at(-1);
		const last = group?.at(-1);
		if (group && last && continuesLine(last, run)) group.push(run);
		else groups.push([run]);
	}
	return groups.map(lineOf$1);
}
// src/extract/pdf/lines.ts
/** Raised and lowered letters stay within this of their line. */
const MAX_DRIFT = .6;
const MIN_RISE = .15;
const MAX_RAISED_SIZE = .9;
const MIN_WORD_GAP = .17;
/** Wider gaps separate cells. Justified text stretches its spaces, and some programs draw none. */
const MIN_CELL_GAP = {
	afterSpace: 3,
	withoutSpace: .3,
	inChinese: .38,
	whereNoneAreDrawn: 1.3
};
/** Markers and numbers are at times drawn after all else. A run this short joins the line that it touches. */
const LATE_RUN = {
	maxGlyphs: 16,
	maxGap: .6
};
const MAX_BULLET_DISTANCE = 2;
/** The number or bullet of an item or a note, which a tab may follow. Word's bullets are private-use characters. */
const LABEL$1 = /^(?:[•◦▪■●○·‣–*\uf000-\uf0ff-]|\[?\d{1,4}[.)\]、]|[(（]\d{1,3}[)）]|[a-z][.)])$/;
const CHINESE = /[\u2e80-\u9fff\u3000-\u303f\uff00-\uffef]/;
function isChinese(character) {
	return CHINESE.test(character ?? "");
}
function isSpace({ text }) {
	return text.trim() === "";
}
/** The type size that the most letters have, to half a point. */
function usualSizeOf(glyphs) {
	return [...Map.groupBy(glyphs, ({ size }) => Math.round(2 * size) / 2)].sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? 0;
}
function isLevel(one, other) {
	const [small, large] = [Math.min(one.size, other.size), Math.max(one.size, other.size)];
	return Math.abs(one.y - other.y) < (small < MAX_RAISED_SIZE * large ? MAX_DRIFT : MIN_RISE) * large;
}
/** The glyphs that are drawn one after the other on one baseline. */
function runsOf$1(glyphs) {
	const runs = [];
	for (const glyph of glyphs) {
		const run = runs.at(-1);
		const last = run?.at(-1);
		if (run && last && isLevel(last, glyph) && glyph.left > last.left - last.size) run.push(glyph);
		else runs.push([glyph]);
	}
	return runs;
}
function covers(left, right, glyph) {
	const middle = (glyph.left + glyph.right) / 2;
	return middle > left && middle < right;
}
function withLateRunsJoined(runs) {
	const joined = [];
	for (const run of runs) {
		const [first, last] = [run[0], run.at(-1)];
		const touches = (other) => {
			const [start, end] = [other[0], other.at(-1)];
			const reach = LATE_RUN.maxGap * start.size;
			return isLevel(start, first) && first.left < end.right + reach && last.right > start.left - reach && !other.some((glyph) => !isSpace(glyph) && covers(first.left, last.right, glyph));
		};
		const host = run.length <= LATE_RUN.maxGlyphs && !/\p{L}/u.test(textOf$1(run)) ? joined.findLast(touches) : void 0;
		host?.push(...run);
		host?.sort((a, b) => a.left - b.left);
		if (!host) joined.push(run);
	}
	return joined;
}
function textOf$1(glyphs) {
	return glyphs.map(({ text }) => text).join("");
}
function cellGapOf(followsSpace, drawsSpaces, isInChinese) {
	if (followsSpace) return MIN_CELL_GAP.afterSpace;
	if (!drawsSpaces) return MIN_CELL_GAP.whereNoneAreDrawn;
	return isInChinese ? MIN_CELL_GAP.inChinese : MIN_CELL_GAP.withoutSpace;
}
/** A run's cells, each with single spaces between its words. */
function cellsOf(run, drawsSpaces) {
	const cells = [];
	let followsSpace = false;
	for (const glyph of run) {
		const cell = cells.at(-1);
		const last = cell?.at(-1);
		if (isSpace(glyph)) followsSpace = true;
		const isRepeat = last?.text === glyph.text && glyph.left - last.left < (last.right - last.left) / 3;
		if (isSpace(glyph) || isRepeat) continue;
		const gap = last ? (glyph.left - last.right) / Math.max(last.size, glyph.size) : Infinity;
		const isInChinese = isChinese(last?.text) || isChinese(glyph.text);
		const followsLabel = cells.length === 1 && cell !== void 0 && cell.length < 7 && LABEL$1.test(textOf$1(cell));
		const isApart = gap > cellGapOf(followsSpace || followsLabel, drawsSpaces, isInChinese);
		const isWordGap = gap > MIN_WORD_GAP && (followsLabel || !isInChinese);
		if (!cell || !last || isApart) cells.push([glyph]);
		else if (followsSpace || isWordGap) cell.push({
			...last,
			text: " ",
			left: last.right,
			right: glyph.left
		}, glyph);
		else cell.push(glyph);
		followsSpace = false;
	}
	return cells;
}
function lineOf(cell, page, dots) {
	const [first, last] = [cell[0], cell.at(-1)];
	const size = cell.reduce((most, glyph) => Math.max(most, glyph.size), 0);
	const { y } = cell.find((glyph) => glyph.size === size) ?? first;
	const isRaised = (glyph) => glyph.size < MAX_RAISED_SIZE * size && y - glyph.y > MIN_RISE * size;
	const isBullet = ({ right, top, bottom }) => right < first.left && first.left - right < MAX_BULLET_DISTANCE * size && top > y - size && bottom < y + 1;
	return {
		page,
		letters: cell.map((glyph) => isRaised(glyph) ? {
			...glyph,
			isRaised: true
		} : glyph),
		text: textOf$1(cell),
		left: first.left,
		right: last.right,
		y,
		size,
		hasDot: dots.some(isBullet)
	};
}
/** In the order in which they are drawn, which is the order of reading in all common programs. */
function linesOf({ glyphs, dots }, page) {
	const drawsSpaces = glyphs.some(isSpace);
	return withLateRunsJoined(runsOf$1(glyphs)).flatMap((run) => cellsOf(run, drawsSpaces)).map((cell) => lineOf(cell, page, dots));
}
// src/extract/pdf/blocks.ts
const SIZE_TOLERANCE = .08;
/** A step down of this many times the usual one starts a paragraph. A raised marker makes its line a little higher. */
const PARAGRAPH_STEP = 1.3;
const MAX_STEP = 2.6;
const MIN_INDENT = .9;
const MAX_INDENT = 3.5;
/** A line's column is as wide as the widest of this many lines before and after it. */
const NEIGHBOURS = 8;
/** A cell has fewer lines than this. Two such paragraphs side by side are columns. */
const MIN_COLUMN_LINES = 14;
const BULLET = /^(?:[•◦▪■●○‣\uf000-\uf0ff]\s*|[·–*-]\s+)/;
const ITEM_NUMBER = /^(\d{1,4})(?:[.)]\s+|、\s*)/;
const LABEL = /^[[(（]?(\d{1,4})(?:[\]）、]|[.)]\s)/;
const SENTENCE_END = /[.!?:。！？：][)）"”’]*(?:\s?\[\d+\])*$/;
function firstOf({ lines }) {
	return lines[0];
}
function lastOf({ lines }) {
	return lines.at(-1);
}
function isSameType(one, other) {
	return Math.abs(one.size - other.size) <= SIZE_TOLERANCE * one.size;
}
/** A short line may end before the indent of the line above it. */
function isBelow(above, line) {
	return line.left < above.right && (line.right > above.left || above.left - line.left < MAX_INDENT * line.size) && line.page === above.page && line.y - above.y > line.size / 2;
}
function endsSentence({ letters }) {
	const level = letters.filter(({ isRaised }) => !isRaised);
	return SENTENCE_END.test(level.map(({ text }) => text).join("").trim());
}
function firstWordWidth({ letters, left, right }) {
	if (isChinese(letters[0]?.text)) return (letters[2]?.left ?? right) - left;
	return (letters.find(({ text }) => text === " ")?.left ?? right) - left;
}
/** The step down between the lines of a paragraph, in type sizes. Larger steps separate paragraphs, and may be more common. */
function usualStepOf(lines) {
	const steps = lines.flatMap((line, index) => {
		const above = lines[index - 1];
		return above && isBelow(above, line) && isSameType(above, line) ? (line.y - above.y) / line.size : [];
	});
	return Math.min(steps.sort((a, b) => a - b)[Math.floor(steps.length / 3)] ?? Infinity, MAX_STEP / PARAGRAPH_STEP);
}
var Flow = class {
	#lines;
	#usualStep;
	/** The lines that ended because the next word had no room. */
	#full = /* @__PURE__ */ new Set();
	constructor(lines) {
		this.#lines = lines;
		this.#usualStep = usualStepOf(lines);
		for (const [index, line] of lines.entries()) {
			const next = lines[index + 1];
			if (next && line.right + firstWordWidth(next) + line.size > this.#columnEnd(index)) this.#full.add(line);
		}
	}
	blocks() {
		const rows = [];
		for (const paragraph of this.#paragraphs()) {
			const row = rows.at(-1);
			if (row && isNextCell(row, paragraph)) row.push(paragraph);
			else rows.push([paragraph]);
		}
		const isInTable = (index) => [index - 1, index + 1].some((each) => (rows[each]?.length ?? 0) > 1);
		const blocks = [];
		for (const block of rows.flatMap((row, index) => isInTable(index) ? [row] : row.map((cell) => [cell]))) {
			const [open, ...otherCells] = blocks.at(-1) ?? [];
			const [next] = block;
			const goesOn = open && otherCells.length === 0 && block.length === 1 && this.#goesOnAfterJump(open, next);
			if (!goesOn) blocks.push(block);
			else for (const line of next.lines) open.lines.push(line);
			if (goesOn) for (const line of next.breaks) open.breaks.add(line);
		}
		return blocks;
	}
	/** Where the lines around this one end, as far as they follow each other down one column. */
	#columnEnd(index) {
		const line = this.#lines[index];
		let end = line.right;
		for (const direction of [-1, 1]) for (let distance = 1; distance <= NEIGHBOURS; distance += 1) {
			const [near, far] = [distance - 1, distance].map((each) => this.#lines[index + direction * each]);
			if (!near || !far || !(direction > 0 ? isBelow(near, far) : isBelow(far, near))) break;
			if (isSameType(line, far)) end = Math.max(end, far.right);
		}
		return end;
	}
	/** A wrapped line may happen to start with a number. One that starts an item follows an item or a finished line. */
	#startsItem(open, line) {
		if (line.hasDot || BULLET.test(line.text)) return true;
		const number = LABEL.exec(line.text)?.[1];
		if (number === void 0) return false;
		return Number(LABEL.exec(firstOf(open).text)?.[1]) === Number(number) - 1 || !this.#full.has(lastOf(open)) || number === "1" && endsSentence(lastOf(open));
	}
	#continues(open, line) {
		const [first, last] = [firstOf(open), lastOf(open)];
		if (!isBelow(last, line) || !isSameType(last, line) || this.#startsItem(open, line)) return false;
		if (line.y - last.y > PARAGRAPH_STEP * this.#usualStep * line.size) return false;
		const isItem = first.hasDot || BULLET.test(first.text) || LABEL.test(first.text);
		const indent = (line.left - last.left) / line.size;
		const hangs = last === first && (isItem || this.#full.has(last));
		if (indent > MIN_INDENT && !hangs) return !endsSentence(last) && this.#full.has(last);
		return !(indent < -.9 && last !== first && last.left > first.left);
	}
	#paragraphs() {
		const paragraphs = [];
		for (const line of this.#lines) {
			const open = paragraphs.at(-1);
			if (!open || !this.#continues(open, line)) {
				paragraphs.push({
					lines: [line],
					breaks: /* @__PURE__ */ new Set()
				});
				continue;
			}
			if (!this.#full.has(lastOf(open))) open.breaks.add(line);
			open.lines.push(line);
		}
		return paragraphs;
	}
	/** Whether a paragraph goes on in the next column or on the next page. */
	#goesOnAfterJump(open, next) {
		const [last, line] = [lastOf(open), firstOf(next)];
		return (line.page > last.page || line.y <= last.y && line.left > last.right) && isSameType(last, line) && this.#full.has(last) && !this.#startsItem(open, line);
	}
};
/** Whether a paragraph stands to the right of a row's cells, and level with them. */
function isNextCell(row, paragraph) {
	const before = row.at(-1);
	const [first, last] = [firstOf(paragraph), lastOf(paragraph)];
	const isBeside = first.page === firstOf(before).page && before.lines.every(({ right }) => right < first.left);
	const isLevel = first.y - first.size < lastOf(before).y && last.y + last.size > firstOf(before).y;
	const areColumns = Math.min(before.lines.length, paragraph.lines.length) >= MIN_COLUMN_LINES;
	return isBeside && isLevel && !areColumns;
}
function blocksOf(lines) {
	return new Flow(lines).blocks();
}
// src/text/radicals.ts
/** The simplified radicals that Unicode does not equate with a character, and the character that each looks like. */
const SUPPLEMENT = "⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟";
/** A font has one glyph for a Chinese character and its radical, and a PDF may name the radical for both. */
function withoutRadicals(text) {
	return text.replace(/[\u2e80-\u2fdf]/g, (radical) => {
		const place = SUPPLEMENT.indexOf(radical);
		return place < 0 ? radical.normalize("NFKC") : SUPPLEMENT.charAt(place + 1);
	});
}
// src/extract/pdf/glyphs.ts
const IDENTITY = [
	1,
	0,
	0,
	1,
	0,
	0
];
const DOT_POINTS = {
	min: 2,
	max: 7
};
/** A link lies over a glyph if it covers the point this far above the middle of its baseline, in type sizes. */
const LINK_PROBE_HEIGHT = .3;
const STYLE_BY_NAME = [
	["code", /mono(?!type)|courier|consol|menlo|cmtt/i],
	["bold", /bold|black|heavy|cmbx/i],
	["italic", /italic|oblique|cmti/i]
];
/** First `inner`, then `outer`. */
function combined([a, b, c, d, e, f], inner) {
	const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = Array.from(inner);
	return [
		a * g + c * h,
		b * g + d * h,
		a * i + c * j,
		b * i + d * j,
		a * k + c * l + e,
		b * k + d * l + f
	];
}
function moved(matrix, x, y) {
	return combined(matrix, [
		1,
		0,
		0,
		1,
		x,
		y
	]);
}
function boxOf(matrix, corners) {
	const [, , , , x1, y1] = moved(matrix, corners[0] ?? 0, corners[1] ?? 0);
	const [, , , , x2, y2] = moved(matrix, corners[2] ?? 0, corners[3] ?? 0);
	return {
		left: Math.min(x1, x2),
		right: Math.max(x1, x2),
		top: Math.min(y1, y2),
		bottom: Math.max(y1, y2)
	};
}
/** Ligatures become their letters. Chinese fonts may give a character as the radical that looks like it. */
function plain(unicode) {
	return withoutRadicals(unicode.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC")));
}
/** Follows the drawing operations, by the names that PDF.js has for them. */
var Pen = class {
	glyphs = [];
	dots = [];
	#fonts;
	#saved = [];
	#state;
	#lineStart = IDENTITY;
	#place = IDENTITY;
	constructor(matrix, fonts) {
		this.#fonts = fonts;
		this.#state = {
			matrix,
			font: {},
			fontSize: 0,
			charSpacing: 0,
			wordSpacing: 0,
			stretch: 1,
			leading: 0,
			rise: 0
		};
	}
	operations = {
		save: () => this.#save(),
		restore: () => this.#restore(),
		transform: (...matrix) => this.#transform(matrix),
		paintFormXObjectBegin: (matrix) => {
			this.#save();
			this.#transform(matrix ?? IDENTITY);
		},
		paintFormXObjectEnd: () => this.#restore(),
		setFont: (id, fontSize) => this.#set({
			font: this.#fonts.get(id) ?? {},
			fontSize
		}),
		setCharSpacing: (charSpacing) => this.#set({ charSpacing }),
		setWordSpacing: (wordSpacing) => this.#set({ wordSpacing }),
		setHScale: (percent) => this.#set({ stretch: percent / 100 }),
		setLeading: (leading) => this.#set({ leading }),
		setTextRise: (rise) => this.#set({ rise }),
		beginText: () => this.#startLine(IDENTITY),
		setTextMatrix: (matrix) => this.#startLine(combined(IDENTITY, matrix)),
		moveText: (x, y) => this.#startLine(moved(this.#lineStart, x, y)),
		setLeadingMoveText: (x, y) => {
			this.#set({ leading: -y });
			this.#startLine(moved(this.#lineStart, x, y));
		},
		nextLine: () => this.#startLine(moved(this.#lineStart, 0, -this.#state.leading)),
		showText: (shown) => this.#show(shown),
		constructPath: (_kind, _path, bounds) => bounds && this.#shape(bounds)
	};
	#set(changes) {
		this.#state = {
			...this.#state,
			...changes
		};
	}
	#save() {
		this.#saved.push(this.#state);
	}
	#restore() {
		this.#state = this.#saved.pop() ?? this.#state;
	}
	#transform(matrix) {
		this.#set({ matrix: combined(this.#state.matrix, matrix) });
	}
	#startLine(matrix) {
		this.#lineStart = matrix;
		this.#place = matrix;
	}
	#show(shown) {
		const { matrix, font, fontSize, charSpacing, wordSpacing, stretch, rise } = this.#state;
		const [across, slope, , height, left, y] = moved(combined(matrix, this.#place), 0, rise);
		const isUpright = across > 0 && Math.abs(slope) < across / 10;
		const style = STYLE_BY_NAME.find(([, name]) => name.test(font.name ?? ""))?.[0];
		const size = Math.abs(height * fontSize);
		let advance = 0;
		for (const each of shown) {
			if (typeof each === "number") advance -= each / 1e3 * fontSize * stretch;
			if (!each || typeof each === "number") continue;
			const width = (each.width * (font.fontMatrix?.[0] ?? .001) * fontSize + charSpacing) * stretch;
			const start = left + advance * across;
			if (isUpright) this.glyphs.push({
				text: plain(each.unicode),
				left: start,
				right: start + width * across,
				y,
				size,
				style
			});
			advance += width + (each.isSpace ? wordSpacing * stretch : 0);
		}
		this.#place = moved(this.#place, advance, 0);
	}
	#shape(bounds) {
		const box = boxOf(this.#state.matrix, bounds);
		if ([box.right - box.left, box.bottom - box.top].every((side) => side >= DOT_POINTS.min && side <= DOT_POINTS.max)) this.dots.push(box);
	}
};
async function linksOn(page, matrix) {
	return (await page.getAnnotations()).flatMap(({ url, rect, quadPoints = [] }) => {
		if (!url) return [];
		const lines = Array.from({ length: quadPoints.length / 8 }, (_, line) => [
			0,
			1,
			6,
			7
		].map((corner) => quadPoints[8 * line + corner] ?? 0));
		return (lines.length > 0 ? lines : [rect]).map((corners) => ({
			...boxOf(matrix, corners),
			url
		}));
	});
}
async function drawnPageOf(page) {
	const { OPS, AnnotationMode } = await getResolvedPDFJS();
	const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
	const fonts = /* @__PURE__ */ new Map();
	for (const [index, code] of fnArray.entries()) {
		const id = code === OPS.setFont ? String(argsArray[index][0]) : void 0;
		if (id && !fonts.has(id)) fonts.set(id, await new Promise((resolve) => page.commonObjs.get(id, resolve)));
	}
	const { transform, height } = page.getViewport({ scale: 1 });
	const matrix = combined(IDENTITY, transform);
	const pen = new Pen(matrix, fonts);
	const byCode = new Map(Object.entries(OPS).map(([name, code]) => [code, pen.operations[name]]));
	for (const [index, code] of fnArray.entries()) byCode.get(code)?.(...argsArray[index] ?? []);
	const links = await linksOn(page, matrix);
	return {
		height,
		glyphs: pen.glyphs.map((glyph) => {
			const [x, y] = [(glyph.left + glyph.right) / 2, glyph.y - LINK_PROBE_HEIGHT * glyph.size];
			const link = links.find(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
			return link ? {
				...glyph,
				url: link.url
			} : glyph;
		}),
		dots: pen.dots
	};
}
// src/extract/pdf/html.ts
/** Type this much larger than the usual size is a heading, and this much larger a title. */
const HEADING_SIZES = [
	["h1", 1.7],
	["h2", 1.3],
	["h3", 1.1]
];
const MAX_HEADING_LINES = 3;
const STYLE_TAGS = {
	bold: "b",
	italic: "i",
	code: "code"
};
/** Items that start this many type sizes further in are a list inside the one before. */
const MIN_NESTING_INDENT = 1;
function textOf(letters) {
	return letters.map(({ text }) => text).join("");
}
/** The stretches of letters for which `keyOf` gives the same. */
function stretches(letters, keyOf) {
	const found = [];
	for (const letter of letters) {
		const open = found.at(-1);
		if (open && keyOf(open[0]) === keyOf(letter)) open.push(letter);
		else found.push([letter]);
	}
	return found;
}
function noteId(page, label) {
	return `note-${page}-${label}`;
}
var HtmlWriter = class {
	/** For each line of the HTML, the PDF's page. */
	pages = [];
	#html = [];
	#wraps;
	#bodySize;
	#noteIds;
	/** A document that is all in one style, such as typewriter type, means nothing by it. */
	#usualStyle;
	/** The lists that are open, with where their items start. */
	#lists = [];
	/** The first row of the table that is open. */
	#tableHead;
	constructor(wraps, usual, notes) {
		this.#wraps = wraps;
		this.#bodySize = usual.size;
		this.#usualStyle = usual.style;
		this.#noteIds = new Set(notes.map(({ page, label }) => noteId(page, label)));
	}
	/** The whole HTML. The notes come last. */
	write(blocks, notes) {
		for (const block of blocks) {
			const [paragraph] = block;
			if (block.length > 1) this.#row(block);
			else this.#paragraph(paragraph);
		}
		this.#closeAll();
		for (const { page, label, lines } of notes) {
			this.#startLine(page);
			this.#html.push(`<p id="${noteId(page, label)}"><sup>${label}</sup> ${this.#inline({
				lines,
				breaks: /* @__PURE__ */ new Set()
			})}</p>`);
		}
		return this.#html.join("");
	}
	#startLine(page) {
		this.#html.push(this.#newLine(page));
	}
	#newLine(page) {
		return this.pages.push(page) > 1 ? "\n" : "";
	}
	#closeLists(keep = () => false) {
		for (let open = this.#lists.at(-1); open && !keep(open.left); open = this.#lists.at(-1)) {
			this.#html.push(`</li></${open.tag}>`);
			this.#lists.pop();
		}
	}
	#closeTable() {
		if (this.#tableHead !== void 0) this.#html.push("</table>");
		this.#tableHead = void 0;
	}
	#closeAll() {
		this.#closeLists();
		this.#closeTable();
	}
	#row(cells) {
		const words = cells.flatMap(({ lines }) => lines.map(({ text }) => text)).join("|");
		if (words === this.#tableHead) return;
		this.#closeLists();
		if (this.#tableHead === void 0) this.#html.push("<table>");
		this.#tableHead ??= words;
		this.#startLine(cells[0]?.lines[0]?.page ?? 1);
		this.#html.push(`<tr>${cells.map((cell) => `<td>${this.#inline(cell, 0, false)}</td>`).join("")}</tr>`);
	}
	#paragraph(paragraph) {
		const first = paragraph.lines[0];
		const heading = HEADING_SIZES.find(([, size]) => first.size >= size * this.#bodySize)?.[0];
		const isHeading = heading !== void 0 && paragraph.lines.length <= MAX_HEADING_LINES;
		const [label, number] = ITEM_NUMBER.exec(first.text) ?? BULLET.exec(first.text) ?? (first.hasDot ? [""] : []);
		this.#closeTable();
		if (label !== void 0 && !isHeading) return this.#item(paragraph, label, number);
		this.#closeLists((left) => !isHeading && first.left > left - first.size / 2 && first.page === this.pages.at(-1));
		this.#startLine(first.page);
		if (isHeading) this.#html.push(`<${heading}>${this.#inline({
			...paragraph,
			breaks: /* @__PURE__ */ new Set()
		}, 0, false)}</${heading}>`);
		else if (this.#isCode(paragraph)) this.#html.push(`<pre>${escapeUTF8(paragraph.lines.map(({ text }) => text).join(" "))}</pre>`);
		else this.#html.push(`<p>${this.#inline(paragraph)}</p>`);
	}
	/** An address in typewriter type, as in a list of references, is no code. */
	#isCode({ lines }) {
		const letters = lines.flatMap((line) => line.letters);
		return letters.every(({ text, style, url }) => style === "code" && !url || isChinese(text) || text === " ") && this.#usualStyle !== "code" && letters[0]?.style === "code" && !lines[0]?.text.startsWith("http");
	}
	#item(paragraph, label, number) {
		const first = paragraph.lines[0];
		const left = first.letters[label.length]?.left ?? first.left;
		const indent = MIN_NESTING_INDENT * first.size;
		const tag = number ? "ol" : "ul";
		this.#closeLists((open) => open < left + indent);
		const open = this.#lists.at(-1);
		const isInner = open !== void 0 && left - open.left > indent && left - open.left < 6 * indent;
		if (open && !isInner) this.#closeLists(() => this.#lists.at(-1) !== open);
		this.#lists.push({
			tag,
			left
		});
		this.#startLine(first.page);
		this.#html.push(`<${tag}><li${number ? ` value="${number}"` : ""}>${this.#inline(paragraph, label.length)}`);
	}
	/** A paragraph's letters from `start` on. Where it goes on over the end of a page, the HTML starts a new line. */
	#inline({ lines, breaks }, start = 0, keepsStyle = true) {
		const parts = [[]];
		for (const line of lines) {
			if (breaks.has(line)) parts.push([]);
			const letters = line.letters.map((letter) => ({
				...letter,
				page: line.page,
				style: this.#styleOf(letter, keepsStyle)
			}));
			this.#wraps.append(parts.at(-1), {
				...line,
				letters: letters.slice(line === lines[0] ? start : 0)
			});
		}
		return parts.map((letters) => this.#withLinks(letters)).join("<br>");
	}
	#styleOf({ style, url }, keepsStyle) {
		return style === this.#usualStyle || url || !keepsStyle && style !== "code" ? void 0 : style;
	}
	#withLinks(letters) {
		return stretches(letters, ({ url }) => url).map((stretch) => {
			const [{ url, isRaised }] = stretch;
			if (!url) return this.#withStyles(stretch);
			const words = textOf(stretch);
			if (/^https?:\S*\p{sc=Han}/u.test(words) && URL.parse(words.trim())?.href === url) return this.#text(stretch);
			const link = `<a href="${escapeUTF8(url)}">${this.#text(stretch)}</a>`;
			return isRaised ? `<sup>${link}</sup>` : link;
		}).join("");
	}
	#withStyles(letters) {
		return stretches(letters, ({ isRaised, style }) => isRaised ?? style).map((stretch) => {
			const [{ isRaised, style, page }] = stretch;
			if (isRaised) return this.#raised(textOf(stretch), page);
			const tag = style && STYLE_TAGS[style];
			const space = stretch.at(-1)?.text === " " ? " " : "";
			return tag ? `<${tag}>${this.#text(stretch).trimEnd()}</${tag}>${space}` : this.#text(stretch);
		}).join("");
	}
	/** A raised number points to the note of that number on its page. With none there, it may cite a list's entry. */
	#raised(text, page) {
		const labels = text.trim().split(/[,\s]+/);
		const space = text.endsWith(" ") ? " " : "";
		if (!labels.every((label) => this.#noteIds.has(noteId(page, label)))) return `<sup>${escapeUTF8(text.trim())}</sup>${space}`;
		return labels.map((label) => `<sup><a href="#${noteId(page, label)}">${label}</a></sup>`).join("") + space;
	}
	/** A line break in HTML is a space, so on a new page one is put only where a space or a sentence's end is. */
	#text(letters) {
		return letters.map(({ text, page }) => {
			return page !== void 0 && page !== this.pages.at(-1) && /[ 。]/.test(text) ? text.trim() + this.#newLine(page) : escapeUTF8(text);
		}).join("");
	}
};
// src/extract/pdf/margins.ts
/** Headers and footers stand within this share of the page from its edge. */
const MARGIN_SHARE = .13;
/** No text but a header is this near the edge in small type. A browser prints the date and the file's address there. */
const EDGE_POINTS = 32;
const MAX_HEADER_POINTS = 9;
/** In type sizes: a header stands further from the text than its lines do from each other. */
const MIN_HEADER_DISTANCE = 1.7;
/** Left and right pages may have headers of their own, and a cover none. */
const MIN_SHARE_OF_PAGES = 1 / 3;
const PAGE_NUMBER = /^[-–—\s]*(?:page|p\.|第)?\s*\d{1,4}\s*页?\s*(?:(?:\/|of|[，,]?\s*共)\s*\d{1,4}\s*页?)?[-–—\s]*$/i;
const SMALL_TYPE = .95;
/**
* The lines at the top and the bottom of a page that stand apart from the rest.
* @param mayBeOuter - The first line from the edge that fails this starts the text.
*/
function outerLinesOf({ height, lines }, mayBeOuter) {
	const fromEdge = (distanceOf) => {
		const sorted = lines.toSorted((a, b) => distanceOf(a) - distanceOf(b));
		const firstOfText = sorted.find((line) => !mayBeOuter(line));
		const marginEnd = Math.min(MARGIN_SHARE * height, firstOfText ? distanceOf(firstOfText) + 1 : Infinity);
		const inMargin = sorted.filter((line) => distanceOf(line) < marginEnd);
		const lastApart = inMargin.findLastIndex((line, index) => {
			const next = sorted[index + 1];
			return !next || distanceOf(next) - distanceOf(line) > MIN_HEADER_DISTANCE * line.size;
		});
		return inMargin.slice(0, lastApart + 1);
	};
	return [...fromEdge(({ y }) => y), ...fromEdge(({ y }) => height - y)];
}
/** A header is the same on each page but for the page's number. */
function keysOf({ text, y, page }) {
	return [text, ...Array.from(text.matchAll(/\d+/g)).map(({ 0: digits, index }) => {
		return `${text.slice(0, index)}#${Number(digits) - page}${text.slice(index + digits.length)}`;
	})].map((wording) => `${Math.round(y)} ${wording}`);
}
/** A number with others beside it is in a table's row. */
function isPageNumber(line, lines) {
	return PAGE_NUMBER.test(line.text) && !lines.some((other) => other !== line && Math.abs(other.y - line.y) < line.size);
}
/** Each page's lines, without its running headers and its number. */
function withoutRunningLines(pages, bodySize) {
	const candidates = pages.flatMap((page) => outerLinesOf(page, () => true));
	const pagesByKey = Map.groupBy(candidates.flatMap(keysOf), (key) => key);
	const minPages = Math.max(2, MIN_SHARE_OF_PAGES * pages.length);
	const isRepeated = (key) => (pagesByKey.get(key)?.length ?? 0) >= minPages;
	return pages.map(({ height, lines }) => {
		const isAtEdge = ({ y }) => Math.min(y, height - y) < EDGE_POINTS;
		const looksRunning = (line) => isAtEdge(line) && line.size < MAX_HEADER_POINTS || isPageNumber(line, lines) || keysOf(line).some(isRepeated);
		const outer = outerLinesOf({
			height,
			lines
		}, looksRunning);
		const isRunning = (line) => outer.includes(line) ? looksRunning(line) : isAtEdge(line) && line.size < SMALL_TYPE * bodySize;
		return lines.filter((line) => !isRunning(line));
	});
}
/** The numbers that stand raised after some text. */
function raisedNumbersIn({ letters }) {
	return letters.map(({ text, isRaised }) => isRaised ? text : "_").join("").replace(/^\d+/, "").match(/\d+/g) ?? [];
}
/** The number that a line starts with, as a note does: raised, or in small type. A full stop makes it a list's. */
function noteLabelOf(line, bodySize) {
	const raisedCount = line.letters.findIndex(({ isRaised }) => !isRaised);
	if (raisedCount > 0) return /^\d{1,3}/.exec(line.text.slice(0, raisedCount))?.[0];
	return line.size < SMALL_TYPE * bodySize ? /^\d{1,3}(?![\d.,)%])/.exec(line.text)?.[0] : void 0;
}
function withoutLabel(line, label) {
	const letters = line.letters.slice(line.text.length - line.text.slice(label.length).trimStart().length);
	return letters[0] ? [{
		...line,
		letters,
		text: line.text.slice(label.length).trimStart(),
		left: letters[0].left
	}] : [];
}
/** Takes a page's footnotes out of its lines, so that a sentence can go on over the end of the page. */
function splitFootnotes(lines, bodySize) {
	const markers = new Set(lines.flatMap(raisedNumbersIn));
	const body = [];
	const notes = [];
	let above;
	for (const line of lines) {
		const label = noteLabelOf(line, bodySize);
		const step = above ? line.y - above.y : Infinity;
		const goesOn = above && step > -line.size && step < 2 * line.size && line.size <= Math.max(above.size, SMALL_TYPE * bodySize);
		const startsNote = label !== void 0 && markers.delete(label);
		if (startsNote) notes.push({
			page: line.page,
			label,
			lines: withoutLabel(line, label)
		});
		else if (goesOn) notes.at(-1)?.lines.push(line);
		else body.push(line);
		above = startsNote || goesOn ? line : void 0;
	}
	return {
		body,
		notes
	};
}
// src/extract/pdf/wraps.ts
const ADDRESS_AT_END = /(?:https?:\/?\/?|www\.|\b10\.\d{4,9}\/)[^\s<>"。，；：、）]*$/i;
const FIRST_WORD = /^[^\s。，；：、（）]*/;
const CLOSING_PUNCTUATION = /[.,;:)\]]+$/;
/** No address ends so. */
const OPEN_END = /(?:[-_=&?%#+~(:]|:\/\/?|www\.|%\w)$/;
/** No word of prose looks so. */
const LIKE_ADDRESS = /[/=_%&#?]\S|^[/.#?&_%-]\S|\.[a-z]{2,5}$|\w-\w+-\w|[a-z]\d|\d[a-z]{3}|\/$/i;
const NEW_ADDRESS = /^[(<[]?(?:https?:|www\.)/i;
const MIN_DIVIDED_WORDS = 3;
/** The letters before and after a hyphen that ends a line, in lower case. */
function partsAround(above, below) {
	const start = /\p{L}{1,40}(?=[-‐]$)/u.exec(above.slice(-41))?.[0];
	const end = /^\p{Ll}+/u.exec(below)?.[0];
	return start && end ? [start.toLowerCase(), end] : void 0;
}
var Wraps = class {
	/** For an address whose end could not be told for sure: the other way to read it. */
	otherReadings = /* @__PURE__ */ new Map();
	/** The words that stand whole in the document, in lower case. */
	#words;
	/** The program that set the text divides words at the ends of lines, as TeX does. Browsers and Word mostly do not. */
	#dividesWords;
	constructor(lines) {
		const whole = lines.map(({ text }) => text.toLowerCase().replace(/^\S+|\S+-$/g, ""));
		this.#words = new Set(whole.flatMap((text) => text.match(/\p{L}+(?:-\p{L}+)*/gu) ?? []));
		const isDivided = ({ text }, index) => {
			const [start, end] = partsAround(text, lines[index + 1]?.text ?? "") ?? [];
			return start !== void 0 && this.#words.has(start + end);
		};
		this.#dividesWords = lines.filter(isDivided).length >= MIN_DIVIDED_WORDS;
	}
	/** Adds a line's letters to those of its paragraph. */
	append(letters, line) {
		const [last, first] = [letters.at(-1), line.letters[0]];
		if (last) {
			const word = letters.slice(letters.findLastIndex(({ text }) => text === " ") + 1);
			const glue = this.#glue(word.map(({ text }) => text).join(""), last, line);
			if (glue === "unhyphenate") letters.pop();
			if (glue === "space") letters.push({
				...first,
				text: " ",
				url: last.url === first.url ? last.url : void 0
			});
		}
		for (const letter of line.letters) letters.push(letter);
	}
	#glue(word, last, line) {
		const first = line.letters[0];
		const address = ADDRESS_AT_END.exec(word)?.[0];
		if (address && last.url) return last.url === first.url ? "none" : "space";
		if (address && !last.isRaised) return this.#addressGoesOn(address, line.text) ? "none" : "space";
		if (word.endsWith("­")) return "unhyphenate";
		const parts = partsAround(word, line.text);
		if (parts) return this.#isOneWord(...parts) ? "unhyphenate" : "none";
		return /\S[-‐–—/]$/.test(word) || isChinese(last.text) || isChinese(first.text) ? "none" : "space";
	}
	/** Whether a hyphen only divides a word, going by how the document writes it and its parts elsewhere. */
	#isOneWord(start, end) {
		if (this.#words.has(`${start}-${end}`)) return false;
		const areWords = this.#words.has(start) && this.#words.has(end);
		return this.#words.has(start + end) || this.#dividesWords && !areWords;
	}
	#addressGoesOn(address, nextLine) {
		const word = FIRST_WORD.exec(nextLine)?.[0] ?? "";
		const rest = word.replace(CLOSING_PUNCTUATION, "");
		if (!rest || NEW_ADDRESS.test(word) || /^[[(]/.test(word)) return false;
		if (OPEN_END.test(address) || LIKE_ADDRESS.test(rest)) return true;
		const readings = [address.replace(CLOSING_PUNCTUATION, ""), address + rest];
		const isAlone = word.length >= nextLine.length - 1 && !/^\p{Lu}/u.test(word);
		const startsNoSentence = address.endsWith(".") && /^\p{Ll}/u.test(word);
		const goesOn = isAlone || startsNoSentence || word.includes(")") && !address.endsWith(")");
		this.otherReadings.set(readings[goesOn ? 1 : 0], readings[goesOn ? 0 : 1]);
		return goesOn;
	}
};
// src/extract/pdf/read.ts
/** A scanned page has no more text than a stamp or a page number. */
const MAX_SCANNED_LETTERS = 20;
/** A font with no map to Unicode gives control and private-use characters. Bullets and formulas give a few too. */
const UNMAPPED$1 = /[\p{Cc}\p{Co}\ufffd]/u;
const MAX_UNMAPPED_SHARE$1 = .1;
const MAX_NAMED_PAGES = 20;
function lettersOf(pages) {
	return pages.flatMap(({ lines }) => lines.flatMap(({ letters }) => letters));
}
function usualStyleOf(letters) {
	return [...Map.groupBy(letters, ({ style }) => style)].find(([, same]) => same.length > .8 * letters.length)?.[0];
}
function warnOfScans(numbers) {
	const named = numbers.slice(0, MAX_NAMED_PAGES).join(", ") + (numbers.length > MAX_NAMED_PAGES ? ", …" : "");
	const message = `${counted(numbers.length, "page")} with no text, such as a scan, could not be checked: ${named}.`;
	return numbers.length > 0 ? [{
		code: "pages-without-text",
		message,
		values: { pages: numbers }
	}] : [];
}
/** Throws a `UsageError` for a file with no text to read, or past the limit. */
async function pdfTextOf(pdf, hasImages) {
	if (pdf.numPages > 300) throw new UsageError(`The PDF is over the limit of 300 pages. Split it and check each part.`);
	const pages = [];
	for (let number = 1; number <= pdf.numPages; number += 1) {
		const page = await pdf.getPage(number);
		const drawn = await drawnPageOf(page);
		pages.push({
			height: drawn.height,
			lines: linesOf(drawn, number)
		});
		page.cleanup();
	}
	const letters = lettersOf(pages);
	const scanned = pages.flatMap((page, index) => hasImages && lettersOf([page]).length <= MAX_SCANNED_LETTERS ? index + 1 : []);
	if (letters.length === 0 || scanned.length === pages.length) throw new UsageError("The PDF has no text layer: it may be a scan. Run OCR on it, or export the report again.");
	if (letters.filter(({ text }) => UNMAPPED$1.test(text)).length > MAX_UNMAPPED_SHARE$1 * letters.length) throw new UsageError("The PDF's fonts do not say which characters they show. Run OCR on it, or export it again.");
	const size = usualSizeOf(letters);
	const split = withoutRunningLines(pages, size).map((lines) => splitFootnotes(lines, size));
	const body = split.flatMap((page) => page.body);
	const notes = split.flatMap((page) => page.notes);
	const wraps = new Wraps(body);
	const writer = new HtmlWriter(wraps, {
		size,
		style: usualStyleOf(letters)
	}, notes);
	return {
		html: writer.write(blocksOf(body), notes),
		pages: writer.pages,
		otherReadings: wraps.otherReadings,
		warnings: warnOfScans(scanned)
	};
}
// src/analyse/read/pdf/report.ts
const LOCKED = "The PDF is locked with a password. Open it, and save or print a copy without one.";
const DAMAGED = "The PDF is damaged or cut short. Download or export it again.";
async function readReport(bytes) {
	const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
	const hasImages = file.includes("/Subtype/Image") || file.includes("/Subtype /Image");
	if (!file.includes("%%EOF", -4096)) return { refusal: DAMAGED };
	const fonts = {
		cMapUrl: `${builtFile("cmaps")}/`,
		cMapPacked: true,
		useSystemFonts: true,
		disableFontFace: true
	};
	let pdf;
	try {
		pdf = await getDocumentProxy(bytes, {
			...fonts,
			fontExtraProperties: true,
			maxImageSize: 0,
			verbosity: 0
		});
		return await pdfTextOf(pdf, hasImages);
	} catch (error) {
		if (error instanceof UsageError) return { refusal: error.message };
		return { refusal: error instanceof Error && error.name === "PasswordException" ? LOCKED : DAMAGED };
	} finally {
		await pdf?.loadingTask.destroy();
	}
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
		const blocks = layout.blocksOf(linesOf$1(runs), seen.pages);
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
export { readPdf as default, readReport };
