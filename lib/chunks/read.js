import { a as phrase, i as oneLine, s as stripControls } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import "./limits.js";
import { t as readHtmlDocument } from "./read3.js";
import { t as parseJson } from "./json.js";
import { t as readCitations } from "./read2.js";
// src/extract/json.ts
const KEYS = [
	"url",
	"title",
	"quote",
	"claim"
];
const EXAMPLE = "{\"url\": \"https://…\", \"title\": \"…\", \"quote\": \"…\", \"claim\": \"…\"}";
/** How many unknown keys a warning names, and how much of each. */
const NAMED_KEYS = 10;
const KEY_CHARS = 40;
/** The start of an object, which no Markdown has: `{"`, or a key written without its quotes. */
const OBJECT_START = /^\s*\{\s*(["'}]|\w+\s*:)/;
const ARRAY_OF_OBJECTS = /^\s*\[\s*\{\s*(["'}]|\w+\s*:)/;
const ARRAY_OF_URLS = /^\s*\[\s*"https?:\/\/[^\s"]*"\s*[,\]]/i;
/** JSON has no comments. An array after one is reported as invalid, where as prose it would lose its titles. */
const LEADING_COMMENTS = /^(\s*(\/\/|\/\*|#).*\n){1,20}/;
const FENCE_LINE = /^[ \t]*(`{3,}|~{3,})[\w-]*[ \t]*$/gm;
function invalid(name, fault) {
	return new UsageError(`${name} ${fault}. Each citation must be one object, such as ${EXAMPLE}.`);
}
/** An item's fields, by their names in lower case. A bare string is a URL. */
function fieldsOf({ value, name }) {
	if (typeof value === "string") return /* @__PURE__ */ new Map([["url", value]]);
	if (typeof value !== "object" || value === null || Array.isArray(value)) throw invalid(name, "is not an object");
	return new Map(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]));
}
function citationOf(fields, { name, at }) {
	const [url, title, quote, claim] = KEYS.map((key) => {
		const field = fields.get(key) ?? "";
		if (typeof field !== "string") throw invalid(name, `has a "${key}" that is not text`);
		return oneLine(field) || void 0;
	});
	if (!url) throw invalid(name, "has no \"url\"");
	return {
		url,
		title,
		quote,
		claim,
		at
	};
}
/** A mistyped key would otherwise turn a check of a title or a quote into no check, in silence. */
function unknownKeyWarning([key, name]) {
	const shown = phrase(key, KEY_CHARS) ?? "";
	return {
		code: "unknown-key",
		message: `${name} has the unknown key "${shown}", which is ignored. The keys are ${KEYS.join(", ")}.`,
		values: { key: shown }
	};
}
function documentOf(items) {
	/** Each unknown key, and the first item that has it. */
	const unknownKeys = /* @__PURE__ */ new Map();
	const citations = items.map((item) => {
		const fields = fieldsOf(item);
		for (const key of fields.keys()) if (!KEYS.includes(key) && !unknownKeys.has(key)) unknownKeys.set(key, item.name);
		return citationOf(fields, item);
	});
	const warnings = [...unknownKeys].slice(0, NAMED_KEYS).map(unknownKeyWarning);
	return {
		cited: {
			citations,
			withoutLinks: [],
			withoutEntries: []
		},
		warnings
	};
}
/** Citations that a program gives as an array of `{ url, title?, quote?, claim? }`. */
function readCitationList(values) {
	return documentOf(Array.from(values, (value, index) => ({
		value,
		name: `Item ${index + 1}`
	})));
}
/** Where each item of a valid JSON array stands. `JSON.parse` keeps no positions. */
function itemPositions(json) {
	const positions = [];
	let line = 1;
	let depth = 0;
	let inString = false;
	let item;
	for (let offset = 0; offset < json.length; offset += 1) {
		const character = json.charAt(offset);
		if (inString) {
			if (character === "\\") offset += 1;
			inString = character !== "\"";
			continue;
		}
		if (character === "\n") line += 1;
		if (character <= " ") continue;
		if (depth === 1 && (character === "," || character === "]")) {
			if (item) positions.push({
				...item,
				end: offset
			});
			item = void 0;
		} else if (depth === 1) item ??= {
			start: offset,
			line
		};
		if (character === "\"") inString = true;
		else if (character === "[" || character === "{") depth += 1;
		else if (character === "]" || character === "}") depth -= 1;
	}
	return positions;
}
function arrayItems(json) {
	let values;
	try {
		values = JSON.parse(json);
	} catch (error) {
		const line = /\(line (\d+)/.exec(error.message)?.[1];
		throw invalid("The array", `is not valid JSON${line ? ` at line ${line}` : ""}`);
	}
	return itemPositions(json).map((at, index) => ({
		value: values[index],
		name: `Item ${index + 1} (line ${at.line})`,
		at
	}));
}
function lineItems(json) {
	const items = [];
	let start = 0;
	for (const [index, text] of json.split("\n").entries()) {
		const at = {
			start,
			end: start + text.length,
			line: index + 1
		};
		start = at.end + 1;
		if (!text.trim()) continue;
		const whole = items.length === 0 ? parseJson(json) : void 0;
		const name = `Line ${at.line}`;
		if (whole) return [{
			value: whole,
			name,
			at
		}];
		const value = parseJson(text.trim());
		if (value === void 0) throw invalid(name, "is not valid JSON");
		items.push({
			value,
			name,
			at
		});
	}
	return items;
}
/** JSON copied from a chat often stands inside one code fence. Its lines keep their numbers. */
function withoutFence(text) {
	return /^\s*(```|~~~)/.test(text) && /(```|~~~)$/.test(text.trimEnd().slice(-3)) && text.match(FENCE_LINE)?.length === 2 ? text.replace(FENCE_LINE, "") : text;
}
/** Looks at the later lines too, so that a broken first line is reported instead of turning the input into prose. */
function isJsonLines(text) {
	if (OBJECT_START.test(text)) return true;
	const laterLines = text.trim().split("\n").slice(1);
	return laterLines.length > 0 && laterLines.every((line) => !line.trim() || OBJECT_START.test(line));
}
/** Reads JSON Lines or a JSON array. Gives nothing for a text that is neither. */
function readJson(text) {
	const json = withoutFence(text);
	if (ARRAY_OF_OBJECTS.test(json.replace(LEADING_COMMENTS, "")) || ARRAY_OF_URLS.test(json) && parseJson(json) !== void 0) return documentOf(arrayItems(json));
	return isJsonLines(json) ? documentOf(lineItems(json)) : void 0;
}
// src/extract/read.ts
const TEXT_TOO_LARGE = "The input is over the limit of 10 MiB. Split it and check each part.";
/** Unicode calls these line breaks, but editors do not count them as lines. */
const UNCOUNTED_BREAKS = /[\v\f\u0085\u2028\u2029]/g;
/** A whole page. Markdown may hold any other tag. Browsers and Word put a comment or an XML declaration first. */
const HTML_START = /^\s*(<\?xml[^>]*>\s*|<!--[^>]*>\s*){0,8}<(!doctype html|html|head|body|meta)[\s>]/i;
/** Reads Markdown, plain text, HTML, JSON Lines or a JSON array. Throws a `UsageError` for bad input. */
function readDocument(input, known = {}) {
	if (Buffer.byteLength(input) > 10485760) throw new UsageError(TEXT_TOO_LARGE);
	const text = stripControls(input.replace(UNCOUNTED_BREAKS, " "));
	if (known.html || HTML_START.test(text)) return readHtmlDocument(text);
	return readJson(text) ?? {
		text,
		cited: readCitations(text),
		warnings: []
	};
}
export { readDocument as n, readCitationList as r, TEXT_TOO_LARGE as t };
