import { i as oneLine } from "./sanitize.js";
import { t as PacedApi } from "./paced-api.js";
import { z } from "zod";
import { DomUtils, parseDocument } from "htmlparser2";
// src/fetch/lookups/doi.ts
/** Each is followed by the DOI. */
const ENDPOINTS = {
	handles: "https://doi.org/api/handles/",
	crossref: "https://api.crossref.org/works/"
};
/** doi.org states no limit, so this is only good manners. */
const HANDLES_PACE = {
	atOnce: 4,
	calls: 20,
	perMs: 1e3,
	timeoutMs: 8e3
};
/** Crossref allows an anonymous caller five calls a second, and limits how many are open. */
const CROSSREF_PACE = {
	atOnce: 1,
	calls: 4,
	perMs: 1e3,
	timeoutMs: 8e3
};
/** The handle API's `responseCode`: found, and found without a URL. */
const REGISTERED_CODES = /* @__PURE__ */ new Set([1, 200]);
const UNREGISTERED_CODE = 100;
const MAX_TITLE_CHARS = 2e3;
const Handle = z.object({ responseCode: z.number() });
const Work = z.object({ message: z.object({
	"title": z.array(z.string()).catch([]),
	"subtitle": z.array(z.string()).catch([]),
	"original-title": z.array(z.string()).catch([])
}) });
/** A DOI may hold `#`, `?` and `<`. With its later slashes escaped too, it cannot name another path of the service. */
function urlFor(endpoint, doi) {
	return new URL(endpoint + encodeURIComponent(doi.toWellFormed()).replace("%2F", "/"));
}
/** Crossref's titles hold tags such as `<i>` and `<sub>`. */
function plainTitle(markup) {
	return oneLine(DomUtils.textContent(parseDocument(markup.slice(0, MAX_TITLE_CHARS))));
}
/** What the DOI registries know. Keep one for a whole process, since it holds the rate limits. Nothing rejects. */
var DoiRegistry = class {
	#endpoints;
	#handles = new PacedApi(HANDLES_PACE);
	#crossref = new PacedApi(CROSSREF_PACE);
	constructor(endpoints = ENDPOINTS) {
		this.#endpoints = endpoints;
	}
	/** Only doi.org's own word that there is no such DOI gives `false`. Any other failure gives nothing. */
	async isRegistered(doi, options) {
		const url = urlFor(this.#endpoints.handles, doi);
		url.searchParams.set("type", "URL");
		const reply = await this.#handles.get(url, options);
		const code = Handle.safeParse(reply?.json).data?.responseCode;
		if (code === UNREGISTERED_CODE) return false;
		return code !== void 0 && REGISTERED_CODES.has(code) ? true : void 0;
	}
	/**
	* The titles under which a work may be cited: with its subtitle, without it, and in its first language.
	* None proves nothing, since DataCite and the Chinese agencies register DOIs that Crossref does not know.
	*/
	async titles(doi, options) {
		const reply = await this.#crossref.get(urlFor(this.#endpoints.crossref, doi), options);
		const work = Work.safeParse(reply?.json).data?.message;
		if (!work) return [];
		const [title] = work.title;
		return [
			...title ? work.subtitle.map((subtitle) => `${title}: ${subtitle}`) : [],
			...work.title,
			...work["original-title"]
		].map(plainTitle).filter(Boolean);
	}
};
export { DoiRegistry };
