import { r as send } from "./http.js";
import { r as redactError } from "./redact.js";
import { z } from "zod";
import getStream from "get-stream";
// src/judges/chat.ts
/** Far more than any reply within the judge's token limit, reasoning included. */
const MAX_REPLY_CHARS = 1048576;
const COMPLETIONS_PATH = "/chat/completions";
const Completion = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });
/** People give the base address or the whole one, with or without a closing slash. */
function completionsUrl(baseURL) {
	const url = new URL(baseURL.trim());
	const path = url.pathname.replace(/\/+$/, "");
	url.pathname = path.endsWith(COMPLETIONS_PATH) ? path : path + COMPLETIONS_PATH;
	return url;
}
/** A parser's own error would quote the body, and a body can repeat the key. */
function contentOf(body) {
	try {
		return Completion.parse(JSON.parse(body)).choices[0]?.message.content ?? "";
	} catch {
		throw new Error("the chat endpoint's reply is no chat completion");
	}
}
/** A chat with an OpenAI-compatible endpoint. No redirect is followed, so the key reaches that address alone. */
function chatAt(endpoint, proxies) {
	const { baseURL, model, key } = endpoint;
	const headers = {
		"content-type": "application/json",
		...key && { authorization: `Bearer ${key}` }
	};
	async function complete({ system, user, maxTokens, signal }) {
		const body = JSON.stringify({
			model,
			messages: [{
				role: "system",
				content: system
			}, {
				role: "user",
				content: user
			}],
			max_tokens: maxTokens,
			stream: false
		});
		const content = contentOf(await send({
			url: completionsUrl(baseURL),
			headers,
			body,
			proxies,
			signal
		}, (response, chunks) => {
			if (!response.ok) throw new Error(`the chat endpoint answered HTTP ${response.status}`);
			return getStream(chunks, { maxBuffer: MAX_REPLY_CHARS });
		}));
		return key ? redactError(content, [key]) : content;
	}
	return {
		model,
		send: complete
	};
}
export { chatAt };
