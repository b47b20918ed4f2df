import { g as SCHEMAS, r as abortable, t as PACKAGE_NAME, w as SearchError } from "./rows.js";
import Schema from "@deepseek-ai/schemastery";
import * as web from "@deepseek-ai/dsh-web";
import { WebError } from "@deepseek-ai/dsh-web";
// src/dsh/host.ts
function service(ctx, name) {
	return ctx.get(name);
}
function variable(ctx, name) {
	const launch = service(ctx, "launchEnvironment");
	return launch?.get ? launch.get(name)?.value : process.env[name];
}
/** Resolved anew each time, so a rotated key needs no restart. */
async function resolveKey(ctx, name) {
	return (await service(ctx, "credentials")?.resolve?.(name))?.value ?? variable(ctx, name);
}
/** From dsh 0.1.7 an editable field arrives as an object with `get()`. */
function unwrap(value) {
	if (Array.isArray(value)) return value.map(unwrap);
	if (typeof value !== "object" || value === null) return value;
	if ("get" in value && typeof value.get === "function") return unwrap(value.get());
	return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, unwrap(each)]));
}
// src/dsh/row-schema.ts
/**
* The same fields, defaults and roles, but any value passes. A value that fails the host's validation stops dsh at
* boot with the value printed, even a key, and as a live edit it is dropped in silence. So values are checked when a
* search starts, where the message reaches someone.
*/
function tolerant(schema) {
	const { dict, inner } = schema;
	const copy = dict ? Schema.object(Object.fromEntries(Object.entries(dict).map(([name, field]) => [name, tolerant(field)]))) : inner?.dict ? Schema.array(tolerant(inner)) : Schema.any();
	copy.meta = {
		...schema.meta,
		required: false
	};
	return copy;
}
/** For `settings.register`, on the hosts that have it. */
function sectionSchema(row) {
	return tolerant(SCHEMAS[row]);
}
/** For a row's `Config`. Later hosts edit only volatile fields; their own schemas show whether they know of those. */
function rowSchema(row) {
	const schema = sectionSchema(row);
	const hosts = web.default?.Config;
	if (!hosts || !("volatile" in hosts) || !("volatile" in schema)) return schema;
	return Schema.object(Object.fromEntries(Object.entries(schema.dict ?? {}).map(([name, field]) => [name, field.volatile()])));
}
// src/dsh/bundle.ts
const bundles = /* @__PURE__ */ new WeakMap();
/** `onChange` is called when the config changes without the row being restarted. */
function joinBundle(ctx, id, config, onChange = () => void 0) {
	const bundle = bundles.get(ctx.root) ?? {
		rows: /* @__PURE__ */ new Map(),
		lives: /* @__PURE__ */ new Map()
	};
	bundles.set(ctx.root, bundle);
	const life = bundle.lives.get(id) ?? new AbortController();
	bundle.lives.set(id, life);
	let section;
	const current = () => unwrap(section?.get?.() ?? config);
	ctx.effect(() => {
		bundle.rows.set(id, current);
		return () => {
			if (bundle.rows.get(id) === current) bundle.rows.delete(id);
			setImmediate(() => {
				if (bundle.rows.has(id)) return;
				bundle.lives.delete(id);
				life.abort();
			});
		};
	});
	ctx.inject(["settings"], (scope) => {
		section = service(scope, "settings")?.register?.(id, sectionSchema(id), { base: unwrap(config) });
		section?.watch?.(onChange);
		onChange();
		scope.effect(() => () => void (section = void 0));
	});
	ctx.on("loader/volatile-update", onChange);
	return {
		ctx,
		bundle,
		signal: life.signal,
		config: current
	};
}
function originOf({ ctx, bundle }) {
	return {
		rows: Object.fromEntries([...bundle.rows].map(([id, config]) => [id, config()])),
		inDsh: true,
		key: (name) => resolveKey(ctx.root, name),
		variable: (name) => variable(ctx.root, name)
	};
}
/** The HTTP client and the parsers are loaded by the first search, so that they add nothing to dsh's start. */
function searcherOf({ bundle }) {
	return bundle.searcher ??= import("./searcher2.js").then(({ Searcher }) => new Searcher());
}
// src/text/plain.ts
const LINE_BREAKS = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const TERMINAL_SEQUENCES = /\u001b\[[0-9;?]{0,32}[a-zA-Z]/g;
/** Controls, direction overrides, and the invisible characters that can hide an instruction. Joiners stay. */
const INVISIBLE = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;
let graphemes;
/** Outside text with only visible characters, tabs and `\n` left in it. */
function plain(text) {
	return text.toWellFormed().replace(LINE_BREAKS, "\n").replace(TERMINAL_SEQUENCES, "").replace(INVISIBLE, "");
}
function oneLine(text) {
	return plain(text).replace(/\s+/g, " ").trim();
}
/** At most `max` UTF-16 units, the closing `…` included. Never cuts inside a character as a reader sees it. */
function cut(text, max) {
	if (text.length <= max) return text;
	graphemes ??= new Intl.Segmenter();
	const end = graphemes.segment(text.slice(0, max + 2)).containing(max - 1)?.index ?? 0;
	return `${text.slice(0, end).trimEnd()}…`;
}
/** One bounded line, or nothing where the text is absent or blank. */
function phrase(text, max) {
	return cut(oneLine(text ?? ""), max) || void 0;
}
function counted(count, noun, plural = `${noun}s`) {
	return `${count} ${count === 1 ? noun : plural}`;
}
function seconds(ms) {
	return `${Number((ms / 1e3).toFixed(1))} s`;
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/dsh/provider.ts
/** It has no `ready()`, and stays available without a key: only an error from `search` can tell the agent what to do. */
function providerOf(row, id, selection, available = () => true) {
	return {
		id,
		available,
		async search(request, caller) {
			const signal = AbortSignal.any(caller ? [caller, row.signal] : [row.signal]);
			try {
				const origin = originOf(row);
				return await abortable(import("./serve2.js").then(({ serve }) => serve(row, origin, selection, request, signal)), signal);
			} catch (error) {
				if (signal.aborted) throw new WebError(`Web search was aborted${caller?.aborted ? " by its caller" : ", since its plugin was unloaded"}. Search again if it is still needed.`, "WEB_ABORTED");
				throw new WebError(messageOf(error), error instanceof SearchError && error.lacksKeys ? "WEB_PROVIDER_CREDENTIAL_MISSING" : "WEB_PROVIDER_ERROR");
			}
		}
	};
}
// src/dsh/register.ts
/**
* For use inside `ctx.inject(['web'], …)`. Rows do not export `inject`: when `web` restarts, such a row comes back
* with its boot-time config. The price is that the host swallows errors here, and its logger prints nothing.
*/
function register(scope, provider) {
	try {
		return scope.web.registerSearchProvider(provider);
	} catch (error) {
		console.error(`${PACKAGE_NAME}: ${messageOf(error)}. Remove the other plugin that provides "${provider.id}".`);
		return () => void 0;
	}
}
export { messageOf as a, plain as c, originOf as d, searcherOf as f, variable as h, cut as i, seconds as l, service as m, providerOf as n, oneLine as o, rowSchema as p, counted as r, phrase as s, register as t, joinBundle as u };
