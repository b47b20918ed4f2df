import { _ as storedEdits, c as findRef, d as addressesFor, f as digestOf, g as NO_EDITS, h as splitKeys, l as schemaOf, m as resolveKeys, o as seenNow, p as lookUpKeys, r as findEngine, s as copyOf, t as catalogueOf, u as addressOf, v as isNotice } from "./catalogue.js";
import { a as orderOf, i as isSetUp, n as resolveSettings, o as engineOf, r as sharedConfigOf, t as isOurProvider } from "./settings.js";
import { d as ConfigError, i as ROW_ENGINES, m as unlessKey, o as SCHEMAS, r as MAIN_ROW } from "./schemas.js";
import { i as serviceOf, n as layersOf, r as originOf } from "./bundle.js";
import { r as SPECS } from "./specs.js";
import { n as redact, o as wasRedacted, r as redactAddress } from "./redact.js";
import { a as valueAt, n as isBlank, o as withValue, r as isRecord, s as without } from "./values.js";
import { i as sameId, n as parseGroup, r as parseRow } from "./rows.js";
import { t as UsageError } from "./errors.js";
import { i as splitDomains, n as parseDomain } from "./domains.js";
import { t as dshHome } from "./dsh-home.js";
import { a as patchesIn, r as ignoredParts } from "./patches.js";
import { r as readYaml } from "./yaml-file2.js";
import { t as rowsOf } from "./layers.js";
import { createHmac, randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { setImmediate } from "node:timers/promises";
import { join } from "node:path";
import { existsSync } from "node:fs";
import { parse } from "tldts";
// src/dsh/settings-api/plan-key.ts
/** The names that the page makes up. The prefix keeps clear of the keys of dsh's chat models. */
const OWN_NAME = /^SEARCH_\w*API_KEY$/;
const KEY_FIELDS = ["apiKeyEnv", "keyDigest"];
const LITERAL_KEY = /^api[\s_-]*key$/i;
function refusal(field, fault) {
	return {
		kind: "problems",
		problems: [{
			field,
			fault
		}]
	};
}
/** Whether anything but this engine's own item names the credential: also a removed engine, or the model judge. */
function isNamedElsewhere(before, name, old) {
	const mentions = JSON.stringify(before.layers).split(/\W+/).filter((word) => word === name).length;
	const ownMentions = old?.stored?.apiKeyEnv === name ? 1 : 0;
	const others = [...before.catalogue.written, ...before.catalogue.engines.filter((engine) => engine !== old)];
	return mentions > ownMentions || others.some(({ config }) => config.apiKeyEnv === name);
}
/** Storing `value` there would overwrite nothing, and would reach no other engine. */
async function isFree(before, name, value, old) {
	const stored = await before.origin.key(name);
	return (!stored || stored === value) && !isNamedElsewhere(before, name, old);
}
async function freeName(before, { engine, old }, value, isWritable) {
	const words = engine.id.toUpperCase().match(/[A-Z\d]+/g) ?? ["ENGINE"];
	for (let count = 1;; count += 1) {
		const name = [
			"SEARCH",
			...words,
			...count > 1 ? [count] : [],
			"API_KEY"
		].join("_");
		if (name !== old?.stored?.apiKeyEnv && await isFree(before, name, value, old) && (!await before.origin.key(name) || await isWritable(name))) return name;
	}
}
/** The name of the engine's present key, if a new key may be written over it. */
async function ownName(before, { old, engine }, isWritable) {
	const name = old?.stored?.apiKeyEnv;
	if (!old || typeof name !== "string" || !OWN_NAME.test(name)) return void 0;
	const isInUse = old.key.apiKeyEnv === name && !old.key.allowedDigest;
	const staysAtAddress = addressOf(old.config) === addressOf(engine.config);
	return isInUse && staysAtAddress && !isNamedElsewhere(before, name, old) && await isWritable(name) ? name : void 0;
}
/** The item with no key but this one. An empty name stands for none, where a row would have a default. */
function withKeyRule(item, { apiKey, apiKeyEnv = "", allowedDigest }) {
	const literals = Object.keys(item).filter((field) => LITERAL_KEY.test(field));
	const keyless = without(item, [...KEY_FIELDS, ...literals]);
	if (apiKey) return {
		...keyless,
		apiKey
	};
	return {
		...keyless,
		apiKeyEnv,
		...allowedDigest && { keyDigest: allowedDigest }
	};
}
/** Without the quotation marks and the `Bearer` that get copied with a key. */
function typedKeys({ key = "" }) {
	return splitKeys(key.replace(/["'`“”‘’]|\bBearer +/gi, ""));
}
/** The name that the user typed under "Key name", where it is not the one that the form showed. */
function chosenName({ old, engine }, edit) {
	if (edit.fields.apiKeyEnv === void 0) return void 0;
	const name = edit.fields.apiKeyEnv.trim() ? engine.config.apiKeyEnv : "";
	return name === shownKeyName(old) ? void 0 : name;
}
function shownKeyName(engine) {
	return engine?.key.apiKey ? "" : engine?.key.apiKeyEnv ?? "";
}
async function planTypedKey(before, draft, edit, isWritable) {
	const value = typedKeys(edit).join(",");
	if (!value) return refusal("key", { code: "required" });
	const chosen = chosenName(draft, edit);
	if (chosen && !await isFree(before, chosen, value, draft.old)) return refusal("apiKeyEnv", { code: "key-name-taken" });
	const name = chosen || await ownName(before, draft, isWritable) || await freeName(before, draft, value, isWritable);
	return {
		kind: "keyed",
		item: withKeyRule(draft.item, { apiKeyEnv: name }),
		newKey: {
			name,
			value
		}
	};
}
/** Whether these keys have been given for the address already: for this engine, for its YAML, or for another engine. */
async function isKnownAt(before, keys, address) {
	const given = before.catalogue.engines.concat(before.catalogue.written);
	for (const { key } of given.filter(({ config }) => addressOf(config) === address)) {
		const known = await resolveKeys(key, before.origin);
		if (keys.every((key) => known.keys.includes(key))) return true;
	}
	return false;
}
async function planKey(before, draft, edit, isWritable) {
	if (edit.key?.trim()) return planTypedKey(before, draft, edit, isWritable);
	const chosen = chosenName(draft, edit);
	const { apiKey, apiKeyEnv } = chosen === void 0 ? (draft.old ?? draft.engine).key : { apiKeyEnv: chosen };
	const rule = {
		apiKey,
		apiKeyEnv
	};
	const keys = await lookUpKeys(rule, before.origin);
	const isShared = addressesFor(rule, before.catalogue.written).length > 0;
	const item = withKeyRule(draft.item, {
		...rule,
		allowedDigest: isShared ? digestOf(keys) : void 0
	});
	const { spec } = draft.engine.config;
	if (keys.length === 0) {
		const wasKeyless = edit.of && draft.old && (await lookUpKeys(draft.old.key, before.origin)).length === 0;
		return spec !== void 0 && SPECS[spec].key === "optional" || wasKeyless ? {
			kind: "keyed",
			item
		} : refusal("key", { code: "required" });
	}
	const address = addressOf(draft.engine.config) ?? "";
	if (edit.confirmed === address || await isKnownAt(before, keys, address)) return {
		kind: "keyed",
		item
	};
	return {
		kind: "confirm",
		keyName: rule.apiKey ? void 0 : rule.apiKeyEnv,
		address
	};
}
// src/dsh/settings-api/plan-list.ts
const except = (refs, ref) => refs.filter((each) => !sameId(each, ref));
async function refsInUse(snapshot) {
	return (await snapshot.order()).engines.map(({ ref }) => ref);
}
/** Whether the user has put the engine to use. Standing in as a default does not count. */
async function isChosen(snapshot, ref) {
	const { engines, isDefault } = await snapshot.order();
	return !isDefault && engines.some((engine) => sameId(engine.ref, ref));
}
/** The `order` in settings.yaml. Version 0.1 saved it there, and it chooses the engines as well as sorting them. */
function savedOrder(snapshot) {
	return snapshot.saved(["order"]) === void 0 ? [] : snapshot.statedOrder;
}
/** Takes the `order` out of settings.yaml. The user's engines that it kept out of use stay out. */
async function withoutSavedOrder(snapshot) {
	const inUse = await refsInUse(snapshot);
	const removed = [...snapshot.edits.removed];
	for (const engine of snapshot.catalogue.engines) if (!engine.isRemoved && !inUse.includes(engine.ref) && await isSetUp(engine, snapshot.origin)) removed.push(engine.ref);
	return snapshot.withSaved(["order"], void 0).withEdits({ removed });
}
/** Drops the page's copy, so that the YAML's engine is back. */
function undoEngine(snapshot, engine) {
	return snapshot.withStored(engine.stored, void 0);
}
/** Whether the YAML, or a stored key, sets up an engine of this ref. */
async function isInYaml({ origin }, engine) {
	const written = engine.stored ? engine.replaced : engine;
	return written !== void 0 && await isSetUp(written, origin);
}
/** Puts an engine that was just added to use, after the others. */
async function appendEngine(snapshot, ref) {
	const stated = savedOrder(snapshot);
	const next = stated.length > 0 && stated.every((id) => snapshot.engine(id)?.kind === "built-in") ? await withoutSavedOrder(snapshot) : snapshot;
	const { removed, appended } = next.edits;
	return next.withEdits({
		removed: except(removed, ref),
		appended: [...except(appended, ref), ref]
	});
}
async function useEngine(snapshot, { ref, kind }) {
	const restored = snapshot.withEdits({ removed: except(snapshot.edits.removed, ref) });
	return kind === "built-in" || await isChosen(restored, ref) ? restored : appendEngine(restored, ref);
}
/** What the page added is deleted. What the YAML or a stored key would bring back is switched off. */
async function removeEngine(snapshot, engine) {
	const { ref, id } = engine;
	const stated = savedOrder(snapshot);
	const rest = except(except(stated, ref), id);
	let next = snapshot;
	if (stated.length > 0 && rest.length === 0) next = await withoutSavedOrder(next);
	else if (rest.length < stated.length) next = next.withSaved(["order"], rest);
	const { removed, appended, order } = next.edits;
	const others = except(order, ref);
	next = next.withEdits({
		removed: except(removed, ref),
		appended: except(appended, ref),
		order: others.length > 1 ? others : []
	});
	const undone = undoEngine(next, next.engine(ref) ?? engine);
	return await isInYaml(snapshot, engine) || await isChosen(undone, ref) ? next.withEdits({ removed: [...next.edits.removed, ref] }) : undone;
}
/** After an engine that the page added has got another id. It stays where it was, in use or not. */
async function followRename(before, after, engine, id) {
	const rename = (refs) => except(refs, id).map((ref) => sameId(ref, engine.ref) ? id : ref);
	const { removed, appended, order } = after.edits;
	const uncovered = engine.replaced ? [engine.ref] : [];
	let next = after.withEdits({
		removed: [...rename(removed), ...uncovered],
		appended: rename(appended),
		order: rename(order)
	});
	const stated = savedOrder(before);
	if (stated.length > 0) next = next.withSaved(["order"], rename(stated));
	return await isChosen(before, engine.ref) && !await isChosen(next, id) ? appendEngine(next, id) : next;
}
/** An order that the engines have anyway is not stored. */
async function reorder(snapshot, order) {
	const unsorted = snapshot.withEdits({ order: [] });
	return (await refsInUse(unsorted)).join() === order.join() ? unsorted : snapshot.withEdits({ order });
}
function undoOrder(snapshot) {
	const appended = parseRow("web-search-verified", snapshot.layers.patched["web-search-verified"]).config.order.length > 0 ? [] : snapshot.edits.appended;
	return snapshot.withSaved(["order"], void 0).withEdits({
		order: [],
		appended
	});
}
// src/dsh/settings-api/revision.ts
const SECRET = randomBytes(32);
const REVISION_CHARS = 16;
/** Valid until dsh restarts. */
function revisionOf(value) {
	return createHmac("sha256", SECRET).update(JSON.stringify(value)).digest("hex").slice(0, REVISION_CHARS);
}
/** Three parts: the settings that are no secret, this run of dsh, and the secrets. */
async function engineRevision({ origin }, { config, key, isRemoved }) {
	const keys = await lookUpKeys(key, origin);
	const open = {
		...config,
		apiKey: void 0,
		baseURL: redactAddress(config.baseURL ?? "", keys),
		isRemoved
	};
	return [
		digestOf([JSON.stringify(open)]),
		revisionOf("run"),
		revisionOf([config.baseURL, keys])
	].join(".");
}
/** The engine that the page showed, unless it has changed since. After a restart its key cannot be compared. */
async function engineAsSeen(snapshot, of) {
	const engine = snapshot.engine(of.ref);
	if (!engine) return void 0;
	const [settings, run, secrets] = (await engineRevision(snapshot, engine)).split(".");
	const [seenSettings, seenRun, seenSecrets] = of.revision.split(".");
	return settings === seenSettings && (run !== seenRun || secrets === seenSecrets) ? engine : void 0;
}
// src/dsh/settings-api/engine-view.ts
async function shownAddress(snapshot, { config, key }) {
	return redactAddress(config.baseURL ?? "", await lookUpKeys(key, snapshot.origin));
}
async function keySource({ host }, snapshot, { key }) {
	const { keys } = await resolveKeys(key, snapshot.origin);
	if (keys.length === 0) return void 0;
	if (key.apiKey || !key.apiKeyEnv) return "config";
	const { source } = await host.describeKey(key.apiKeyEnv);
	return source ?? (host.variable(key.apiKeyEnv) ? "env" : "file");
}
async function ownerOf(snapshot, engine) {
	if (!engine.stored) return "yaml";
	return await isInYaml(snapshot, engine) ? "copy" : "page";
}
/** The engine as a search would use it. Nothing where one of its own settings is wrong. */
async function resolved({ origin, shared }, listed) {
	if (!listed.problems.every(isNotice)) return void 0;
	const { keys } = await resolveKeys(listed.key, origin);
	return engineOf(listed, keys, shared.config, false);
}
async function engineView(row, snapshot, listed) {
	const { spec, model = "", verify } = listed.config;
	await setImmediate();
	const { cooldowns } = await serviceOf(row);
	const engine = await resolved(snapshot, listed);
	const last = engine && cooldowns.lastOutcome(engine);
	return {
		ref: listed.ref,
		revision: await engineRevision(snapshot, listed),
		kind: listed.kind,
		id: listed.id,
		spec: spec ?? "",
		baseURL: await shownAddress(snapshot, listed),
		model,
		apiKeyEnv: shownKeyName(listed),
		verify: String(verify ?? ""),
		isRemoved: listed.isRemoved,
		needsKey: spec !== void 0 && SPECS[spec].key === "required",
		keySource: await keySource(row, snapshot, listed),
		owner: await ownerOf(snapshot, listed),
		isInCooldown: engine !== void 0 && cooldowns.isResting(engine),
		last: last && {
			at: last.at,
			failure: last.failure
		}
	};
}
// src/dsh/settings-api/protocol.ts
/** The settings that the page's options show, by their path in the row. */
const OPTION_NAMES = [
	"verify",
	"claims.judge",
	"replies",
	"open",
	"freshness",
	"includeDomains",
	"excludeDomains",
	"proxy",
	"pages.allowHosts",
	"timeoutMs",
	"pages.timeoutMs",
	"pages.graceMs",
	"cacheTtlMs"
];
// src/dsh/settings-api/options.ts
const PASSWORD_MASK = ":***@";
/** The list of engines shows these, and undoes them. */
const SHOWN_WITH_ENGINES = ["order", "edits"];
const pathOf = (name) => name.split(".");
/** The path without the places in a list. */
function optionNameOf({ path }) {
	return path.filter((step) => typeof step === "string").join(".");
}
/** A proxy's password is a secret too. */
function maskedProxy(proxy) {
	return proxy.replace(/:[^:@/]+@/, PASSWORD_MASK).replace(/\/$/, "");
}
/** The value that takes effect. For a wrong one, that is the default. */
function optionValue(snapshot, name) {
	return valueAt(snapshot.shared.config, pathOf(name));
}
function wrongValues(snapshot) {
	return snapshot.shared.problems.filter((problem) => !isNotice(problem));
}
/** As it would be typed. Engines and groups have no such form. */
function textOf(snapshot, name) {
	const value = optionValue(snapshot, name) ?? "";
	const items = [value].flat();
	if (items.some(isRecord)) return "";
	return name === "proxy" ? maskedProxy(String(value)) : items.join(", ");
}
function optionsOf(snapshot) {
	return Object.fromEntries(OPTION_NAMES.map((name) => [name, textOf(snapshot, name)]));
}
function undoOption(snapshot, name) {
	return snapshot.withSaved(pathOf(name), void 0);
}
/** Whether the value saved under this name makes a difference. */
function overridesYaml(snapshot, name) {
	const undone = undoOption(snapshot, name);
	return wrongValues(undone).length > wrongValues(snapshot).length || !isDeepStrictEqual(optionValue(undone, name), optionValue(snapshot, name));
}
/** Every setting in settings.yaml that makes a difference, also those that have no field on the page. */
function optionOverrides(snapshot) {
	return Object.entries(SCHEMAS["web-search-verified"].dict ?? {}).filter(([name]) => !SHOWN_WITH_ENGINES.includes(name)).flatMap(([name, { dict }]) => dict && isRecord(snapshot.saved([name])) ? Object.keys(dict).map((inner) => `${name}.${inner}`) : [name]).filter((name) => snapshot.saved(pathOf(name)) !== void 0 && overridesYaml(snapshot, name)).map((name) => {
		return {
			name,
			hidden: !name.endsWith("baseURL") && textOf(undoOption(snapshot, name), name) || void 0
		};
	});
}
/** Saves the clean form of a value, or nothing where the YAML says the same. A blank stands for the default. */
function withOption(snapshot, name, typed) {
	const clean = optionValue(snapshot.withSaved(pathOf(name), typed), name);
	const next = snapshot.withSaved(pathOf(name), clean ?? "");
	return overridesYaml(next, name) ? next : undoOption(next, name);
}
/** A site's name such as `gazette` matches no host. A real ending such as `edu` does. */
function isBareWord(typed) {
	const domain = parseDomain(typed) ?? "";
	return /^[\w-]+$/.test(domain) && parse(`example.${domain}`).isIcann !== true;
}
function problemsWith(snapshot, name, typed) {
	if (name === "proxy" && typed.includes("@")) return [{
		field: name,
		fault: { code: "proxy-password" }
	}];
	const word = name.endsWith("Domains") ? splitDomains([typed]).find(isBareWord) : void 0;
	if (word) return [{
		field: name,
		fault: {
			code: "domain",
			typed: unlessKey(word)
		}
	}];
	const isAbout = (problem) => optionNameOf(problem) === name || name === "claims.judge" && problem.code === "judge-required";
	return wrongValues(snapshot.withSaved(pathOf(name), typed)).filter(isAbout).map((fault) => ({
		field: name,
		fault
	}));
}
/** Changes made elsewhere to other options stand. One to the same option is not overwritten unseen. */
function planOptions(snapshot, values, seen) {
	const shown = optionsOf(snapshot);
	const typed = Object.entries(values);
	if (typed.some(([name, value]) => seen[name] !== shown[name] && value !== shown[name])) return { kind: "stale" };
	const wrongNames = wrongValues(snapshot).map(optionNameOf);
	const changed = typed.filter(([name, value]) => value !== shown[name] || wrongNames.includes(name));
	const problems = changed.flatMap(([name, value]) => problemsWith(snapshot, name, value));
	if (problems.length > 0) return {
		kind: "problems",
		problems
	};
	let next = snapshot;
	for (const [name, value] of changed) next = withOption(next, name, value);
	return next;
}
// src/dsh/settings-api/draft.ts
function draftOf(before, old, item) {
	const snapshot = before.withStored(old?.stored, item);
	return {
		old,
		item,
		snapshot,
		engine: snapshot.catalogue.engines.find(({ stored }) => stored === item)
	};
}
// src/dsh/settings-api/plan-engine.ts
const FORM_FIELDS = [
	"id",
	"spec",
	"baseURL",
	"model",
	"apiKeyEnv",
	"verify"
];
/** What a header can carry. */
const KEY_TEXT = /^[\x21-\x7e]+$/;
/** A vendor's prefix, or a longer run of letters and digits than any model's name has. */
const LOOKS_LIKE_KEY = /^["'`“‘]?(Bearer |sk-|tvly-|AIza)|(?=[a-z]{0,64}\d)[a-z\d]{28}/i;
/** The typed fields that this kind of engine has, in their clean form. Wrong ones stay as typed, to be reported. */
function cleanFields(typed, engine) {
	const schema = schemaOf(engine?.row ?? "web-search-verified");
	const names = FORM_FIELDS.filter((name) => typed[name] !== void 0 && name in (schema.dict ?? {}));
	const clean = (name) => {
		const text = typed[name]?.trim();
		const { config, problems } = parseGroup(schema, { [name]: text }, MAIN_ROW, []);
		return text && problems.length === 0 ? config[name] : text;
	};
	return Object.fromEntries(names.map((name) => [name, clean(name)]));
}
/** The engine's item of `edits.added` with these fields set. */
function itemWith(engine, fields) {
	let item = engine ? without(engine.stored ?? copyOf(engine), ["upgrade"]) : {};
	if (engine?.kind === "entry" && engine.config.spec) item = {
		id: engine.id,
		...item
	};
	for (const [name, value] of Object.entries(fields)) item = withValue(item, [name], value === "" ? void 0 : value);
	return item;
}
/** Whether the YAML would lose the engine if its ref changed: `searchProvider` or the patch's `order` names it. */
function isNamedInYaml({ layers }, { ref }, provider = "") {
	const { order } = parseRow(MAIN_ROW, layers.patched[MAIN_ROW]).config;
	return sameId(provider, `verified:${ref}`) || order.some((id) => sameId(id, ref));
}
async function fieldProblems(before, { old, engine }, edit, provider) {
	const problems = engine.problems.filter((problem) => !isNotice(problem) && problem.code !== "duplicate").map((problem) => ({
		field: String(problem.path.at(-1)),
		fault: problem
	})).filter(({ field }) => FORM_FIELDS.includes(field));
	const id = engine.config.id ?? engine.id;
	const takenIds = [...before.catalogue.engines.filter((other) => other !== old && other.kind !== "built-in").flatMap((other) => [other.id, other.ref]), ...ROW_ENGINES.map((other) => other.id)];
	if (engine.kind !== "row" && (!old || !sameId(id, old.id)) && takenIds.some((taken) => sameId(taken, id))) problems.push({
		field: "id",
		fault: {
			code: "duplicate",
			typed: unlessKey(id)
		}
	});
	if (old && !sameId(old.ref, engine.ref) && isNamedInYaml(before, old, provider)) problems.push({
		field: "id",
		fault: { code: "id-in-use" }
	});
	const keys = typedKeys(edit);
	const storedKeys = await lookUpKeys(old?.key ?? {}, before.origin);
	const address = edit.fields.baseURL?.trim();
	if (wasRedacted(redactAddress(engine.config.baseURL ?? "", keys))) problems.push({
		field: "baseURL",
		fault: { code: "key-in-address" }
	});
	if (address === void 0 && old?.problems.some(({ path }) => path.at(-1) === "baseURL") || engine.kind === "row" && address === "") problems.push({
		field: "baseURL",
		fault: { code: "required" }
	});
	for (const field of ["id", "model"]) {
		const value = engine.config[field] ?? "";
		if (LOOKS_LIKE_KEY.test(value) || redact(value, [...keys, ...storedKeys]) !== value) problems.push({
			field,
			fault: { code: "key-in-field" }
		});
	}
	if (!keys.every((key) => KEY_TEXT.test(key))) problems.push({
		field: "key",
		fault: { code: "key-text" }
	});
	return problems;
}
/** The engine that an edit is about. Adding Bocha or CLIProxyAPI edits its row; any other new engine has none yet. */
async function targetOf(snapshot, edit) {
	if (edit.of) {
		const engine = await engineAsSeen(snapshot, edit.of);
		return engine && engine.kind !== "built-in" ? engine : { kind: "stale" };
	}
	const rowEngine = ROW_ENGINES.find(({ spec }) => spec === edit.fields.spec);
	if (!rowEngine) return void 0;
	const engine = snapshot.engine(rowEngine.id);
	if (!engine) return {
		kind: "problems",
		problems: [{
			field: "preset",
			fault: {
				code: "row-disabled",
				row: rowEngine.row
			}
		}]
	};
	return !engine.isRemoved && await isSetUp(engine, snapshot.origin) ? { kind: "stale" } : engine;
}
function isRefusal(target) {
	return target !== void 0 && !("ref" in target);
}
async function planEngine(snapshot, edit, isWritable, provider) {
	const old = await targetOf(snapshot, edit);
	if (isRefusal(old)) return old;
	const typed = draftOf(snapshot, old, itemWith(old, cleanFields(edit.fields, old)));
	const keyed = await planKey(snapshot, typed, edit, isWritable);
	const problems = [...await fieldProblems(snapshot, typed, edit, provider), ...keyed.kind === "problems" ? keyed.problems : []];
	if (problems.length > 0) return {
		kind: "problems",
		problems
	};
	if (keyed.kind !== "keyed") return keyed;
	const draft = draftOf(snapshot, old, keyed.item);
	const { ref } = draft.engine;
	let next = draft.snapshot;
	if (!edit.of) next = await appendEngine(next, ref);
	else if (old && !sameId(ref, old.ref)) next = await followRename(snapshot, next, old, ref);
	const { newKey } = keyed;
	return {
		kind: "planned",
		next: newKey ? next.withKey(newKey.name, newKey.value) : next,
		ref,
		newKey
	};
}
// src/dsh/settings-api/fix.ts
/** Those that a search would report. */
async function problemsOf(snapshot, selection) {
	try {
		const { notices } = await resolveSettings(snapshot.origin, selection);
		return notices.map(({ values }) => values?.problem);
	} catch (error) {
		if (error instanceof ConfigError) return error.problems;
		if (error instanceof UsageError) return [];
		throw error;
	}
}
/** Version 0.1 could store two engines' keys under one name, where the second replaced the first. */
function sharedKeys({ catalogue }) {
	const stored = catalogue.engines.filter((engine) => engine.stored && OWN_NAME.test(engine.key.apiKeyEnv ?? ""));
	return stored.flatMap((engine, index) => {
		const other = stored.slice(index + 1).find(({ key, config }) => key.apiKeyEnv === engine.key.apiKeyEnv && addressOf(config) !== addressOf(engine.config));
		if (!other) return [];
		return [{
			code: "key-shared",
			id: engine.id,
			other: other.id,
			row: engine.place.row,
			path: [...engine.place.path, "apiKeyEnv"]
		}];
	});
}
/** Those of a search, and those that only the page reports. */
async function pageProblems(snapshot, selection) {
	return [
		...(await problemsOf(snapshot, selection)).filter(({ code }) => code !== "lost-change"),
		...snapshot.catalogue.lost,
		...sharedKeys(snapshot)
	];
}
function isAt(problem, place) {
	return problem.row === place.row && problem.path.join() === place.path.join();
}
function engineWith(snapshot, problem) {
	return snapshot.catalogue.engines.find(({ problems }) => problems.some((each) => isAt(each, problem)));
}
function isSaved(snapshot, { row, path }) {
	const setting = path.filter((step) => typeof step === "string");
	return setting.length > 0 && valueAt(snapshot.layers.saved[row], setting) !== void 0;
}
function withoutMissingId(snapshot, { path }) {
	const index = Number(path.at(-1));
	if (path[0] === "edits") return snapshot.withEdits({ order: snapshot.edits.order.toSpliced(index, 1) });
	return withOption(snapshot, "order", snapshot.statedOrder.toSpliced(index, 1));
}
/** A copy stays, as an engine of the page. */
function withoutLostChange(snapshot, ref) {
	const { seen, changed, removed } = snapshot.edits;
	return snapshot.withEdits({
		seen: seen.filter((each) => !sameId(each.ref, ref)),
		changed: changed.filter((each) => !sameId(String(each.ref), ref)),
		removed: snapshot.engine(ref)?.stored ? removed : removed.filter((each) => !sameId(each, ref))
	});
}
/** The settings without the problem: a wrong value gives way to the default. Nothing where the user has to choose. */
function fixed(snapshot, problem) {
	const { code, row, path } = problem;
	if (row === "" || code === "no-engine" || code === "key-withheld" || code === "key-shared") return void 0;
	if (code === "order" || code === "row-not-set-up") return withoutMissingId(snapshot, problem);
	if (problem.code === "lost-change") return withoutLostChange(snapshot, problem.ref);
	if (code === "edits") return snapshot.withEdits(NO_EDITS);
	if (code === "judge-required") return withOption(snapshot, "claims.judge", "text");
	const engine = engineWith(snapshot, problem);
	if (isNotice(problem)) {
		const isDeletable = code !== "misspelt" && path[0] !== "engines" && isSaved(snapshot, problem);
		const section = snapshot.layers.saved[row];
		return isDeletable ? snapshot.withSection(row, withValue(section, path, void 0)) : void 0;
	}
	if (engine) {
		const field = path.at(-1);
		return typeof field !== "string" || FORM_FIELDS.includes(field) || !engine.stored ? void 0 : snapshot.withStored(engine.stored, without(engine.stored, [field]));
	}
	if (row !== "web-search-verified" || path.length === 0) return void 0;
	const name = optionNameOf(problem);
	if (code === "group" || name === "engines") return isSaved(snapshot, problem) ? undoOption(snapshot, name) : snapshot.withSaved(path, "");
	return withOption(snapshot, name, optionValue(snapshot, name) ?? "");
}
function problemView(snapshot, problem) {
	const isInFile = problem.row !== "" && problem.path[0] !== "edits" && problem.code !== "no-engine";
	const file = valueAt(snapshot.layers.saved[problem.row], problem.path.slice(0, 1)) !== void 0 && problem.path.length > 0 ? "settings.yaml" : "cordis.patch.yml";
	return {
		problem,
		engine: problem.code === "key-withheld" ? problem.id : engineWith(snapshot, problem)?.id,
		file: isInFile ? file : void 0,
		canFix: fixed(snapshot, problem) !== void 0
	};
}
// src/dsh/settings-api/patch-files.ts
function mistakesInPatchFiles({ host }) {
	const files = (host.profileFolder ? [host.profileFolder, dshHome(process.env)] : []).map((folder) => join(folder, "cordis.patch.yml")).filter((file) => existsSync(file));
	const errors = [];
	const ignored = [];
	for (const file of files) try {
		const problems = patchesIn(readYaml(file)).flatMap(ignoredParts);
		ignored.push(...problems.map((problem) => ({
			problem,
			file: problem.row,
			canFix: false
		})));
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
		errors.push(error.message);
	}
	return {
		errors,
		ignored
	};
}
// src/dsh/settings-api/snapshot.ts
var Snapshot = class Snapshot {
	layers;
	origin;
	#catalogue;
	#shared;
	/** `host` looks up keys and variables. */
	constructor(layers, host) {
		this.layers = layers;
		this.origin = {
			...host,
			layers,
			rows: rowsOf(layers)
		};
	}
	get catalogue() {
		return this.#catalogue ??= catalogueOf(this.origin);
	}
	/** The settings that belong to no one engine. */
	get shared() {
		return this.#shared ??= sharedConfigOf(this.origin);
	}
	get edits() {
		return this.catalogue.edits;
	}
	/** The setting `order`. */
	get statedOrder() {
		return this.shared.config.order;
	}
	order() {
		return orderOf(this.catalogue, this.statedOrder, this.origin);
	}
	engine(ref) {
		return findRef(this.catalogue.engines, ref);
	}
	/** What settings.yaml holds for the main row at this path. */
	saved(path) {
		return valueAt(this.layers.saved[MAIN_ROW], path);
	}
	/** With one value saved. `undefined` takes it out, so that the patch files decide again. */
	withSaved(path, value) {
		return this.withSection(MAIN_ROW, withValue(this.layers.saved[MAIN_ROW], path, value));
	}
	withSection(row, section) {
		return new Snapshot({
			...this.layers,
			saved: {
				...this.layers.saved,
				[row]: section
			}
		}, this.origin);
	}
	/** The engines of older formats move into `edits` too. */
	withEdits(changes) {
		const { written, layers } = this.catalogue;
		const edits = {
			...this.edits,
			...changes
		};
		const isEmpty = Object.values({
			...edits,
			seen: []
		}).every((list) => list.length === 0);
		const isInPatch = !isBlank(valueAt(layers.patched[MAIN_ROW], ["edits"]));
		const stored = isEmpty && !isInPatch ? void 0 : storedEdits({
			...edits,
			seen: seenNow(edits, written)
		});
		return new Snapshot(layers, this.origin).withSaved(["edits"], stored);
	}
	/** With one of the page's engines replaced, added (no `old`) or deleted (no `item`). */
	withStored(old, item) {
		const { added } = this.edits;
		const items = old ? added.map((each) => each === old ? item : each) : [...added, item];
		return this.withEdits({ added: items.filter((each) => each !== void 0) });
	}
	/** With a key that is not stored yet. */
	withKey(name, value) {
		const { origin } = this;
		return new Snapshot(this.layers, {
			...origin,
			key: async (asked) => asked === name ? value : origin.key(asked)
		});
	}
};
// src/dsh/settings-api/state.ts
const SINGLE_PREFIX = "verified:";
/** What `web_search` runs; where that is another plugin, what `verified` would run. */
function servingSelection(row) {
	const provider = row.host.searchProvider ?? "";
	if (ROW_ENGINES.some(({ id }) => id === provider)) return {
		by: "row",
		id: provider
	};
	return provider.startsWith(SINGLE_PREFIX) ? {
		by: "engine",
		id: provider.slice(9)
	} : { by: "order" };
}
/** The settings as they are stored. */
function snapshotOf(row) {
	return new Snapshot(layersOf(row), originOf(row));
}
async function enginesInUse(snapshot, selection) {
	if (!("id" in selection)) return (await snapshot.order()).engines;
	const engine = findEngine(snapshot.catalogue, selection.id);
	return engine && !engine.isRemoved ? [engine] : [];
}
async function hiddenOrder(snapshot) {
	const idsOf = async (each) => (await each.order()).engines.map(({ id }) => id);
	const hidden = await idsOf(undoOrder(snapshot));
	return hidden.join() === (await idsOf(snapshot)).join() ? void 0 : hidden;
}
async function stateOf(row) {
	const snapshot = snapshotOf(row);
	const provider = row.host.searchProvider;
	const selection = servingSelection(row);
	const isSingle = selection.by !== "order";
	const inUse = await enginesInUse(snapshot, selection);
	const used = [];
	const unused = [];
	for (const engine of inUse) used.push(await engineView(row, snapshot, engine));
	for (const engine of snapshot.catalogue.engines.filter((each) => !inUse.includes(each))) {
		const view = await engineView(row, snapshot, engine);
		if (engine.isRemoved || engine.problems.length > 0 || view.owner === "copy" || await isSetUp(engine, snapshot.origin)) unused.push(view);
	}
	const problems = await pageProblems(snapshot, selection);
	const { errors, ignored } = mistakesInPatchFiles(row);
	return {
		revision: revisionOf([
			provider,
			snapshot.origin.rows,
			used.map(({ revision }) => revision)
		]),
		provider,
		isServing: isOurProvider(provider ?? ""),
		used,
		unused,
		isDefault: !isSingle && (await snapshot.order()).isDefault,
		isSingle,
		hiddenOrder: isSingle ? void 0 : await hiddenOrder(snapshot),
		options: optionsOf(snapshot),
		overrides: optionOverrides(snapshot),
		problems: [...problems.map((problem) => problemView(snapshot, problem)), ...ignored],
		fileErrors: errors
	};
}
export { withKeyRule as C, freeName as S, removeEngine as _, Snapshot as a, undoOrder as b, pageProblems as c, maskedProxy as d, planOptions as f, refsInUse as g, engineAsSeen as h, stateOf as i, FORM_FIELDS as l, OPTION_NAMES as m, servingSelection as n, fixed as o, undoOption as p, snapshotOf as r, isAt as s, enginesInUse as t, planEngine as u, reorder as v, useEngine as x, undoEngine as y };
