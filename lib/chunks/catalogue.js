import { r as SPECS, t as ENTRY_SPECS } from "./specs.js";
import { a as valueAt, n as isBlank, o as withValue, r as isRecord, s as without } from "./values.js";
import { i as sameId, n as parseGroup, t as compact } from "./rows.js";
import { i as ROW_ENGINES, m as unlessKey, n as ENTRY, o as SCHEMAS, r as MAIN_ROW } from "./schemas.js";
import { t as rowsOf } from "./layers.js";
import { createHash } from "node:crypto";
// src/types/config-problem.ts
const NOTICES = {
	"unknown": true,
	"misspelt": true,
	"unknown-row": true,
	"misplaced": true,
	"outside-config": true,
	"order": true,
	"judge-incomplete": true,
	"row-not-set-up": true,
	"key-withheld": true,
	"key-shared": true,
	"lost-change": true
};
function isNotice({ code }) {
	return code in NOTICES;
}
// src/config/edits.ts
const VERSION = 2;
const NO_EDITS = {
	added: [],
	changed: [],
	removed: [],
	appended: [],
	order: [],
	seen: []
};
const isText = (item) => typeof item === "string";
const isSeen = (item) => isRecord(item) && isText(item.ref) && isText(item.mark);
/** Gives nothing for a later version's format or a damaged one: to guess could bring a removed engine back. */
function readEdits(stored) {
	if (isBlank(stored)) return NO_EDITS;
	if (!isRecord(stored) || ![1, VERSION].includes(Number(stored.version ?? 1))) return void 0;
	const listOf = (name, isItem) => {
		const list = stored[name] ?? [];
		return Array.isArray(list) && list.every(isItem) ? list : void 0;
	};
	const edits = {
		added: listOf("added", isRecord),
		changed: listOf("changed", isRecord),
		removed: listOf("removed", isText),
		appended: listOf("appended", isText),
		order: listOf("order", isText),
		seen: listOf("seen", isSeen)
	};
	return Object.values(edits).every(Boolean) ? edits : void 0;
}
function storedEdits(edits) {
	return {
		version: VERSION,
		...edits
	};
}
// src/config/keys.ts
/** Enough to notice that a key has changed, and of no use in finding it. */
const DIGEST_CHARS = 8;
/** No key has this digest. */
const NO_KEY_ALLOWED = "none";
/** Scheme, host and port: what a key is given for. Another path on the same server needs no new key. */
function addressOf({ baseURL, spec }) {
	return URL.parse(baseURL ?? (spec && SPECS[spec].baseURL) ?? "")?.origin;
}
/** The keys of a pool, which commas or line breaks separate. */
function splitKeys(pool) {
	const keys = pool.split(/[,，\n]/).map((key) => key.trim());
	return [...new Set(keys.filter(Boolean))];
}
function digestOf(keys) {
	return createHash("sha256").update(keys.join()).digest("hex").slice(0, DIGEST_CHARS);
}
/** The addresses for which these engines use the rule's key name. */
function addressesFor(rule, engines) {
	if (rule.apiKey || !rule.apiKeyEnv) return [];
	return engines.filter(({ config }) => !config.apiKey && config.apiKeyEnv === rule.apiKeyEnv).flatMap(({ config }) => addressOf(config) ?? []);
}
/** The keys that a rule names, whatever address they are for. */
async function lookUpKeys({ apiKey, apiKeyEnv }, origin) {
	if (apiKey) return splitKeys(apiKey);
	return apiKeyEnv ? splitKeys(await origin.key(apiKeyEnv) ?? "") : [];
}
async function resolveKeys(rule, origin) {
	const keys = await lookUpKeys(rule, origin);
	const isWithheld = keys.length > 0 && rule.allowedDigest !== void 0 && rule.allowedDigest !== digestOf(keys);
	return {
		keys: isWithheld ? [] : keys,
		isWithheld
	};
}
// src/config/listed.ts
function schemaOf(row) {
	return row === "web-search-verified" ? ENTRY : SCHEMAS[row];
}
function readEngine(value, place, row = MAIN_ROW) {
	const { config: parsed, problems } = parseGroup(schemaOf(row), value, place.row, place.path);
	const rowEngine = ROW_ENGINES.find((engine) => engine.row === row);
	const config = {
		...parsed,
		...rowEngine && {
			id: rowEngine.id,
			spec: rowEngine.spec
		}
	};
	const id = config.id ?? config.spec ?? `entry-${Number(place.path.at(-1)) + 1}`;
	const key = {
		apiKey: config.apiKey,
		apiKeyEnv: config.apiKeyEnv
	};
	return {
		ref: id,
		id,
		kind: rowEngine ? "row" : "entry",
		row,
		place,
		config,
		key,
		isRemoved: false,
		problems
	};
}
function findRef(items, ref) {
	return items.find((item) => sameId(item.ref, ref));
}
/** A YAML engine as an item of `edits.added`. Wrong values and unknown names, which may hold a key, stay behind. */
function copyOf({ ref, row, config }) {
	const { apiKeyEnv } = config;
	return {
		replaces: ref,
		...compact(schemaOf(row), config),
		...apiKeyEnv && { apiKeyEnv }
	};
}
function markOf({ config }) {
	return digestOf([addressOf(config) ?? "", config.model ?? ""]);
}
/** The id, with a number where another engine has that ref. */
function freeRef(id, taken) {
	const reserved = [...taken, ...ROW_ENGINES.map((engine) => engine.id)];
	let ref = id;
	for (let count = 2; reserved.some((each) => sameId(each, ref)); count += 1) ref = `${id}#${count}`;
	return ref;
}
/** Entries with one id get a ref each. One that the page has seen keeps its ref when another is inserted above it. */
function withRefs(entries, seen) {
	const refs = /* @__PURE__ */ new Map();
	for (const { ref, mark } of seen) {
		const id = ref.replace(/#\d+$/, "");
		const entry = entries.find((each) => !refs.has(each) && sameId(each.id, id) && markOf(each) === mark);
		if (entry) refs.set(entry, ref);
	}
	return entries.map((entry) => {
		const ref = refs.get(entry) ?? freeRef(entry.id, [...refs.values()]);
		refs.set(entry, ref);
		return {
			...entry,
			ref
		};
	});
}
/** `Engines` is read as `engines`, like every other name in the wrong letter case. */
function listIn(main) {
	return ["engines", ...Object.keys(main)].filter((name) => sameId(name, "engines")).map((name) => valueAt(main, [name])).filter((list) => Array.isArray(list)).find((list) => list.length > 0) ?? [];
}
/** The YAML's engines, in the default order. */
function writtenEngines(rows, seen) {
	const entries = listIn(isRecord(rows["web-search-verified"]) ? rows[MAIN_ROW] : {}).map((entry, index) => readEngine(entry, {
		row: MAIN_ROW,
		path: ["engines", index]
	}));
	const loaded = ROW_ENGINES.filter(({ row }) => row in rows);
	return [...withRefs(entries, seen), ...loaded.map(({ row }) => readEngine(rows[row], {
		row,
		path: []
	}, row))];
}
// src/config/lost-changes.ts
function isChanged({ added, removed }, ref) {
	return [...added.map(({ replaces, id, spec }) => replaces ?? id ?? spec), ...removed].some((name) => sameId(String(name), ref));
}
function lostEntries(edits, written) {
	return edits.seen.filter(({ ref }) => !findRef(written, ref) && isChanged(edits, ref));
}
function lostChanges(edits, written) {
	const newIds = written.filter(({ kind, ref }) => kind === "entry" && !findRef(edits.seen, ref)).map(({ id }) => id);
	const waiting = edits.changed.map(({ ref }) => String(ref));
	return [...lostEntries(edits, written).map(({ ref }) => ref), ...waiting].filter((ref) => !findRef(written, ref) && !ROW_ENGINES.some(({ id }) => id === ref)).map((ref, index) => ({
		code: "lost-change",
		ref,
		newIds,
		row: MAIN_ROW,
		path: [
			"edits",
			"seen",
			index
		]
	}));
}
/** What a save notes of the YAML. While a change is lost, a new entry stays new until the page changes it. */
function seenNow(edits, written) {
	const lost = lostEntries(edits, written);
	const isKnown = ({ ref }) => findRef(edits.seen, ref) !== void 0 || isChanged(edits, ref);
	const entries = written.filter((entry) => entry.kind === "entry" && (lost.length === 0 || isKnown(entry)));
	return [...lost, ...entries.map((entry) => ({
		ref: entry.ref,
		mark: markOf(entry)
	}))];
}
// src/config/upgrade.ts
function upgradeOf(item) {
	return item?.upgrade;
}
/** Whether an engine of an older format still depends on the YAML for its address or its key. */
function awaitsStoring(catalogue) {
	const dependsOnYaml = ({ stored, replaced, key }) => {
		const upgrade = upgradeOf(stored);
		if (!upgrade || !replaced) return false;
		const sharesKeyName = !key.apiKey && key.apiKeyEnv !== void 0 && key.apiKeyEnv === replaced.key.apiKeyEnv;
		const hasOwnAddress = !upgrade.change || Boolean(upgrade.change.baseURL);
		return upgrade.place.path[0] === "edits" || sharesKeyName && hasOwnAddress;
	};
	return catalogue.problems.length === 0 && catalogue.engines.some(dependsOnYaml);
}
function configOf(item, { place, row }) {
	return readEngine(item, place, row).config;
}
function problemsBeside(fields, { problems, place }) {
	return problems.filter(({ path }) => !(String(path[place.path.length]) in fields));
}
function copyIn({ added }, { ref }) {
	return added.find(({ replaces }) => typeof replaces === "string" && sameId(replaces, ref));
}
function withCopy(edits, engine, copy) {
	const old = copyIn(edits, engine);
	return {
		...edits,
		added: [...edits.added.filter((item) => item !== old), copy]
	};
}
/** Release 0.1 saved the whole list as `engines` in settings.yaml. An entry of the patch that it lacks was removed. */
function withList(edits, list, written) {
	const placeOf = (index) => ({
		row: MAIN_ROW,
		path: ["engines", index]
	});
	const added = list.map((entry, index) => ({
		...entry,
		upgrade: { place: placeOf(index) }
	}));
	const listed = list.map((entry, index) => readEngine(entry, placeOf(index)));
	const hidden = written.filter(({ kind, ref }) => kind === "entry" && !findRef(listed, ref));
	return {
		...edits,
		added: [...edits.added, ...added],
		removed: [...edits.removed, ...hidden.map(({ ref }) => ref)]
	};
}
/** Release 0.1 saved Bocha and Gemini as sections of settings.yaml, which dsh lays over their rows. */
function withSection(edits, section, engine) {
	const base = copyIn(edits, engine) ?? copyOf(engine);
	const address = addressOf(configOf(base, engine));
	const merged = configOf({
		...base,
		...section
	}, engine);
	const isMoved = address !== addressOf(configOf({}, engine)) && address !== addressOf(merged);
	const change = {
		ref: engine.ref,
		...section
	};
	const upgrade = {
		place: engine.place,
		change,
		problems: problemsBeside(section, engine)
	};
	const apiKeyEnv = section.apiKeyEnv || merged.apiKeyEnv;
	return withCopy(edits, engine, {
		...without(base, isMoved ? ["apiKey"] : []),
		...section,
		apiKeyEnv,
		upgrade
	});
}
/** The key that version 1 sent: the page's at the address in `keyFor`, and the YAML's at the YAML's address. */
function keyOfChange(change, written, address) {
	const isGivenHere = change.keyFor === address;
	if (change.apiKeyEnv && isGivenHere) return { apiKeyEnv: change.apiKeyEnv };
	const { apiKey, apiKeyEnv } = written;
	const key = {
		...apiKey && { apiKey },
		...apiKeyEnv && { apiKeyEnv }
	};
	const writtenAddress = addressOf(written);
	if (address === writtenAddress) return change.apiKeyEnv && !apiKey && !apiKeyEnv ? {
		apiKeyEnv: change.apiKeyEnv,
		keyDigest: NO_KEY_ALLOWED
	} : key;
	if (isGivenHere && !writtenAddress) return key;
	return {
		...key,
		keyDigest: isGivenHere && change.keyDigest || "none"
	};
}
/** Version 1 of `edits` stored the fields that differed from a YAML engine. */
function withChange(edits, change, place, engine) {
	const base = copyIn(edits, engine) ?? copyOf(engine);
	const fields = without(change, [
		"ref",
		"keyFor",
		"keyDigest"
	]);
	const copy = without({
		...base,
		...fields
	}, ["apiKey", "apiKeyEnv"]);
	const key = keyOfChange(change, configOf(base, engine), addressOf(configOf(copy, engine)));
	const earlier = upgradeOf(base);
	const problems = problemsBeside(fields, {
		...engine,
		problems: earlier?.problems ?? engine.problems
	});
	const upgrade = {
		place,
		change: {
			...earlier?.change,
			...change
		},
		problems
	};
	const rest = {
		...edits,
		changed: edits.changed.filter((each) => each !== change)
	};
	const id = engine.kind === "entry" && { id: copy.id || engine.id };
	return withCopy(rest, engine, {
		...copy,
		...id,
		apiKeyEnv: "",
		...key,
		upgrade
	});
}
function upgraded(stored) {
	const read = readEdits(valueAt(rowsOf(stored)[MAIN_ROW], ["edits"]));
	const main = "web-search-verified" in stored.patched ? stored.saved[MAIN_ROW] : void 0;
	const list = valueAt(main, ["engines"]);
	const hasOldList = Array.isArray(list) && list.every(isRecord) && valueAt(main, ["edits"]) === void 0;
	const layers = {
		...stored,
		saved: { [MAIN_ROW]: hasOldList ? withValue(main, ["engines"], void 0) : main }
	};
	const written = writtenEngines(rowsOf(layers), read?.seen ?? []);
	let edits = read ?? NO_EDITS;
	if (hasOldList) edits = withList(edits, list, written);
	for (const engine of written.filter(({ kind }) => kind === "row")) {
		const section = stored.saved[engine.row];
		if (isRecord(section) && Object.keys(section).length > 0) edits = withSection(edits, section, engine);
	}
	for (const [index, change] of edits.changed.entries()) {
		const engine = findRef(written, String(change.ref));
		if (engine) edits = withChange(edits, change, {
			row: MAIN_ROW,
			path: [
				"edits",
				"changed",
				index
			]
		}, engine);
	}
	if (edits.seen.length === 0) {
		const entries = written.filter(({ kind }) => kind === "entry");
		edits = {
			...edits,
			seen: entries.map((entry) => ({
				ref: entry.ref,
				mark: markOf(entry)
			}))
		};
	}
	return {
		written,
		layers,
		edits: read && edits
	};
}
// src/config/catalogue.ts
const DEEPSEEK = {
	id: "deepseek",
	spec: "anthropic-web-search",
	model: "deepseek-v4-flash",
	apiKeyEnv: "DEEPSEEK_API_KEY",
	stream: false
};
const DEEPSEEK_URL = "https://api.deepseek.com/anthropic/v1";
/** The names in an item of `edits.added` that are no settings of its engine. */
const NOTES = [
	"replaces",
	"keyDigest",
	"upgrade"
];
/** A key name that the YAML uses too can get a new value there, which is meant for the YAML's address. */
function keyOfStored({ config, stored = {}, replaced }, written) {
	const key = {
		apiKey: config.apiKey,
		apiKeyEnv: stored.apiKeyEnv === "" ? void 0 : config.apiKeyEnv
	};
	if (addressesFor(key, written).includes(addressOf(config) ?? "")) return key;
	if (stored.keyDigest) return {
		...key,
		allowedDigest: String(stored.keyDigest)
	};
	return replaced && !stored.upgrade && addressesFor(key, [replaced]).length > 0 ? {
		...key,
		allowedDigest: NO_KEY_ALLOWED
	} : key;
}
function storedEngines(added, written) {
	const engines = [];
	for (const [index, stored] of added.entries()) {
		const upgrade = upgradeOf(stored);
		const place = upgrade?.place ?? {
			row: "web-search-verified",
			path: [
				"edits",
				"added",
				index
			]
		};
		const row = ROW_ENGINES.find(({ id }) => id === stored.replaces)?.row;
		const read = readEngine(without(stored, NOTES), place, row);
		const taken = engines.map(({ ref }) => ref);
		const ref = typeof stored.replaces === "string" ? stored.replaces : freeRef(read.id, taken);
		const problems = [...upgrade?.problems ?? [], ...read.problems];
		const engine = {
			...read,
			ref,
			stored,
			replaced: findRef(written, ref),
			problems
		};
		engines.push({
			...engine,
			key: keyOfStored(engine, written)
		});
	}
	return engines;
}
/** A copy that was renamed goes by its ref when the YAML later takes its name for another engine. */
function withFreeName(engine, _, all) {
	return all.some((other) => other !== engine && sameId(other.ref, engine.id) && sameId(other.id, engine.id)) && engine.stored?.replaces ? {
		...engine,
		id: engine.ref
	} : engine;
}
/** Adds what is wrong with an entry as a whole, unless that field has a problem already. */
function withEntryProblems(engine, index, all) {
	const { spec, baseURL, model } = engine.config;
	const faults = {};
	if (!spec) faults.spec = {
		code: "spec-required",
		specs: ENTRY_SPECS
	};
	if (spec && !baseURL && !SPECS[spec].baseURL) faults.baseURL = {
		code: "address-required",
		spec
	};
	if (spec && !model && SPECS[spec].kind === "model") faults.model = {
		code: "model-required",
		spec
	};
	if ([...ROW_ENGINES, ...all.slice(0, index).filter(({ isRemoved }) => !isRemoved)].some(({ id }) => sameId(id, engine.id))) faults.id = {
		code: "duplicate",
		typed: unlessKey(engine.id)
	};
	const wrongFields = engine.problems.filter((problem) => !isNotice(problem)).map(({ path }) => path.at(-1));
	const more = Object.entries(faults).filter(([name]) => !wrongFields.includes(name)).map(([name, fault]) => ({
		...fault,
		row: MAIN_ROW,
		path: [...engine.place.path, name]
	}));
	return {
		...engine,
		problems: [...engine.problems, ...more]
	};
}
function builtIns(origin) {
	const builtIn = (entry) => ({
		...readEngine(entry, {
			row: MAIN_ROW,
			path: []
		}),
		kind: "built-in"
	});
	const deepseek = builtIn(DEEPSEEK);
	const baseURL = origin.variable("DEEPSEEK_SEARCH_BASE_URL")?.trim() || DEEPSEEK_URL;
	const wrongUrl = {
		code: "url",
		row: "",
		path: ["DEEPSEEK_SEARCH_BASE_URL"]
	};
	return [
		{
			...deepseek,
			config: {
				...deepseek.config,
				baseURL
			},
			problems: URL.canParse(baseURL) ? [] : [wrongUrl]
		},
		builtIn({ spec: "exa" }),
		builtIn({ spec: "tavily" })
	];
}
function catalogueOf(origin) {
	const { written, layers, edits: readable } = upgraded(origin.layers ?? {
		patched: origin.rows,
		saved: {}
	});
	const edits = readable ?? NO_EDITS;
	const stored = storedEngines(edits.added, written);
	const withRemoval = (engine) => ({
		...engine,
		isRemoved: edits.removed.some((ref) => sameId(ref, engine.ref))
	});
	const copies = stored.filter((engine) => engine.stored?.replaces && engine.replaced);
	const inPlace = written.flatMap((engine) => findRef(copies, engine.ref) ?? (findRef(stored, engine.ref) ? [] : engine));
	const entries = [...inPlace, ...stored.filter((engine) => !copies.includes(engine))].filter(({ kind }) => kind === "entry").map(withFreeName).map(withRemoval).map(withEntryProblems);
	const rowEngines = inPlace.filter(({ kind }) => kind === "row");
	const others = builtIns(origin).filter(({ id }) => !entries.some((entry) => isNamed(entry, id)));
	return {
		engines: [...entries, ...[...rowEngines, ...others].map(withRemoval)],
		written,
		layers,
		edits,
		lost: lostChanges(edits, written),
		problems: readable ? [] : [{
			code: "edits",
			row: MAIN_ROW,
			path: ["edits"]
		}]
	};
}
/** An engine that was renamed on the page still answers to the id that the YAML knows it by. */
function isNamed(engine, name) {
	return sameId(engine.id, name) || sameId(engine.ref, name);
}
function findEngine({ engines }, name) {
	return findRef(engines, name) ?? engines.find((engine) => isNamed(engine, name));
}
/** The names for which there is a provider `verified:<id>`. */
function entryIds(origin) {
	const entries = catalogueOf(origin).engines.filter(({ kind }) => kind === "entry");
	return [...new Set(entries.flatMap(({ id, ref }) => [id, ref]))];
}
export { storedEdits as _, upgradeOf as a, findRef as c, addressesFor as d, digestOf as f, NO_EDITS as g, splitKeys as h, awaitsStoring as i, schemaOf as l, resolveKeys as m, entryIds as n, seenNow as o, lookUpKeys as p, findEngine as r, copyOf as s, catalogueOf as t, addressOf as u, isNotice as v };
