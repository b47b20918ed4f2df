// src/engines/specs.ts
const model = {
	kind: "model",
	key: "required"
};
const SPECS = {
	"anthropic-web-search": {
		...model,
		streams: true,
		load: async () => (await import("./anthropic.js")).anthropic
	},
	"responses-web-search": {
		...model,
		streams: true,
		load: async () => (await import("./responses.js")).responses
	},
	"gemini-native": {
		...model,
		neverCache: true,
		load: async () => (await import("./gemini.js")).gemini
	},
	"openai-inherent": {
		...model,
		streams: true,
		load: async () => (await import("./chat3.js")).inherent
	},
	"openai-web-search": {
		...model,
		streams: true,
		load: async () => (await import("./chat3.js")).webSearch
	},
	"openai-google-search": {
		...model,
		neverCache: true,
		load: async () => (await import("./chat3.js")).googleSearch
	},
	"newapi-google-search": {
		...model,
		neverCache: true,
		load: async () => (await import("./chat3.js")).newApiGoogleSearch
	},
	"searxng": {
		kind: "index",
		key: "optional",
		load: async () => (await import("./searxng.js")).searxng
	},
	"brave": {
		kind: "index",
		key: "required",
		baseURL: "https://api.search.brave.com",
		neverCache: true,
		load: async () => (await import("./brave.js")).brave
	},
	"tavily": {
		kind: "index",
		key: "optional",
		baseURL: "https://api.tavily.com",
		load: async () => (await import("./tavily.js")).tavily
	},
	"exa": {
		kind: "index",
		key: "optional",
		baseURL: "https://mcp.exa.ai",
		load: async () => (await import("./exa.js")).exa
	},
	"zhipu": {
		kind: "index",
		key: "required",
		baseURL: "https://open.bigmodel.cn",
		load: async () => (await import("./zhipu.js")).zhipu
	},
	"baidu": {
		kind: "index",
		key: "required",
		baseURL: "https://qianfan.baidubce.com",
		load: async () => (await import("./baidu.js")).baidu
	},
	"bocha": {
		kind: "index",
		key: "required",
		row: "web-search-bocha",
		load: async () => (await import("./bocha.js")).bocha
	},
	"cpa-messages": {
		...model,
		neverCache: true,
		row: "web-search-gemini",
		load: async () => (await import("./anthropic.js")).cliProxyApi
	}
};
/** The specs that an entry of `engines` may name. */
const ENTRY_SPECS = Object.keys(SPECS).filter((name) => !SPECS[name].row);
const MODEL_SPECS = ENTRY_SPECS.filter((name) => SPECS[name].kind === "model");
/** Gemini can stand behind any protocol, and its terms and its habits go with it. */
function isGemini(model = "") {
	return /gemini/i.test(model);
}
/** Gateways hold Gemini's text back until its grounding arrives, and may lose the grounding in a stream. */
function streamsByDefault(spec, model) {
	return SPECS[spec].streams === true && !isGemini(model);
}
export { streamsByDefault as a, isGemini as i, MODEL_SPECS as n, SPECS as r, ENTRY_SPECS as t };
