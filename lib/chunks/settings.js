import { d as ConfigError, f as nearest, h as describeProblems, i as ROW_ENGINES, m as unlessKey, n as ENTRY, p as shown, r as MAIN_ROW, u as proxy } from "./schemas.js";
import { m as resolveKeys, p as lookUpKeys, r as findEngine, t as catalogueOf, u as addressOf, v as isNotice } from "./catalogue.js";
import { n as NO_LIMIT } from "./freshness.js";
import { a as streamsByDefault, r as SPECS } from "./specs.js";
import { i as sameId, n as parseGroup, r as parseRow } from "./rows.js";
import { t as UsageError } from "./errors.js";
// src/config/engine.ts
/** Bocha's own provider gives its extract uncut, as far as eight of them fit into one result of the host. */
const BOCHA_SNIPPET_CHARS = 1800;
const ENTRY_DEFAULTS = parseGroup(ENTRY, {}, MAIN_ROW, []).config;
const GEMINI_DEFAULTS = parseRow("web-search-gemini", {}).config;
function bochaValues(row, shared, isAlone) {
	return {
		count: row.count,
		summary: row.summary,
		freshness: isAlone || row.freshness !== "noLimit" ? row.freshness : shared.freshness,
		snippetMaxChars: isAlone && !row.verify ? BOCHA_SNIPPET_CHARS : shared.snippetMaxChars
	};
}
function geminiValues(row, shared, isAlone) {
	const length = (name) => isAlone || row[name] !== GEMINI_DEFAULTS[name] ? row[name] : shared[name];
	return {
		resolveRedirects: row.resolveRedirects,
		resolveTimeoutMs: row.resolveTimeoutMs,
		includeAnswer: row.includeAnswer,
		freshness: isAlone ? NO_LIMIT : shared.freshness,
		answerMaxChars: length("answerMaxChars"),
		snippetMaxChars: length("snippetMaxChars")
	};
}
/** For an engine whose settings have no wrong value. */
function engineOf(listed, keys, shared, isAlone) {
	const entry = {
		...ENTRY_DEFAULTS,
		...listed.config
	};
	const { spec, model } = entry;
	const keyName = listed.key.apiKey ? void 0 : listed.key.apiKeyEnv;
	const isPublicService = SPECS[spec].key === "optional" && SPECS[spec].baseURL !== void 0;
	const expectsKey = keyName !== void 0 || listed.kind === "built-in";
	return {
		id: listed.id,
		spec,
		baseURL: entry.baseURL ?? SPECS[spec].baseURL ?? "",
		model,
		keys,
		keyName,
		anonymous: isPublicService && expectsKey && keys.length === 0,
		isDefault: listed.kind === "built-in",
		verify: entry.verify ?? (!isAlone && shared.verify),
		stream: entry.stream ?? streamsByDefault(spec, model),
		maxTokens: entry.maxTokens,
		maxUses: entry.maxUses,
		apiVersion: entry.apiVersion,
		freshness: shared.freshness,
		count: shared.maxSources,
		summary: true,
		resolveRedirects: true,
		resolveTimeoutMs: GEMINI_DEFAULTS.resolveTimeoutMs,
		includeAnswer: true,
		answerMaxChars: shared.answerMaxChars,
		snippetMaxChars: shared.snippetMaxChars,
		...spec === "bocha" && bochaValues(listed.config, shared, isAlone),
		...spec === "cpa-messages" && geminiValues(listed.config, shared, isAlone)
	};
}
// src/config/proxies.ts
/** The setting `proxy` where there is one, else the usual variables, whose lower-case names win as they do in curl. */
function proxiesOf(setting, origin) {
	const variable = (name) => origin.variable(name.toLowerCase())?.trim() || origin.variable(name)?.trim() || void 0;
	const address = (name) => {
		const typed = variable(name);
		const url = typed && proxy(typed);
		if (typeof url === "object") throw new ConfigError([{
			...url,
			row: "",
			path: [name]
		}]);
		return url;
	};
	const bypass = (variable("NO_PROXY") ?? "").split(/[\s,]+/).filter(Boolean);
	if (setting) return {
		http: setting,
		https: setting,
		bypass
	};
	const http = address("HTTP_PROXY");
	const all = proxy(variable("ALL_PROXY") ?? "");
	const forBoth = typeof all === "string" ? all : void 0;
	return {
		http: http ?? forBoth,
		https: address("HTTPS_PROXY") ?? forBoth ?? http,
		bypass
	};
}
// src/config/order.ts
/** Both rows are always loaded. Gemini's counts once it has an address, and Bocha's once it has a key. */
async function isSetUp(engine, origin) {
	if (engine.kind !== "row") return engine.kind !== "built-in";
	if (engine.config.spec === "cpa-messages") return engine.config.baseURL !== void 0;
	return engine.stored !== void 0 || (await lookUpKeys(engine.key, origin)).length > 0;
}
/** The engine of that name, unless it is Gemini's row with no address to send to. */
function findUsable(catalogue, name) {
	const engine = findEngine(catalogue, name);
	return engine?.kind === "row" && !engine.config.baseURL ? void 0 : engine;
}
function missingIds(catalogue, names, path) {
	const ids = catalogue.engines.map(({ id }) => id);
	return names.flatMap((name, index) => {
		if (findUsable(catalogue, name)) return [];
		const place = {
			row: MAIN_ROW,
			path: [...path, index]
		};
		const rowEngine = ROW_ENGINES.find(({ id }) => sameId(id, name));
		if (rowEngine) return [{
			...place,
			code: "row-not-set-up",
			id: rowEngine.id
		}];
		return [{
			...place,
			code: "order",
			typed: unlessKey(name),
			meant: nearest(name, ids),
			ids
		}];
	});
}
/** The host's own search where it has a key, else the keyless two. */
async function defaults(catalogue, origin) {
	const builtIns = catalogue.engines.filter(({ kind, isRemoved }) => kind === "built-in" && !isRemoved);
	const deepseek = builtIns.find(({ id }) => id === "deepseek");
	if (deepseek && origin.inDsh && (await lookUpKeys(deepseek.key, origin)).length > 0) return [deepseek];
	return builtIns.filter((engine) => engine !== deepseek);
}
/** `stated` is the setting `order`. The defaults never follow an engine of the user's, so no stranger is a fallback. */
async function orderOf(catalogue, stated, origin) {
	const { edits } = catalogue;
	const named = (names) => names.flatMap((name) => findUsable(catalogue, name) ?? []).filter(({ isRemoved }) => !isRemoved);
	const own = [];
	for (const engine of catalogue.engines) if (!engine.isRemoved && await isSetUp(engine, origin)) own.push(engine);
	const appended = named(edits.appended).filter((engine) => own.includes(engine));
	const chosen = named(stated);
	const inUse = [...chosen.length > 0 ? chosen : own.filter((engine) => !appended.includes(engine)), ...appended];
	const ranked = named(edits.order).filter((engine) => inUse.includes(engine));
	const isDefault = inUse.length === 0;
	return {
		engines: isDefault ? await defaults(catalogue, origin) : [.../* @__PURE__ */ new Set([...ranked, ...inUse])],
		isDefault,
		problems: [...missingIds(catalogue, stated, ["order"]), ...missingIds(catalogue, edits.order, ["edits", "order"])]
	};
}
// src/config/selection.ts
/** A mistake in any engine of the user's counts: it may be the very reason why that engine is not in use. */
function problemsOf(catalogue, inUse) {
	return catalogue.engines.filter((engine) => engine.kind === "built-in" ? inUse.includes(engine) : !engine.isRemoved).flatMap(({ problems }) => problems);
}
function whyMissing(catalogue, id, origin) {
	const rowEngine = ROW_ENGINES.find((engine) => sameId(engine.id, id));
	const suspects = rowEngine ? findEngine(catalogue, id)?.problems ?? [] : problemsOf(catalogue, []);
	if (!suspects.every(isNotice)) return new ConfigError(suspects, origin.place);
	if (rowEngine) return new ConfigError([{
		code: "row-not-set-up",
		id: rowEngine.id,
		row: "",
		path: [rowEngine.id]
	}]);
	const ids = [...new Set(catalogue.engines.map((engine) => engine.id))];
	return new UsageError(`There is no engine ${shown(id)}. Did you mean ${nearest(id, ids)}? The engines are: ${ids.join(", ")}.`);
}
async function withKeys(engines, found, origin) {
	const problems = [...found];
	const keyed = [];
	for (const listed of engines) {
		const { keys, isWithheld } = await resolveKeys(listed.key, origin);
		keyed.push({
			listed,
			keys
		});
		if (!isWithheld) continue;
		const path = [...listed.place.path, listed.key.apiKey ? "apiKey" : "apiKeyEnv"];
		problems.push({
			code: "key-withheld",
			id: listed.id,
			address: addressOf(listed.config) ?? "",
			row: listed.place.row,
			path
		});
	}
	return {
		engines: keyed,
		problems
	};
}
/** `stated` is the setting `order`. Throws `UsageError` where the one engine that is asked for cannot be used. */
async function selectEngines(origin, selection, stated) {
	if (selection.by === "none") return {
		engines: [],
		problems: []
	};
	const catalogue = catalogueOf(origin);
	if (selection.by === "order") {
		const order = await orderOf(catalogue, stated, origin);
		const problems = [
			...catalogue.problems,
			...problemsOf(catalogue, order.engines),
			...order.problems
		];
		problems.push(...catalogue.lost.filter(({ newIds }) => newIds.length > 0));
		if (order.engines.length === 0) problems.push({
			code: "no-engine",
			row: MAIN_ROW,
			path: ["engines"]
		});
		return withKeys(order.engines, problems, origin);
	}
	const engine = findUsable(catalogue, selection.id);
	if (!engine) throw whyMissing(catalogue, selection.id, origin);
	if (engine.isRemoved) throw new ConfigError([{
		code: "removed",
		row: "",
		path: [engine.id]
	}]);
	return withKeys([engine], [...catalogue.problems, ...engine.problems], origin);
}
// src/config/settings.ts
/** Long enough for an ordinary page that started late, and short beside an engine's own time. */
const DEFAULT_GRACE_MS = 2e3;
/** What the providers of Bocha's and Gemini's rows take from `web-search-verified`, and cannot do without. */
const BORROWED = [
	"proxy",
	"pages",
	"includeDomains",
	"excludeDomains"
];
/** What only a search needs. */
const ENGINE_SETTINGS = [
	"engines",
	"order",
	"edits"
];
/** Only dsh has a chat model to lend. Anywhere else, the model judge needs an endpoint. */
function judgeProblems({ judge, baseURL, model, apiKeyEnv }, inDsh) {
	const namesEndpoint = Boolean(baseURL ?? model ?? apiKeyEnv);
	if (!(judge === "model" ? !inDsh || namesEndpoint : judge === "auto" && namesEndpoint)) return [];
	const code = judge === "model" ? "judge-required" : "judge-incomplete";
	return Object.entries({
		baseURL,
		model
	}).filter(([, value]) => !value).map(([name]) => ({
		code,
		row: MAIN_ROW,
		path: ["claims", name]
	}));
}
/** The row `web-search-verified`, with its problems apart from those of single engines, which the catalogue has. */
function sharedConfigOf(origin) {
	const { config, problems } = parseRow(MAIN_ROW, origin.rows[MAIN_ROW]);
	const shared = problems.filter(({ path }) => path[0] !== "engines" || path.length === 1);
	return {
		config,
		problems: shared.some((problem) => problem.path[0] === "claims" && !isNotice(problem)) ? shared : [...shared, ...judgeProblems(config.claims, origin.inDsh)]
	};
}
/** Whether a problem outside the engines bears on a call. */
function bearsOn(selection, { row, path }) {
	if (row !== "web-search-verified") return true;
	if (selection.by === "none") return !ENGINE_SETTINGS.includes(String(path[0]));
	return selection.by !== "row" || BORROWED.includes(String(path[0]));
}
/** Someone who raises the time for one page means slow pages to get that time. */
function graceOf({ graceMs, timeoutMs }) {
	return graceMs ?? (timeoutMs > 8e3 ? timeoutMs : DEFAULT_GRACE_MS);
}
async function claimsOf(claims, origin) {
	const { judge, baseURL, model, apiKeyEnv } = claims;
	if (judge === "off" || judge === "text" || !(baseURL ?? model ?? apiKeyEnv)) return { judge };
	if (!baseURL || !model) return { judge: "text" };
	const [key] = await lookUpKeys({ apiKeyEnv }, origin);
	return {
		judge,
		endpoint: {
			baseURL,
			model,
			key
		}
	};
}
function warningOf(problem, origin) {
	return {
		code: problem.code === "key-withheld" ? problem.code : "unknown-setting",
		message: describeProblems([problem], "en", origin.place),
		values: { problem }
	};
}
/** Takes one snapshot of settings and keys. Throws `UsageError`, which names the wrong setting and its fix. */
async function resolveSettings(origin, selection) {
	const { config, problems: sharedProblems } = sharedConfigOf(origin);
	const selected = await selectEngines(origin, selection, config.order);
	const problems = [...[...sharedProblems, ...origin.problems ?? []].filter((problem) => bearsOn(selection, problem)), ...selected.problems];
	if (!problems.every(isNotice)) throw new ConfigError(problems, origin.place);
	const isRowProvider = selection.by === "row";
	const engines = selected.engines.map(({ listed, keys }) => engineOf(listed, keys, config, isRowProvider));
	const rowEngine = isRowProvider ? engines[0] : void 0;
	const isPlainRow = rowEngine?.verify === false;
	const cacheTtlMs = isRowProvider ? 0 : config.cacheTtlMs;
	return {
		engines,
		timeoutMs: config.timeoutMs,
		maxAttempts: config.maxAttempts,
		maxSources: rowEngine?.count ?? config.maxSources,
		snippetMaxChars: config.snippetMaxChars,
		cacheTtlMs,
		claims: isPlainRow ? { judge: "off" } : await claimsOf(config.claims, origin),
		replies: isPlainRow ? "off" : config.replies,
		open: config.open,
		passThrough: isPlainRow,
		domains: {
			include: [...new Set(config.includeDomains)],
			exclude: [...new Set(config.excludeDomains)]
		},
		log: config.log,
		pages: {
			...config.pages,
			graceMs: graceOf(config.pages),
			proxies: proxiesOf(config.proxy, origin),
			cacheTtlMs
		},
		notices: problems.map((problem) => warningOf(problem, origin))
	};
}
function isOurProvider(id) {
	return /^(verified(:.+)?|bocha|cpa-gemini)$/.test(id);
}
export { orderOf as a, isSetUp as i, resolveSettings as n, engineOf as o, sharedConfigOf as r, isOurProvider as t };
