import { r as SPECS, t as ENTRY_SPECS } from "./specs.js";
import { o as parseFreshness } from "./freshness.js";
import { i as UsageError } from "./limits.js";
import { r as SCHEMAS } from "./schemas.js";
import { isIP } from "node:net";
// src/config/problems.ts
function nameOf({ row, path }) {
	return [row, path.map((step) => typeof step === "number" ? `[${step}]` : `.${step}`).join("").slice(1)].filter(Boolean).join(": ");
}
var ConfigError = class extends UsageError {
	problems;
	/** `place` names a setting as its source has it: with a file and line, or as a variable. */
	constructor(problems, place = nameOf) {
		super(problems.map((problem) => `${place(problem)} ${problem.message}`).join("\n"));
		this.problems = problems;
	}
};
function distance(a, b) {
	let row = Array.from({ length: b.length + 1 }, (_, index) => index);
	for (let i = 0; i < a.length; i += 1) {
		const next = [i + 1];
		for (let j = 0; j < b.length; j += 1) next.push(Math.min((next[j] ?? 0) + 1, (row[j + 1] ?? 0) + 1, (row[j] ?? 0) + Number(a[i] !== b[j])));
		row = next;
	}
	return row[b.length] ?? 0;
}
/** The name that was most likely meant. One that holds the typed word, as `timeoutMs` holds `timeout`, counts as close. */
function nearest(typed, names) {
	const word = typed.slice(0, 64).toLowerCase();
	const cost = (name) => distance(word, name.toLowerCase()) / (name.toLowerCase().includes(word) ? 4 : 1);
	return names.toSorted((a, b) => cost(a) - cost(b))[0];
}
/** A value for a message. Keys get pasted into the wrong field, so only what is plainly no key is repeated. */
function shown(value) {
	return !/^[\p{L}\p{N} ._:/-]{1,40}$/u.test(value) || /^(sk|xai|pplx|tvly)[-_]/i.test(value) || value.length >= 12 && /\d/.test(value) && /[a-z]/i.test(value) ? "(not shown)" : `"${value}"`;
}
// src/config/formats.ts
const baseURL = (typed) => {
	const url = URL.parse(typed);
	if (!url || !/^https?:\/\/\S+$/i.test(typed)) return {
		code: "url",
		message: "is not an http(s) URL. Write it whole, such as https://api.example.com/v1."
	};
	if (url.username || url.password) return {
		code: "url",
		message: "holds a user name or password. Take it out, and give the key through apiKeyEnv."
	};
	return `${url.origin}${url.pathname.replace(/\/+$/, "")}${url.search}`;
};
const proxy = (typed) => {
	const url = URL.parse(typed.includes("://") ? typed.replace(/^socks5h:/i, "socks5:") : `http://${typed}`);
	return url?.hostname && /^(https?|socks5):$/.test(url.protocol) && (typed.includes("://") || /:\d+\/?$/.test(typed)) ? url.href : {
		code: "proxy",
		message: "is not a proxy address. Write it such as http://127.0.0.1:7890 (http, https or socks5)."
	};
};
const spec = (typed) => {
	const name = typed.toLowerCase().replace(/[\s_]+/g, "-");
	if (ENTRY_SPECS.includes(name)) return name;
	const row = Object.hasOwn(SPECS, name) && SPECS[name].row;
	const advice = row ? `That engine is set up in its own row, ${row}.` : `Did you mean ${nearest(name, ENTRY_SPECS)}?`;
	return {
		code: "spec",
		message: `${shown(typed)} is not a known spec. ${advice} The specs are: ${ENTRY_SPECS.join(", ")}.`
	};
};
const apiKeyEnv = (typed) => {
	const name = typed.replace(/^\$\{?(\w+)\}?$/, "$1");
	const couldBeKey = name.length >= 20 && /[a-z]/.test(name) && /\d/.test(name);
	return /^[A-Za-z_]\w*$/.test(name) && !couldBeKey ? name : {
		code: "key-name",
		message: "must be the name of a variable, such as XAI_API_KEY. The key itself goes into the credentials, or into apiKey."
	};
};
const allowHosts = (typed) => {
	const [address = "", bits = ""] = typed.split("/");
	if (isIP(typed) || isIP(address) && /^\d+$/.test(bits) && Number(bits) <= (isIP(address) === 4 ? 32 : 128)) return typed;
	const url = URL.parse(typed.includes("://") ? typed : `http://${typed.replace(/^\*?\./, "")}`);
	return url?.pathname === "/" && !url.hostname.includes("*") ? url.hostname : {
		code: "host",
		message: `${shown(typed)} is not a host name, an address or a CIDR range such as 10.0.0.0/8.`
	};
};
/** By the setting's name, which means the same in every row. */
const FORMATS = {
	baseURL,
	proxy,
	spec,
	apiKeyEnv,
	allowHosts,
	freshness: (typed) => parseFreshness(typed) ?? {
		code: "freshness",
		message: `${shown(typed)} is not known. Use noLimit, oneDay, oneWeek, oneMonth, oneYear (or day, week, month, year), a date such as 2025-04-06, or a range such as 2025-01-01..2025-04-06.`
	},
	id: (typed) => /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u.test(typed) ? typed : {
		code: "id",
		message: "must be a short name of letters, digits, dots, dashes or underscores."
	}
};
// src/config/values.ts
function isRecord(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function valueAt(value, path) {
	return path.reduce((inner, step) => typeof inner === "object" && inner !== null ? inner[step] : void 0, value);
}
/** As dsh lays a settings section over a row: objects merge, and anything else replaces. */
function layered(under, over) {
	if (!isRecord(under) || !isRecord(over)) return over ?? under;
	return {
		...under,
		...Object.fromEntries(Object.entries(over).map(([name, value]) => [name, layered(under[name], value)]))
	};
}
// src/config/rows.ts
/** Engines that `order` may name without an entry. The first two belong to their rows, so no entry may take their ids. */
const ROW_ENGINES = ["cpa-gemini", "bocha"];
const BUILT_IN_ENGINES = [
	...ROW_ENGINES,
	"deepseek",
	"exa",
	"tavily"
];
const SWITCHES = new Map([...[
	"true",
	"on",
	"yes",
	"1"
].map((word) => [word, true]), ...[
	"false",
	"off",
	"no",
	"0"
].map((word) => [word, false])]);
function idOf(entry) {
	return entry.id ?? entry.spec;
}
function sameId(a, b) {
	return a.trim().toLowerCase() === b.trim().toLowerCase();
}
function readObject(schema, value, path, complain) {
	const fields = schema.dict ?? {};
	const names = Object.keys(fields);
	const given = { ...value };
	for (const typed of Object.keys(value).filter((name) => !names.includes(name))) {
		const meant = names.find((name) => name.toLowerCase() === typed.toLowerCase().replace(/[\s_-]/g, ""));
		const taken = meant && (given[meant] ?? fields[meant]?.meta.default) === fields[meant]?.meta.default;
		if (taken) given[meant] = value[typed];
		const nested = Object.entries(fields).find(([, field]) => Object.hasOwn(field.dict ?? field.inner?.dict ?? {}, typed))?.[0];
		const advice = taken ? `It was read as ${meant}.` : nested ? `It is ignored here: it belongs under ${nested}.` : `It is ignored. Did you mean ${nearest(typed, names)}?`;
		complain([...path, shown(typed).replaceAll("\"", "")], {
			code: "unknown",
			message: `is not a setting. ${advice}`
		});
	}
	return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, read(field, given[name], [...path, name], complain)]));
}
function readScalar(schema, text, path, complain) {
	const { min = 0, max = 0 } = schema.meta;
	if (schema.type === "boolean") return SWITCHES.get(text.toLowerCase()) ?? complain(path, {
		code: "boolean",
		message: "must be true or false (or on or off)."
	});
	if (schema.type === "number") return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : complain(path, {
		code: "number",
		range: [min, max],
		message: `must be a whole number from ${min} to ${max}.`
	});
	const formatted = FORMATS[String(path.findLast((step) => typeof step === "string"))]?.(text) ?? text;
	return typeof formatted === "string" ? formatted : complain(path, formatted);
}
/** Reads a value as people write it: with stray spaces, in any letter case, a number as text, a list with commas. */
function read(schema, value, path, complain) {
	const blank = value === void 0 || value === null || typeof value === "string" && !value.trim();
	if (schema.type === "object") {
		if (!blank && !isRecord(value)) complain(path, {
			code: "shape",
			message: "must be a group of settings, one name: value a line."
		});
		return readObject(schema, isRecord(value) ? value : {}, path, complain);
	}
	if (schema.type === "array" && schema.inner) {
		const { inner } = schema;
		const items = typeof value === "string" && inner.type === "string" ? value.split(",") : blank ? [] : value;
		if (!Array.isArray(items)) return complain(path, {
			code: "shape",
			message: "must be a list: start each item with a dash."
		}) ?? [];
		return items.map((item, index) => read(inner, item, [...path, index], complain)).filter((item) => item !== void 0);
	}
	if (blank) return schema.meta.required ? complain(path, {
		code: "required",
		message: `is required. ${String(schema.meta.description)}`
	}) : schema.meta.default;
	if (typeof value === "object") return complain(path, {
		code: "text",
		message: "must be a single value, not a list or a group."
	}) ?? schema.meta.default;
	return readScalar(schema, String(value).trim(), path, complain) ?? schema.meta.default;
}
function checkEngines({ engines, order }, complain) {
	const ids = engines.map(idOf).filter(Boolean);
	for (const [index, entry] of engines.entries()) {
		if (!entry.spec) continue;
		const { kind, baseURL } = SPECS[entry.spec];
		if (!entry.baseURL && !baseURL) complain([
			"engines",
			index,
			"baseURL"
		], {
			code: "required",
			message: `is required for ${entry.spec}: give the address of the API.`
		});
		if (!entry.model && kind === "model") complain([
			"engines",
			index,
			"model"
		], {
			code: "required",
			message: `is required for ${entry.spec}: name a model that can search.`
		});
		if ([...ROW_ENGINES, ...engines.slice(0, index).map(idOf)].some((id) => id && sameId(id, idOf(entry)))) complain([
			"engines",
			index,
			"id"
		], {
			code: "duplicate",
			message: `${shown(idOf(entry))} is taken by another engine. Give each an id of its own.`
		});
	}
	const known = [.../* @__PURE__ */ new Set([...ids, ...BUILT_IN_ENGINES])];
	for (const [index, id] of order.entries()) if (!known.some((each) => sameId(each, id))) complain(["order", index], {
		code: "order",
		message: `${shown(id)} is no engine's id. Did you mean ${nearest(id, known)}? The ids are: ${known.join(", ")}.`
	});
}
function parseRow(row, value) {
	const problems = [];
	const complain = (path, problem) => {
		if (!problems.some((each) => each.path.join() === path.join())) problems.push({
			row,
			path,
			...problem
		});
	};
	const config = read(SCHEMAS[row], value, [], complain);
	if (row === "web-search-verified") checkEngines(config, complain);
	return {
		config,
		problems
	};
}
export { sameId as a, valueAt as c, nameOf as d, nearest as f, parseRow as i, proxy as l, ROW_ENGINES as n, isRecord as o, shown as p, idOf as r, layered as s, BUILT_IN_ENGINES as t, ConfigError as u };
