import { t as EngineError } from "./errors3.js";
import { t as indexDraft } from "./index-reply.js";
import { a as withoutSentOperators, t as domainsToSend } from "./query.js";
import { a as text, l as endpoint, r as maybe, s as bearer, t as list } from "./shapes.js";
import { z } from "zod";
// src/engines/protocols/bocha.ts
const MAX_COUNT = 50;
const DOMAIN_LIMITS = {
	include: 100,
	exclude: 100
};
const webPages = maybe({ value: list({
	name: text,
	url: text,
	snippet: text,
	summary: text,
	datePublished: text
}) });
const Reply = z.object({
	code: z.union([z.number(), z.string()]).optional().catch(void 0),
	msg: text,
	message: text,
	log_id: text,
	data: maybe({ webPages }),
	webPages
}).refine((reply) => reply.code !== void 0 || reply.data || reply.webPages);
const bocha = {
	errorCode: ({ status }) => status === 403 ? "bocha-no-balance" : void 0,
	request(call) {
		const { engine, key, count, freshness } = call;
		const domains = domainsToSend(call, DOMAIN_LIMITS);
		return {
			url: endpoint(engine.baseURL, "/v1", "/web-search"),
			headers: bearer(key),
			body: {
				query: withoutSentOperators(call.query, domains),
				freshness,
				summary: engine.summary,
				count: Math.min(count, MAX_COUNT),
				include: domains.include?.join("|"),
				exclude: domains.exclude?.join("|")
			},
			filtersByDate: true
		};
	},
	read(value) {
		const reply = Reply.parse(value);
		const code = Number(reply.code ?? 200);
		if (code !== 200) {
			const said = reply.message ?? reply.msg;
			throw new EngineError({
				code: "server-error",
				status: 200,
				innerStatus: code,
				said,
				logId: reply.log_id
			});
		}
		const pages = (reply.data?.webPages ?? reply.webPages)?.value ?? [];
		return indexDraft(pages.map(({ url, name, summary, snippet, datePublished }) => ({
			url,
			title: name,
			excerpt: summary?.trim() || snippet,
			date: datePublished
		})));
	}
};
export { bocha };
