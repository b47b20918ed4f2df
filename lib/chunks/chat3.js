import { t as counted } from "./sanitize.js";
import { t as EngineError } from "./errors3.js";
import { c as periodOf } from "./freshness.js";
import { t as spanReader } from "./offsets.js";
import { r as perplexityDomains, t as domainsToSend } from "./query.js";
import { a as text, f as prompt, i as number, l as endpoint, n as listOf, o as texts, r as maybe, s as bearer, t as list, u as isAt } from "./shapes.js";
import { z } from "zod";
// src/engines/protocols/chat.ts
const STOPS = /* @__PURE__ */ new Map([
	["length", "token-limit"],
	["content_filter", "refusal"],
	["sensitive", "refusal"],
	["insufficient_system_resource", "unfinished"]
]);
/** Content may come as a list of parts, some of which hold reasoning. */
const Parts = listOf({
	type: text,
	text
}).transform((parts) => parts.filter(({ type }) => type !== "thinking" && type !== "reasoning").map((part) => part.text ?? "").join(""));
const Message = z.object({
	content: z.union([z.string(), Parts]).catch(""),
	refusal: text,
	annotations: list({ url_citation: maybe({
		url: text,
		title: text,
		content: text,
		start_index: number,
		end_index: number
	}) }),
	tool_calls: list({})
});
const choice = {
	message: Message.optional().catch(void 0),
	delta: Message.optional().catch(void 0),
	finish_reason: text
};
const searchCount = maybe({ web_search_requests: number });
const Chunk = z.object({
	object: text,
	choices: list(choice),
	citations: texts,
	search_results: list({
		url: text,
		title: text,
		snippet: text,
		date: text
	}),
	references: list({
		url: text,
		title: text,
		summary: text,
		publish_time: text
	}),
	usage: maybe({
		prompt_tokens: number,
		completion_tokens: number,
		server_tool_use_details: searchCount,
		server_tool_use: searchCount
	})
});
const Reply = Chunk.extend({ choices: listOf(choice) });
function resultsIn({ search_results: results, references }) {
	return [...results.map(({ url, title, snippet, date }) => ({
		url,
		title,
		excerpt: snippet,
		date
	})), ...references.map(({ url, title, summary, publish_time: date }) => ({
		url,
		title,
		excerpt: summary,
		date
	}))];
}
var ChatAssembly = class {
	#watch;
	#message = {
		content: "",
		annotations: [],
		tool_calls: []
	};
	#rest = {
		citations: [],
		search_results: [],
		references: []
	};
	#finishReason;
	constructor(watch) {
		this.#watch = watch;
	}
	push(event) {
		const chunk = Chunk.parse(event);
		const { delta, message, finish_reason: finishReason } = chunk.choices[0] ?? {};
		this.#takeSources(chunk);
		this.#takeMessage(delta, message);
		this.#rest.usage = chunk.usage ?? this.#rest.usage;
		this.#finishReason = finishReason || this.#finishReason;
		if (chunk.object === "chat.completion.done") return "closed";
		return this.#finishReason ? "complete" : "open";
	}
	reply() {
		return {
			...this.#rest,
			choices: [{
				message: this.#message,
				finish_reason: this.#finishReason
			}]
		};
	}
	/** A chunk that lists sources lists them all, so it replaces what came before. */
	#takeSources(chunk) {
		if (chunk.citations.length > 0) this.#rest.citations = chunk.citations;
		if (chunk.search_results.length > 0) this.#rest.search_results = chunk.search_results;
		if (chunk.references.length > 0) this.#rest.references = chunk.references;
		const urls = [...resultsIn(chunk).map(({ url }) => url), ...chunk.citations];
		for (const url of urls) if (url) this.#watch.link(url, false);
	}
	/** Perplexity sends the whole message so far beside each delta. */
	#takeMessage(delta, soFar) {
		const message = this.#message;
		message.content = soFar?.content || message.content + (delta?.content ?? "");
		if (delta?.content) this.#watch.text(delta.content);
		if (delta?.refusal) message.refusal = (message.refusal ?? "") + delta.refusal;
		if (delta?.tool_calls.length) message.tool_calls = delta.tool_calls;
		for (const annotation of (delta ?? soFar)?.annotations ?? []) {
			message.annotations.push(annotation);
			const { url, end_index: end } = annotation.url_citation ?? {};
			if (url) this.#watch.link(url, Boolean(end));
		}
	}
};
function stopOf(finishReason, refusal) {
	if (refusal) return {
		why: "refusal",
		said: refusal
	};
	const why = STOPS.get(finishReason);
	return why && {
		why,
		said: finishReason
	};
}
/** What `[1]` counts into: the list of URLs where there is one, else the results, else annotations with no span. */
function footnotesOf(urls, results, unspanned) {
	const resultAt = new Map(results.map((result) => [result.url, result]));
	if (urls.length > 0) return urls.map((url) => resultAt.get(url) ?? { url });
	return results.length > 0 ? results : unspanned;
}
function read(value) {
	const reply = Reply.parse(value);
	const { message, finish_reason: finishReason } = reply.choices[0] ?? {};
	const answer = message?.content ?? "";
	if (finishReason === "error") throw new EngineError({
		code: "server-error",
		status: 200
	});
	if (!answer && message?.tool_calls.length) throw new EngineError({ code: "tool-not-understood" });
	const spanOf = spanReader(answer);
	const annotations = (message?.annotations ?? []).map(({ url_citation: annotation = {} }) => ({
		found: {
			url: annotation.url,
			title: annotation.title,
			excerpt: annotation.content
		},
		span: spanOf(annotation)
	}));
	const cited = annotations.filter(({ span }) => span).map(({ found, span }) => ({
		...found,
		span
	}));
	const unspanned = annotations.filter(({ span }) => !span).map(({ found }) => found);
	const results = resultsIn(reply);
	const footnotes = footnotesOf(reply.citations, results, unspanned);
	const listed = [
		...footnotes,
		...results,
		...unspanned
	];
	const { usage } = reply;
	const searches = (usage?.server_tool_use_details ?? usage?.server_tool_use)?.web_search_requests;
	const proofBySources = [...cited, ...listed].some(({ url }) => url) ? "search results" : void 0;
	return {
		answer,
		cited,
		listed,
		footnote: (marker) => footnotes[marker - 1],
		proof: searches ? counted(searches, "search request") : proofBySources,
		usage: {
			inputTokens: usage?.prompt_tokens,
			outputTokens: usage?.completion_tokens,
			searches
		},
		stop: stopOf(finishReason, message?.refusal)
	};
}
/** `search` holds the fields with which a dialect turns search on. */
function request(call, search) {
	const { baseURL, model, maxTokens, stream } = call.engine;
	const tokenLimitField = isAt(call, "api.openai.com") ? "max_completion_tokens" : "max_tokens";
	return {
		url: endpoint(baseURL, "/v1", "/chat/completions"),
		headers: bearer(call.key),
		body: {
			model,
			messages: [{
				role: "user",
				content: prompt(call)
			}],
			[tokenLimitField]: maxTokens,
			stream,
			...stream && { stream_options: { include_usage: true } },
			...search
		}
	};
}
function dialect(requestOf) {
	return {
		request: requestOf,
		read,
		assemble: (watch) => new ChatAssembly(watch)
	};
}
/** OpenRouter. Some of the searches behind it refuse allowed and excluded domains together. */
const webSearch = dialect((call) => {
	const { include, exclude } = domainsToSend(call, {
		include: 100,
		exclude: 100,
		neverBoth: true
	});
	return request(call, { tools: [{
		type: "web_search",
		allowed_domains: include,
		excluded_domains: exclude
	}] });
});
const googleSearch = dialect((call) => request(call, { tools: [{ google_search: {} }] }));
const newApiGoogleSearch = dialect((call) => request(call, { tools: [{
	type: "function",
	function: { name: "googleSearch" }
}] }));
/** For a model that always searches. Only Perplexity's know these filters; OpenAI refuses a field that it does not. */
const inherent = dialect((call) => {
	if (!/sonar|perplexity/i.test(call.engine.model ?? "")) return request(call, {});
	const period = periodOf(call.freshness);
	return {
		...request(call, {
			search_recency_filter: period,
			search_domain_filter: perplexityDomains(call)
		}),
		filtersByDate: period !== void 0
	};
});
export { googleSearch, inherent, newApiGoogleSearch, webSearch };
