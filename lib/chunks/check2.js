import { a as replyCountsOf, t as coverageOf } from "./totals.js";
import { r as describeCoverage, t as describeCount } from "./labels.js";
import { t as readerLanguageOf } from "./reader-language.js";
import { t as describeWarning } from "./warnings.js";
import { i as oneLine } from "./sanitize.js";
import { r as briefUrl } from "./unclear-claims.js";
import { n as faultsOf, r as isCorrection, t as correctionText } from "./correction.js";
import { t as timeLimitOf } from "./time-limit.js";
import { t as Service } from "./service.js";
import { a as valueAt, r as isRecord } from "./values.js";
import { t as parseJson } from "./json3.js";
import { n as linksIn, t as Addresses } from "./addresses.js";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { open, readFile, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
const HOOK_WORDS = {
	en: {
		opening: "Citations: ",
		comma: ", ",
		stop: ". ",
		sentBack: "The agent was asked to answer again",
		unopened: (links) => `Not opened, since the transcript shows no search that found them: ${links}`,
		more: (count) => `and ${count} more`
	},
	zh: {
		opening: "引用核查：",
		comma: "，",
		stop: "。",
		sentBack: "已要求智能体重新回答",
		unopened: (links) => `对话记录中没有以下链接的出处，因此没有打开：${links}`,
		more: (count) => `另有 ${count} 个`
	}
};
// src/render/hook.ts
const MAX_NAMED_LINKS = 5;
/** The hook's tally for the person, in the reply's language: what is wrong, how much was examined, and what was not opened. */
function hookLine(check, isSentBack) {
	const language = readerLanguageOf([check.document.text ?? ""]);
	const words = HOOK_WORDS[language];
	const { sentences, withoutSource, pastLimit } = check.totals;
	const { examined, total } = coverageOf(sentences, withoutSource + pastLimit);
	const unopened = check.problems.filter((problem) => problem.kind === "link").filter(({ finding }) => finding === "not-from-search");
	const named = unopened.slice(0, MAX_NAMED_LINKS).map((problem) => briefUrl(problem.source.citedUrl));
	if (unopened.length > named.length) named.push(words.more(unopened.length - named.length));
	const judgeFailure = check.warnings.find(({ code }) => code === "model-judge-failed");
	const tally = [
		replyCountsOf(check).map((count) => describeCount(count, language)).join(words.comma),
		total > 0 && describeCoverage(examined, total, language),
		isSentBack && words.sentBack,
		judgeFailure && describeWarning(judgeFailure, language).replace(/[.。]$/, "")
	].flatMap((part) => part ? part + words.stop : []).join("");
	return oneLine(words.opening + tally + (named.length > 0 ? words.unopened(named.join(" ")) : ""));
}
// src/hook/transcripts/conversation.ts
/** The clients' own tools, ours, and those of other MCP servers. A search of files or tickets is none. */
const SEARCH_TOOL = /web_?search/i;
const FETCH_TOOL = /(web_?fetch|read_page|(^|_)fetch)$/i;
/** What a client puts in as if the person had written it: its context, a summary, or the output of a command or a subagent. */
const INSERTED_BY_CLIENT = /^\s*<(?!command-(name|message)>)[a-z]+[_-][\w-]+[\s>]/;
/** How our `read_page` names the address after redirects. */
const FINAL_URL = /^Status: \[live\].*\nURL: (\S+)/m;
/** All the text in a value, however a client nests it. */
function stringsIn(value) {
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
function recordsIn(value) {
	return Array.isArray(value) ? value.filter(isRecord) : [];
}
/** The words of a message, which is a text or a list of blocks. A tool's result among them is left out. */
function wordsOf(content) {
	return (typeof content === "string" ? [content] : recordsIn(content).map(({ text }) => text)).filter((text) => typeof text === "string");
}
var Conversation = class {
	addresses = new Addresses();
	prompts = [];
	/** The agent's last message, where the payload does not give it alone. */
	lastReply;
	/** The last message that is logged as the person's is our own correction. Only Gemini CLI logs it so. */
	endsWithCorrection = false;
	/** `shown` is what the person typed, where the client has added to that, as with the text of a file. */
	addUserMessage(content, shown = content) {
		const texts = wordsOf(content).filter((text) => !INSERTED_BY_CLIENT.test(text));
		if (texts.length === 0) return;
		this.endsWithCorrection = texts.some(isCorrection);
		if (this.endsWithCorrection) return;
		this.prompts.push(texts.join(""));
		for (const text of wordsOf(shown)) if (!INSERTED_BY_CLIENT.test(text)) this.addresses.addPersonsText(text);
	}
	addToolCall({ name, args, result }) {
		if (typeof name !== "string") return;
		const text = stringsIn(result).join("\n");
		if (SEARCH_TOOL.test(name)) {
			const unopened = text.includes("[unchecked] (verification is off)");
			this.addresses.addSearch({
				queries: stringsIn(args),
				text,
				unopened
			});
		} else if (FETCH_TOOL.test(name) && isRecord(args)) {
			const asked = typeof args.url === "string" ? [args.url] : linksIn(stringsIn(args.prompt).join("\n"));
			const final = name.endsWith("read_page") ? FINAL_URL.exec(text)?.[1] : void 0;
			for (const url of [...asked, ...final ? [final] : []]) this.addresses.addRead(url);
		}
	}
};
// src/hook/transcripts/claude-code.ts
/** A hook's message, a summary and a subagent's prompt are logged as the user's too. */
function isFromPerson(line) {
	return !line.isMeta && !line.isCompactSummary && !line.isSidechain;
}
/** Of its own search only the hits count, and not a model's text about them, which could repeat the query. */
function resultOf(name, block, line) {
	const results = valueAt(line, ["toolUseResult", "results"]);
	return name === "WebSearch" && results ? recordsIn(results) : block.content;
}
function claudeCodeReader(conversation) {
	const calls = /* @__PURE__ */ new Map();
	return (line) => {
		if (line.type !== "user" && line.type !== "assistant") return;
		const content = valueAt(line, ["message", "content"]);
		if (line.type === "user" && isFromPerson(line)) conversation.addUserMessage(content);
		for (const block of recordsIn(content)) {
			if (block.type === "tool_use") calls.set(block.id, block);
			const call = block.type === "tool_result" && !block.is_error ? calls.get(block.tool_use_id) : void 0;
			if (call) conversation.addToolCall({
				name: call.name,
				args: call.input,
				result: resultOf(call.name, block, line)
			});
		}
	};
}
// src/hook/transcripts/codex.ts
/** Codex does not log the hits of its own search. It logs the pages that it opened, and those that a reply cites. */
function codexReader(conversation) {
	const queries = [];
	function readItem(item) {
		if (item.type === "UserMessage") conversation.addUserMessage(item.content);
		if (item.type === "McpToolCall" && item.status === "completed" && !valueAt(item, ["result", "isError"])) conversation.addToolCall({
			name: item.tool,
			args: item.arguments,
			result: item.result
		});
		if (item.type !== "WebSearch") return;
		const opened = valueAt(item, ["action", "url"]);
		if (typeof opened === "string") conversation.addresses.addRead(opened);
		else queries.push(...stringsIn(item.action));
	}
	return ({ type, payload }) => {
		if (!isRecord(payload)) return;
		if (type === "event_msg" && payload.type === "item_completed" && isRecord(payload.item)) readItem(payload.item);
		if (type === "response_item" && payload.role === "assistant") {
			const citations = recordsIn(payload.content).flatMap(({ annotations }) => recordsIn(annotations));
			conversation.addresses.addSearch({
				queries,
				text: citations.flatMap(({ url }) => stringsIn(url)).join("\n")
			});
		}
	};
}
// src/hook/transcripts/gemini-cli.ts
/** A message is logged again each time that it changes, as when one of its tool calls ends. */
function geminiCliReader(conversation) {
	const userMessages = /* @__PURE__ */ new Set();
	let isSubagent = false;
	return (line) => {
		if (line.kind === "subagent") isSubagent = true;
		if (line.type === "user" && line.id && !isSubagent && !userMessages.has(line.id)) {
			userMessages.add(line.id);
			conversation.addUserMessage(line.content, line.displayContent ?? line.content);
		}
		if (line.type !== "gemini") return;
		conversation.lastReply = wordsOf(line.content).join("");
		for (const { name, args, result, status } of recordsIn(line.toolCalls)) if (status === "success") conversation.addToolCall({
			name,
			args,
			result
		});
	};
}
// src/hook/transcripts/read.ts
async function readInto(conversation, path) {
	if (!(await stat(path)).isFile()) return;
	const readers = [
		claudeCodeReader,
		codexReader,
		geminiCliReader
	].map((readerOf) => readerOf(conversation));
	for await (const text of (await open(path)).readLines()) {
		const line = parseJson(text.trim());
		if (isRecord(line)) for (const read of readers) read(line);
	}
}
/** Reads any client's transcript, as far as it can be read. What is missing from it only leaves links unopened. */
async function readTranscript(path) {
	const conversation = new Conversation();
	if (path) await readInto(conversation, path).catch(() => void 0);
	return conversation;
}
// src/hook/turn-record.ts
const FORMAT_VERSION = 1;
/** A small file in the folder for temporary files, which the system clears. It holds nothing of the conversation. */
var TurnRecord = class {
	#file;
	/** A turn with no id is known by its prompt, and by how often the person has sent that prompt. */
	constructor(payload, prompts, env) {
		const { sessionId, transcriptPath, turnId, prompt } = payload;
		const turn = turnId ?? [prompt, prompts.filter((each) => !prompt || each === prompt).length];
		const key = createHash("sha256").update(JSON.stringify([
			env.HOME,
			sessionId,
			transcriptPath,
			turn
		]));
		this.#file = join(env.TMPDIR || tmpdir(), `verified-search-turn-${key.digest("hex").slice(0, 32)}.json`);
	}
	/** How long the reply was for which the agent was sent back, if it was. */
	async rejectedChars() {
		const chars = valueAt(parseJson(await readFile(this.#file, "utf8").catch(() => "")), ["rejectedChars"]);
		return typeof chars === "number" ? chars : void 0;
	}
	/** True for one caller in a turn at most. Where nothing can be written it is false, so that there is no loop. */
	claim(rejectedChars) {
		const record = JSON.stringify({
			v: FORMAT_VERSION,
			rejectedChars
		});
		return writeFile(this.#file, record, {
			flag: "wx",
			mode: 384
		}).then(() => true, () => false);
	}
};
// src/hook/check.ts
/** Of a whole turn's text, the last message. Without a transcript, that is all that came after a rejected reply. */
function finalReplyOf({ reply, isWholeTurn }, { lastReply }, rejectedChars = 0) {
	if (!isWholeTurn) return reply;
	const last = lastReply?.trim();
	if (last && reply.trimEnd().endsWith(last)) return last;
	return reply.length > rejectedChars ? reply.slice(rejectedChars) : reply;
}
/** Nothing where there is nothing to tell: the reply has no links, or only some to the person's own machine. */
async function checkFinalReply(payload, settings, env) {
	const { prompt, model, transcriptPath } = payload;
	const conversation = await readTranscript(transcriptPath);
	const record = new TurnRecord(payload, conversation.prompts, env);
	const { addresses } = conversation;
	if (prompt && conversation.prompts.length === 0) conversation.addUserMessage(prompt);
	const reply = finalReplyOf(payload, conversation, await record.rejectedChars());
	const check = await new Service().checkText(reply, settings, {
		kind: "reply",
		timeoutMs: timeLimitOf(settings),
		mayOpen: (url) => addresses.permissionInReply(url, settings.open),
		writtenBy: model
	});
	if (check.links.every(({ finding }) => finding === "refused")) return void 0;
	const faults = faultsOf(check);
	const wasSentBack = payload.wasSentBack || payload.isWholeTurn && conversation.endsWithCorrection;
	const isSentBack = settings.replies !== "mark" && !wasSentBack && faults.length > 0 && await record.claim(payload.reply.length);
	const systemMessage = hookLine(check, isSentBack);
	return isSentBack ? {
		decision: "block",
		reason: correctionText(faults),
		systemMessage
	} : { systemMessage };
}
export { checkFinalReply };
