import { n as anySignal } from "./cancel.js";
import { t as clock } from "./clock.js";
import { d as ConfigError, h as describeProblems } from "./schemas.js";
import { n as resolveSettings, t as isOurProvider } from "./settings.js";
import { t as CONVERSATION_WORDS } from "./conversation.js";
import { i as remedyOnPage, n as describeFallback, t as describeFailure } from "./failures.js";
import { a as labelOf, i as describeStage } from "./labels.js";
import { t as describeWarning } from "./warnings.js";
import { r as messageOf } from "./sanitize.js";
import { i as serviceOf, r as originOf } from "./bundle.js";
import { t as hooksOf } from "./hooks.js";
import { n as servingSelection } from "./state.js";
import { t as languageOf } from "./language.js";
// src/messages/search-warnings.ts
/** Any warning of a search, for the person. One that was read from a result's text has no values. */
function describeSearchWarning(warning, language) {
	const { code, values } = warning;
	const words = CONVERSATION_WORDS[language];
	if (values?.problem) return describeProblems([values.problem], language);
	if (code === "unknown-setting") return words.unknownSetting;
	if (code === "fallback") return values ? describeFallback(values, language) : words.fellBack;
	return describeWarning(warning, language);
}
// src/dsh/conversation/search-check.ts
function describeCheck({ engine, ms, proof, statuses = {}, failure }, language) {
	const words = CONVERSATION_WORDS[language];
	if (failure) return words.failed(engine, describeFailure(failure, language), remedyOnPage(failure, language));
	const counts = Object.entries(statuses).map(([status, count]) => [labelOf(status, language), count]);
	return words.passed(engine, ms, proof !== void 0, counts);
}
function describeTests(tests, language, elapsedMs, limitMs) {
	return tests.map(({ engine, progress, check }) => {
		if (check) return describeCheck(check, language);
		return CONVERSATION_WORDS[language].waiting(engine.id, describeStage(progress, language), elapsedMs, limitMs);
	}).join("\n");
}
async function runTests(row, settings, call, run) {
	const language = languageOf(row);
	const words = CONVERSATION_WORDS[language];
	const signal = anySignal(call.signal, row.signal, run.stopper.signal);
	const service = await serviceOf(row);
	const tests = settings.engines.map((engine) => ({
		engine,
		progress: { stage: "request" }
	}));
	const began = clock.now();
	const text = () => describeTests(tests, language, clock.now() - began, settings.timeoutMs);
	const runTest = async (test) => {
		const onProgress = (progress) => {
			test.progress = progress;
		};
		test.check = await service.checkEngine(settings, test.engine, {
			...hooksOf(row, settings, signal),
			onProgress
		});
	};
	run.textSoFar = text;
	try {
		await Promise.all(tests.map(runTest));
	} catch (error) {
		if (!signal.aborted) throw error;
		return {
			kind: "error",
			text: [...tests.flatMap(({ check }) => check ? describeCheck(check, language) : []), words.checkStopped].join("\n")
		};
	} finally {
		const lastText = text();
		run.textSoFar = () => lastText;
	}
	const provider = row.host.searchProvider;
	const notes = [...settings.notices.map((notice) => describeSearchWarning(notice, language)), provider && !isOurProvider(provider) && words.otherProvider(provider)];
	return {
		kind: tests.every(({ check }) => check?.pass) ? "success" : "error",
		text: [text(), ...notes.filter(Boolean)].join("\n")
	};
}
/** The settings of the one engine with this id, or nothing where there is none. */
async function settingsOfEngine(row, id) {
	try {
		return await resolveSettings(originOf(row), {
			by: "engine",
			id
		});
	} catch (error) {
		if (error instanceof ConfigError) throw error;
		return;
	}
}
/** Tests the engine that the command names, or else all that `web_search` would use. */
async function searchCheck(row, call, run) {
	const language = languageOf(row);
	const words = CONVERSATION_WORDS[language];
	const id = call.rawInput?.trim().replace(/^verified:/i, "");
	try {
		const chosen = id ? await settingsOfEngine(row, id) : void 0;
		const settings = chosen ?? await resolveSettings(originOf(row), servingSelection(row));
		if (id && !chosen) return {
			kind: "error",
			text: words.noSuchEngine(settings.engines.map((engine) => engine.id))
		};
		return await runTests(row, settings, call, run);
	} catch (error) {
		const problems = error instanceof ConfigError && describeProblems(error.problems, language);
		return {
			kind: "error",
			text: problems ? words.wrongSettings(problems) : messageOf(error)
		};
	}
}
export { searchCheck };
