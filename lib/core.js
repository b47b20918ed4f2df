import { r as checkClaim$1, t as readCitationList } from "./chunks/json.js";
import { t as jsonOf } from "./chunks/json2.js";
import { d as ConfigError, g as nameOf, r as MAIN_ROW, s as STANDALONE_TIMEOUT_MS } from "./chunks/schemas.js";
import { v as isNotice } from "./chunks/catalogue.js";
import { t as UsageError } from "./chunks/errors.js";
import { n as lookupsIn, r as withoutJudgeVariables, t as fromEnvironment } from "./chunks/environment.js";
import { r as parseRow } from "./chunks/rows.js";
import { n as resolveSettings } from "./chunks/settings.js";
import { a as valueAt, i as layered, r as isRecord } from "./chunks/values.js";
import { t as Service } from "./chunks/service.js";
import { t as SearchError } from "./chunks/errors2.js";
import { z } from "zod";
// src/config/options.ts
function optionName({ path }) {
	return nameOf({
		row: "",
		path: ["options", ...path]
	});
}
/**
* The library's settings. `options` is the config of the `web-search-verified` row, and wins over the
* `VERIFIED_SEARCH_` variables. Keys and proxies are looked up in `env`. Throws `UsageError` for a wrong or unknown option.
*/
async function settingsFromOptions(options, env, selection) {
	const given = options ?? {};
	if (!isRecord(given)) throw new UsageError("options must be an object, such as { maxSources: 5 }.");
	const parsed = parseRow(MAIN_ROW, given);
	const unknown = parsed.problems.filter(isNotice);
	if (unknown.length > 0) throw new ConfigError(unknown, optionName);
	const hasOwnJudge = parsed.config.claims.baseURL !== void 0;
	const variables = fromEnvironment(hasOwnJudge ? withoutJudgeVariables(env) : env);
	const base = layered({ timeoutMs: STANDALONE_TIMEOUT_MS }, variables.rows[MAIN_ROW]);
	const isGiven = ({ path }) => valueAt(given, path.slice(0, 1)) !== void 0;
	const origin = {
		...variables,
		...lookupsIn(env),
		rows: {
			...variables.rows,
			[MAIN_ROW]: layered(base, given)
		},
		problems: variables.problems?.filter((problem) => !isGiven(problem)),
		place: (problem) => isGiven(problem) ? optionName(problem) : (variables.place ?? nameOf)(problem)
	};
	return resolveSettings(origin, selection);
}
// src/core.ts
const CallOptions = z.looseObject({
	signal: z.instanceof(AbortSignal, { error: "must be an AbortSignal" }).optional(),
	onProgress: z.custom((value) => typeof value === "function", "must be a function").optional()
}, { error: "must be an object" });
const text = z.string({ error: "must be a string" });
const number = z.number({ error: "must be a number" });
const SearchCall = CallOptions.extend({ freshness: text.optional() });
const VerifyCall = CallOptions.extend({
	exclude: z.array(text, { error: "must be an array of strings" }).optional(),
	archive: z.boolean({ error: "must be true or false" }).optional()
});
const ReadCall = CallOptions.extend({
	query: text.optional(),
	offset: number.optional(),
	maxChars: number.optional()
});
/** All calls of a process share its page queue and its caches. */
const service = new Service();
/** A caller in plain JavaScript has no compiler to catch a wrong argument. */
function parse(schema, value, name) {
	const { data, error } = schema.safeParse(value);
	const issue = error?.issues[0];
	if (issue) throw new UsageError(`${[name, ...issue.path].join(".")} ${issue.message}.`);
	return data;
}
/** Searches the web, and checks each cited page and sentence. Rejects with a `UsageError` or a `SearchError`. */
async function search(query, options = {}) {
	const { signal, onProgress, freshness, ...config } = parse(SearchCall, options, "options");
	const settings = await settingsFromOptions(config, process.env, { by: "order" });
	const request = {
		query: parse(text, query, "query"),
		freshness
	};
	const { report } = await service.search(request, settings, {
		signal,
		onProgress
	});
	return report;
}
/** Checks the citations of a document (Markdown, text, HTML or JSON), or of a list. Rejects with a `UsageError`. */
async function verify(input, options = {}) {
	const { signal, onProgress, exclude, archive, ...config } = parse(VerifyCall, options, "options");
	const settings = await settingsFromOptions(config, process.env, { by: "none" });
	if (typeof input !== "string" && !Array.isArray(input)) throw new UsageError("input must be a string, or an array of objects such as { url, title, quote, claim }.");
	const how = {
		signal,
		onProgress,
		exclude,
		archive
	};
	const check = typeof input === "string" ? service.checkText(input, settings, how) : service.check(readCitationList(input), settings, how);
	return jsonOf(await check);
}
/** Gives the main text of a page or a PDF as Markdown, one part at a time. Rejects with a `UsageError`. */
async function readPage(url, options = {}) {
	const { signal, onProgress: _, query, offset, maxChars, ...config } = parse(ReadCall, options, "options");
	const settings = await settingsFromOptions(config, process.env, { by: "none" });
	return service.readPage(parse(text, url, "url"), settings, {
		signal,
		query,
		offset,
		maxChars
	});
}
/** Says how far a text supports a sentence, going by their words. It is pure, and always gives a `score`. */
function checkClaim(claim, pageText) {
	return checkClaim$1(parse(text, claim, "claim"), parse(text, pageText, "text"));
}
export { SearchError, UsageError, checkClaim, readPage, search, verify };
