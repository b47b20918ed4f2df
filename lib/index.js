import { n as entryIds } from "./chunks/catalogue.js";
import { a as rowSchema, o as listen, r as originOf, s as service, t as joinBundle } from "./chunks/bundle.js";
import { n as watchSearchCalls } from "./chunks/calls.js";
import { t as CONVERSATION_WORDS } from "./chunks/conversation.js";
import { n as startCheckRun } from "./chunks/check-runs.js";
import { n as onLanguageChange, t as languageOf } from "./chunks/language.js";
import { t as PACKAGE_NAME } from "./chunks/package.js";
import { i as oneLine, r as messageOf } from "./chunks/sanitize.js";
import { i as mayHaveLink } from "./chunks/urls.js";
import { a as lastReplyOf, i as keepEvent, n as eventsOfTurn, r as isCodeModeCall, s as textOf } from "./chunks/session.js";
import { t as untilStopped } from "./chunks/stop.js";
import { n as turns } from "./chunks/turn.js";
import { n as providerOf, t as register } from "./chunks/register.js";
import { n as anySignal } from "./chunks/cancel.js";
import { d as ConfigError } from "./chunks/schemas.js";
import { r as isRecord } from "./chunks/values.js";
// src/dsh/conversation/api.ts
const CONVERSATION_APIS = [{
	names: ["search", "openLinks"],
	load: async () => (await import("./chunks/search-endpoints.js")).HANDLERS
}, {
	names: [
		"language",
		"mark",
		"progress",
		"checkProgress",
		"stopCheck"
	],
	load: async () => (await import("./chunks/page-endpoints.js")).HANDLERS
}];
// src/dsh/conversation/check-command.ts
/** Registers `/search-check`, and again whenever its description needs another language. */
function offerCheckCommand(scope, row) {
	let unregister;
	const offer = () => {
		const words = CONVERSATION_WORDS[languageOf(row)];
		unregister?.();
		unregister = service(scope, "commands")?.register?.({
			name: "search-check",
			description: words.checkDescription,
			input: { hint: words.checkHint },
			async handler(call) {
				const run = startCheckRun(row, call.commandId);
				return (await import("./chunks/search-check.js")).searchCheck(row, call, run);
			}
		});
	};
	offer();
	onLanguageChange(row, offer);
	scope.effect(() => () => onLanguageChange(row, void 0));
}
// src/dsh/conversation/read-tool.ts
/** A page's own time limit ends the call long before this, unless it has been set very high. */
const TIME_LIMIT_MS = 6e4;
const DESCRIPTION = "Read a web page's or a PDF's main text as Markdown, with its title and date. Use it when a search's passage is not enough. Give a URL that web_search returned or that the user wrote; others may be refused. Long pages come in parts.";
const PARAMETERS = {
	type: "object",
	properties: {
		url: {
			type: "string",
			description: "The address of the page."
		},
		query: {
			type: "string",
			description: "Brings the passages that fit it first. Repeat it with each offset."
		},
		offset: {
			type: "integer",
			description: "Where to go on, as the part before says. The default is 0."
		},
		max_chars: {
			type: "integer",
			description: "The most characters to return. The default is 20000."
		}
	},
	required: ["url"]
};
/** Registers the tool `read_page`. Its code is loaded by the first call. */
function offerReadTool(scope, row) {
	service(scope, "tools")?.register?.({
		name: "read_page",
		description: DESCRIPTION,
		parameters: PARAMETERS,
		timeoutMs: TIME_LIMIT_MS,
		isConcurrencySafe: () => true,
		output: {
			schema: {
				type: "object",
				properties: {
					text: { type: "string" },
					page: { type: "object" }
				},
				required: ["text", "page"]
			},
			render: (_, { text }) => [{
				type: "text",
				text
			}],
			presentationMeta: (_, { page }) => page
		},
		execute: async (args, execution) => (await import("./chunks/read-page.js")).readForAgent(row, args, execution)
	});
}
// src/dsh/conversation/turn-end.ts
const WEB_TOOLS = [
	"web_search",
	"read_page",
	"web_fetch"
];
/** A first look, which loads no code: most of dsh's turns are coding, and end here. */
function mayRestOnWeb(session, reply) {
	return eventsOfTurn(session).filter((event) => event.type === "tool/call" || isCodeModeCall(event)).some(({ data }) => WEB_TOOLS.includes(data.name)) || mayHaveLink(textOf(reply.content));
}
async function checkTurn(row, agent, stop) {
	const reply = lastReplyOf(agent.session);
	if (!reply || reply.content.some(({ type }) => type === "tool-call")) return;
	if (!turns.get(agent.session)?.rejected && !mayRestOnWeb(agent.session, reply)) return;
	const history = (await import("./chunks/web-history2.js")).historyOf(row.host, agent.session);
	if (!history.turn.hasSearched && !history.addresses.hasPages) return;
	const { checkReply } = await import("./chunks/reply-check.js");
	await checkReply(row, {
		agent,
		reply,
		history,
		stop
	});
}
/** Checks the reply at the end of each turn that rests on the web, and then forgets the turn. */
function watchTurns(ctx, row) {
	listen(ctx, "agent/turn-stopping", async ({ agent, signal }) => {
		try {
			await untilStopped(signal, "The turn was stopped.", (stop) => checkTurn(row, agent, stop));
		} catch (error) {
			if (signal.aborted || row.signal.aborted) return;
			console.error(`${PACKAGE_NAME}: the check of a reply failed: ${oneLine(messageOf(error))}`);
		}
	});
	listen(ctx, "session/event", (session, event) => {
		keepEvent(session, event);
		if (event.type === "turn/end" || event.type === "turn/start") turns.delete(session);
	});
}
// src/dsh/settings-api/api.ts
/** What the settings page calls. */
const SETTINGS_API = {
	names: [
		"state",
		"save",
		"test",
		"testDraft",
		"detect"
	],
	load: async () => (await import("./chunks/endpoints.js")).HANDLERS
};
// src/dsh/settings-api/channel.ts
/** Our own channel, on hosts that give a plugin one. */
const CHANNEL = "/web-search-verified";
/** The host's channel, under which later hosts let a plugin add routes. */
const SHARED_CHANNEL = "/api";
/** The endpoint that does nothing, with which the browser finds the way that works. */
const PING = "ping";
// src/dsh/settings-api/transport.ts
function answererOf(row, apis) {
	return async (name, payload, caller) => {
		if (name === "ping") return { answer: true };
		try {
			const handler = (await apis.find(({ names }) => names.includes(name))?.load())?.[name];
			if (!handler) return {
				error: "There is no such endpoint. Reload the page.",
				code: "no-endpoint"
			};
			const [schema, handle] = handler;
			const parsed = schema.safeParse(payload ?? {});
			if (!parsed.success) return {
				error: "The request is malformed, or a value in it is too long.",
				code: "malformed"
			};
			const signal = anySignal(caller, row.signal);
			return { answer: await handle(row, parsed.data, signal) };
		} catch (error) {
			return {
				error: messageOf(error),
				...error instanceof ConfigError && { problems: error.problems }
			};
		}
	};
}
/** Answers one HTTP request in the envelope that the host's browser client sends and expects. */
async function respond(answer, name, request) {
	const body = await request.json().catch(() => void 0);
	if (!isRecord(body) || body.type !== "client-request") return new Response("Not an RPC request.", { status: 400 });
	const value = await answer(name, body.payload, request.signal);
	return Response.json({
		type: "server-response",
		rpcId: body.rpcId,
		result: {
			ok: true,
			value
		}
	});
}
/**
* Call it once for the row: the host takes one handler for a channel. Each way has a scope of its own, so where the
* host lacks one or throws, the other way and search itself go on.
*/
function serveApis(ctx, row, apis) {
	const answer = answererOf(row, apis);
	ctx.inject(["connection"], (scope) => {
		service(scope, "connection")?.rpc?.handle?.(CHANNEL, async (name, payload, signal) => ({
			ok: true,
			value: await answer(name, payload, signal)
		}), { authority: "loopback" });
	});
	ctx.inject(["connection"], (scope) => {
		for (const name of [PING, ...apis.flatMap(({ names }) => names)]) service(scope, "connection")?.fetch?.register?.({
			path: `${SHARED_CHANNEL}${CHANNEL}/${name}`,
			methods: ["POST"],
			requestBody: "buffered",
			fetch: (request) => respond(answer, name, request)
		});
	});
}
// src/dsh/verified.ts
const name = "web-search-verified";
const Config = rowSchema(name);
/** Gives a function that brings the providers `verified:<id>` into step with the configured engines. */
function engineProviders(scope, row) {
	const unregisterById = /* @__PURE__ */ new Map();
	return () => {
		const ids = new Set(entryIds(originOf(row)));
		for (const [id, unregister] of unregisterById) {
			if (ids.has(id)) continue;
			unregisterById.delete(id);
			unregister();
		}
		for (const id of ids) {
			if (unregisterById.has(id)) continue;
			unregisterById.set(id, register(scope, providerOf(row, `verified:${id}`, {
				by: "engine",
				id
			})));
		}
	};
}
function apply(ctx, config) {
	let updateProviders;
	const row = joinBundle(ctx, name, config, () => updateProviders?.());
	ctx.inject(["web"], (scope) => {
		register(scope, providerOf(row, "verified", { by: "order" }));
		updateProviders = engineProviders(scope, row);
		updateProviders();
		scope.effect(() => () => {
			updateProviders = void 0;
		});
	});
	serveApis(ctx, row, [...CONVERSATION_APIS, SETTINGS_API]);
	watchSearchCalls(ctx, row.host);
	watchTurns(ctx, row);
	ctx.inject(["tools"], (scope) => offerReadTool(scope, row));
	ctx.inject(["commands"], (scope) => offerCheckCommand(scope, row));
}
export { Config, apply, name };
