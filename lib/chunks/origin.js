import { n as lookupsIn, t as fromEnvironment } from "./environment.js";
import { C as Script, D as valueAt, T as isRecord, d as ConfigError, f as nearest, g as nameOf, h as describeProblems, l as ROW_IDS, p as shown } from "./rows.js";
import { t as UsageError } from "./errors.js";
import { t as PACKAGE_NAME } from "./package.js";
import { i as oneLine } from "./sanitize.js";
import { t as dshHome } from "./dsh-home.js";
import { t as rowsOf } from "./layers.js";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { parseEnv } from "node:util";
import { join } from "node:path";
import { decodeBuffer } from "encoding-sniffer";
import { CORE_SCHEMA, EVENT_ID, YAMLException, defineScalarTag, getScalarValue, loadAll, parseEvents } from "js-yaml";
// src/config/patches.ts
/** What dsh reads of a row. */
const ROW_FIELDS = [
	"id",
	"name",
	"config",
	"disabled"
];
/** How much of `bocha`, `gemini` or `verified` a mistyped id must hold to be taken for one of ours. */
const RECOGNISED_LETTERS = 3;
function patchesIn(file) {
	const list = file.value ?? [];
	if (!Array.isArray(list)) throw new UsageError(`${file.at([])}: a patch file is a list of rows. Start it with "- id: web-search-verified", and put the settings under "config:".`);
	const read = (fields, path, inserted) => {
		if (!isRecord(fields)) throw new UsageError(`${file.at(path)}: a row needs an id, such as "- id: web-search-verified".`);
		if (Array.isArray(fields.insert)) return fields.insert.flatMap((row, index) => read(row, [
			...path,
			"insert",
			index
		], true));
		return [{
			id: String(fields.id ?? ""),
			fields,
			inserted,
			file,
			path
		}];
	};
	return list.flatMap((fields, index) => read(fields, [index], false));
}
function isOurs(id) {
	return ROW_IDS.includes(id);
}
/** Our row that a mistyped id stands for. Other plugins' ids give nothing. */
function rowMeantBy(id) {
	const meant = nearest(id, ROW_IDS);
	const start = meant.replace("web-search-", "").slice(0, RECOGNISED_LETTERS);
	const letters = id.toLowerCase().replace(/[^a-z]/g, "");
	return letters.includes("search") && letters.includes(start) ? meant : void 0;
}
/** Rows and fields that dsh would pass over in silence. */
function ignoredParts({ id, fields, file, path, inserted }) {
	if (isOurs(id)) return Object.keys(fields).filter((name) => !ROW_FIELDS.includes(name)).map((name) => ({
		code: "outside-config",
		group: id,
		row: file.at([...path, name]),
		path: [shown(name)]
	}));
	const meant = inserted ? void 0 : rowMeantBy(id);
	return meant ? [{
		code: "unknown-row",
		meant,
		row: file.at([...path, "id"]),
		path: [shown(id)]
	}] : [];
}
function isDisabled(patches) {
	const last = patches.findLast(({ fields }) => "disabled" in fields);
	if (!(last?.fields.disabled instanceof Script)) return Boolean(last?.fields.disabled);
	const place = last.file.at([...last.path, "disabled"]);
	throw new ConfigError([{
		code: "script",
		row: `${place}: ${last.id}`,
		path: ["disabled"]
	}]);
}
/** Our rows under a stack of patches. As in dsh, a later `config` replaces an earlier one whole. */
function applyPatches(patches) {
	const rows = {};
	const setters = /* @__PURE__ */ new Map();
	for (const id of ROW_IDS) {
		const own = patches.filter((patch) => patch.id === id);
		const setter = own.findLast(({ fields }) => "config" in fields);
		setters.set(id, setter);
		if (!isDisabled(own)) rows[id] = setter?.fields.config ?? {};
	}
	return {
		rows,
		problems: patches.flatMap(ignoredParts),
		place(problem) {
			const setter = setters.get(problem.row);
			if (!setter) return nameOf(problem);
			return `${setter.file.at([
				...setter.path,
				"config",
				...problem.path
			])}: ${nameOf(problem)}`;
		}
	};
}
function fromPatchFile(file, env) {
	const patches = patchesIn(file).map((patch) => ({
		...patch,
		id: patch.id.trim().toLowerCase()
	}));
	const applied = applyPatches(patches);
	const hasOurRow = patches.some(({ id }) => isOurs(id));
	const looksMistaken = file.value === void 0 || applied.problems.length > 0 || patches.some(({ id }) => !id);
	if (!hasOurRow && looksMistaken) {
		const hints = describeProblems(applied.problems, "en");
		throw new UsageError(`${file.name} has none of the rows ${ROW_IDS.join(", ")}.\n${hints}`.trim());
	}
	return {
		...lookupsIn(env),
		...applied,
		inDsh: false
	};
}
// src/config/yaml-file.ts
const SCHEMA = CORE_SCHEMA.withTags(defineScalarTag("tag:yaml.org,2002:js", {
	resolve: (source) => new Script(source),
	identify: () => false
}));
const READ_ERRORS = {
	ENOENT: "there is no such file",
	EISDIR: "it is a folder",
	EACCES: "permission is denied"
};
/** UTF-8, or what a byte order mark says. */
function textOf(bytes) {
	return decodeBuffer(bytes, {
		defaultEncoding: "utf-8",
		maxBytes: 3
	});
}
function unreadable(name, error) {
	const { code = "error" } = error;
	return new UsageError(`Cannot read ${oneLine(name)}: ${READ_ERRORS[code] ?? code}.`);
}
const pathKey = (path) => path.join("\n");
/** The offset at which each setting's name, or each list item, starts. */
function offsets(text) {
	const found = /* @__PURE__ */ new Map();
	const open = [];
	for (const event of parseEvents(text, {})) {
		if (event.type === EVENT_ID.DOCUMENT) continue;
		if (event.type === EVENT_ID.POP) {
			open.pop();
			continue;
		}
		const parent = open.at(-1);
		let path = [];
		if (parent) {
			if (!parent.isList && parent.children % 2 === 0) parent.lastName = event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : "";
			path = [...parent.path, parent.lastName ?? parent.children];
			parent.children += 1;
		}
		let start;
		if (event.type === EVENT_ID.SCALAR) start = event.valueStart;
		else if (event.type === EVENT_ID.ALIAS) start = event.anchorStart;
		else {
			start = event.start;
			open.push({
				path,
				isList: event.type === EVENT_ID.SEQUENCE,
				children: 0
			});
		}
		if (start >= 0 && !found.has(pathKey(path))) found.set(pathKey(path), start);
	}
	return found;
}
function parseYaml(name, text) {
	let documents;
	try {
		documents = loadAll(text, { schema: SCHEMA }).filter((document) => document !== null);
	} catch (error) {
		if (!(error instanceof YAMLException)) throw error;
		const reason = oneLine(error.reason).replace(/ ?["!<].*/, "");
		const place = error.mark ? `${name}:${error.mark.line + 1}` : name;
		throw new UsageError(`${place}: not valid YAML (${reason}).`);
	}
	if (documents.length > 1) throw new UsageError(`${name}: holds several YAML documents. Remove the --- lines between them.`);
	return {
		name,
		value: documents[0],
		at(path) {
			const known = offsets(text);
			const offset = path.map((_, index) => known.get(pathKey(path.slice(0, index + 1)))).findLast((each) => each !== void 0);
			return `${name}:${text.slice(0, offset ?? 0).split(/\r\n?|\n/).length}`;
		}
	};
}
function readText(name) {
	try {
		return textOf(readFileSync(name));
	} catch (error) {
		throw unreadable(name, error);
	}
}
function readYaml(name) {
	return parseYaml(name, readText(name));
}
// src/config/profile.ts
const MODULES = {
	"web": "@deepseek-ai/dsh-web",
	"web-search-bocha": `${PACKAGE_NAME}/bocha`,
	"web-search-gemini": `${PACKAGE_NAME}/gemini`,
	"web-search-verified": PACKAGE_NAME
};
function optional(name) {
	return existsSync(name) ? readYaml(name) : void 0;
}
function bundlePatches(folder, bundles) {
	const ours = bundles.indexOf(PACKAGE_NAME);
	return bundles.flatMap((bundle, index) => {
		const root = join(folder, "node_modules", bundle);
		const path = valueAt(optional(join(root, "package.json"))?.value, [
			"dsh",
			"bundle",
			"patch"
		]);
		const file = typeof path === "string" && index !== ours ? optional(join(root, path)) : void 0;
		return file ? patchesIn(file).filter(({ inserted }) => inserted || index > ours) : [];
	});
}
/** The profile's name as its folder has it. People type it in another letter case, or with the shell's closing slash. */
function findProfile(typed, profiles) {
	const names = existsSync(profiles) ? readdirSync(profiles).filter((each) => each !== "node_modules") : [];
	const wanted = typed.trim().replace(/[\\/]+$/, "");
	const name = names.includes(wanted) ? wanted : names.find((each) => each.toLowerCase() === wanted.toLowerCase());
	if (name) return name;
	const advice = names.length > 0 ? `The profiles are: ${names.join(", ")}.` : "Set DSH_HOME if dsh lives elsewhere.";
	throw new UsageError(`--dsh: there is no profile "${oneLine(typed)}" in ${profiles}. ${advice}`);
}
/** Whether a patch of our rows, or of `web`, names another module than the row has. */
function namesOtherModule({ id, fields }) {
	return (isOurs(id) || id === "web") && Boolean(fields.name) && fields.name !== MODULES[id];
}
function storedKeys(home) {
	const credentials = optional(join(home, ".credentials.yaml"))?.value;
	return [valueAt(credentials, ["refs"]), credentials].find(isRecord) ?? {};
}
/** The working folder's `.env` wins over the one in dsh's home. */
function dotenvKeys(home) {
	const files = [join(home, ".env"), ".env"].filter(existsSync);
	return Object.fromEntries(files.flatMap((file) => Object.entries(parseEnv(readText(file)))));
}
function readProfile(typed, env) {
	const home = dshHome(env);
	const name = findProfile(typed, join(home, "profiles"));
	const folder = join(home, "profiles", name);
	const listed = valueAt(optional(join(folder, "package.json"))?.value, [
		"dsh",
		"profile",
		"bundles"
	]);
	const bundles = Array.isArray(listed) ? listed.map(String) : void 0;
	const userFiles = [folder, home].flatMap((each) => optional(join(each, "cordis.patch.yml")) ?? []);
	const all = [...bundlePatches(folder, bundles ?? []), ...userFiles.flatMap(patchesIn)];
	const skipped = all.filter((patch) => !patch.inserted && namesOtherModule(patch));
	const applied = applyPatches(all.filter((patch) => !namesOtherModule(patch)));
	const settings = optional(join(home, "settings.yaml"));
	const stored = storedKeys(home);
	const dotenv = dotenvKeys(home);
	return {
		name,
		bundles,
		patches: all.filter((patch) => !skipped.includes(patch)),
		skipped,
		settings,
		stored,
		patched: applied.rows,
		rows: rowsOf({
			patched: applied.rows,
			saved: isRecord(settings?.value) ? settings.value : {}
		}),
		problems: applied.problems,
		inDsh: true,
		key: async (key) => env[key] || String(stored[key] ?? "") || dotenv[key],
		variable: (variable) => env[variable],
		place(problem) {
			const isSaved = valueAt(settings?.value, [problem.row, ...problem.path.slice(0, 1)]) !== void 0;
			if (!settings || !isSaved) return applied.place(problem);
			return `${settings.at([problem.row, ...problem.path])}: ${nameOf(problem)}`;
		}
	};
}
// src/cli/origin.ts
/** No host gives up at 60 s here, so a slow model has longer. */
const DEFAULT_TIMEOUT_MS = 9e4;
/** `timeoutMs` in any of the spellings that the settings accept. */
const TIMEOUT_NAME = /^timeout.?ms$/i;
function namedOrigin({ config, dsh }, env) {
	if (dsh !== void 0) return readProfile(dsh, env);
	if (config !== void 0) return fromPatchFile(readYaml(config), env);
	return fromEnvironment(env);
}
/** The one source of settings that the flags name, with a default for `timeoutMs`. */
function originOf(flags, env, timeoutMs = DEFAULT_TIMEOUT_MS) {
	const hasTimeout = (row) => Object.entries(row).some(([name, value]) => value && TIMEOUT_NAME.test(name));
	return withVerifiedRow(namedOrigin(flags, env), (row) => hasTimeout(row) ? row : {
		...row,
		timeoutMs
	});
}
/** A copy of the settings in which the `web-search-verified` row is changed. */
function withVerifiedRow(origin, change) {
	const row = origin.rows["web-search-verified"] ?? {};
	return isRecord(row) ? {
		...origin,
		rows: {
			...origin.rows,
			"web-search-verified": change(row)
		}
	} : origin;
}
/** `--engine` also takes an engine's provider id in dsh, which is `verified:<id>`. */
function selectionOf(engine) {
	return engine === void 0 ? { by: "order" } : {
		by: "engine",
		id: engine.replace(/^\s*verified:/i, "")
	};
}
/** Tells of mistyped settings. */
function printNotices(notices, terminal) {
	for (const { message } of notices) terminal.printError(`Warning: ${message}`);
}
export { MODULES as a, isOurs as c, withVerifiedRow as i, printNotices as n, textOf as o, selectionOf as r, unreadable as s, originOf as t };
