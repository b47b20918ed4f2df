import { a as upgradeOf, d as addressesFor, f as digestOf, i as awaitsStoring, l as schemaOf, m as resolveKeys, u as addressOf, v as isNotice } from "./catalogue.js";
import { a as ROW_IDS, d as ConfigError, o as SCHEMAS, r as MAIN_ROW } from "./schemas.js";
import { i as redactError, o as wasRedacted, r as redactAddress } from "./redact.js";
import { a as phrase, r as messageOf } from "./sanitize.js";
import { C as withKeyRule, S as freeName, _ as removeEngine, a as Snapshot, b as undoOrder, c as pageProblems, d as maskedProxy, f as planOptions, g as refsInUse, h as engineAsSeen, n as servingSelection, o as fixed, p as undoOption, r as snapshotOf, s as isAt, t as enginesInUse, u as planEngine, v as reorder, x as useEngine, y as undoEngine } from "./state.js";
import { r as parseRow, t as compact } from "./rows.js";
import { r as isRecord, s as without } from "./values.js";
import { isDeepStrictEqual } from "node:util";
// src/dsh/settings-api/paste.ts
const KEY_REMINDER = "<your key>";
/** A secret becomes a reminder to write it back in. */
function shown(name, value) {
	if (name === "apiKey") return KEY_REMINDER;
	if (name === "proxy") return maskedProxy(String(value));
	if (name === "baseURL") return redactAddress(String(value));
	return isRecord(value) ? withoutSecrets(value) : value;
}
function withoutSecrets(fields) {
	return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, shown(name, value)]));
}
/** In YAML, a key beside an address is given for it. So a key that is withheld must not be written there. */
async function configOf(snapshot, { id, config, key, row }) {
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
	return withoutSecrets(compact(schemaOf(row), fields));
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
	const main = withoutSecrets(compact(SCHEMAS[MAIN_ROW], {
		...config,
		engines,
		order: void 0,
		edits: void 0
	}));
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
// src/dsh/settings-api/secure.ts
/** An old change, where its copy would hold the key in the YAML's address or drop one of the YAML's wrong values. */
function changeToKeep({ stored, config }) {
	const { change, problems = [] } = upgradeOf(stored) ?? {};
	return !change?.baseURL && wasRedacted(redactAddress(config.baseURL ?? "")) || !problems.every(isNotice) ? change : void 0;
}
/** The settings to write, and the keys that go to dsh's credentials first. */
async function secured(planned, isWritable) {
	const { engines, written, edits } = planned.catalogue;
	const added = [];
	const changed = [...edits.changed];
	const newKeys = [];
	let keyed = planned;
	for (const stored of edits.added) {
		const engine = engines.find((each) => each.stored === stored);
		const change = engine && changeToKeep(engine);
		if (change) {
			changed.push(change);
			continue;
		}
		let item = without(stored, ["upgrade"]);
		const { keys, isWithheld } = await resolveKeys(engine?.key ?? {}, planned.origin);
		if (engine?.key.apiKey) {
			const value = keys.join(",");
			const name = value && await freeName(keyed, { engine }, value, isWritable);
			item = withKeyRule(item, { apiKeyEnv: name });
			keyed = keyed.withKey(name, value);
			if (name) newKeys.push({
				name,
				value
			});
		} else if (engine && addressesFor(engine.key, written).length > 0) item = {
			...item,
			keyDigest: isWithheld ? engine.key.allowedDigest : digestOf(keys)
		};
		added.push(item);
	}
	return {
		next: keyed.withEdits({
			added,
			changed
		}),
		newKeys
	};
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
async function plan(row, snapshot, change) {
	switch (change.kind) {
		case "options": return planOptions(snapshot, change.values, change.seen);
		case "undo-option": return undoOption(snapshot, change.name);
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
		case "fix": {
			const problem = (await pageProblems(snapshot, servingSelection(row))).find((each) => isAt(each, change));
			return (problem && fixed(snapshot, problem)) ?? STALE;
		}
	}
}
async function write(row, stored, planned, typedKey) {
	const { next, newKeys } = planned.saved(["edits"]) !== stored.saved(["edits"]) ? await secured(planned, writabilityIn(row)) : {
		next: planned,
		newKeys: []
	};
	for (const { name, value } of typedKey ? [typedKey, ...newKeys] : newKeys) if (!await row.host.storeKey(name, value)) return {
		kind: "problems",
		problems: [{
			field: "key",
			fault: { code: "key-store" }
		}]
	};
	try {
		for (const id of ROW_IDS.toReversed()) if (!await row.host.saveSection(id, stored.layers.saved[id], next.layers.saved[id])) return {
			kind: "paste",
			rows: await rowsToPaste(stored, next)
		};
		return { kind: "saved" };
	} catch (error) {
		const [firstLine = ""] = messageOf(error).split("\n");
		const literalKeys = next.catalogue.written.flatMap(({ config }) => config.apiKey ?? []);
		const reason = phrase(redactError(firstLine, literalKeys), MAX_REASON_CHARS);
		return {
			kind: "paste",
			rows: await rowsToPaste(stored, next),
			reason
		};
	}
}
/** The engines that a change gives queries to at an address that gets none now, but for the one that was asked for. */
async function newReceivers(row, before, next, askedFor) {
	const selection = servingSelection(row);
	const known = (await enginesInUse(before, selection)).map(({ config }) => addressOf(config));
	return (await enginesInUse(next, selection)).filter(({ ref, config }) => ref !== askedFor && !known.includes(addressOf(config))).map(({ id, config }) => `${id} (${URL.parse(addressOf(config) ?? "")?.host ?? "?"})`);
}
async function saveNow(row, change) {
	const stored = snapshotOf(row);
	const keepsEdits = change.kind === "options" || change.kind === "undo-option";
	const { problems } = stored.catalogue;
	if (problems.length > 0 && !keepsEdits && change.kind !== "fix") throw new ConfigError(problems);
	if (change.kind === "engine") {
		const planned = await planEngine(stored, change, writabilityIn(row), row.host.searchProvider);
		return planned.kind === "planned" ? write(row, stored, planned.next, planned.newKey) : planned;
	}
	const next = await plan(row, stored, change);
	if (!(next instanceof Snapshot)) return next;
	const receivers = await newReceivers(row, stored, next, change.kind === "use" ? change.of.ref : void 0);
	const needsAgreement = receivers.length > 0 || change.kind === "remove" || change.kind === "undo-engine";
	const isAgreed = isDeepStrictEqual(receivers, change.agreed);
	return needsAgreement && !isAgreed ? {
		kind: "ask",
		receivers
	} : write(row, stored, next);
}
function inTurn({ bundle }, work) {
	const result = Promise.resolve(lastSaves.get(bundle)).then(work);
	lastSaves.set(bundle, result.catch(() => void 0));
	return result;
}
function save(row, change) {
	return inTurn(row, () => saveNow(row, change));
}
/** Stores the engines of an older format in the present one. Where the host cannot save, they go on being read. */
function storeUpgrade(row) {
	return inTurn(row, async () => {
		const stored = snapshotOf(row);
		if (row.host.canSave && row.bundle.rows.has("web-search-verified") && awaitsStoring(stored.catalogue)) await write(row, stored, stored.withEdits({}));
	});
}
export { storeUpgrade as n, writabilityIn as r, save as t };
