import { n as NO_LIMIT, t as FRESHNESS_FORMS } from "./freshness.js";
import { t as ENTRY_SPECS } from "./specs.js";
import Schema from "@deepseek-ai/schemastery";
// src/config/schemas.ts
const HOUR_MS = 36e5;
const whole = (min, max, value, description) => Schema.number().step(1).min(min).max(max).default(value).description(description);
const apiKey = Schema.string().role("secret").description("The key itself, or several separated by commas. It wins over apiKeyEnv.");
const apiKeyEnv = Schema.string().role("credential-ref").description("The name that the key is stored under, in dsh's credentials or the environment.");
const rowVerify = Schema.boolean().description("Open the cited pages. Unset: off for this row's own provider, on inside verified.");
const freshness = Schema.string().default(NO_LIMIT).description(`How recent the sources must be: ${FRESHNESS_FORMS}.`);
const apiVersion = Schema.string().default("2023-06-01").description("The anthropic-version header.");
const maxTokens = whole(1, 1e6, 4096, "The most tokens that the model may write.");
const maxUses = (value) => whole(1, 100, value, "The most searches that the model may run for one query.");
const answerMaxChars = whole(1, 1e5, 1200, "The length of the answer as dsh shows it.");
const snippetMaxChars = whole(1, 1e4, 300, "The length of a source's snippet.");
const ENTRY = Schema.object({
	id: Schema.string().description("Unique. Default: the spec's name."),
	spec: Schema.string().required().description(`The protocol: ${ENTRY_SPECS.join(", ")}.`),
	baseURL: Schema.string().description("With or without /v1. Required for model specs and searxng."),
	model: Schema.string().description("Required for model specs."),
	apiKey,
	apiKeyEnv,
	verify: Schema.boolean().description("Open this engine's cited pages. Default: the row's verify."),
	stream: Schema.boolean().description("Ask for a stream. Default: on, but for Gemini routes."),
	maxTokens,
	maxUses: maxUses(3),
	apiVersion
});
const SCHEMAS = {
	"web-search-bocha": Schema.object({
		apiKey,
		apiKeyEnv: apiKeyEnv.default("BOCHA_API_KEY"),
		baseURL: Schema.string().default("https://api.bocha.cn").description("The address of Bocha's API."),
		freshness,
		summary: Schema.boolean().default(true).description("Ask for the long extract of each page."),
		count: whole(1, 50, 10, "How many results to ask for when the caller names no number."),
		verify: rowVerify
	}),
	"web-search-gemini": Schema.object({
		baseURL: Schema.string().description("The address of CLIProxyAPI, with its /v1. Unset, the provider is unavailable."),
		apiKey,
		apiKeyEnv: apiKeyEnv.default("CLIPROXY_API_KEY"),
		model: Schema.string().default("gemini-3.8-flash-high").description("A Gemini model that the proxy can search with."),
		apiVersion,
		maxTokens,
		maxUses: maxUses(2),
		resolveRedirects: Schema.boolean().default(true).description("Replace Google's redirect links by their targets."),
		resolveTimeoutMs: whole(1, HOUR_MS, 5e3, "The time for resolving one redirect link."),
		includeAnswer: Schema.boolean().default(true).description("Give the agent the model's answer besides the sources."),
		answerMaxChars,
		snippetMaxChars,
		verify: rowVerify
	}),
	"web-search-verified": Schema.object({
		engines: Schema.array(ENTRY).description("The engines, besides those of the other two rows."),
		order: Schema.array(Schema.string()).description("The ids of the engines to try, first to last."),
		timeoutMs: whole(1, HOUR_MS, 55e3, "The time for a whole search. dsh itself gives up at 60 s."),
		maxAttempts: whole(1, 10, 2, "Attempts for each engine."),
		maxSources: whole(1, 50, 8, "How many sources to list when the caller names no number."),
		freshness,
		answerMaxChars,
		snippetMaxChars,
		cacheTtlMs: whole(0, 24 * HOUR_MS, 3e5, "How long a report is kept in memory. 0 turns the cache off."),
		proxy: Schema.string().description("Default: HTTP_PROXY, HTTPS_PROXY and NO_PROXY."),
		log: Schema.boolean().default(true).description("Keep the request log."),
		verify: Schema.boolean().default(true).description("Open the cited pages."),
		pages: Schema.object({
			timeoutMs: whole(1, HOUR_MS, 8e3, "The time for one page, from leaving the queue to its last byte."),
			concurrency: whole(1, 256, 32, "Pages open at once in the whole process; 4 at most for one host."),
			graceMs: whole(0, HOUR_MS, 2e3, "How long the other pages have once half are judged."),
			allowHosts: Schema.array(Schema.string()).description("Private hosts, addresses or CIDR ranges that may be opened.")
		})
	})
};
const ROW_IDS = Object.keys(SCHEMAS);
export { ROW_IDS as n, SCHEMAS as r, ENTRY as t };
