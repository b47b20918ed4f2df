import { t as PACKAGE_NAME } from "./package.js";
import { t as errorIn } from "./classify-error.js";
import { t as EngineError } from "./errors3.js";
import { a as daysOf, i as dayAfter } from "./freshness.js";
import { t as indexDraft } from "./index-reply.js";
import { a as withoutSentOperators, t as domainsToSend } from "./query.js";
import { a as text, l as endpoint, n as listOf, o as texts, r as maybe, t as list } from "./shapes.js";
import { z } from "zod";
// src/engines/protocols/exa.ts
const PLAIN_TOOL = "web_search_exa";
/** Only this tool filters by date or domain. */
const ADVANCED_TOOL = "web_search_advanced_exa";
/** Unless told otherwise, that tool returns each page's whole text. */
const EXCERPT_CHARS = 1500;
const DOMAIN_LIMITS = {
	include: 100,
	exclude: 100
};
/** Highlights are not escaped, so a divider counts only where a whole header follows it. */
const DIVIDER = /\n\n---\n\n(?=Title: .*\nURL: .*\nPublished: )/;
const HEADER = /^Title: (.*)\nURL: (.*)\nPublished: (.*)(?:\nAuthor: .*)?(?:\n(?:Highlights|Text):)?/;
/** An error's text gives the API's status in brackets. */
const STATUS_IN_TEXT = /\((\d{3})\)/;
const Reply = z.object({ result: z.object({
	content: list({ text }),
	isError: z.unknown().optional(),
	_meta: maybe({ "ai.exa/rateLimited": z.unknown().optional() })
}) });
const Advanced = z.object({ results: listOf({
	url: text,
	title: text,
	publishedDate: text,
	text,
	highlights: texts
}) });
function toolCall(call) {
	const days = daysOf(call.freshness, call.now);
	const domains = domainsToSend(call, DOMAIN_LIMITS);
	const query = withoutSentOperators(call.query, domains);
	if (!days && !domains.include && !domains.exclude) return {
		name: PLAIN_TOOL,
		arguments: {
			query,
			objective: query,
			numResults: call.count
		}
	};
	return {
		name: ADVANCED_TOOL,
		arguments: {
			query,
			numResults: call.count,
			startPublishedDate: days?.from,
			endPublishedDate: days && dayAfter(days.to),
			includeDomains: domains.include,
			excludeDomains: domains.exclude,
			textMaxCharacters: EXCERPT_CHARS,
			enableHighlights: true
		}
	};
}
function readAdvanced(json) {
	return Advanced.parse(JSON.parse(json)).results.map((result) => ({
		url: result.url,
		title: result.title,
		date: result.publishedDate,
		excerpt: result.highlights.join(" … ") || result.text
	}));
}
function readPlain(result) {
	const [header = "", title, url, date] = HEADER.exec(result) ?? [];
	return {
		url,
		title: title === "N/A" ? void 0 : title,
		date,
		excerpt: result.slice(header.length).trim()
	};
}
function readResults(body) {
	if (!body || body.startsWith("No search results found")) return [];
	if (body.startsWith("{")) return readAdvanced(body);
	if (!HEADER.test(body)) throw new EngineError({
		code: "server-error",
		status: 200,
		said: body
	});
	return body.split(DIVIDER).map(readPlain);
}
const exa = {
	request(call) {
		const url = endpoint(call.engine.baseURL, "", "/mcp");
		const params = toolCall(call);
		if (params.name === ADVANCED_TOOL) url.searchParams.set("tools", ADVANCED_TOOL);
		return {
			url,
			headers: {
				"x-exa-source": PACKAGE_NAME,
				...call.key && { "x-api-key": call.key }
			},
			body: {
				jsonrpc: "2.0",
				id: 1,
				method: "tools/call",
				params
			},
			filtersByDate: true
		};
	},
	read(value) {
		const { content, isError, _meta: meta } = Reply.parse(value).result;
		const parts = content.map((part) => part.text?.replaceAll("\r\n", "\n").trim() ?? "");
		if (meta?.["ai.exa/rateLimited"]) throw new EngineError({
			code: "rate-limited",
			status: 200
		});
		if (isError) {
			const message = parts.join(" ");
			throw errorIn({ error: {
				message,
				code: STATUS_IN_TEXT.exec(message)?.[1]
			} }, { status: 200 });
		}
		return indexDraft(parts.flatMap(readResults));
	}
};
export { exa };
