import { t as PACKAGE_NAME } from "./package.js";
import { i as oneLine, o as seconds } from "./sanitize.js";
import { t as catalogueOf } from "./catalogue.js";
import { i as isOurs } from "./patches.js";
import { t as MODULES } from "./profile2.js";
import { a as ROW_IDS, r as MAIN_ROW } from "./schemas.js";
import { n as resolveSettings, t as isOurProvider } from "./settings.js";
import { a as valueAt, r as isRecord, t as Script } from "./values.js";
import { t as Service } from "./service.js";
import { n as MODEL_SPECS, r as SPECS } from "./specs.js";
import { r as redactAddress } from "./redact.js";
import { t as UsageError } from "./errors.js";
import { a as withVerifiedRow, r as selectionOf, t as originOf } from "./origin2.js";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
// src/config/pitfalls.ts
const OLD_PLUGIN = /dsh-web-search-(bocha|gemini)$/;
const PROVIDER_VARIABLE = "DSH_WEB_SEARCH_PROVIDER";
/** The profile's `searchProvider`, and where it is set. Gives nothing where a `!!js` expression decides. */
function chosenProvider({ patches }, env) {
	const setter = patches.findLast(({ id, fields }) => id === "web" && "config" in fields);
	const written = valueAt(setter?.fields.config, ["searchProvider"]);
	if (written instanceof Script) return void 0;
	const id = oneLine(String(written ?? env[PROVIDER_VARIABLE] ?? ""));
	if (!setter) return {
		id: id || "verified",
		place: PROVIDER_VARIABLE
	};
	return {
		id,
		place: !written && id !== "" ? PROVIDER_VARIABLE : setter.file.at([
			...setter.path,
			"config",
			"searchProvider"
		])
	};
}
function notServing(profile, env) {
	if (profile.bundles && !profile.bundles.includes(PACKAGE_NAME)) {
		const command = `dsh plugin --profile ${profile.name} add <tarball or git URL>`;
		return [{
			code: "not-installed",
			message: `${PACKAGE_NAME} is not installed in this profile. Run: ${command}`
		}];
	}
	const provider = chosenProvider(profile, env);
	if (!provider) return [];
	if (provider.id.startsWith("verified") && !("web-search-verified" in profile.rows)) return [{
		code: "row-disabled",
		message: `searchProvider is ${provider.id}, but the row ${MAIN_ROW} is disabled. Remove its "disabled:" line.`
	}];
	if (isOurProvider(provider.id)) return [];
	const value = provider.id ? `"${provider.id}"` : "not set";
	return [{
		code: "other-provider",
		message: `${provider.place}: searchProvider is ${value}, so web_search does not use this plugin. Set it to verified.`
	}];
}
/** What is left of the plugins that this one replaces. */
function oldPlugins({ bundles = [], patches, skipped, name }) {
	const old = bundles.filter((bundle) => OLD_PLUGIN.test(bundle));
	const foreign = patches.filter(({ id, fields, inserted }) => inserted && isOurs(id) && fields.name !== MODULES[id] && !old.includes(String(fields.name)));
	return [
		...old.map((bundle) => ({
			code: "old-plugin",
			message: `The old plugin ${bundle} takes a row id and a provider id of ours. Run: dsh plugin --profile ${name} remove ${bundle}`
		})),
		...foreign.map(({ id, fields, file, path }) => ({
			code: "old-plugin",
			message: `${file.at(path)}: another plugin, ${oneLine(String(fields.name))}, is inserted as our row ${id}. Remove it.`
		})),
		...skipped.map(({ id, fields, file, path }) => ({
			code: "name-line",
			message: `${file.at([...path, "name"])}: "name: ${oneLine(String(fields.name))}" makes dsh skip this config of ${id}. Delete the name: line and keep the config.`
		}))
	];
}
function overriddenFields({ settings, patched }) {
	return ROW_IDS.flatMap((id) => {
		const section = valueAt(settings?.value, [id]);
		const fields = Object.entries(isRecord(section) ? section : {}).filter(([field, value]) => field !== "edits" && !isDeepStrictEqual(valueAt(patched[id], [field]), value)).map(([field]) => oneLine(field));
		if (fields.length === 0) return [];
		return [{
			code: "settings-override",
			message: `${settings?.at([id])}: overrides the row ${id} in ${fields.join(", ")}. The settings page saves there; to let the row decide, delete those lines.`
		}];
	});
}
function overriddenEngines(profile) {
	const ids = catalogueOf(profile).engines.filter(({ kind, stored, replaced, isRemoved }) => kind === "entry" && (stored ? replaced : isRemoved)).map(({ ref }) => ref);
	if (ids.length === 0) return [];
	return [{
		code: "settings-override",
		message: `The settings page has replaced or switched off these engines of the patch: ${ids.join(", ")}. It can undo that.`
	}];
}
function hiddenKeys({ stored }, engines, env) {
	return [...new Set(engines.flatMap(({ keyName }) => keyName ?? []))].filter((name) => env[name] && stored[name] && env[name] !== String(stored[name])).map((name) => ({
		code: "hidden-key",
		message: `${name} is set in the environment, which hides the different key stored in .credentials.yaml. Unset the variable to use the stored key.`
	}));
}
function pitfallsIn(profile, engines, env) {
	return [
		...notServing(profile, env),
		...oldPlugins(profile),
		...overriddenFields(profile),
		...overriddenEngines(profile),
		...hiddenKeys(profile, engines, env)
	];
}
// src/render/terminal/engine-test.ts
/** The line that `check` prints for one engine. */
function engineTestLine({ engine, pass, ms, proof, verdicts, cause, fix }, paint) {
	const parts = [
		pass ? paint("green", "PASS") : paint("red", "FAIL"),
		engine,
		seconds(ms)
	];
	if (verdicts !== void 0) parts.push(`proof: ${proof ?? "none"}`, verdicts);
	if (cause) parts.push(fix ? `${cause}. Fix: ${fix}` : cause);
	return parts.join("  ");
}
// src/cli/detect.ts
const DEFAULT_ID = "gateway";
const DEFAULT_KEY_NAME = "GATEWAY_API_KEY";
/** The spec is what detection is there to find, so an engine that lacks one gets any, to pass the schema. */
function withAnySpec(origin) {
	const withSpec = (entry) => isRecord(entry) && !entry.spec ? {
		...entry,
		id: entry.id ?? DEFAULT_ID,
		spec: MODEL_SPECS[0]
	} : entry;
	return withVerifiedRow(origin, (row) => Array.isArray(row.engines) ? {
		...row,
		engines: row.engines.map(withSpec)
	} : row);
}
function setupOf(engine, spec) {
	const { model, keyName = DEFAULT_KEY_NAME } = engine;
	const baseURL = redactAddress(engine.baseURL, engine.keys);
	const entry = {
		id: !Object.hasOwn(SPECS, engine.id) && engine.id !== "cpa-gemini" ? engine.id : DEFAULT_ID,
		spec,
		baseURL,
		model,
		apiKeyEnv: keyName
	};
	return {
		row: stringify([{
			id: "web-search-verified",
			config: { engines: [entry] }
		}]),
		variables: {
			VERIFIED_SEARCH_API_SPEC: spec,
			VERIFIED_SEARCH_BASE_URL: baseURL,
			VERIFIED_SEARCH_MODEL: model,
			VERIFIED_SEARCH_API_KEY: "<your key>"
		}
	};
}
function setupText(spec, { row, variables }) {
	return `Use ${spec}. As a dsh row:\n\n${row}\nAs variables:\n\n${Object.entries(variables).map(([name, value]) => `${name}=${value}`).join("\n")}`;
}
/** An endpoint is bound to reject or ignore most specs, and that needs no fix. */
function withoutNeedlessFix(check) {
	return check.kind === "no-search" || check.kind === "bad-request" ? {
		...check,
		fix: void 0
	} : check;
}
function engineToDetect({ engines }) {
	const engine = engines.find(({ spec }) => SPECS[spec].kind === "model");
	if (!engine) throw new UsageError("--detect needs an endpoint: set VERIFIED_SEARCH_BASE_URL, VERIFIED_SEARCH_API_KEY and VERIFIED_SEARCH_MODEL, or name a model engine with --config and --engine.");
	if (engine.keys.length === 0) {
		const keyName = engine.keyName ?? "VERIFIED_SEARCH_API_KEY, or the engine's apiKeyEnv";
		throw new UsageError(`--detect needs a key: set ${keyName}.`);
	}
	return engine;
}
/** `check --detect`: tries every model spec on one endpoint, and prints the settings for the best. */
async function detect(settings, warnings, json, terminal) {
	const engine = engineToDetect(settings);
	const { host } = new URL(engine.baseURL);
	const plan = `Trying ${MODEL_SPECS.length} specs on ${host} with ${engine.model}: ${MODEL_SPECS.length} billed requests.`;
	if (json) terminal.printError(plan);
	else terminal.print(plan);
	const { checks, best } = await terminal.withProgress((onProgress) => new Service().detectSpec(settings, engine, { onProgress }));
	const setup = best && setupOf(engine, best);
	if (json) terminal.printJson({
		checks,
		best,
		...setup,
		warnings
	});
	else {
		for (const check of checks) terminal.print(engineTestLine(withoutNeedlessFix(check), terminal.paint));
		terminal.print(`\n${best && setup ? setupText(best, setup) : "No spec searched on this endpoint. Check the key and the model, or try another model."}`);
	}
	return checks.some(({ pass }) => pass) ? 0 : 1;
}
// src/cli/check.ts
async function check(flags, terminal) {
	const origin = await originOf(flags, terminal.process.env);
	const settings = await resolveSettings(flags.detect ? withAnySpec(origin) : origin, selectionOf(flags.engine));
	const warnings = [..."patches" in origin ? pitfallsIn(origin, settings.engines, terminal.process.env) : [], ...settings.notices];
	if (!flags.json) for (const { message } of warnings) terminal.print(`${terminal.paint("yellow", "WARN")}  ${message}`);
	if (flags.detect) return detect(settings, warnings, flags.json === true, terminal);
	const service = new Service();
	const checks = await terminal.withProgress((onProgress) => Promise.all(settings.engines.map((engine) => service.checkEngine(settings, engine, { onProgress }))));
	const pass = checks.every((each) => each.pass);
	if (flags.json) terminal.printJson({
		pass,
		checks,
		warnings
	});
	else for (const each of checks) terminal.print(engineTestLine(each, terminal.paint));
	return pass ? 0 : 1;
}
export { check };
