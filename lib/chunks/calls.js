import { r as isRecord } from "./values.js";
import { o as listen } from "./bundle.js";
import { a as withoutRecord, n as metaWithRecord, t as answerWithRecord } from "./record.js";
import { AsyncLocalStorage } from "node:async_hooks";
// src/dsh/conversation/calls.ts
const current = new AsyncLocalStorage();
/** The call that the running search belongs to. There is none where another plugin asks `ctx.web` by itself. */
function currentCall() {
	return current.getStore();
}
/** The result with our record in it, or nothing where another provider made it. */
function withRecord(result, call) {
	if (result.isError) {
		const failedQuery = call.searches.size > 1 ? call.failedQuery : void 0;
		return call.failure && {
			...result,
			meta: metaWithRecord({
				searches: [],
				failure: call.failure,
				failedQuery
			})
		};
	}
	const searches = [...call.searches.values()].filter((search) => search !== void 0);
	const { value } = result;
	if (searches.length === 0 || !isRecord(value) || !Array.isArray(value.sources)) return void 0;
	const found = new Set(searches.flatMap(({ sources }) => sources.map(({ url }) => url)));
	const cutTo = value.sources.length < found.size ? value.sources.length : void 0;
	const content = answerWithRecord(String(value.content ?? ""), {
		searches,
		cutTo
	});
	return {
		...result,
		value: {
			...value,
			content
		}
	};
}
/**
* dsh makes both the agent's text and the stored `meta` from one value. So the record is added to that value, and
* in the next step of the call the agent's text is put back as it was. The agent never reads the record.
*/
function watchSearchCalls(ctx, host) {
	const agentTexts = /* @__PURE__ */ new WeakMap();
	listen(ctx, "tools/execute", async (execution, next) => {
		if (execution.name !== "web_search") return next();
		const call = {
			execution,
			searches: /* @__PURE__ */ new Map()
		};
		const result = await current.run(call, next);
		if (execution.parent !== void 0) return result;
		const recorded = result.isError || host.canReplaceToolText ? withRecord(result, call) : void 0;
		if (recorded && !result.isError) agentTexts.set(execution, result.content);
		return recorded ?? result;
	});
	listen(ctx, "tools/post-execute", async (execution, result, next) => {
		const decision = await next();
		const agentText = agentTexts.get(execution);
		if (agentText === void 0 || result.isError || decision.kind !== "accept" || "value" in decision) return decision;
		const content = decision.content?.map((block) => block.text ? {
			...block,
			text: withoutRecord(block.text)
		} : block);
		return {
			...decision,
			content: content ?? agentText
		};
	});
}
export { watchSearchCalls as n, currentCall as t };
