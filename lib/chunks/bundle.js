import { r as SCHEMAS } from "./schemas.js";
import Schema from "@deepseek-ai/schemastery";
import * as web from "@deepseek-ai/dsh-web";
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
export { service as a, rowSchema as i, originOf as n, variable as o, searcherOf as r, joinBundle as t };
