import { t as clock } from "./clock.js";
import { s as tally } from "./totals.js";
import { a as streamsByDefault, n as MODEL_SPECS } from "./specs.js";
import { r as remedyInConfig, t as describeFailure } from "./failures.js";
import { n as describeCounts } from "./labels.js";
import { a as localDay } from "./dates.js";
import { n as isHomePage } from "./urls.js";
import { t as FAILURE_KINDS } from "./failure.js";
import { r as gradeOf } from "./finding.js";
import { t as allSourcesOf } from "./report.js";
import { n as holds } from "./status.js";
import { t as SearchError } from "./errors2.js";
import { t as failureOf } from "./failures2.js";
import pLimit from "p-limit";
// src/search/engine-test.ts
/** A model that answers from memory can name real pages, but not recent ones. */
const STALE_DAYS = 30;
/** Detection tries this many specs at once: more would trip a gateway's rate limit and fail good ones. */
const DETECT_AT_ONCE = 3;
function isStale({ publishedAt }) {
	return publishedAt !== void 0 && Date.now() - Date.parse(publishedAt) > STALE_DAYS * 864e5;
}
/** An engine passes with one real page beyond a home page, which must be recent unless a search is proven. */
function causeOfFailing({ report, proof }, settings) {
	const deepLinks = report.sources.filter(({ url }) => !isHomePage(url));
	const realPages = deepLinks.filter(({ status }) => holds(status));
	if (realPages.length > 0) return !proof && realPages.every(isStale) ? {
		code: "stale-pages",
		days: STALE_DAYS
	} : void 0;
	if (deepLinks.some(({ status }) => status !== "mismatch")) return {
		code: "pages-unreachable",
		proxied: settings.pages.proxies.https !== void 0
	};
	return { code: proof ? "no-pages" : "no-search" };
}
function countStatuses(report) {
	const counts = tally(allSourcesOf(report).map(({ status }) => gradeOf(status)));
	return {
		statuses: Object.fromEntries(counts.map(({ finding, count }) => [finding, count])),
		verdicts: describeCounts(counts) || "no sources"
	};
}
function failureFields(failure) {
	if (!failure) return {};
	return {
		kind: FAILURE_KINDS[failure.code],
		cause: describeFailure(failure),
		fix: remedyInConfig(failure),
		failure
	};
}
/** Settings under which only the engine is tested: no fallback, retry, cache, domain filter or claim judge. */
function settingsForTest(settings, engine) {
	return {
		...settings,
		engines: [{
			...engine,
			verify: true
		}],
		maxAttempts: 1,
		cacheTtlMs: 0,
		pages: {
			...settings.pages,
			cacheTtlMs: 0
		},
		domains: {
			include: [],
			exclude: []
		},
		claims: { judge: "off" }
	};
}
/** Asks one engine about today, once. Pages are opened even where `verify` is off. */
async function checkEngine(searcher, settings, engine, hooks) {
	const began = clock.now();
	const query = `top technology news today, ${localDay(/* @__PURE__ */ new Date())}`;
	const outcome = await searcher.search({ query }, settingsForTest(settings, engine), hooks).catch((error) => {
		if (error instanceof SearchError) return error;
		throw error;
	});
	const tested = {
		engine: engine.id,
		spec: engine.spec,
		ms: Math.round(clock.now() - began)
	};
	if (outcome instanceof SearchError) return {
		...tested,
		pass: false,
		...failureFields(outcome.failures.at(-1))
	};
	const cause = causeOfFailing(outcome, settings);
	return {
		...tested,
		pass: cause === void 0,
		proof: outcome.proof,
		...countStatuses(outcome.report),
		...failureFields(cause && failureOf(cause, engine))
	};
}
/** Tries every model spec on one endpoint: one request each, with one key. */
async function detectSpec(searcher, settings, engine, hooks) {
	const keys = engine.keys.slice(0, 1);
	const checks = await pLimit(DETECT_AT_ONCE).map(MODEL_SPECS, (spec) => {
		return checkEngine(searcher, settings, {
			...engine,
			id: spec,
			spec,
			stream: streamsByDefault(spec, engine.model),
			keys
		}, hooks);
	});
	return {
		checks,
		best: (checks.find(({ proof, pass }) => proof && pass) ?? checks.find(({ proof }) => proof) ?? checks.find(({ pass }) => pass))?.spec
	};
}
export { checkEngine, detectSpec };
