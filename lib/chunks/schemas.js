import { n as NO_LIMIT, s as parseFreshness, t as FRESHNESS_FORMS } from "./freshness.js";
import { r as SPECS, t as ENTRY_SPECS } from "./specs.js";
import { n as parseDomain } from "./domains.js";
import { t as word } from "./wording.js";
import { t as UsageError } from "./errors.js";
import { isIP } from "node:net";
import Schema from "@deepseek-ai/schemastery";
// src/messages/problems/en.ts
const quoted$1 = (typed) => typed === void 0 ? "(not shown)" : `"${typed}"`;
const en = {
	"boolean": "must be true or false (or on or off).",
	"single-value": "must be a single value, not a list or a group.",
	"group": "must be a group of settings, one name: value a line.",
	"list": "must be a list: start each item with a dash.",
	"script": "is a !!js expression, which only dsh runs. Write the value itself; for a key, use apiKeyEnv.",
	"id": "must be a short name of letters, digits, dots, dashes or underscores.",
	"key-name": "must be the name of a variable, such as XAI_API_KEY. The key itself goes into the credentials, or into apiKey.",
	"url": "is not an http(s) URL. Write it whole, such as https://api.example.com/v1.",
	"url-password": "contains a user name or password. Take it out, and give the key through apiKeyEnv.",
	"proxy": "is not a proxy address. Write it such as http://127.0.0.1:7890 (http, https or socks5).",
	"edits": "was written by a later version of this plugin, or has been damaged. Update the plugin, or delete it.",
	"no-engine": "is empty: every engine was switched off on the settings page. Add an engine there, or use one again.",
	"removed": "was switched off on dsh's settings page. Choose Use there to bring it back.",
	"judge-required": "is required for the model judge: name an OpenAI-compatible chat endpoint and its model.",
	"judge-incomplete": "is not set, so no model judges sentences. It needs both an endpoint and a model.",
	"number": ({ min, max }) => `must be a whole number from ${min} to ${max}.`,
	"choice": ({ choices }) => `must be one of: ${choices.join(", ")}.`,
	"spec-required": ({ specs }) => `is required. The protocol: ${specs.join(", ")}.`,
	"address-required": ({ spec }) => `is required for ${spec}: give the address of the API.`,
	"model-required": ({ spec }) => `is required for ${spec}: name a model that can search.`,
	"key-required": ({ spec }) => `is required for ${spec}: set it to the key.`,
	"host": ({ typed }) => `${quoted$1(typed)} is not a host name, an address or a CIDR range such as 10.0.0.0/8.`,
	"domain": ({ typed }) => `${quoted$1(typed)} is not a domain. Write it such as example.com.`,
	"duplicate": ({ typed }) => `${quoted$1(typed)} is taken by another engine. Give each an id of its own.`,
	"freshness": ({ typed, forms }) => `${quoted$1(typed)} is not known. Use ${forms}.`,
	"spec": ({ typed, meant, specs }) => `${quoted$1(typed)} is not a known spec. Did you mean ${meant}? The specs are: ${specs.join(", ")}.`,
	"spec-has-row": ({ typed, ownRow }) => `${quoted$1(typed)} is not a spec for this list. That engine is set up in its own row, ${ownRow}.`,
	"unknown": ({ meant }) => `is not a setting. It is ignored. Did you mean ${meant}?`,
	"misspelt": ({ meant }) => `is not a setting. It was read as ${meant}.`,
	"misplaced": ({ group }) => `is not a setting. It is ignored here: it belongs under ${group}.`,
	"unknown-row": ({ meant }) => `is not one of this plugin's rows, and is ignored. Did you mean ${meant}?`,
	"outside-config": ({ group }) => `is ignored: the settings of ${group} belong under "config:".`,
	"order": ({ typed, meant, ids }) => `${quoted$1(typed)} is no engine's id, and is skipped. Did you mean ${meant}? The ids are: ${ids.join(", ")}.`,
	"row-not-set-up": ({ id }) => id === "bocha" ? "is not set up: enable the row web-search-bocha." : "is not set up: enable the row web-search-gemini and give it a baseURL.",
	"lost-change": ({ ref, newIds }) => `has lost its engine: the YAML no longer has ${ref}, and now has ${newIds.join(", ")}. What was changed on dsh's settings page does not apply to a new engine. Check it there.`,
	"key-shared": ({ id, other }) => `${id} and ${other} have different addresses but share one stored key, which may belong to ${other} alone. Press “Edit” on ${id} and enter its own key.`,
	"key-withheld": ({ id, address }) => `is not sent: the key of ${id} was given for another address than ${address}. Edit the engine on dsh's settings page, or undo what was changed there.`
};
// src/messages/problems/zh.ts
const quoted = (typed) => typed === void 0 ? "所填的值" : `“${typed}”`;
const zh = {
	"boolean": "只能是 true 或 false（也可写 on 或 off）。",
	"single-value": "应为单个值，不能是列表或一组设置。",
	"group": "应为一组设置，每行一项“名称: 值”。",
	"list": "应为列表，每一项以短横线开头。",
	"script": "是只有 dsh 才会执行的 !!js 表达式。请直接写出取值；密钥请用 apiKeyEnv。",
	"id": "只能包含文字、数字、点、短横线和下划线，且不宜过长。",
	"key-name": "应填变量名，例如 XAI_API_KEY，而不是密钥本身。",
	"url": "应为完整的 http(s) 地址，例如 https://api.example.com/v1。",
	"url-password": "不能包含用户名或密码，密钥请单独填写。",
	"proxy": "应为代理地址，例如 http://127.0.0.1:7890（支持 http、https、socks5）。",
	"edits": "由更新版本的插件写入，或已损坏。请升级插件，或删除这一项。",
	"no-engine": "为空：所有引擎都已在设置页停用。请添加引擎，或重新启用一个。",
	"removed": "已在设置页停用。如需恢复，请在那里点“启用”。",
	"judge-required": "未填写。由模型判断时，需要同时给出兼容 OpenAI 的对话接口地址和模型。",
	"judge-incomplete": "未填写，因此不会由模型判断句子。接口地址和模型需要同时给出。",
	"number": ({ min, max }) => `应为 ${min} 到 ${max} 之间的整数。`,
	"choice": ({ choices }) => `只能是以下之一：${choices.join("、")}。`,
	"spec-required": ({ specs }) => `未填写。可用的协议有：${specs.join("、")}。`,
	"address-required": ({ spec }) => `未填写。${spec} 需要 API 地址。`,
	"model-required": ({ spec }) => `未填写。${spec} 需要一个支持联网搜索的模型。`,
	"key-required": ({ spec }) => `未填写。${spec} 需要密钥。`,
	"host": ({ typed }) => `${quoted(typed)}不是主机名、IP 地址或网段（如 10.0.0.0/8）。`,
	"domain": ({ typed }) => `${quoted(typed)}不是域名，请写成 example.com 这样的形式。`,
	"duplicate": ({ typed }) => `${quoted(typed)}已被另一个引擎使用，请换一个名称。`,
	"freshness": ({ typed }) => `${quoted(typed)}无法识别。可填 noLimit、oneDay、oneWeek、oneMonth、oneYear、日期（2025-04-06）或日期范围（2025-01-01..2025-04-06）。`,
	"spec": ({ typed, meant }) => `${quoted(typed)}不是已知的协议。是不是 ${meant}？`,
	"spec-has-row": ({ typed, ownRow }) => `${quoted(typed)}不能写在这个列表里，请在 ${ownRow} 行中配置。`,
	"unknown": ({ meant }) => `不是有效的设置，已忽略。是不是 ${meant}？`,
	"misspelt": ({ meant }) => `写法有误，已按 ${meant} 读取。`,
	"misplaced": ({ group }) => `位置不对，已忽略。它应写在 ${group} 之下。`,
	"unknown-row": ({ meant }) => `不是本插件的配置行，已忽略。是不是 ${meant}？`,
	"outside-config": ({ group }) => `已忽略：${group} 的设置应写在“config:”之下。`,
	"order": ({ typed, ids }) => `${quoted(typed)}不是现有的引擎，已跳过。现有的引擎：${ids.join("、")}。`,
	"row-not-set-up": ({ id }) => id === "bocha" ? "尚未配置：请启用 web-search-bocha 行。" : "尚未配置：请启用 web-search-gemini 行并填写地址。",
	"lost-change": ({ ref, newIds }) => `已找不到对应的引擎：YAML 中不再有 ${ref}，但新增了 ${newIds.join("、")}。设置页的修改对新引擎无效，请到设置页确认。`,
	"key-shared": ({ id, other }) => `${id} 和 ${other} 地址不同，却共用同一个已保存的密钥，而它可能只属于 ${other}。请点 ${id} 的“编辑”，填写它自己的密钥。`,
	"key-withheld": ({ id, address }) => `未发送：${id} 的密钥不是为 ${address} 提供的。请在设置页编辑该引擎，或撤销在那里做过的修改。`
};
// src/messages/problems.ts
/** A setting's name as YAML has it, such as `web-search-verified: engines[0].model`. */
function nameOf({ row, path }) {
	return [row, path.map((step) => typeof step === "number" ? `[${step}]` : `.${step}`).join("").replace(/^\./, "")].filter(Boolean).join(": ");
}
/** What is wrong, in words that follow the setting's name. */
function describeFault(fault, language) {
	return word(language === "zh" ? zh : en, fault);
}
/** One line for each problem. `place` names a setting as its source has it: with a file and line, or as a variable. */
function describeProblems(problems, language, place = nameOf) {
	return problems.map((problem) => `${place(problem)} ${describeFault(problem, language)}`).join("\n");
}
// src/config/problems.ts
/** No name of ours is longer, and comparing costs the product of the two lengths. */
const MAX_COMPARED_CHARS = 64;
/** How much closer a name counts when it holds the typed word, as `timeoutMs` holds `timeout`. */
const CONTAINS_BONUS = 4;
/** Letters mixed with digits at this length are more likely a key than a word. */
const MIN_KEY_CHARS = 12;
var ConfigError = class extends UsageError {
	problems;
	/** `place` names a setting as its source has it: with a file and line, or as a variable. */
	constructor(problems, place) {
		super(describeProblems(problems, "en", place));
		this.problems = problems;
	}
};
/** The Levenshtein distance. */
function editDistance(a, b) {
	let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
	for (let i = 0; i < a.length; i += 1) {
		const current = [i + 1];
		for (let j = 0; j < b.length; j += 1) {
			const inserting = (current[j] ?? 0) + 1;
			const deleting = (previous[j + 1] ?? 0) + 1;
			const replacing = (previous[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
			current.push(Math.min(inserting, deleting, replacing));
		}
		previous = current;
	}
	return previous[b.length] ?? 0;
}
/** The name that was most likely meant. */
function nearest(typed, names) {
	const word = typed.slice(0, MAX_COMPARED_CHARS).toLowerCase();
	const cost = (name) => {
		const distance = editDistance(word, name.toLowerCase());
		return name.toLowerCase().includes(word) ? distance / CONTAINS_BONUS : distance;
	};
	return names.toSorted((a, b) => cost(a) - cost(b))[0] ?? "";
}
/** A value that a message may repeat. Keys get pasted into the wrong field, so it must plainly be no key. */
function unlessKey(value) {
	const isShortAndPlain = /^[\p{L}\p{N} ._:/-]{1,40}$/u.test(value);
	const hasVendorPrefix = /^(sk|xai|pplx|tvly)[-_]/i.test(value);
	const looksRandom = value.length >= MIN_KEY_CHARS && /\d/.test(value) && /[a-z]/i.test(value);
	return isShortAndPlain && !hasVendorPrefix && !looksRandom ? value : void 0;
}
/** A value in quotation marks, for an English message. */
function shown(value) {
	return unlessKey(value) === void 0 ? "(not shown)" : `"${value}"`;
}
// src/config/formats.ts
/** A name this long, in lower case and with digits, is a key that was pasted in place of its name. */
const MIN_PASTED_KEY_CHARS = 20;
/** Some YAML readers turn `off` into false, and people write `no` for it. */
const WORDS_FOR_OFF = [
	"false",
	"no",
	"none",
	"0"
];
const baseURL = (pasted) => {
	const typed = pasted.replace(/^(https?:\/\/)+(?=https?:\/\/)/i, "");
	const url = URL.parse(typed);
	if (!url || !/^https?:\/\/\S+$/i.test(typed)) return { code: "url" };
	if (url.username || url.password) return { code: "url-password" };
	return `${url.origin}${url.pathname.replace(/\/+$/, "")}${url.search}`;
};
const proxy = (typed) => {
	const hasScheme = typed.includes("://");
	const hasPort = /:\d+\/?$/.test(typed);
	if (!hasScheme && !hasPort) return { code: "proxy" };
	const url = URL.parse(hasScheme ? typed.replace(/^socks5h:/i, "socks5:") : `http://${typed}`);
	return url?.hostname && /^(https?|socks5):$/.test(url.protocol) ? url.href : { code: "proxy" };
};
const spec = (typed) => {
	const name = typed.toLowerCase().replace(/[\s_]+/g, "-");
	if (!Object.hasOwn(SPECS, name)) return {
		code: "spec",
		typed: unlessKey(typed),
		meant: nearest(name, ENTRY_SPECS),
		specs: ENTRY_SPECS
	};
	const ownRow = SPECS[name].row;
	return ownRow ? {
		code: "spec-has-row",
		typed,
		ownRow
	} : name;
};
const apiKeyEnv$1 = (typed) => {
	const name = typed.replace(/^\$\{?(\w+)\}?$/, "$1");
	const couldBeKey = name.length >= MIN_PASTED_KEY_CHARS && /[a-z]/.test(name) && /\d/.test(name);
	return /^[A-Za-z_]\w*$/.test(name) && !couldBeKey ? name : { code: "key-name" };
};
function isRange(typed) {
	const [, address = "", bits = ""] = /^(.+)\/(\d+)$/.exec(typed) ?? [];
	const family = isIP(address);
	return family !== 0 && Number(bits) <= (family === 4 ? 32 : 128);
}
const host = (typed) => {
	if (isIP(typed) || isRange(typed)) return typed;
	const url = URL.parse(typed.includes("://") ? typed : `http://${typed.replace(/^\*?\./, "")}`);
	return url?.pathname === "/" && !url.hostname.includes("*") ? url.hostname : {
		code: "host",
		typed: unlessKey(typed)
	};
};
const domain$1 = (typed) => parseDomain(typed) ?? {
	code: "domain",
	typed: unlessKey(typed)
};
const freshness$1 = (typed) => parseFreshness(typed) ?? {
	code: "freshness",
	typed: unlessKey(typed),
	forms: "noLimit, oneDay, oneWeek, oneMonth, oneYear (or day, week, month, year), a date such as 2025-04-06, or a range such as 2025-01-01..2025-04-06"
};
const id = (typed) => /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u.test(typed) ? typed : { code: "id" };
function oneOf(choices) {
	return (typed) => {
		const word = typed.toLowerCase();
		const choice = WORDS_FOR_OFF.includes(word) ? "off" : word;
		return choices.includes(choice) ? choice : {
			code: "choice",
			choices
		};
	};
}
// src/config/fields.ts
function field(schema, description, value) {
	return (value === void 0 ? schema : schema.default(value)).description(description);
}
function text(description, format, value) {
	return field(Schema.string().extra("format", format), description, value);
}
function choice(description, words, value) {
	return field(Schema.string().extra("format", oneOf(words)), description, value);
}
function flag(description, value) {
	return field(Schema.boolean(), description, value);
}
function whole(description, [min, max], value) {
	return field(Schema.number().step(1).min(min).max(max), description, value);
}
function list(description, item) {
	return field(Schema.array(item), description, void 0);
}
function group(fields) {
	return Schema.object(fields);
}
// src/config/schemas.ts
const DEFAULT_PAGE_TIMEOUT_MS = 8e3;
/** Outside dsh no host gives up at 60 s, so a slow model has longer. */
const STANDALONE_TIMEOUT_MS = 9e4;
const HOUR_MS = 36e5;
const apiKey = text("The key itself, or several separated by commas. It wins over apiKeyEnv.").role("secret");
const apiKeyEnv = text("The name that the key is stored under, in dsh's credentials or the environment.", apiKeyEnv$1).role("credential-ref");
const rowVerify = flag("Open the cited pages. Unset: off for this row's own provider, on inside verified.");
const freshness = text(`How recent the sources must be: ${FRESHNESS_FORMS}.`, freshness$1, NO_LIMIT);
const apiVersion = text("The anthropic-version header.", void 0, "2023-06-01");
const maxTokens = whole("The most tokens that the model may write.", [1, 1e6], 4096);
const maxUses = whole("The most searches that the model may run for one query.", [1, 100], 3);
const answerMaxChars = whole("The length of the answer as dsh shows it.", [1, 1e5], 1200);
const snippetMaxChars = whole("The length of a source's snippet.", [1, 1e4], 300);
const domain = text("A site, with its subdomains.", domain$1);
/** One flat object, never a union: the host does not redact secrets inside unions. */
const ENTRY = group({
	id: text("Unique. Default: the spec's name.", id),
	spec: text(`Required. The protocol: ${ENTRY_SPECS.join(", ")}.`, spec),
	baseURL: text("With or without /v1. Required for model specs and searxng.", baseURL),
	model: text("Required for model specs."),
	apiKey,
	apiKeyEnv,
	verify: flag("Open this engine's cited pages. Default: the row's verify."),
	stream: flag("Ask for a stream. Default: on, but for Gemini routes."),
	maxTokens,
	maxUses,
	apiVersion
});
const BOCHA = group({
	apiKey,
	apiKeyEnv: apiKeyEnv.default("BOCHA_API_KEY"),
	baseURL: text("The address of Bocha's API.", baseURL, "https://api.bocha.cn"),
	freshness,
	summary: flag("Ask for the long extract of each page.", true),
	count: whole("How many results to ask for when the caller names no number.", [1, 50], 10),
	verify: rowVerify
});
const GEMINI = group({
	baseURL: text("The address of CLIProxyAPI, with its /v1. Unset, the provider is unavailable.", baseURL),
	apiKey,
	apiKeyEnv: apiKeyEnv.default("CLIPROXY_API_KEY"),
	model: text("A Gemini model that the proxy can search with.", void 0, "gemini-3.8-flash-high"),
	apiVersion,
	maxTokens,
	maxUses: maxUses.default(2),
	resolveRedirects: flag("Replace Google's redirect links by their targets.", true),
	resolveTimeoutMs: whole("The time for resolving one redirect link.", [1, HOUR_MS], 5e3),
	includeAnswer: flag("Give the agent the model's answer besides the sources.", true),
	answerMaxChars,
	snippetMaxChars,
	verify: rowVerify
});
const VERIFIED = group({
	engines: list("The engines, besides those of the other two rows.", ENTRY),
	order: list("The ids of the engines to try, first to last.", text("An engine's id.")),
	timeoutMs: whole("The time for a whole search. dsh itself gives up at 60 s.", [1, HOUR_MS], 55e3),
	maxAttempts: whole("Attempts for each engine.", [1, 10], 2),
	maxSources: whole("How many sources to list when the caller names no number.", [1, 50], 8),
	freshness,
	answerMaxChars,
	snippetMaxChars,
	cacheTtlMs: whole("How long a report is kept in memory. 0 turns the cache off.", [0, 24 * HOUR_MS], 3e5),
	proxy: text("Default: HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY.", proxy),
	log: flag("Keep the request log.", true),
	verify: flag("Open the cited pages.", true),
	pages: group({
		timeoutMs: whole("The time for one page, from leaving the queue to its last byte.", [1, HOUR_MS], DEFAULT_PAGE_TIMEOUT_MS),
		concurrency: whole("Pages open at once in the whole process; 4 at most for one host.", [1, 256], 32),
		graceMs: whole("How long the other pages have once half are judged. Default: 2000, or timeoutMs where that is raised.", [0, HOUR_MS]),
		allowHosts: list("Private hosts that may be opened.", text("A host, an address or a CIDR range.", host))
	}),
	claims: group({
		judge: choice("What judges sentences. auto: a model for replies and documents, which costs tokens. model: for searches too. text: words alone. off: nothing.", [
			"auto",
			"model",
			"text",
			"off"
		], "auto"),
		baseURL: text("An OpenAI-compatible chat endpoint. Default in dsh: the user's chat model.", baseURL),
		model: text("The model at baseURL."),
		apiKeyEnv
	}),
	replies: choice("What dsh and the hook do with the agent's reply: off, mark or correct.", [
		"off",
		"mark",
		"correct"
	]),
	open: choice("found: open only URLs from a search result, a page that was read, or your messages. any: open every public URL.", ["found", "any"], "found"),
	includeDomains: list("Give sources from these domains only.", domain),
	excludeDomains: list("Give no source from these domains.", domain),
	edits: Schema.any().description("What the settings page has changed about the engines. The page writes it.")
});
/** The row that holds what all engines share. */
const MAIN_ROW = "web-search-verified";
const SCHEMAS = {
	"web-search-bocha": BOCHA,
	"web-search-gemini": GEMINI,
	[MAIN_ROW]: VERIFIED
};
const ROW_IDS = Object.keys(SCHEMAS);
/** The engines that have a row of their own, in their default order. No entry may take their ids. */
const ROW_ENGINES = [{
	id: "cpa-gemini",
	spec: "cpa-messages",
	row: "web-search-gemini"
}, {
	id: "bocha",
	spec: "bocha",
	row: "web-search-bocha"
}];
export { ROW_IDS as a, domain$1 as c, ConfigError as d, nearest as f, nameOf as g, describeProblems as h, ROW_ENGINES as i, host as l, unlessKey as m, ENTRY as n, SCHEMAS as o, shown as p, MAIN_ROW as r, STANDALONE_TIMEOUT_MS as s, DEFAULT_PAGE_TIMEOUT_MS as t, proxy as u };
