import { t as errorIn } from "./classify-error.js";
import { a as text, d as isSendableKey, i as number, r as maybe, s as bearer } from "./shapes.js";
import { i as NetworkError, n as retryAfterMs, r as send } from "./http.js";
import { t as parseJson } from "./json3.js";
import { a as secretsOf, n as redact, t as quotable } from "./redact.js";
import { t as JudgeError } from "./chat.js";
import { z } from "zod";
import getStream, { MaxBufferError } from "get-stream";
// src/judges/chat.ts
const MAX_REPLY_MIB = 1;
const COMPLETIONS_PATH = "/chat/completions";
const OLLAMA_PORT = "11434";
const Completion = z.object({
	choices: z.array(z.object({
		message: z.object({ content: text }),
		finish_reason: text
	})).nonempty(),
	usage: maybe({
		prompt_tokens: number,
		completion_tokens: number
	})
});
/** People give the base address or the whole one. A bare host mostly serves under `/v1`, and else without it. */
function completionsUrls(baseURL) {
	const path = new URL(baseURL).pathname.replace(/\/+$/, "");
	return (path === "" ? ["/v1", ""] : [path.replace(/\/chat\/completions$/i, "")]).map((base) => Object.assign(new URL(baseURL), { pathname: base + COMPLETIONS_PATH }));
}
/** What one server takes. It starts from what is known of the vendor, and learns from the server's refusals. */
var Dialect = class {
	#urls;
	/** The names for the token limit that are still worth trying. OpenAI's reasoning models refuse the old one. */
	#limitNames;
	/** The field that turns thinking off, where one is known. */
	#noThinking = {};
	constructor({ baseURL, model }) {
		const { hostname, port } = new URL(baseURL);
		this.#urls = completionsUrls(baseURL);
		this.#limitNames = hostname === "api.openai.com" ? ["max_completion_tokens"] : ["max_tokens", "max_completion_tokens"];
		if (port === OLLAMA_PORT) this.#noThinking = { reasoning_effort: "none" };
		else if (/deepseek/i.test(hostname + model)) this.#noThinking = { thinking: { type: "disabled" } };
	}
	get url() {
		return this.#urls[0];
	}
	fieldsFor({ maxTokens, thinking }) {
		const [limitName] = this.#limitNames;
		return {
			...limitName && { [limitName]: maxTokens },
			...thinking ? {} : this.#noThinking
		};
	}
	/** Gives up what a refusal names, and says whether the request would now be another than the one that was sent. */
	adapt(status, body, sent, request) {
		if (status === 404 && this.#urls.length > 1 && this.url === sent.url) this.#urls.shift();
		const refused = status === 400 || status === 422 ? Object.keys(sent.fields).filter((name) => body.includes(name)) : [];
		if (refused.includes(this.#limitNames[0] ?? "")) {
			this.#limitNames.shift();
			if (!body.includes(this.#limitNames[0] ?? "")) this.#limitNames.length = 0;
		}
		if (refused.some((name) => name in this.#noThinking)) this.#noThinking = {};
		return this.url !== sent.url || JSON.stringify(this.fieldsFor(request)) !== JSON.stringify(sent.fields);
	}
};
function replyIn(response, body, secrets) {
	const { status } = response;
	if (status >= 300 && status < 400) throw new JudgeError({
		code: "redirected",
		status
	});
	const json = parseJson(body);
	const isHtml = body.trimStart().startsWith("<");
	const facts = errorIn(json ?? (isHtml ? void 0 : body), {
		status,
		retryAfterMs: retryAfterMs(response)
	})?.facts;
	if (facts) throw new JudgeError({
		...facts,
		said: quotable(facts.said, secrets),
		logId: quotable(facts.logId, secrets)
	});
	const { choices: [choice] = [], usage } = Completion.safeParse(json).data ?? {};
	if (!choice) throw new JudgeError(isHtml ? { code: "html-reply" } : {
		code: "other-protocol",
		spec: "a chat completion"
	});
	return {
		text: redact(choice.message.content ?? "", secrets),
		isCut: choice.finish_reason === "length",
		inputTokens: usage?.prompt_tokens,
		outputTokens: usage?.completion_tokens
	};
}
/** No redirect is followed, so the key reaches that address alone. */
function chatAt(endpoint, proxies) {
	const { baseURL, model, key } = endpoint;
	const headers = {
		"content-type": "application/json",
		...bearer(key)
	};
	const secrets = secretsOf({
		baseURL,
		keys: key ? [key] : []
	});
	const dialect = new Dialect(endpoint);
	async function post(url, json, signal) {
		try {
			return await send({
				url,
				headers,
				body: JSON.stringify(json),
				proxies,
				signal
			}, async (response, chunks) => [response, await getStream(chunks, { maxBuffer: MAX_REPLY_MIB * 2 ** 20 })]);
		} catch (error) {
			if (error instanceof NetworkError) throw new JudgeError({
				code: "network",
				host: url.host,
				fault: error.fault
			});
			if (error instanceof MaxBufferError) throw new JudgeError({
				code: "reply-too-large",
				limitMiB: MAX_REPLY_MIB
			});
			throw error;
		}
	}
	async function complete(request) {
		if (!isSendableKey(key)) throw new JudgeError({ code: "malformed-key" });
		const messages = [{
			role: "system",
			content: request.system
		}, {
			role: "user",
			content: request.user
		}];
		const sent = {
			url: dialect.url,
			fields: dialect.fieldsFor(request)
		};
		const [response, body] = await post(sent.url, {
			model,
			messages,
			...sent.fields,
			stream: false
		}, request.signal);
		return !response.ok && dialect.adapt(response.status, body, sent, request) ? complete(request) : replyIn(response, body, secrets);
	}
	return {
		model,
		send: complete
	};
}
export { chatAt };
