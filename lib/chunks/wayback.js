import { t as abortable } from "./cancel.js";
import { o as parseUrl } from "./urls.js";
import { a as refusal } from "./http.js";
import { t as PacedApi } from "./paced-api.js";
import { z } from "zod";
import pLimit from "p-limit";
// src/fetch/lookups/wayback.ts
const ENDPOINTS = {
	availability: "https://archive.org/wayback/available",
	cdx: "https://web.archive.org/cdx/search/cdx"
};
const COPIES = "https://web.archive.org/web/";
/** The archive is reported to allow an address about 24 calls a minute, and is often slow. */
const PACE = {
	atOnce: 1,
	calls: 20,
	perMs: 6e4,
	timeoutMs: 15e3
};
const UNKNOWN = { kind: "unknown" };
const Timestamp = z.string().regex(/^\d{4,14}$/);
const Availability = z.object({ archived_snapshots: z.object({ closest: z.object({
	available: z.literal(true),
	timestamp: Timestamp,
	status: z.literal(["200", 200]).optional()
}) }) });
const CdxRows = z.array(z.array(z.string()));
/** The link is made from our own URL and the timestamp, so a reply cannot point the reader elsewhere. */
function copyAt(timestamp, page) {
	return {
		kind: "copy",
		url: `${COPIES}${timestamp}/${page}`
	};
}
/** The Wayback Machine. Keep one for a whole process, since it holds the rate limits. */
var Wayback = class {
	#endpoints;
	#oneAtATime = pLimit(1);
	#availability = new PacedApi(PACE);
	#cdx = new PacedApi(PACE);
	constructor(endpoints = ENDPOINTS) {
		this.#endpoints = endpoints;
	}
	/** Whether the archive has a copy of a page. Never rejects: any failure gives `unknown`. */
	async find(link, options) {
		const url = parseUrl(link);
		if (!url || refusal(url, [])) return UNKNOWN;
		url.hash = "";
		const found = this.#oneAtATime(async () => {
			return await this.#askAvailability(url.href, options) ?? this.#askIndex(url.href, options);
		});
		return abortable(found, options.signal).catch(() => UNKNOWN);
	}
	async #askAvailability(page, options) {
		const url = new URL(this.#endpoints.availability);
		const today = (/* @__PURE__ */ new Date()).toISOString().slice(0, 10).replaceAll("-", "");
		url.search = new URLSearchParams({
			url: page,
			timestamp: today
		}).toString();
		const reply = await this.#availability.get(url, options);
		const closest = Availability.safeParse(reply?.json).data?.archived_snapshots.closest;
		return closest && copyAt(closest.timestamp, page);
	}
	async #askIndex(page, options) {
		const url = new URL(this.#endpoints.cdx);
		url.search = new URLSearchParams({
			url: page.replace(/\*$/, "%2A"),
			output: "json",
			fl: "timestamp,original",
			filter: "statuscode:200",
			limit: "-1"
		}).toString();
		const reply = await this.#cdx.get(url, options);
		const rows = reply?.status === 200 ? CdxRows.safeParse(reply.json).data : void 0;
		if (!rows) return UNKNOWN;
		const newest = rows.slice(1).at(-1);
		if (!newest) return { kind: "never-seen" };
		const timestamp = Timestamp.safeParse(newest[0]).data;
		return timestamp ? copyAt(timestamp, page) : UNKNOWN;
	}
};
export { Wayback };
