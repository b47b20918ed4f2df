import { t as counted } from "./sanitize.js";
import { o as instantsOf } from "./freshness.js";
import { a as text, f as prompt, i as number, l as endpoint, o as texts, r as maybe, t as list } from "./shapes.js";
import { z } from "zod";
// src/engines/protocols/gemini.ts
/** The finish reasons of Google's filters. */
const REFUSALS = /* @__PURE__ */ new Set([
	"SAFETY",
	"RECITATION",
	"LANGUAGE",
	"BLOCKLIST",
	"PROHIBITED_CONTENT",
	"SPII"
]);
/** Segments past this many, or this far into an answer, get no sentence. It bounds the work of finding them. */
const MAX_LOCATED_SEGMENTS = 500;
const MAX_LOCATED_CHARS = 5e4;
const Segment = z.object({
	partIndex: number,
	startIndex: number,
	endIndex: number,
	text
});
const Reply = z.object({
	candidates: list({
		content: maybe({ parts: list({
			text,
			thought: z.unknown().optional()
		}) }),
		finishReason: text,
		groundingMetadata: maybe({
			webSearchQueries: texts,
			groundingChunks: z.array(maybe({ web: maybe({
				uri: text,
				title: text
			}) })).catch([]),
			groundingSupports: list({
				segment: Segment.catch({}),
				groundingChunkIndices: z.array(z.number()).catch([])
			})
		})
	}),
	promptFeedback: maybe({ blockReason: text }),
	usageMetadata: maybe({
		promptTokenCount: number,
		toolUsePromptTokenCount: number,
		candidatesTokenCount: number,
		thoughtsTokenCount: number
	})
});
const WholeReply = Reply.refine(({ candidates, promptFeedback }) => candidates.length > 0 || promptFeedback);
function request(call) {
	const { baseURL, model = "", stream, maxTokens } = call.engine;
	const method = stream ? "streamGenerateContent" : "generateContent";
	const url = endpoint(baseURL, "/v1beta", `/models/${model.replace(/^models\//, "")}:${method}`);
	url.pathname = url.pathname.replace("/v1/models/", "/v1beta/models/");
	if (stream) url.searchParams.set("alt", "sse");
	const range = instantsOf(call.freshness, call.now);
	return {
		url,
		headers: { "x-goog-api-key": call.key ?? "" },
		body: {
			contents: [{
				role: "user",
				parts: [{ text: prompt(call) }]
			}],
			tools: [{ googleSearch: range ? { timeRangeFilter: {
				startTime: range.from,
				endTime: range.to
			} } : {} }],
			generationConfig: { maxOutputTokens: maxTokens }
		},
		filtersByDate: true
	};
}
function visibleParts(candidate) {
	return (candidate?.content?.parts ?? []).map((part) => part.thought ? "" : part.text ?? "");
}
function visibleText(candidate) {
	return visibleParts(candidate).join("");
}
var GeminiAssembly = class {
	#watch;
	#candidate = {};
	#rest = {};
	#answer = "";
	constructor(watch) {
		this.#watch = watch;
	}
	push(event) {
		const { candidates, promptFeedback, usageMetadata } = Reply.parse(event);
		const [candidate] = candidates;
		const delta = visibleText(candidate);
		this.#answer += delta;
		if (delta) this.#watch.text(delta);
		const grounding = candidate?.groundingMetadata;
		if (grounding?.groundingChunks.length || grounding?.webSearchQueries.length) this.#candidate.groundingMetadata = grounding;
		this.#candidate.finishReason = candidate?.finishReason ?? this.#candidate.finishReason;
		this.#rest.promptFeedback = promptFeedback ?? this.#rest.promptFeedback;
		this.#rest.usageMetadata = usageMetadata ?? this.#rest.usageMetadata;
		return this.#candidate.finishReason || promptFeedback?.blockReason ? "complete" : "open";
	}
	reply() {
		return {
			...this.#rest,
			candidates: [{
				...this.#candidate,
				content: { parts: [{ text: this.#answer }] }
			}]
		};
	}
};
function stopOf(blockReason, finishReason) {
	if (blockReason) return {
		why: "refusal",
		said: blockReason
	};
	if (!finishReason || finishReason === "STOP") return void 0;
	if (finishReason === "MAX_TOKENS") return { why: "token-limit" };
	return {
		why: REFUSALS.has(finishReason) ? "refusal" : "unfinished",
		said: finishReason
	};
}
/** Where each part starts in the answer, in UTF-8 bytes. */
function partStartsOf(candidate) {
	let end = 0;
	return visibleParts(candidate).map((part) => {
		const start = end;
		end += Buffer.byteLength(part);
		return start;
	});
}
/** Where a segment stands in the answer. Its offsets count UTF-8 bytes in its part. Where they miss its text, that decides. */
function locate(segment, answer, bytes, partStarts) {
	const base = partStarts[segment.partIndex ?? 0] ?? bytes.length;
	const from = base + (segment.startIndex ?? 0);
	const start = bytes.toString("utf8", 0, from).length;
	const words = segment.text ?? bytes.toString("utf8", from, base + (segment.endIndex ?? 0));
	const found = answer.startsWith(words, start) ? start : answer.indexOf(words);
	return words && found >= 0 ? {
		start: found,
		end: found + words.length
	} : void 0;
}
function proofOf(queries, hasSources) {
	if (queries > 0) return counted(queries, "search query", "search queries");
	return hasSources ? "grounding sources" : void 0;
}
function read(value) {
	const { candidates, promptFeedback, usageMetadata: usage } = WholeReply.parse(value);
	const [candidate] = candidates;
	const answer = visibleText(candidate);
	const { webSearchQueries = [], groundingChunks = [], groundingSupports = [] } = candidate?.groundingMetadata ?? {};
	const chunks = groundingChunks.map((chunk) => ({
		url: chunk?.web?.uri,
		linkText: chunk?.web?.title
	}));
	const opening = answer.slice(0, MAX_LOCATED_CHARS);
	const bytes = Buffer.from(opening);
	const partStarts = partStartsOf(candidate);
	const cited = groundingSupports.flatMap(({ segment, groundingChunkIndices }, count) => {
		const span = count < MAX_LOCATED_SEGMENTS ? locate(segment, opening, bytes, partStarts) : void 0;
		const fallbackSnippet = span ? answer.slice(span.start, span.end) : segment.text;
		return groundingChunkIndices.map((index) => ({
			...chunks[index],
			span,
			fallbackSnippet
		}));
	});
	const hasSources = chunks.some(({ url }) => url);
	return {
		answer,
		cited,
		listed: chunks,
		proof: proofOf(webSearchQueries.length, hasSources),
		usage: usage && {
			inputTokens: (usage.promptTokenCount ?? 0) + (usage.toolUsePromptTokenCount ?? 0),
			outputTokens: (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
			searches: webSearchQueries.length || void 0
		},
		stop: stopOf(promptFeedback?.blockReason, candidate?.finishReason)
	};
}
const gemini = {
	request,
	read,
	assemble: (watch) => new GeminiAssembly(watch)
};
export { gemini };
