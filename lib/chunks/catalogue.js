import { r as SPECS, t as ENTRY_SPECS } from "./specs.js";
import { a as valueAt, n as isBlank, r as isRecord, s as without } from "./values.js";
import { r as keyRuleOf } from "./keys.js";
import { a as ENTRY, h as unlessKey, l as SCHEMAS, o as MAIN_ROW, r as sameId, s as ROW_ENGINES, t as parseGroup } from "./rows.js";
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
	"key-shared": true
};
function isNotice({ code }) {
	return code in NOTICES;
}
// src/config/edits.ts
const VERSION = 1;
const NO_EDITS = {
	added: [],
	changed: [],
	removed: [],
	appended: [],
	order: []
};
const isText = (item) => typeof item === "string";
/** Gives nothing for a later version's format or a damaged one: to guess could bring a removed engine back. */
function readEdits(stored) {
	if (isBlank(stored)) return NO_EDITS;
	if (!isRecord(stored) || (stored.version ?? VERSION) !== VERSION) return void 0;
	const listOf = (name, isItem) => {
		const list = stored[name] ?? [];
		return Array.isArray(list) && list.every(isItem) ? list : void 0;
	};
	const edits = {
		added: listOf("added", isRecord),
		changed: listOf("changed", isRecord),
		removed: listOf("removed", isText),
		appended: listOf("appended", isText),
		order: listOf("order", isText)
	};
	return Object.values(edits).every(Boolean) ? edits : void 0;
}
function storedEdits(edits) {
	return {
		version: VERSION,
		...edits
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
/** The names in an item of `edits.changed` that are no settings of its engine. */
const CHANGE_NOTES = [
	"ref",
	"keyFor",
	"keyDigest"
];
function plain(kind, value, path, row = MAIN_ROW) {
	const parsed = parseGroup(row === "web-search-verified" ? ENTRY : SCHEMAS[row], value, row, path);
	const rowEngine = ROW_ENGINES.find((engine) => engine.row === row);
	const config = {
		...parsed.config,
		...rowEngine && {
			id: rowEngine.id,
			spec: rowEngine.spec
		}
	};
	const id = config.id ?? config.spec ?? `${kind}-${Number(path.at(-1)) + 1}`;
	return {
		ref: id,
		id,
		kind,
		row,
		path,
		config,
		key: {
			apiKey: config.apiKey,
			apiKeyEnv: config.apiKeyEnv
		},
		isRemoved: false,
		problems: parsed.problems
	};
}
function withChange(engine, edits) {
	const { config: written, row } = engine;
	const index = edits.changed.findIndex(({ ref }) => sameId(String(ref), engine.ref));
	const change = edits.changed[index];
	if (!change) return {
		...engine,
		written
	};
	const fields = without(change, CHANGE_NOTES);
	const parsed = parseGroup(row === "web-search-verified" ? ENTRY : SCHEMAS[row], fields, MAIN_ROW, [
		"edits",
		"changed",
		index
	]);
	const changed = Object.entries(parsed.config).filter(([name]) => name in fields);
	const config = {
		...written,
		...Object.fromEntries(changed)
	};
	const isMended = ({ path }) => String(path[engine.path.length]) in fields;
	const problems = [...engine.problems.filter((problem) => !isMended(problem)), ...parsed.problems];
	const key = keyRuleOf(written, change, config);
	return {
		...engine,
		id: config.id ?? engine.id,
		config,
		written,
		edit: change,
		key,
		problems
	};
}
/** Two entries with one id get two refs, so that the page can rename or remove the second. */
function withUniqueRef(engine, index, all) {
	const earlier = [...ROW_ENGINES, ...all.slice(0, index)].filter(({ id }) => sameId(id, engine.id)).length;
	return earlier === 0 ? engine : {
		...engine,
		ref: `${engine.id}#${earlier + 1}`
	};
}
/** A rename on the page gives way when the YAML later takes that name for another engine. */
function withFreeName(engine, _, all) {
	return all.some((other) => other !== engine && sameId(other.ref, engine.id) && sameId(other.id, engine.id)) && engine.kind === "entry" && engine.edit?.id ? {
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
		path: [...engine.path, name]
	}));
	return {
		...engine,
		problems: [...engine.problems, ...more]
	};
}
function entriesOf(list, edits) {
	const written = list.map((entry, index) => plain("entry", entry, ["engines", index])).map(withUniqueRef);
	const added = edits.added.map((entry, index) => ({
		...plain("added", entry, [
			"edits",
			"added",
			index
		]),
		edit: entry
	})).map(withUniqueRef);
	const twinIn = (engines, { ref }) => engines.find((other) => sameId(other.ref, ref));
	return [...written.filter((engine) => !twinIn(added, engine)).map((engine) => withChange(engine, edits)), ...added.map((engine) => ({
		...engine,
		written: twinIn(written, engine)?.config
	}))].map(withFreeName);
}
function builtIns(origin) {
	const deepseek = plain("built-in", DEEPSEEK, []);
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
		plain("built-in", { spec: "exa" }, []),
		plain("built-in", { spec: "tavily" }, [])
	];
}
function catalogueOf(origin) {
	const { rows } = origin;
	const main = isRecord(rows["web-search-verified"]) ? rows[MAIN_ROW] : {};
	const stored = readEdits(main.edits);
	const edits = stored ?? NO_EDITS;
	const withRemoval = (engine) => ({
		...engine,
		isRemoved: edits.removed.some((ref) => sameId(ref, engine.ref))
	});
	const list = valueAt(main, [listNameIn(main)]);
	const entries = entriesOf(Array.isArray(list) ? list : [], edits).map(withRemoval).map(withEntryProblems);
	const rowEngines = ROW_ENGINES.filter(({ row }) => row in rows).map(({ row }) => withChange(plain("row", rows[row], [], row), edits));
	const others = builtIns(origin).filter(({ id }) => !entries.some((entry) => isNamed(entry, id)));
	return {
		engines: [...entries, ...[...rowEngines, ...others].map(withRemoval)],
		edits,
		problems: stored ? [] : [{
			code: "edits",
			row: MAIN_ROW,
			path: ["edits"]
		}]
	};
}
/** `Engines` is read as `engines`, like every other name in the wrong letter case. */
function listNameIn(main) {
	const isFilled = (name) => valueAt(main, [name, 0]) !== void 0;
	return ["engines", ...Object.keys(main)].find((name) => sameId(name, "engines") && isFilled(name)) ?? "engines";
}
/** An engine that was renamed on the page still answers to the id that the YAML knows it by. */
function isNamed(engine, name) {
	return sameId(engine.id, name) || sameId(engine.ref, name);
}
function findEngine({ engines }, name) {
	return engines.find(({ ref }) => sameId(ref, name)) ?? engines.find((engine) => isNamed(engine, name));
}
/** The names for which there is a provider `verified:<id>`. */
function entryIds(origin) {
	const entries = catalogueOf(origin).engines.filter(({ kind }) => kind === "entry" || kind === "added");
	return [...new Set(entries.flatMap(({ id, ref }) => [id, ref]))];
}
export { storedEdits as a, NO_EDITS as i, entryIds as n, isNotice as o, findEngine as r, catalogueOf as t };
