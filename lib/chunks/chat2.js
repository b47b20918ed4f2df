import { r as codeOfStatus } from "./error-signs.js";
import { t as PACKAGE_NAME } from "./package.js";
import { t as JudgeError } from "./chat.js";
import { a as lastReplyOf } from "./session.js";
// src/dsh/conversation/chat.ts
/** The model that wrote the conversation's last message. */
function writerOf(session) {
	const source = session && lastReplyOf(session)?.source;
	const [provider, model] = [source?.provider, source?.model];
	return typeof provider === "string" && typeof model === "string" ? {
		provider,
		model
	} : void 0;
}
/** The host's message is left out, since a vendor's may repeat a key that we do not know and cannot hide. */
function errorOf(failure) {
	const { code, status, providerRetryAfterMs: retryAfterMs } = failure ?? {};
	const said = code && /^[A-Z_]{1,40}$/.test(code) ? code : void 0;
	return new JudgeError({
		code: status ? codeOfStatus(status) : "server-error",
		status,
		retryAfterMs,
		said
	});
}
function tokensOf(usage) {
	const { inputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens } = usage;
	return {
		inputTokens: inputTokens + cacheReadTokens + cacheWriteTokens,
		outputTokens
	};
}
async function readStream(chunks) {
	let text = "";
	let tokens = {};
	let end;
	for await (const chunk of chunks) {
		if (chunk.type === "text-delta") text += chunk.text ?? "";
		if (chunk.usage) tokens = tokensOf(chunk.usage);
		if (chunk.type === "finish") end = chunk.reason;
	}
	if (end?.kind === "error" || end?.kind === "aborted") throw errorOf(end.failure);
	return {
		text,
		isCut: end?.kind === "max-tokens",
		...tokens
	};
}
async function ask(llm, choice, request) {
	const { system, user, maxTokens, thinking, signal } = request;
	const effort = (thinking ? void 0 : await llm.resolveModelInfo?.(choice.provider, choice.model, signal))?.reasoning?.efforts.some(({ id }) => id === "off") ? { reasoningEffort: "off" } : {};
	const message = {
		id: crypto.randomUUID(),
		role: "user",
		content: [{
			type: "text",
			text: user
		}],
		source: {
			kind: "plugin",
			plugin: PACKAGE_NAME
		}
	};
	const chunks = llm.stream?.({
		...choice,
		system,
		messages: [message],
		maxTokens,
		signal,
		...effort
	});
	return readStream(chunks);
}
/** The model that wrote a reply, else the user's default. Nothing where dsh has none to lend. */
function chatOf(host, writer) {
	const llm = host.service("llm");
	const { provider, model } = writer ?? host.service("agentDefaultModel")?.currentSelection?.() ?? {};
	if (!llm?.stream || !provider || !model) return void 0;
	const send = (request) => ask(llm, {
		provider,
		model
	}, request).catch((error) => {
		request.signal.throwIfAborted();
		throw error instanceof JudgeError ? error : errorOf(error?.failure);
	});
	return {
		model: `${provider}/${model}`,
		send
	};
}
export { writerOf as n, chatOf as t };
