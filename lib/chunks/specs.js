// src/engines/specs.ts
const model = {
	kind: "model",
	key: "required"
};
const SPECS = {
	"anthropic-web-search": {
		...model,
		streams: true,
		load: async () => (await import("./messages.js")).anthropic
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
		load: async () => (await import("./chat.js")).inherent
	},
	"openai-web-search": {
		...model,
		streams: true,
		load: async () => (await import("./chat.js")).webSearch
	},
	"openai-google-search": {
		...model,
		neverCache: true,
		load: async () => (await import("./chat.js")).googleSearch
	},
	"newapi-google-search": {
		...model,
		neverCache: true,
		load: async () => (await import("./chat.js")).newApiGoogleSearch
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
		load: async () => (await import("./messages.js")).cliProxyApi
	}
};
/** The specs that an entry of `engines` may name. */
const ENTRY_SPECS = Object.keys(SPECS).filter((name) => !SPECS[name].row);
const MODEL_SPECS = ENTRY_SPECS.filter((name) => SPECS[name].kind === "model");
export { MODEL_SPECS as n, SPECS as r, ENTRY_SPECS as t };
