import { t as counted } from "./sanitize.js";
import { t as EngineError } from "./errors3.js";
import { t as domainsToSend } from "./query.js";
import { a as text, c as dateHint, f as prompt, i as number, l as endpoint, n as listOf, r as maybe, s as bearer, t as list, u as isAt } from "./shapes.js";
import { t as parseJson } from "./json3.js";
import { z } from "zod";
// src/engines/protocols/anthropic-stream.ts
const Usage = maybe({
	input_tokens: number,
	output_tokens: number,
	server_tool_use: maybe({ web_search_requests: number })
});
const Results = list({
	url: text,
	title: text,
	page_age: text
});
/** Blocks keep every field here: a paused turn must be sent back unchanged. */
const Block = z.looseObject({}).catch({});
const Turn = z.object({
	content: z.array(Block),
	stop_reason: text,
	usage: Usage
});
const Delta = z.object({
	text,
	thinking: text,
	signature: text,
	partial_json: text,
	stop_reason: text,
	citation: z.looseObject({ url: text }).optional().catch(void 0)
});
const Event = z.object({
	type: text,
	index: number,
	message: maybe({ usage: Usage }),
	content_block: Block,
	delta: Delta.catch({}),
	usage: Usage
});
/** Gathers the events of Anthropic's Messages protocol into one turn. */
var TurnAssembly = class {
	#watch;
	#blocks = /* @__PURE__ */ new Map();
	#usage;
	#stopReason;
	/** The open tool call's input, which arrives as pieces of JSON. */
	#input = "";
	constructor(watch) {
		this.#watch = watch;
	}
	push(value) {
		const { type, index, message, content_block: opened, delta, usage } = Event.parse(value);
		this.#usage = {
			...this.#usage,
			...message?.usage,
			...usage
		};
		this.#stopReason = delta.stop_reason ?? this.#stopReason;
		if (type === "content_block_start") this.#open(index, opened);
		const block = this.#blocks.get(index) ?? {};
		this.#extend(block, delta);
		if (type === "content_block_stop" && this.#input) block.input = parseJson(this.#input) ?? {};
		return type === "message_stop" ? "closed" : "open";
	}
	reply() {
		return {
			content: [...this.#blocks.values()],
			stop_reason: this.#stopReason,
			usage: this.#usage
		};
	}
	#open(index, block) {
		this.#blocks.set(index, block);
		this.#input = "";
		if (block.type === "server_tool_use") this.#watch.searching();
		for (const { url } of Results.parse(block.content)) if (url) this.#watch.link(url, false);
	}
	#extend(block, delta) {
		for (const field of [
			"text",
			"thinking",
			"signature"
		]) if (delta[field]) block[field] = `${block[field] ?? ""}${delta[field]}`;
		this.#input += delta.partial_json ?? "";
		if (delta.text) this.#watch.text(delta.text);
		if (!delta.citation) return;
		const citations = Array.isArray(block.citations) ? block.citations : [];
		citations.push(delta.citation);
		block.citations = citations;
		if (delta.citation.url) this.#watch.link(delta.citation.url, true);
	}
};
// src/engines/protocols/anthropic.ts
/** Later versions of the tool are unknown to CLIProxyAPI, and may route results through code execution. */
const TOOL = "web_search_20250305";
const BARE_DOMAIN = /^[\w-]+(\.[\w-]+)+$/;
const ANTHROPIC_DOMAINS = {
	include: 64,
	exclude: 64,
	neverBoth: true
};
/** CLIProxyAPI forwards only the allowed domains. Whether DeepSeek takes either field is not known. */
const CLI_PROXY_DOMAINS = {
	include: 64,
	exclude: 0
};
const NO_DOMAINS = {
	include: 0,
	exclude: 0
};
const STOPS = /* @__PURE__ */ new Map([
	["max_tokens", "token-limit"],
	["model_context_window_exceeded", "token-limit"],
	["refusal", "refusal"],
	["pause_turn", "unfinished"]
]);
/** Any other error of the search tool comes from the request. */
const TOOL_ERRORS = /* @__PURE__ */ new Map([["too_many_requests", "rate-limited"], ["unavailable", "server-error"]]);
const Reply = z.object({
	content: listOf({
		type: text,
		text,
		input: maybe({ query: text }),
		content: z.unknown().optional(),
		citations: list({
			url: text,
			title: text,
			cited_text: text
		})
	}),
	stop_reason: text,
	usage: Usage
});
const ToolError = maybe({ error_code: text });
function request(call, content, limits, earlier) {
	const { baseURL, model, maxTokens, maxUses, apiVersion, stream } = call.engine;
	const { include, exclude } = domainsToSend(call, limits);
	const pausedTurn = earlier.length > 0 ? [{
		role: "assistant",
		content: join(earlier).content
	}] : [];
	return {
		url: endpoint(baseURL, "/v1", "/messages"),
		headers: {
			"x-api-key": call.key ?? "",
			"anthropic-version": apiVersion,
			...!isAt(call, "api.anthropic.com") && bearer(call.key)
		},
		body: {
			model,
			max_tokens: maxTokens,
			messages: [{
				role: "user",
				content
			}, ...pausedTurn],
			tools: [{
				type: TOOL,
				name: "web_search",
				max_uses: maxUses,
				allowed_domains: include,
				blocked_domains: exclude
			}],
			...stream && { stream }
		}
	};
}
/** Nothing where no turn gave the count. */
function total(counts) {
	const given = counts.filter((count) => count !== void 0);
	return given.length > 0 ? given.reduce((sum, count) => sum + count) : void 0;
}
function join(replies) {
	const turns = replies.map((reply) => Turn.parse(reply));
	const usages = turns.map(({ usage }) => usage);
	return {
		content: turns.flatMap(({ content }) => content),
		stop_reason: turns.at(-1)?.stop_reason,
		usage: {
			input_tokens: total(usages.map((usage) => usage?.input_tokens)),
			output_tokens: total(usages.map((usage) => usage?.output_tokens)),
			server_tool_use: { web_search_requests: total(usages.map((usage) => usage?.server_tool_use?.web_search_requests)) }
		}
	};
}
function isSearchResult({ type }) {
	return type === "web_search_tool_result";
}
/** The result list of each search that worked. Throws where every search failed. */
function resultLists(blocks) {
	const outcomes = blocks.filter(isSearchResult).map(({ content }) => content);
	const lists = outcomes.filter(Array.isArray).map((content) => Results.parse(content));
	const said = outcomes.map((content) => ToolError.parse(content)?.error_code).find(Boolean);
	if (said && lists.length === 0) throw new EngineError({
		code: TOOL_ERRORS.get(said) ?? "request-rejected",
		status: 200,
		said
	});
	return lists;
}
/** Text before the last search is narration ("Let me look that up"), unless it already cites something. */
function answerBlocks(blocks) {
	const firstCiting = blocks.findIndex(({ citations }) => citations.length > 0);
	const beforeCiting = firstCiting < 0 ? blocks : blocks.slice(0, firstCiting);
	return blocks.slice(beforeCiting.findLastIndex(isSearchResult) + 1);
}
function citationsIn(block, span, backend) {
	return block.citations.map(({ url, title, cited_text: words }) => {
		const quotesItself = BARE_DOMAIN.test(title ?? "") && Boolean(words && block.text?.includes(words));
		if (backend === "gemini" || quotesItself) return {
			url,
			linkText: title,
			fallbackSnippet: words,
			span
		};
		return {
			url,
			title,
			quote: words,
			span
		};
	});
}
/** A citation belongs to a whole text block, which is often only a part of a sentence. */
function readAnswer(blocks, backend) {
	let answer = "";
	const cited = [];
	for (const block of answerBlocks(blocks)) {
		const start = answer.length;
		if (block.type === "text") answer += block.text ?? "";
		if (block.type === "server_tool_use") answer += "\n\n";
		cited.push(citationsIn(block, {
			start,
			end: answer.length
		}, backend));
	}
	return {
		answer,
		cited: cited.flat()
	};
}
function read(value, backend) {
	const { content: blocks, stop_reason: stopReason, usage } = Reply.parse(value);
	const lists = resultLists(blocks);
	const results = lists.flat().filter(({ url }) => url);
	const hasCallWithoutQuery = blocks.some(({ type, input }) => type === "server_tool_use" && !input?.query);
	const emptyListIsProof = backend === "anthropic" && !hasCallWithoutQuery;
	const searched = results.length > 0 || lists.length > 0 && emptyListIsProof;
	const why = STOPS.get(stopReason);
	return {
		...readAnswer(blocks, backend),
		listed: results.map(({ url, title, page_age: date }) => backend === "gemini" ? {
			url,
			date,
			linkText: title
		} : {
			url,
			date,
			title
		}),
		proof: searched ? counted(results.length, "search result") : void 0,
		usage: {
			inputTokens: usage?.input_tokens,
			outputTokens: usage?.output_tokens,
			searches: searched ? usage?.server_tool_use?.web_search_requests : void 0
		},
		stop: why && {
			why,
			said: stopReason
		}
	};
}
const anthropic = {
	request(call, earlier) {
		const limits = isAt(call, "deepseek.com") ? NO_DOMAINS : ANTHROPIC_DOMAINS;
		return request(call, prompt(call), limits, earlier);
	},
	read: (reply) => read(reply, "anthropic"),
	assemble: (watch) => new TurnAssembly(watch),
	unfinished: (reply) => Turn.parse(reply).stop_reason === "pause_turn",
	join
};
/** CLIProxyAPI hands the whole user message to Gemini under a prompt of its own, so ours stays short. */
const cliProxyApi = {
	request: (call) => request(call, `${call.query}\n\n(${dateHint(call)})`, CLI_PROXY_DOMAINS, []),
	read: (reply) => read(reply, "gemini"),
	assemble: (watch) => new TurnAssembly(watch)
};
export { anthropic, cliProxyApi };
