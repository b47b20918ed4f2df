import { g as nameOf } from "./schemas.js";
import { t as PACKAGE_NAME } from "./package.js";
import { i as oneLine } from "./sanitize.js";
import { t as UsageError } from "./errors.js";
import { t as dshHome } from "./dsh-home.js";
import { t as rowsOf } from "./layers.js";
import { a as patchesIn, i as isOurs, t as applyPatches } from "./patches.js";
import { a as valueAt, r as isRecord } from "./values.js";
import { n as readText, r as readYaml } from "./yaml-file2.js";
import { parseEnv } from "node:util";
import { join } from "node:path";
import { existsSync, readdirSync } from "node:fs";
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
/** From dsh 0.1.1 the names stand under `refs`. In the newest dsh a stored key wins over the environment's. */
function storedKeys(home) {
	const credentials = optional(join(home, ".credentials.yaml"))?.value;
	const refs = valueAt(credentials, ["refs"]);
	return {
		stored: [refs, credentials].find(isRecord) ?? {},
		storedWins: isRecord(refs)
	};
}
function dotenvIn(folder) {
	const file = join(folder, ".env");
	return existsSync(file) ? parseEnv(readText(file)) : {};
}
/** dsh takes a proxy from the `.env` in its home, unless either spelling is exported. No other variable comes from a file. */
function launchVariable(name, env, inHome) {
	const isExported = env[name.toLowerCase()] || env[name.toUpperCase()];
	return /^(https?|all|no)_proxy$/i.test(name) && !isExported ? inHome[name] : env[name];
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
	const { stored, storedWins } = storedKeys(home);
	const inHome = dotenvIn(home);
	const dotenv = {
		...inHome,
		...dotenvIn(".")
	};
	const layers = {
		patched: applied.rows,
		saved: isRecord(settings?.value) ? settings.value : {}
	};
	return {
		name,
		bundles,
		patches: all.filter((patch) => !skipped.includes(patch)),
		skipped,
		settings,
		stored,
		patched: applied.rows,
		layers,
		rows: rowsOf(layers),
		problems: applied.problems,
		inDsh: true,
		async key(key) {
			const storedKey = String(stored[key] ?? "");
			return (storedWins ? storedKey || env[key] : env[key] || storedKey) || dotenv[key];
		},
		variable: (variable) => launchVariable(variable, env, inHome),
		place(problem) {
			const isSaved = valueAt(settings?.value, [problem.row, ...problem.path.slice(0, 1)]) !== void 0;
			if (!settings || !isSaved) return applied.place(problem);
			return `${settings.at([problem.row, ...problem.path])}: ${nameOf(problem)}`;
		}
	};
}
export { readProfile as n, MODULES as t };
