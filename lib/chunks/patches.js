import { a as ROW_IDS, d as ConfigError, f as nearest, g as nameOf, h as describeProblems, p as shown } from "./schemas.js";
import { t as UsageError } from "./errors.js";
import { n as lookupsIn } from "./environment.js";
import { r as isRecord, t as Script } from "./values.js";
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
export { patchesIn as a, isOurs as i, fromPatchFile as n, ignoredParts as r, applyPatches as t };
