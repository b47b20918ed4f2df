import { t as rowsOf } from "./layers.js";
import { a as valueAt, r as isRecord } from "./values.js";
import { o as SCHEMAS } from "./schemas.js";
import { isDeepStrictEqual } from "node:util";
import Schema from "@deepseek-ai/schemastery";
import { fileURLToPath } from "node:url";
import * as web from "@deepseek-ai/dsh-web";
// src/dsh/host/host.ts
/** From dsh 0.1.7 only volatile fields can be edited. The host's own schemas show whether it knows of those. */
const HAS_VOLATILE_FIELDS = "volatile" in (web.default?.Config ?? {});
function asEditable(field) {
	return HAS_VOLATILE_FIELDS && "volatile" in field ? field.volatile() : field;
}
/** A volatile field arrives as an object with `get()`. */
function unwrap(value) {
	if (Array.isArray(value)) return value.map(unwrap);
	if (typeof value !== "object" || value === null) return value;
	if ("get" in value && typeof value.get === "function") return unwrap(value.get());
	return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, unwrap(each)]));
}
/** Looked up at each use, since dsh restarts its services. What is registered through it ends with `scope`. */
function service(scope, name) {
	return scope.get(name);
}
/** A host that lacks the event never calls the listener. */
function listen(scope, name, listener) {
	scope.on(name, listener);
}
function operationsFor(before, after) {
	const old = isRecord(before) ? before : {};
	const next = isRecord(after) ? after : {};
	return Object.keys({
		...old,
		...next
	}).filter((name) => !isDeepStrictEqual(old[name], next[name])).map((name) => name in next ? {
		op: "set",
		path: [name],
		value: next[name]
	} : {
		op: "unset",
		path: [name]
	});
}
/** There is one for each dsh. */
var Host = class {
	#root;
	constructor(root) {
		this.#root = root;
	}
	service(name) {
		return service(this.#root, name);
	}
	/** Whether `tools/post-execute` is sent, in which the text of a tool's result can be replaced. */
	get canReplaceToolText() {
		const tools = this.service("tools");
		return tools?.postExecute !== void 0 || tools?.setExecutor !== void 0;
	}
	/** The id of the provider that serves `web_search`, where the host lets that be seen. */
	get searchProvider() {
		const { searchProviderId, config } = this.service("web") ?? {};
		if (searchProviderId) return searchProviderId;
		const described = () => {
			const sections = this.service("settings")?.describe?.();
			return valueAt(sections?.find(({ ns }) => ns === "web")?.value, ["searchProvider"]);
		};
		const id = unwrap(config?.searchProvider) ?? described() ?? this.variable("DSH_WEB_SEARCH_PROVIDER");
		return typeof id === "string" ? id.trim() || void 0 : void 0;
	}
	/** The folder of the running profile, where the host lets that be seen. */
	get profileFolder() {
		const { baseUrl } = this.#root;
		return baseUrl?.startsWith("file:") ? fileURLToPath(baseUrl) : void 0;
	}
	variable(name) {
		const launch = this.service("launchEnvironment");
		return launch?.get ? launch.get(name)?.value : process.env[name];
	}
	/** Resolved anew each time, so a rotated key needs no restart. */
	async key(name) {
		return (await this.service("credentials")?.resolve?.(name))?.value ?? this.variable(name);
	}
	async describeKey(name) {
		return await this.service("credentials")?.describe?.(name) ?? {};
	}
	/** False where the host has no store or refuses. Its error is not passed on, since it could quote the key. */
	async storeKey(name, value) {
		const credentials = this.service("credentials");
		if (!credentials?.set) return false;
		try {
			await credentials.set(name, value);
			return true;
		} catch {
			return false;
		}
	}
	get canSave() {
		const settings = this.service("settings");
		return settings?.update !== void 0 && settings.writable !== false;
	}
	/** Saves a row's settings. False where the host has no way to. Rejects with the host's reason where it refuses. */
	async saveSection(id, before, after) {
		const operations = operationsFor(before, after);
		if (operations.length === 0) return true;
		const settings = this.service("settings");
		if (!settings?.update || !this.canSave) return false;
		if (before === void 0 || !settings.mutate) await settings.update(id, isRecord(after) ? after : {});
		else await settings.mutate(id, operations);
		return true;
	}
};
// src/dsh/row-schema.ts
/** A key can stand in these under any spelling, or inside an address. The host must not send them to a browser. */
const MAY_HOLD_KEYS = [
	"engines",
	"edits",
	"claims",
	"baseURL",
	"proxy",
	"apiKeyEnv"
];
/**
* For `settings.register`, on the hosts that have it. The host sends each section to the browser, less what its schema
* calls secret, and passes on names that the schema lacks, such as `api_key`. So every value counts as secret.
*/
const SECTION_SCHEMA = Schema.dict(Schema.any().role("secret"));
/** For a row's `Config`: the row's names, defaults and descriptions. */
function rowSchema(row) {
	const fields = Object.entries(SCHEMAS[row].dict ?? {}).map(([name, schema]) => {
		const { format: _ours, ...meta } = schema.meta;
		const field = Schema.any();
		field.meta = MAY_HOLD_KEYS.includes(name) ? {
			...meta,
			role: "secret"
		} : meta;
		return [name, asEditable(field)];
	});
	return Schema.object(Object.fromEntries(fields));
}
// src/dsh/bundle.ts
const bundles = /* @__PURE__ */ new WeakMap();
/** `onChange` is called when the config changes without the row being restarted. */
function joinBundle(ctx, id, config, onChange = () => void 0) {
	const bundle = bundles.get(ctx.root) ?? {
		host: new Host(ctx.root),
		rows: /* @__PURE__ */ new Map(),
		lives: /* @__PURE__ */ new Map()
	};
	bundles.set(ctx.root, bundle);
	const life = bundle.lives.get(id) ?? new AbortController();
	bundle.lives.set(id, life);
	let section;
	const current = () => ({
		patched: unwrap(config),
		saved: section?.get?.()
	});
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
		const settings = service(scope, "settings");
		section = settings?.register?.(id, SECTION_SCHEMA);
		section?.watch?.(onChange);
		onChange();
		scope.effect(() => () => void (section = void 0));
		scope.effect(() => settings?.configure?.({ auto: false }, ctx.fiber) ?? (() => void 0));
	});
	ctx.on("loader/volatile-update", onChange);
	return {
		host: bundle.host,
		bundle,
		signal: life.signal
	};
}
/** The config of every loaded row, as it stands now. */
function layersOf({ bundle }) {
	const layers = {
		patched: {},
		saved: {}
	};
	for (const [id, current] of bundle.rows) {
		const { patched, saved } = current();
		layers.patched[id] = patched;
		layers.saved[id] = saved;
	}
	return layers;
}
function originOf(row) {
	const layers = layersOf(row);
	return {
		layers,
		rows: rowsOf(layers),
		inDsh: true,
		key: (name) => row.host.key(name),
		variable: (name) => row.host.variable(name)
	};
}
/** The HTTP client and the parsers are loaded by the first search, so that they add nothing to dsh's start. */
function serviceOf({ bundle }) {
	return bundle.service ??= import("./service2.js").then(({ Service }) => new Service());
}
export { rowSchema as a, serviceOf as i, layersOf as n, listen as o, originOf as r, service as s, joinBundle as t };
