import { t as unreadable } from "./file-errors.js";
import { i as oneLine } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import { t as Script } from "./values.js";
import { readFileSync } from "node:fs";
import { decodeBuffer } from "encoding-sniffer";
import { LineCounter, isMap, isNode, isScalar, parseAllDocuments } from "yaml";
// src/config/yaml-file.ts
const SCRIPT_TAG = {
	tag: "tag:yaml.org,2002:js",
	resolve: (source) => new Script(source)
};
/** UTF-8, or what a byte order mark says. */
function textOf(bytes) {
	return decodeBuffer(bytes, {
		defaultEncoding: "utf-8",
		maxBytes: 3
	});
}
/** Where a setting's name or a list's item starts, or else the nearest one around it. */
function offsetOf(document, path) {
	if (!document || path.length === 0) return 0;
	const around = path.slice(0, -1);
	const parent = document.getIn(around, true);
	const node = (isMap(parent) ? parent.items.find(({ key }) => isScalar(key) && key.source === path.at(-1)) : void 0)?.key ?? document.getIn(path, true);
	return isNode(node) && node.range ? node.range[0] : offsetOf(document, around);
}
function parseYaml(name, text) {
	const lineCounter = new LineCounter();
	const placeOf = (offset) => `${name}:${lineCounter.linePos(offset).line || 1}`;
	const options = {
		customTags: [SCRIPT_TAG],
		lineCounter,
		prettyErrors: false,
		logLevel: "error"
	};
	const parsed = parseAllDocuments(text.replace(/\r\n?/g, "\n"), options);
	const unknownTags = parsed.flatMap(({ warnings }) => warnings).filter(({ code }) => code === "TAG_RESOLVE_FAILED");
	const [mistake] = [...parsed.flatMap(({ errors }) => errors), ...unknownTags];
	if (mistake) throw new UsageError(`${placeOf(mistake.pos[0])}: not valid YAML (${reasonOf(mistake)}).`);
	const documents = parsed.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
	if (documents.length > 1) throw new UsageError(`${name}: contains several YAML documents. Remove the --- lines between them.`);
	const [document] = documents;
	try {
		return {
			name,
			value: document?.toJS(),
			at: (path) => placeOf(offsetOf(document, path))
		};
	} catch (error) {
		throw new UsageError(`${name}: not valid YAML (${reasonOf(error)}).`);
	}
}
/** A parser's message, up to where it starts to quote the file. */
function reasonOf({ message }) {
	return oneLine(message).replace(/ ?([!<:]|"(?!quote)).*/, "");
}
function readText(name) {
	try {
		return textOf(readFileSync(name));
	} catch (error) {
		throw unreadable(name, error);
	}
}
function readYaml(name) {
	return parseYaml(name, readText(name));
}
export { textOf as i, readText as n, readYaml as r, parseYaml as t };
