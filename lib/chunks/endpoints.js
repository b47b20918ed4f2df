import { n as resolveSettings } from "./settings.js";
import { n as MODEL_SPECS } from "./specs.js";
import { i as serviceOf, s as service } from "./bundle.js";
import { t as hooksOf } from "./hooks.js";
import { S as useEngine, _ as refsInUse, a as Snapshot, b as undoEngine, c as mended, d as engineAsSeen, f as planEngine, g as OPTION_NAMES, h as undoOption, i as stateOf, l as problemsOf, m as planOptions, n as servingSelection, o as withListAsEdits, p as maskedProxy, r as snapshotOf, s as isAt, u as FORM_FIELDS, v as removeEngine, x as undoOrder, y as reorder } from "./state.js";
import { T as isRecord, d as ConfigError, l as ROW_IDS, n as parseRow, o as ENTRY, s as MAIN_ROW, u as SCHEMAS, w as isBlank, x as resolveKeys } from "./rows.js";
import { n as redactAddress, r as redactError } from "./redact.js";
import { a as phrase, r as messageOf } from "./sanitize.js";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
// src/dsh/settings-api/paste.ts
const KEY_REMINDER = "<your key>";
/** A secret becomes a reminder to write it back in. */
function shownValue(name, value) {
	if (name === "apiKey") return KEY_REMINDER;
	if (name === "proxy") return maskedProxy(String(value));
	return name === "baseURL" ? redactAddress(String(value)) : value;
}
/** A config as a person would write it: without what is blank or the default. */
function compact(schema, config) {
	const fields = {};
	for (const [name, field] of Object.entries(schema.dict ?? {})) {
		const given = config[name];
		const value = field.dict && isRecord(given) ? compact(field, given) : given;
		if (!isBlank(value) && !isDeepStrictEqual(value, field.meta.default)) fields[name] = shownValue(name, value);
	}
	return fields;
}
/** In YAML, a key beside an address is given for it. So a key that is withheld must not be written there. */
async function configOf(snapshot, { id, config, key, kind, row }) {
	const { isWithheld } = await resolveKeys(key, snapshot.origin);
	const { apiKey, apiKeyEnv } = isWithheld ? {
		apiKey: KEY_REMINDER,
		apiKeyEnv: void 0
	} : key;
	const fields = {
		...config,
		id: id === config.spec ? void 0 : id,
		apiKey,
		apiKeyEnv
	};
	return compact(kind === "row" ? SCHEMAS[row] : ENTRY, fields);
}
/** Every row in plain YAML, with the page's edits worked in. */
async function plainRows(snapshot) {
	const rows = [];
	const engines = [];
	for (const engine of snapshot.catalogue.engines) if (engine.kind === "row") rows.push({
		id: engine.row,
		config: await configOf(snapshot, engine)
	});
	else if (engine.kind !== "built-in" && !engine.isRemoved) engines.push(await configOf(snapshot, engine));
	const { config } = parseRow(MAIN_ROW, snapshot.origin.rows[MAIN_ROW]);
	const main = compact(SCHEMAS[MAIN_ROW], {
		...config,
		engines,
		order: void 0,
		edits: void 0
	});
	const idsIn = async (each) => (await each.order()).engines.map(({ id }) => id);
	const patched = {
		...Object.fromEntries(rows.map((row) => [row.id, row.config])),
		[MAIN_ROW]: main
	};
	const unordered = await idsIn(new Snapshot({
		patched,
		saved: {}
	}, snapshot.origin));
	const order = await idsIn(snapshot);
	return [{
		id: MAIN_ROW,
		config: isDeepStrictEqual(order, unordered) ? main : {
			...main,
			order
		}
	}, ...rows];
}
/** The rows that a change alters. They are whole, since a patch file's `config` replaces the row's. */
async function rowsToPaste(before, next) {
	const old = await plainRows(before);
	return (await plainRows(next)).filter((row, index) => !isDeepStrictEqual(row, old[index]));
}
// src/dsh/settings-api/save.ts
const MAX_REASON_CHARS = 300;
const STALE = { kind: "stale" };
const ENGINE_CHANGES = {
	"remove": removeEngine,
	"use": useEngine,
	"undo-engine": undoEngine
};
/** The save that each dsh is at. Two that were planned on the same settings would undo each other. */
const lastSaves = /* @__PURE__ */ new WeakMap();
function writabilityIn({ ctx }) {
	return async (name) => (await service(ctx.root, "credentials")?.describe?.(name))?.writable !== false;
}
async function plan(row, stored, change) {
	if (change.kind === "options") return planOptions(stored, change.values, change.seen);
	if (change.kind === "undo-option") return undoOption(stored, change.name);
	const snapshot = withListAsEdits(stored);
	switch (change.kind) {
		case "remove":
		case "use":
		case "undo-engine": {
			const engine = await engineAsSeen(snapshot, change.of);
			return engine ? ENGINE_CHANGES[change.kind](snapshot, engine) : STALE;
		}
		case "order": {
			const inUse = await refsInUse(snapshot);
			const isAsSeen = isDeepStrictEqual(inUse, change.seen);
			const hasSameEngines = isDeepStrictEqual(inUse.toSorted(), change.order.toSorted());
			return isAsSeen && hasSameEngines ? reorder(snapshot, change.order) : STALE;
		}
		case "undo-order": return undoOrder(snapshot);
		case "mend": {
			const problem = (await problemsOf(snapshot, servingSelection(row))).find((each) => isAt(each, change));
			return (problem && mended(snapshot, problem)) ?? STALE;
		}
	}
}
/** False where the host has no store or refuses. Its error is not passed on, since it could quote the key. */
async function storeKey({ ctx }, { name, value }) {
	const credentials = service(ctx.root, "credentials");
	if (!credentials?.set) return false;
	try {
		await credentials.set(name, value);
		return true;
	} catch {
		return false;
	}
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
/** False where the host has no way to save. Rejects with the host's reason where it refuses. */
async function writeSection({ ctx }, id, before, after) {
	const operations = operationsFor(before, after);
	if (operations.length === 0) return true;
	const settings = service(ctx.root, "settings");
	if (!settings?.update || settings.writable === false) return false;
	if (before === void 0 || !settings.mutate) await settings.update(id, after ?? {});
	else await settings.mutate(id, operations);
	return true;
}
async function write(row, stored, next, newKey) {
	if (newKey && !await storeKey(row, newKey)) return {
		kind: "problems",
		problems: [{
			field: "key",
			fault: { code: "key-store" }
		}]
	};
	try {
		for (const id of ROW_IDS) if (!await writeSection(row, id, stored.layers.saved[id], next.layers.saved[id])) return {
			kind: "paste",
			rows: await rowsToPaste(stored, next)
		};
		return { kind: "saved" };
	} catch (error) {
		const [firstLine = ""] = messageOf(error).split("\n");
		const literalKeys = next.catalogue.engines.flatMap(({ config }) => config.apiKey ?? []);
		const reason = phrase(redactError(firstLine, literalKeys), MAX_REASON_CHARS);
		return {
			kind: "paste",
			rows: await rowsToPaste(stored, next),
			reason
		};
	}
}
async function saveNow(row, change) {
	const stored = snapshotOf(row);
	const keepsEdits = change.kind === "options" || change.kind === "undo-option";
	const { problems } = stored.catalogue;
	if (problems.length > 0 && !keepsEdits && change.kind !== "mend") throw new ConfigError(problems);
	if (change.kind === "engine") {
		const planned = await planEngine(withListAsEdits(stored), change, writabilityIn(row));
		return planned.kind === "planned" ? write(row, stored, planned.next, planned.newKey) : planned;
	}
	const next = await plan(row, stored, change);
	return next instanceof Snapshot ? write(row, stored, next) : next;
}
function save(row, change) {
	const saving = Promise.resolve(lastSaves.get(row.bundle)).then(() => saveNow(row, change));
	lastSaves.set(row.bundle, saving.catch(() => void 0));
	return saving;
}
// src/dsh/settings-api/endpoints.ts
/** Room for a pool of keys, or a long list of domains. */
const text = z.string().max(32768);
const list = z.array(text).max(256);
const Seen = z.object({
	ref: text,
	revision: text
});
const OptionValues = z.partialRecord(z.enum(OPTION_NAMES), text);
const Edit = z.object({
	of: Seen.optional(),
	fields: z.partialRecord(z.enum(FORM_FIELDS), text),
	key: text.optional(),
	confirmed: text.optional()
});
const Change = z.discriminatedUnion("kind", [
	Edit.extend({ kind: z.literal("engine") }),
	z.object({
		kind: z.enum([
			"remove",
			"use",
			"undo-engine"
		]),
		of: Seen
	}),
	z.object({
		kind: z.literal("order"),
		seen: list,
		order: list
	}),
	z.object({ kind: z.literal("undo-order") }),
	z.object({
		kind: z.literal("options"),
		values: OptionValues,
		seen: OptionValues
	}),
	z.object({
		kind: z.literal("undo-option"),
		name: z.string().regex(/^\w+(\.\w+)?$/)
	}),
	z.object({
		kind: z.literal("mend"),
		row: text,
		path: z.array(z.union([text, z.number()]))
	})
]);
/** The settings for a form's engine alone, with the key that was typed. Neither is stored. */
async function draftSettings(row, edit) {
	const planned = await planEngine(withListAsEdits(snapshotOf(row)), edit, writabilityIn(row));
	if (planned.kind !== "planned") return planned;
	const engine = planned.next.engine(planned.ref);
	const next = engine?.isRemoved ? await useEngine(planned.next, engine) : planned.next;
	return resolveSettings(next.origin, {
		by: "engine",
		id: planned.ref
	});
}
const onlyEngine = ({ engines }) => engines[0];
const HANDLERS = {
	state: [z.object({}), stateOf],
	save: [Change, save],
	test: [z.object({ ref: text }), async (row, { ref }, signal) => {
		const settings = await resolveSettings(snapshotOf(row).origin, {
			by: "engine",
			id: ref
		});
		return (await serviceOf(row)).checkEngine(settings, onlyEngine(settings), hooksOf(row, settings, signal));
	}],
	testDraft: [Edit, async (row, edit, signal) => {
		const settings = await draftSettings(row, edit);
		if ("kind" in settings) return settings;
		return {
			kind: "tested",
			check: await (await serviceOf(row)).checkEngine(settings, onlyEngine(settings), hooksOf(row, settings, signal))
		};
	}],
	detect: [Edit, async (row, edit, signal) => {
		const settings = await draftSettings(row, {
			...edit,
			fields: {
				...edit.fields,
				spec: MODEL_SPECS[0]
			}
		});
		if ("kind" in settings) return settings;
		const engine = onlyEngine(settings);
		if (engine.keys.length === 0) return {
			kind: "problems",
			problems: [{
				field: "key",
				fault: { code: "required" }
			}]
		};
		return {
			kind: "detected",
			...await (await serviceOf(row)).detectSpec(settings, engine, hooksOf(row, settings, signal))
		};
	}]
};
export { HANDLERS };
