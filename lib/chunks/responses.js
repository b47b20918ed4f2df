import { t as counted } from "./sanitize.js";
import { t as EngineError } from "./errors3.js";
import { t as spanReader } from "./offsets.js";
import { a as text, f as prompt, i as number, l as endpoint, n as listOf, r as maybe, s as bearer, t as list, u as isAt } from "./shapes.js";
import { a as daysOf, c as periodOf } from "./freshness.js";
import { r as perplexityDomains, t as domainsToSend } from "./query.js";
import { z } from "zod";
// src/engines/protocols/responses-request.ts
/** Volcengine gives three results unless it is asked for more. */
const MAX_ARK_RESULTS = 10;
/** `2025-04-06` as `04/06/2025`. */
function monthFirst(day) {
	const [year, month, dayOfMonth] = day.split("-");
	return `${month}/${dayOfMonth}/${year}`;
}
function perplexityDates({ freshness, now }) {
	const period = periodOf(freshness);
	if (period) return { search_recency_filter: period };
	const days = daysOf(freshness, now);
	return days && {
		search_after_date_filter: monthFirst(days.from),
		search_before_date_filter: monthFirst(days.to)
	};
}
function perplexityOptions(call) {
	const dates = perplexityDates(call);
	const domains = perplexityDomains(call);
	return dates || domains ? { filters: {
		...dates,
		search_domain_filter: domains
	} } : {};
}
function xaiOptions(call) {
	const { include, exclude } = domainsToSend(call, {
		include: 5,
		exclude: 5,
		neverBoth: true
	});
	return {
		allowed_domains: include,
		excluded_domains: exclude
	};
}
function openAiOptions(call) {
	const { include, exclude } = domainsToSend(call, {
		include: 100,
		exclude: 100,
		neverBoth: true
	});
	return include || exclude ? { filters: {
		allowed_domains: include,
		blocked_domains: exclude
	} } : {};
}
/** Any other address is taken to follow OpenAI. */
const VENDORS = [
	{
		domain: "perplexity.ai",
		models: /^perplexity\//i,
		toolOptions: perplexityOptions,
		filtersByDate: true
	},
	{
		domain: "x.ai",
		models: /grok/i,
		toolOptions: xaiOptions
	},
	{
		domain: "volces.com",
		models: /doubao/i,
		toolOptions: ({ count }) => ({ limit: Math.min(count, MAX_ARK_RESULTS) })
	},
	{
		domain: "aliyuncs.com",
		models: /qwen/i,
		toolOptions: () => ({})
	},
	{
		domain: "deepseek.com",
		models: /deepseek/i,
		toolOptions: () => ({})
	}
];
function vendorOf(call) {
	return VENDORS.find(({ domain }) => isAt(call, domain)) ?? VENDORS.find(({ models }) => models.test(call.engine.model ?? ""));
}
function request(call) {
	const { baseURL, model, maxTokens, stream } = call.engine;
	const vendor = vendorOf(call);
	const toolOptions = vendor?.toolOptions ?? openAiOptions;
	return {
		url: endpoint(baseURL, "/v1", "/responses"),
		headers: bearer(call.key),
		body: {
			model,
			input: prompt(call),
			tools: [{
				type: "web_search",
				...toolOptions(call)
			}],
			...call.insist && { tool_choice: "required" },
			...isAt(call, "api.openai.com") && { include: ["web_search_call.action.sources"] },
			max_output_tokens: maxTokens,
			store: false,
			stream
		},
		filtersByDate: vendor?.filtersByDate
	};
}
// src/engines/protocols/responses.ts
const CLOSING_EVENTS = /* @__PURE__ */ new Set([
	"response.completed",
	"response.incomplete",
	"response.failed"
]);
/** Volcengine's have a summary and a date, and no offsets. */
const annotation = {
	url: text,
	title: text,
	start_index: number,
	end_index: number,
	summary: text,
	publish_time: text
};
const results = list({
	id: number,
	url: text,
	title: text,
	snippet: text,
	date: text
});
const item = {
	type: text,
	status: text,
	phase: text,
	action: maybe({
		type: text,
		url: text,
		sources: list({ url: text })
	}),
	results,
	content: list({
		type: text,
		text,
		refusal: text,
		annotations: list(annotation)
	})
};
const Reply = z.object({
	status: text,
	incomplete_details: maybe({ reason: text }),
	output: listOf(item),
	usage: maybe({
		input_tokens: number,
		output_tokens: number,
		server_side_tool_usage_details: maybe({ web_search_calls: number })
	}),
	tool_usage: maybe({ web_search: maybe({ num_requests: number }) })
});
const Event = z.object({
	type: text,
	delta: text,
	item: maybe(item),
	annotation: maybe(annotation),
	results,
	response: z.looseObject({}).optional().catch(void 0)
});
/** DeepSeek narrates its searches in messages of their own. */
function isCommentary({ phase }) {
	return phase === "commentary";
}
var ResponseAssembly = class {
	#watch;
	#doneItems = [];
	/** The message that is being written. */
	#open = {
		type: "output_text",
		text: "",
		annotations: []
	};
	#openIsCommentary = false;
	#closing;
	constructor(watch) {
		this.#watch = watch;
	}
	push(value) {
		const event = Event.parse(value);
		this.#reportSources(event);
		if (event.annotation) this.#open.annotations.push(event.annotation);
		if (event.type === "response.output_item.added" && event.item) this.#openIsCommentary = isCommentary(event.item);
		if (event.type === "response.output_text.delta" && !this.#openIsCommentary) {
			this.#open.text += event.delta ?? "";
			this.#watch.text(event.delta ?? "");
		}
		if (event.type === "response.output_item.done") {
			this.#doneItems.push(event.item);
			if (event.item?.type === "message") this.#open = {
				type: "output_text",
				text: "",
				annotations: []
			};
		}
		if (!CLOSING_EVENTS.has(event.type)) return "open";
		this.#closing = {
			status: event.type?.replace("response.", ""),
			...event.response
		};
		return "closed";
	}
	reply() {
		const sent = this.#closing?.output;
		const gathered = [...this.#doneItems, {
			type: "message",
			content: [this.#open]
		}];
		return {
			...this.#closing,
			output: Array.isArray(sent) && sent.length > 0 ? sent : gathered
		};
	}
	#reportSources({ type, item: sent, results: found, annotation: cited }) {
		if (type?.includes("search") || sent?.type?.includes("search")) this.#watch.searching();
		const sources = [
			...found,
			...sent?.results ?? [],
			...sent?.action?.sources ?? []
		];
		for (const { url } of sources) if (url) this.#watch.link(url, false);
		if (cited?.url) this.#watch.link(cited.url, Boolean(cited.end_index));
	}
};
/** The text of all messages, and their annotations. Offsets count within one part, so each is moved to its place. */
function readMessages(output) {
	let answer = "";
	const annotations = [];
	for (const message of output.filter((each) => each.type === "message" && !isCommentary(each))) {
		const parts = message.content.filter(({ type }) => type === "output_text");
		if (answer && parts.some((part) => part.text)) answer += "\n\n";
		for (const part of parts) {
			const spanOf = spanReader(part.text ?? "", answer.length);
			answer += part.text ?? "";
			for (const each of part.annotations) {
				const found = {
					url: each.url,
					title: each.title,
					excerpt: each.summary,
					date: each.publish_time
				};
				annotations.push({
					found,
					span: spanOf(each)
				});
			}
		}
	}
	return {
		answer,
		annotations
	};
}
function stopOf({ status, incomplete_details: details, output }) {
	const refusal = output.flatMap(({ content }) => content).find(({ type }) => type === "refusal");
	if (refusal) return {
		why: "refusal",
		said: refusal.refusal
	};
	if (status !== "incomplete") return void 0;
	return {
		why: details?.reason === "content_filter" ? "refusal" : "token-limit",
		said: details?.reason
	};
}
function read(value) {
	const reply = Reply.parse(value);
	const { output, usage } = reply;
	if (reply.status === "failed") throw new EngineError({
		code: "server-error",
		status: 200
	});
	const { answer, annotations } = readMessages(output);
	const calls = output.filter(({ type, status = "completed" }) => type === "web_search_call" && status === "completed");
	const visited = calls.flatMap(({ action }) => [...action?.sources ?? [], { url: action?.url }]);
	const lists = output.filter(({ type }) => type === "search_results");
	const numbered = lists.flatMap((each) => each.results).map(({ id, url, title, snippet, date }) => ({
		id,
		found: {
			url,
			title,
			excerpt: snippet,
			date
		}
	}));
	const unspanned = annotations.filter(({ span }) => !span);
	const searchCalls = calls.filter(({ action }) => (action?.type ?? "search") === "search");
	const searchCounts = [
		reply.tool_usage?.web_search?.num_requests,
		usage?.server_side_tool_usage_details?.web_search_calls,
		searchCalls.length + lists.length
	];
	const toolRuns = calls.length + lists.length;
	return {
		answer,
		cited: annotations.filter(({ span }) => span).map(({ found, span }) => ({
			...found,
			span
		})),
		listed: [
			...numbered.map(({ found }) => found),
			...visited,
			...unspanned.map(({ found }) => found)
		],
		footnote: (marker) => numbered.find(({ id }) => id === marker)?.found,
		proof: toolRuns > 0 ? counted(toolRuns, "search call") : void 0,
		usage: {
			inputTokens: usage?.input_tokens,
			outputTokens: usage?.output_tokens,
			searches: searchCounts.find(Boolean)
		},
		stop: stopOf(reply)
	};
}
const responses = {
	request,
	read,
	assemble: (watch) => new ResponseAssembly(watch)
};
export { responses };
