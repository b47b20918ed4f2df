import { t as PACKAGE_NAME } from "./package.js";
import { n as lastReplyOf } from "./session.js";
// src/dsh/conversation/chat.ts
/** The model that wrote the conversation's last message, else the user's default. */
function modelOf(host, session) {
	const source = session && lastReplyOf(session)?.source;
	const [provider, model] = [source?.provider, source?.model];
	if (typeof provider === "string" && typeof model === "string") return {
		provider,
		model
	};
	return host.service("agentDefaultModel")?.currentSelection?.();
}
/** The user's chat model, with dsh's own key, for the model judge. The request is no part of any conversation. */
function chatOf(host, session) {
	const choice = modelOf(host, session);
	async function send({ system, user, maxTokens, signal }) {
		const llm = host.service("llm");
		if (!llm?.stream || !choice) throw new Error("dsh has no chat model to lend.");
		const { provider, model } = choice;
		const effort = (await llm.resolveModelInfo?.(provider, model, signal))?.reasoning?.efforts.some(({ id }) => id === "off") ? { reasoningEffort: "off" } : {};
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
		let reply = "";
		for await (const chunk of llm.stream({
			provider,
			model,
			system,
			messages: [message],
			maxTokens,
			signal,
			...effort
		})) {
			if (chunk.type === "text-delta") reply += chunk.text ?? "";
			const end = chunk.type === "finish" ? chunk.reason?.kind : void 0;
			if (end === "error" || end === "aborted") throw new Error("The chat model gave no reply.");
		}
		return reply;
	}
	return {
		model: `${choice?.provider}/${choice?.model}`,
		send
	};
}
export { chatOf as t };
