import { i as splitDomains } from "./domains.js";
import { c as domain, f as nearest, l as host, m as unlessKey, o as SCHEMAS } from "./schemas.js";
import { n as isBlank, r as isRecord, t as Script } from "./values.js";
import { isDeepStrictEqual } from "node:util";
// src/config/rows.ts
const WORDS_FOR_TRUE = [
	"true",
	"on",
	"yes",
	"1"
];
const WORDS_FOR_FALSE = [
	"false",
	"off",
	"no",
	"0"
];
/** Stands in a path for a name that could be a key. */
const HIDDEN_NAME = "***";
function sameId(a, b) {
	return a.trim().toLowerCase() === b.trim().toLowerCase();
}
/** What to say of a name that a group does not have: it belongs in a group within, or resembles a real one. */
function unknownName(typed, fields) {
	const names = Object.keys(fields);
	const group = names.find((name) => Object.hasOwn(fields[name]?.dict ?? fields[name]?.inner?.dict ?? {}, typed));
	return group ? {
		code: "misplaced",
		group
	} : {
		code: "unknown",
		meant: nearest(typed, names)
	};
}
/** The group with `api_key`, `BaseUrl` and the like under their real names. Every other unknown name is reported. */
function withRealNames(schema, value, path, report) {
	const fields = schema.dict ?? {};
	const names = Object.keys(fields);
	const given = { ...value };
	for (const typed of Object.keys(value).filter((name) => !names.includes(name))) {
		const place = [...path, unlessKey(typed) ?? HIDDEN_NAME];
		const plain = typed.toLowerCase().replace(/[\s_-]/g, "");
		const meant = names.find((name) => name.toLowerCase() === plain);
		if (meant && isUnset(fields[meant], given[meant])) {
			given[meant] = value[typed];
			report(place, {
				code: "misspelt",
				meant
			});
		} else report(place, unknownName(typed, fields));
	}
	return given;
}
/** The host has filled in the defaults by now, so a default is no sign that the user wrote the setting. */
function isUnset(schema, value) {
	const isEmptyList = Array.isArray(value) && value.length === 0;
	return value === void 0 || value === null || isEmptyList || value === schema?.meta.default;
}
function readGroup(schema, typed, path, report) {
	const value = path.at(-1) === "claims" && (typeof typed === "string" || typed === false) ? { judge: typed } : typed;
	if (!isBlank(value) && !isRecord(value)) report(path, { code: "group" });
	const given = withRealNames(schema, isRecord(value) ? value : {}, path, report);
	const fields = Object.entries(schema.dict ?? {});
	return Object.fromEntries(fields.map(([name, field]) => [name, read(field, given[name], [...path, name], report)]));
}
function readList(itemSchema, value, path, report) {
	if (isBlank(value)) return [];
	const items = typeof value === "string" && itemSchema.type === "string" ? value.split(/[,，、]/) : value;
	if (!Array.isArray(items)) {
		report(path, { code: "list" });
		return [];
	}
	const holdsHosts = itemSchema.meta.format === host || itemSchema.meta.format === domain;
	return items.flatMap((item) => holdsHosts && typeof item === "string" ? splitDomains([item]) : [item]).map((item, index) => read(itemSchema, item, [...path, index], report)).filter((item) => item !== void 0);
}
/** Gives the value, or what is wrong with it. */
function readScalar(schema, value) {
	if (typeof value === "object" || typeof value === "function") return { code: "single-value" };
	const text = String(value).trim();
	if (schema.type === "boolean") {
		if (WORDS_FOR_TRUE.includes(text.toLowerCase())) return true;
		return WORDS_FOR_FALSE.includes(text.toLowerCase()) ? false : { code: "boolean" };
	}
	if (schema.type === "number") {
		const { min = 0, max = 0 } = schema.meta;
		const digits = text.normalize("NFKC");
		return /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max ? Number(digits) : {
			code: "number",
			min,
			max
		};
	}
	return schema.meta.format?.(text) ?? text;
}
function read(schema, value, path, report) {
	if (value instanceof Script) {
		report(path, { code: "script" });
		return read(schema, void 0, path, report);
	}
	if (schema.type === "any") return value;
	if (schema.type === "object") return readGroup(schema, value, path, report);
	if (schema.inner) return readList(schema.inner, value, path, report);
	if (isBlank(value)) return schema.meta.default;
	const result = readScalar(schema, value);
	if (typeof result !== "object") return result;
	report(path, result);
	return schema.meta.default;
}
/** Reads one group of settings that stands at `path` in a row. */
function parseGroup(schema, value, row, path) {
	const problems = [];
	return {
		config: read(schema, value, path, (place, fault) => problems.push({
			...fault,
			row,
			path: place
		})),
		problems
	};
}
function parseRow(row, value) {
	return parseGroup(SCHEMAS[row], value, row, []);
}
/** A config as a person would write it: without what is blank or the default. */
function compact(schema, config) {
	const fields = {};
	for (const [name, field] of Object.entries(schema.dict ?? {})) {
		const given = config[name];
		const value = field.dict && isRecord(given) ? compact(field, given) : given;
		if (!isBlank(value) && !isDeepStrictEqual(value, field.meta.default)) fields[name] = value;
	}
	return fields;
}
export { sameId as i, parseGroup as n, parseRow as r, compact as t };
