import { r as SPECS } from "./specs.js";
import { f as nearest, g as nameOf, r as MAIN_ROW } from "./schemas.js";
import { r as parseRow } from "./rows.js";
import { o as withValue } from "./values.js";
// src/config/environment.ts
/** The second is j-can-search's, so that an entry written for it keeps working. */
const PREFIXES = ["VERIFIED_SEARCH_", "J_SEARCH_"];
/** Each variable, and the setting of the `web-search-verified` row that it stands for. */
const VARIABLES = {
	BASE_URL: "engines.0.baseURL",
	API_KEY: "engines.0.apiKeyEnv",
	MODEL: "engines.0.model",
	API_SPEC: "engines.0.spec",
	TIMEOUT_MS: "timeoutMs",
	MAX_ATTEMPTS: "maxAttempts",
	MAX_SOURCES: "maxSources",
	VERIFY: "verify",
	VERIFY_TIMEOUT_MS: "pages.timeoutMs",
	VERIFY_CONCURRENCY: "pages.concurrency",
	VERIFY_ALLOW_HOSTS: "pages.allowHosts",
	REPLIES: "replies",
	OPEN: "open",
	JUDGE_BASE_URL: "claims.baseURL",
	JUDGE_MODEL: "claims.model",
	JUDGE_API_KEY: "claims.apiKeyEnv"
};
const SUFFIXES = Object.keys(VARIABLES);
function lookupsIn(env) {
	return {
		key: async (name) => env[name],
		variable: (name) => env[name]
	};
}
function withoutJudgeVariables(env) {
	const isForJudge = (name) => PREFIXES.some((prefix) => name.startsWith(`${prefix}JUDGE_`));
	return Object.fromEntries(Object.entries(env).filter(([name]) => !isForJudge(name)));
}
function mistypedVariables(env) {
	return Object.keys(env).flatMap((name) => {
		const prefix = PREFIXES.find((each) => name.toUpperCase().startsWith(each));
		if (!prefix || SUFFIXES.some((suffix) => name === prefix + suffix)) return [];
		return [{
			code: "unknown",
			meant: prefix + nearest(name.slice(prefix.length), SUFFIXES),
			row: "",
			path: [name]
		}];
	});
}
/** With variables there is no store that a key could arrive in later, so its lack is a mistake in the set-up. */
function missingKey(row) {
	const [entry] = parseRow(MAIN_ROW, row).config.engines;
	if (!entry?.spec || entry.apiKeyEnv) return [];
	const { key, kind } = SPECS[entry.spec];
	const isOtherwiseWhole = kind === "index" || Boolean(entry.baseURL && entry.model);
	if (key !== "required" || !isOtherwiseWhole) return [];
	return [{
		code: "key-required",
		spec: entry.spec,
		row: MAIN_ROW,
		path: [
			"engines",
			0,
			"apiKeyEnv"
		]
	}];
}
function fromEnvironment(env) {
	const isSet = (name) => Boolean(env[name]?.trim());
	const usualPrefix = PREFIXES.find((prefix) => SUFFIXES.some((suffix) => isSet(prefix + suffix))) ?? PREFIXES[0];
	const nameFor = (suffix) => (PREFIXES.find((prefix) => isSet(prefix + suffix)) ?? usualPrefix) + suffix;
	const value = (suffix) => env[nameFor(suffix)]?.trim() || void 0;
	let fields = {};
	for (const suffix of SUFFIXES) {
		const given = suffix.endsWith("API_KEY") ? value(suffix) && nameFor(suffix) : value(suffix);
		fields = withValue(fields, VARIABLES[suffix].split("."), given);
	}
	const row = {
		...fields,
		engines: Object.values(fields.engines ?? {})
	};
	return {
		...lookupsIn(env),
		rows: {
			[MAIN_ROW]: row,
			"web-search-bocha": {}
		},
		inDsh: false,
		problems: [...mistypedVariables(env), ...missingKey(row)],
		place(problem) {
			const path = `${problem.path.join(".")}.`;
			const suffix = SUFFIXES.find((each) => path.startsWith(`${VARIABLES[each]}.`));
			return suffix ? nameFor(suffix) : nameOf(problem);
		}
	};
}
export { lookupsIn as n, withoutJudgeVariables as r, fromEnvironment as t };
