import { r as scoped, t as abortable } from "./cancel.js";
import { t as clock } from "./clock.js";
import { n as VERSION, t as PACKAGE_NAME } from "./package.js";
import { t as parseJson } from "./json3.js";
import { n as retryAfterMs, r as send } from "./http.js";
import pLimit from "p-limit";
import getStream from "get-stream";
// src/fetch/lookups/paced-api.ts
const HEADERS = {
	"user-agent": `${PACKAGE_NAME}/${VERSION}`,
	"accept": "application/json"
};
/** Crossref's record of a work with thousands of authors and references stays under this. */
const MAX_REPLY_CHARS = 4 * 2 ** 20;
/** How long a service is left alone after a 429 that names no wait, or after it failed to answer. */
const DEFAULT_PAUSE_MS = 6e4;
/** A blocked service costs a whole time-out for each question, so it is given up after this many in a row. */
const FAILURES_BEFORE_PAUSE = 2;
/** A public JSON service that is asked within its rate limit, and left alone for a while when it refuses or fails. */
var PacedApi = class {
	#pace;
	#queue;
	/** The start times of the latest `calls` requests, oldest first. */
	#starts = [];
	#pausedUntil = 0;
	#failures = 0;
	constructor(pace) {
		this.#pace = pace;
		this.#queue = pLimit(pace.atOnce);
	}
	/** The reply, or nothing where there was none. Never rejects, and ends as soon as the signal fires. */
	get(url, options) {
		const reply = this.#queue(() => this.#getInTurn(url, options));
		return abortable(reply, options.signal).catch(() => void 0);
	}
	async #getInTurn(url, options) {
		if (options.signal.aborted || clock.now() < this.#pausedUntil) return void 0;
		await clock.sleep(this.#reserveStart(), options.signal);
		try {
			const reply = await this.#request(url, options);
			this.#failures = 0;
			return reply;
		} catch {
			if (!options.signal.aborted) this.#failures += 1;
			if (this.#failures >= FAILURES_BEFORE_PAUSE) this.#pause(DEFAULT_PAUSE_MS);
			return;
		}
	}
	/** Books the earliest start that the rate limit allows, and gives the wait until then. */
	#reserveStart() {
		const now = clock.now();
		const oldest = this.#starts.length >= this.#pace.calls ? this.#starts.shift() : void 0;
		const start = oldest === void 0 ? now : Math.max(now, oldest + this.#pace.perMs);
		this.#starts.push(start);
		return start - now;
	}
	#request(url, { proxies, signal: caller }) {
		return scoped(caller, this.#pace.timeoutMs, (signal) => send({
			url,
			headers: HEADERS,
			proxies,
			signal
		}, async (response, body) => {
			if (response.status === 429) this.#pause(retryAfterMs(response) ?? DEFAULT_PAUSE_MS);
			const text = await getStream(body, { maxBuffer: MAX_REPLY_CHARS });
			return {
				status: response.status,
				json: parseJson(text)
			};
		}));
	}
	#pause(ms) {
		this.#pausedUntil = clock.now() + ms;
	}
};
export { PacedApi as t };
