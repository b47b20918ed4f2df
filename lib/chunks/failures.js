import { t as NETWORK_REASONS } from "./network.js";
import { t as word } from "./wording.js";
import { t as FAILURE_KINDS } from "./failure.js";
// src/messages/failures/wait.ts
const UNITS = [
	{
		ms: 864e5,
		en: "days",
		zh: "天"
	},
	{
		ms: 36e5,
		en: "hours",
		zh: "小时"
	},
	{
		ms: 6e4,
		en: "minutes",
		zh: "分钟"
	}
];
/** A span of time in the largest unit of which it holds two. Those are rounded up, so that a wait is long enough. */
function describeWait(ms, language) {
	const unit = UNITS.find((each) => ms >= 2 * each.ms);
	if (unit) return `${Math.ceil(ms / unit.ms)} ${unit[language]}`;
	return `${Number((ms / 1e3).toFixed(1))} ${language === "zh" ? "秒" : "s"}`;
}
// src/messages/failures/causes.ts
function statusInEnglish({ status, innerStatus }) {
	if (status === void 0) return void 0;
	if (status >= 300) return `HTTP ${status}`;
	return `${innerStatus ? `code ${innerStatus}` : "an error"} inside HTTP ${status}`;
}
function statusInChinese({ status, innerStatus }) {
	if (status === void 0) return void 0;
	if (status >= 300) return `HTTP ${status}`;
	return `HTTP ${status} 的响应中含有错误${innerStatus ? `码 ${innerStatus}` : ""}`;
}
/** A headline, then in brackets our own detail, the status, the vendor's words and the request's id. */
function en(headline, detail) {
	return (failure) => {
		const details = [[[detail, statusInEnglish(failure)].filter(Boolean).join(", "), failure.said && `"${failure.said}"`].filter(Boolean).join(": "), failure.logId && `log_id ${failure.logId}`].filter(Boolean).join(", ");
		return details ? `${headline} (${details})` : headline;
	};
}
function zh(headline, detail) {
	return (failure) => {
		const said = failure.said && `对方返回：“${failure.said}”`;
		const logId = failure.logId && `请求编号 ${failure.logId}`;
		const details = [
			detail,
			statusInChinese(failure),
			said,
			logId
		].filter(Boolean).join("，");
		return details ? `${headline}（${details}）` : headline;
	};
}
const WRONG_REQUEST = "wrong URL, model or request";
const TEMPORARY_ERROR = "temporary error";
const CAUSES = {
	en: {
		"no-key": ({ keyName }) => `no key (${keyName ? `${keyName} is not set` : "none is configured"})`,
		"malformed-key": en("bad key", "it contains a space or a character that no key has, and was not sent"),
		"key-refused": en("bad key"),
		"key-wanted": en("the service wants a key"),
		"no-balance": en("no balance or quota"),
		"bocha-no-balance": en("no balance or quota"),
		"keyless-spent": en("no balance or quota"),
		"rate-limited": en("rate limit"),
		"searxng-limiter": en("the instance's limiter turns programs away"),
		"searxng-json-off": en(WRONG_REQUEST),
		"perplexity-chat-retired": en(WRONG_REQUEST),
		"region-not-served": en("the vendor does not serve this region"),
		"request-rejected": en(WRONG_REQUEST),
		"redirected": en(WRONG_REQUEST, "the endpoint redirects"),
		"html-reply": en(WRONG_REQUEST, "the reply is an HTML page, not JSON"),
		"text-reply": en(WRONG_REQUEST, "the reply is plain text, not JSON"),
		"tool-not-understood": en(WRONG_REQUEST, "the gateway took the search tool for an ordinary function"),
		"other-protocol": (failure) => en(WRONG_REQUEST, `the reply is not in the form of ${failure.spec}`)(failure),
		"reply-too-large": ({ limitMiB }) => `${WRONG_REQUEST} (the reply is over the limit of ${limitMiB} MiB)`,
		"token-limit": en("the model reached its token limit before it answered"),
		"query-refused": en("the engine refused this query"),
		"server-error": en(TEMPORARY_ERROR),
		"reply-cut": en(TEMPORARY_ERROR, "the reply was empty, or ended before it was complete"),
		"upstream-failed": en("no results, and some of the instance's own engines failed"),
		"network": ({ host, fault }) => `${TEMPORARY_ERROR} (${host}: ${word(NETWORK_REASONS.en, fault)})`,
		"timeout": ({ ms }) => `timed out with no answer after ${describeWait(ms, "en")}`,
		"overtaken": ({ ms }) => `still working after ${describeWait(ms, "en")}, when another engine answered`,
		"no-search": "did not search (no proof of a search, and no usable citation)",
		"stale-pages": ({ days }) => `did not search (no proof of a search, and every page is over ${days} days old)`,
		"pages-unreachable": "pages not reachable from here",
		"no-pages": "searched, but gave no links, or only home pages and wrong ones"
	},
	zh: {
		"no-key": ({ keyName }) => keyName ? `缺少密钥（未设置 ${keyName}）` : "缺少密钥",
		"malformed-key": zh("密钥无效", "其中含有空格或不该出现的字符，因此没有发送"),
		"key-refused": zh("密钥无效"),
		"key-wanted": zh("该服务需要密钥"),
		"no-balance": zh("余额或额度不足"),
		"bocha-no-balance": zh("余额或额度不足"),
		"keyless-spent": zh("免密钥额度已用完"),
		"rate-limited": zh("请求被限流"),
		"searxng-limiter": zh("该实例的限流器拒绝程序访问"),
		"searxng-json-off": zh("该实例未开启 JSON 输出"),
		"perplexity-chat-retired": zh("Perplexity 已停用这个协议"),
		"region-not-served": zh("该服务不支持当前地区"),
		"request-rejected": zh("地址、模型或协议有误"),
		"redirected": zh("API 地址发生了跳转"),
		"html-reply": zh("API 地址返回的是网页，而不是 JSON"),
		"text-reply": zh("API 地址返回的是纯文本，而不是 JSON"),
		"tool-not-understood": zh("网关把搜索工具当成了普通函数"),
		"other-protocol": (failure) => zh(`返回内容不符合 ${failure.spec} 协议`)(failure),
		"reply-too-large": ({ limitMiB }) => `返回内容超过 ${limitMiB} MiB 的上限`,
		"token-limit": zh("模型尚未作答就用完了输出长度"),
		"query-refused": zh("引擎拒绝了这次查询"),
		"server-error": zh("服务暂时故障"),
		"reply-cut": zh("返回内容为空或中途中断"),
		"upstream-failed": zh("没有结果，且该实例的部分上游引擎出错"),
		"network": ({ host, fault }) => `请求 ${host} 失败：${word(NETWORK_REASONS.zh, fault)}`,
		"timeout": ({ ms }) => `等待 ${describeWait(ms, "zh")}仍无应答`,
		"overtaken": ({ ms }) => `用时 ${describeWait(ms, "zh")}仍未完成，其他引擎已先作答`,
		"no-search": "没有真正联网搜索（既无搜索的证据，也无可用的引用）",
		"stale-pages": ({ days }) => `没有真正联网搜索（没有搜索的证据，且所有网页都发布于 ${days} 天以前）`,
		"pages-unreachable": "本机打不开引用的网页",
		"no-pages": "已搜索，但没有给出链接，或只给出了首页和无效链接"
	}
};
// src/types/reasons/network.ts
const CUT_OFF_CODES = /* @__PURE__ */ new Set([
	"private-dns-answer",
	"proxy-unreachable",
	"proxy-login",
	"proxy-failed",
	"dns-failed",
	"connection-refused",
	"connection-timeout",
	"tls-failed",
	"connection-reset",
	"no-route",
	"connection-failed"
]);
/** Whether this is how a blocked or broken network shows itself, so that advice about the proxy fits. */
function isCutOff(code) {
	return CUT_OFF_CODES.has(code);
}
// src/messages/failures/network-advice.ts
/** Advice to set a proxy fits only where none was used, and the fault is one that a blocked network causes. */
function adviceFor(fault) {
	if (fault.code === "proxy-unreachable") return "start-proxy";
	if (fault.code === "proxy-login") return "proxy-login";
	if (!isCutOff(fault.code)) return "check-address";
	return fault.proxied ? "check-proxy" : "set-proxy";
}
// src/messages/failures/config-remedies.ts
const TRY_AGAIN = "Try again, or add another engine to fall back on.";
const NOT_AN_API = "Check that baseURL is the API address and not a web page, and that no proxy or login page answers in its place.";
const NO_SEARCH = "The gateway may drop the search tool: `verified-search check --detect` finds a spec that searches, or choose a model that can.";
const NETWORK$1 = {
	"start-proxy": "Start the proxy, or correct its address in the proxy setting or HTTPS_PROXY.",
	"proxy-login": "Put the user name and password into the proxy's address, as in http://user:password@host:port.",
	"check-proxy": "Check baseURL, and that the proxy can reach it, then try again.",
	"set-proxy": "Check baseURL, the network and the proxy, then try again.",
	"check-address": "Check baseURL, then try again."
};
function replaceKey({ keyName }) {
	return `Replace the key in ${keyName ?? "apiKey"}, and check that it belongs to this baseURL.`;
}
function checkRequest({ isModel }) {
	return isModel ? "Check baseURL, model and spec; `verified-search check --detect` finds the spec." : "Check baseURL and the query.";
}
/** For an agent or a terminal. These name config keys and commands. */
const CONFIG_REMEDIES = {
	"no-key": ({ keyName }) => keyName ? `Store a key as ${keyName} in dsh's credentials (Settings, or .credentials.yaml), or set that environment variable.` : "Give the engine apiKeyEnv, the name that its key is stored under, or apiKey.",
	"malformed-key": replaceKey,
	"key-refused": replaceKey,
	"key-wanted": "Give the engine apiKeyEnv, the name that its key is stored under.",
	"no-balance": "Top up the account or wait for its quota to renew, or use another key or engine.",
	"bocha-no-balance": "Top up the Bocha account, or claim its free package.",
	"keyless-spent": "The keyless allowance is used up: set up an engine with a key of your own, or wait.",
	"rate-limited": ({ retryAfterMs }) => `Try again ${retryAfterMs ? `in ${describeWait(retryAfterMs, "en")}` : "shortly"}, or add a key or another engine.`,
	"searxng-limiter": "Set server.limiter to false in the instance's settings.yml, or add this machine to pass_ip in its limiter.toml.",
	"searxng-json-off": "The instance has JSON switched off: add json to search.formats in its settings.yml.",
	"perplexity-chat-retired": "Perplexity has retired chat completions, and the key is not at fault: switch the spec to responses-web-search, with a model such as perplexity/sonar.",
	"region-not-served": "Use a proxy in a region that it serves, or another engine.",
	"request-rejected": checkRequest,
	"redirected": "Redirects are never followed, since they could carry the key elsewhere: set baseURL to the final address.",
	"html-reply": NOT_AN_API,
	"text-reply": NOT_AN_API,
	"tool-not-understood": "This is the wrong spec for it: run `verified-search check --detect`.",
	"other-protocol": checkRequest,
	"reply-too-large": "Check baseURL, or lower maxUses.",
	"token-limit": "Raise maxTokens.",
	"query-refused": "Reword the query, or use another engine.",
	"server-error": TRY_AGAIN,
	"reply-cut": TRY_AGAIN,
	"upstream-failed": TRY_AGAIN,
	"network": ({ fault }) => NETWORK$1[adviceFor(fault)],
	"timeout": "Check the network and the proxy, or use a faster model or a longer timeoutMs.",
	"overtaken": "Use a faster model, or move the engine down in order.",
	"no-search": NO_SEARCH,
	"stale-pages": NO_SEARCH,
	"pages-unreachable": ({ proxied }) => proxied ? "Check that the proxy is running, and can reach these sites." : "If this network needs a proxy, set the proxy setting or HTTPS_PROXY.",
	"no-pages": ({ isModel }) => `Try again, or choose another ${isModel ? "model" : "engine"}.`
};
// src/messages/failures/page-remedies.ts
const EN = {
	defaultKey: (name) => `This default engine uses dsh's own key, ${name}. Check it in dsh's model settings, or press “Add an engine”.`,
	defaultNetwork: "Check the network and “Proxy”, or press “Add an engine”.",
	defaultOther: "This default engine cannot be edited. Press “Add an engine” to use one of your own.",
	oneProtocol: "Check “API address”, and enter a “Model” that can search.",
	replaceKey: "Enter a new key under “API key”, and check that it belongs to this “API address”.",
	notAnApi: "Check that “API address” is that of the API and not of a web page, and that no login page is in the way.",
	tryAgain: "Try again, or press “Add an engine” to have one to fall back on.",
	noSearch: "Press “Detect” to find a protocol that searches, or enter a “Model” that can search.",
	checkRequest: ({ isModel }) => isModel ? "Check “API address” and “Model”, then press “Detect” to find the protocol." : "Check “API address”."
};
const ZH = {
	defaultKey: (name) => `这个默认引擎使用 dsh 自己的密钥 ${name}。请在 dsh 的模型设置中检查它，或点“添加引擎”。`,
	defaultNetwork: "请检查网络和“代理”，或点“添加引擎”。",
	defaultOther: "默认引擎无法编辑。请点“添加引擎”，改用你自己的引擎。",
	oneProtocol: "请检查“API 地址”，并在“模型”中填写支持搜索的模型。",
	replaceKey: "请在“API 密钥”中填写新的密钥，并确认它属于这个“API 地址”。",
	notAnApi: "请确认“API 地址”填的是接口地址而不是网页，并且没有被登录页拦截。",
	tryAgain: "请重试，或点“添加引擎”加一个备用引擎。",
	noSearch: "请点“检测”找出能联网搜索的协议，或在“模型”中换一个支持搜索的模型。",
	checkRequest: ({ isModel }) => isModel ? "请检查“API 地址”和“模型”，再点“检测”确定协议。" : "请检查“API 地址”。"
};
const NETWORK = {
	en: {
		"start-proxy": "Start the proxy, or correct its address under “Proxy”.",
		"proxy-login": "Clear “Proxy”, and set HTTPS_PROXY to http://user:password@host:port before you start dsh.",
		"check-proxy": "Check “API address”, and that your proxy can reach it.",
		"set-proxy": "Check “API address” and the network. If this network needs a proxy, enter it under “Proxy”.",
		"check-address": "Check “API address”, then try again."
	},
	zh: {
		"start-proxy": "请启动代理，或在“代理”中改正它的地址。",
		"proxy-login": "请清空“代理”，并在启动 dsh 前把 HTTPS_PROXY 设为 http://用户名:密码@主机:端口。",
		"check-proxy": "请检查“API 地址”，并确认你的代理能访问它。",
		"set-proxy": "请检查“API 地址”和网络。如果当前网络需要代理，请在“代理”中填写。",
		"check-address": "请检查“API 地址”后重试。"
	}
};
const PAGE_REMEDIES = {
	en: {
		"no-key": "Enter a key under “API key”.",
		"malformed-key": "Paste the key again under “API key”, with nothing around it.",
		"key-refused": EN.replaceKey,
		"key-wanted": "Enter a key under “API key”, or press “Add an engine”.",
		"no-balance": "Top up the account, wait for its quota to renew, or press “Add an engine”.",
		"bocha-no-balance": "Top up the Bocha account, or claim its free package.",
		"keyless-spent": "Press “Add an engine” and give a key of your own, or wait for the allowance to renew.",
		"rate-limited": ({ retryAfterMs }) => `Try again ${retryAfterMs ? `in ${describeWait(retryAfterMs, "en")}` : "shortly"}, or press “Add an engine”.`,
		"searxng-limiter": "The instance's owner has to switch its limiter off, or let this machine pass it.",
		"searxng-json-off": "The instance's owner has to add json to its search formats.",
		"perplexity-chat-retired": "The key is not at fault. Set “Protocol” to responses-web-search, and “Model” to one such as perplexity/sonar.",
		"region-not-served": "Under “Proxy”, enter one in a region that it serves, or press “Add an engine”.",
		"request-rejected": EN.checkRequest,
		"redirected": "Enter the final address under “API address”. A redirect could carry the key elsewhere.",
		"html-reply": EN.notAnApi,
		"text-reply": EN.notAnApi,
		"tool-not-understood": "Press “Detect” to find the protocol that this gateway takes.",
		"other-protocol": EN.checkRequest,
		"reply-too-large": "Check “API address”.",
		"token-limit": "Ask a narrower question, or enter a “Model” that thinks less before it answers.",
		"query-refused": "Reword the query, or use another engine.",
		"server-error": EN.tryAgain,
		"reply-cut": EN.tryAgain,
		"upstream-failed": EN.tryAgain,
		"network": ({ fault }) => NETWORK.en[adviceFor(fault)],
		"timeout": ({ isModel }) => `Check the network and “Proxy”${isModel ? ", or enter a faster “Model”" : ""}.`,
		"overtaken": "If this happens often, move the engine down under “Engines”.",
		"no-search": EN.noSearch,
		"stale-pages": EN.noSearch,
		"pages-unreachable": ({ proxied }) => proxied ? "Check that your proxy is running, and its address under “Proxy”." : "If this network needs a proxy, enter it under “Proxy”.",
		"no-pages": ({ isModel }) => `Try again${isModel ? ", or enter another “Model”" : ""}.`
	},
	zh: {
		"no-key": "请在“API 密钥”中填写密钥。",
		"malformed-key": "请在“API 密钥”中重新粘贴密钥，前后不要带其他字符。",
		"key-refused": ZH.replaceKey,
		"key-wanted": "请在“API 密钥”中填写密钥，或点“添加引擎”换用其他引擎。",
		"no-balance": "请充值、等待额度恢复，或点“添加引擎”换用其他引擎。",
		"bocha-no-balance": "请为博查账户充值，或领取免费资源包。",
		"keyless-spent": "请点“添加引擎”并填写自己的密钥，或等待额度恢复。",
		"rate-limited": ({ retryAfterMs }) => `请${retryAfterMs ? `在 ${describeWait(retryAfterMs, "zh")}后` : "稍后"}重试，或点“添加引擎”加一个备用引擎。`,
		"searxng-limiter": "需要由该实例的管理员关闭限流器，或把本机加入放行名单。",
		"searxng-json-off": "需要由该实例的管理员在搜索格式中加入 json。",
		"perplexity-chat-retired": "密钥没有问题。请把“协议”改为 responses-web-search，“模型”改为 perplexity/sonar 等。",
		"region-not-served": "请在“代理”中填写位于受支持地区的代理，或点“添加引擎”换用其他引擎。",
		"request-rejected": ZH.checkRequest,
		"redirected": "请在“API 地址”中填写跳转后的最终地址。跟随跳转可能把密钥带到别处。",
		"html-reply": ZH.notAnApi,
		"text-reply": ZH.notAnApi,
		"tool-not-understood": "请点“检测”找出这个网关支持的协议。",
		"other-protocol": ZH.checkRequest,
		"reply-too-large": "请检查“API 地址”。",
		"token-limit": "请把问题问得更具体，或在“模型”中换一个思考过程较短的模型。",
		"query-refused": "请换一种问法，或改用其他引擎。",
		"server-error": ZH.tryAgain,
		"reply-cut": ZH.tryAgain,
		"upstream-failed": ZH.tryAgain,
		"network": ({ fault }) => NETWORK.zh[adviceFor(fault)],
		"timeout": ({ isModel }) => `请检查网络和“代理”${isModel ? "，或在“模型”中换一个更快的模型" : ""}。`,
		"overtaken": "如果经常如此，请在“搜索引擎”中把它下移。",
		"no-search": ZH.noSearch,
		"stale-pages": ZH.noSearch,
		"pages-unreachable": ({ proxied }) => proxied ? "请确认代理正在运行，并检查“代理”中的地址。" : "如果当前网络需要代理，请在“代理”中填写。",
		"no-pages": ({ isModel }) => `请重试${isModel ? "，或在“模型”中换一个模型" : ""}。`
	}
};
/** The remedies of these name no field of an engine's form. */
const NEED_NO_FORM = [
	"no-balance",
	"keyless-spent",
	"rate-limited",
	"region-not-served",
	"query-refused",
	"server-error",
	"reply-cut",
	"pages-unreachable"
];
/** The remedies of these name “Detect” or “Protocol”. */
const NEED_PROTOCOL = [
	"request-rejected",
	"other-protocol",
	"tool-not-understood",
	"perplexity-chat-retired",
	"no-search",
	"stale-pages"
];
/** What to do, for a person at the settings page or a card. It names only controls that the engine has there. */
function remedyOnPage(failure, language) {
	const { code, lacks, keyName } = failure;
	const words = language === "zh" ? ZH : EN;
	if (lacks === "protocol" && NEED_PROTOCOL.includes(code)) return words.oneProtocol;
	if (lacks !== "form" || NEED_NO_FORM.includes(code)) return word(PAGE_REMEDIES[language], failure);
	if (code === "network" || code === "timeout") return words.defaultNetwork;
	return (FAILURE_KINDS[code] === "auth" || code === "no-key") && keyName ? words.defaultKey(keyName) : words.defaultOther;
}
// src/messages/failures.ts
/** What went wrong, as a phrase with no full stop. */
function describeFailure(failure, language = "en") {
	return word(CAUSES[language], failure);
}
/** What to do, for an agent or a terminal: it names config keys and commands. */
function remedyInConfig(failure) {
	return word(CONFIG_REMEDIES, failure);
}
function passedOverInEnglish({ engine, failure, resting }) {
	if (!failure) return `${engine}: slower`;
	const cause = describeFailure(failure, "en");
	return `${engine}: ${resting ? `in cooldown after repeated failures, the last being ${cause}` : cause}`;
}
function passedOverInChinese({ engine, failure, resting }) {
	if (!failure) return `${engine}：较慢`;
	const cause = describeFailure(failure, "zh");
	return `${engine}：${resting ? `因连续失败而处于冷却中，最近一次是${cause}` : cause}`;
}
/** The `fallback` warning: which engine answered, and why those before it did not. */
function describeFallback({ engine, passedOver }, language = "en") {
	return language === "zh" ? `已改由 ${engine} 回答。${passedOver.map(passedOverInChinese).join("；")}。` : `${engine} answered in place of ${passedOver.map(passedOverInEnglish).join("; ")}.`;
}
export { isCutOff as a, remedyOnPage as i, describeFallback as n, remedyInConfig as r, describeFailure as t };
