import { n as resolveSettings } from "./settings.js";
import { n as MODEL_SPECS } from "./specs.js";
import { i as serviceOf } from "./bundle.js";
import { t as hooksOf } from "./hooks.js";
import { _ as removeEngine, a as withListAsEdits, b as undoOrder, c as problemsOf, d as planEngine, f as maskedProxy, g as refsInUse, h as OPTION_NAMES, i as Snapshot, l as FORM_FIELDS, m as undoOption, n as snapshotOf, o as isAt, p as planOptions, r as stateOf, s as mended, t as servingSelection, u as engineAsSeen, v as reorder, x as useEngine, y as undoEngine } from "./state.js";
import { a as ENTRY, c as ROW_IDS, f as ConfigError, l as SCHEMAS, n as parseRow, o as MAIN_ROW } from "./rows.js";
import { i as redactError, r as redactAddress } from "./redact.js";
import { a as phrase, r as messageOf } from "./sanitize.js";
import { a as resolveKeys } from "./keys.js";
import { n as isBlank, r as isRecord } from "./values.js";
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
function writabilityIn({ host }) {
	return async (name) => (await host.describeKey(name)).writable !== false;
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
async function write(row, stored, next, newKey) {
	if (newKey && !await row.host.storeKey(newKey.name, newKey.value)) return {
		kind: "problems",
		problems: [{
			field: "key",
			fault: { code: "key-store" }
		}]
	};
	try {
		for (const id of ROW_IDS) if (!await row.host.saveSection(id, stored.layers.saved[id], next.layers.saved[id])) return {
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
