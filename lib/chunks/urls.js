// src/text/urls.ts
const TRACKING = /^(utm_\w+|gclid|fbclid|spm)$/i;
/** The root, or a root for a country and a language, such as `/us/en/index.html`. */
const HOME_PATH = new RegExp(`^(/(en|zh|cn|tw|hk|ja|jp|ko|kr|de|fr|es|it|pt|br|ru|nl|pl|tr|ar|sv|us|uk|vi|th)([-_][a-z]{2,4})?){0,2}(/(index|home|default)(\\.\\w{2,5})?)?/*$`, "i");
/** Parameters with which a root URL names one page, as in WordPress's `/?p=123`. */
const NAMES_A_PAGE = /^(p|q|s|v|id|\w+_id|\w{1,8}id|page|post|article|title|story)$/i;
const DOI_RESOLVER = /^((dx|www)\.)?doi\.org$/;
const DOI = /^10\.\d{4,9}(\.\d+)*\/\S+$/;
/** A cited URL as it will be requested, or nothing where it is no URL. A user name and password are left out. */
function parseUrl(text) {
	const url = URL.parse(text.trim());
	if (!url) return void 0;
	url.username = "";
	url.password = "";
	return url;
}
function isWeb(url) {
	return url?.protocol === "http:" || url?.protocol === "https:";
}
/** A first look at a text, before any parser is loaded. */
function mayHaveLink(text) {
	return /https?:\/\/|www\.|\b10\.\d{4,9}\//i.test(text);
}
/** The host, without a prefix that only picks the desktop or the mobile site. */
function siteOf(url) {
	return url.host.replace(/^(www\d?|m|wap)\./, "");
}
/** The path with its escapes decoded, or as it is where they are not UTF-8. */
function readablePath(url) {
	try {
		return decodeURIComponent(url.pathname);
	} catch {
		return url.pathname;
	}
}
/** A fragment that a script reads as a path. */
function route(url) {
	return /^#!?\/./.test(url.hash) ? url.hash : "";
}
/** The same for every spelling of one page: scheme, `www.`, final slash, escapes, tracking and fragment aside. */
function pageKey(text) {
	const url = parseUrl(text);
	if (!isWeb(url)) return text;
	const query = url.search.slice(1).split("&").filter((pair) => pair && !TRACKING.test(pair.split("=")[0] ?? ""));
	return `${url.host.replace(/^www\./, "")}${readablePath(url).replace(/\/$/, "")}?${query.join("&")}${route(url)}`;
}
function isHomePage(text) {
	const url = parseUrl(text);
	if (!isWeb(url) || !HOME_PATH.test(url.pathname)) return false;
	return ![...url.searchParams.keys()].some((name) => NAMES_A_PAGE.test(name)) && !route(url);
}
/** The DOI that a link to doi.org names. */
function doiOf(url) {
	if (!DOI_RESOLVER.test(url.hostname)) return void 0;
	const doi = readablePath(url).slice(1).replace(/\/$/, "");
	return DOI.test(doi) ? doi : void 0;
}
export { pageKey as a, siteOf as c, mayHaveLink as i, isHomePage as n, parseUrl as o, isWeb as r, readablePath as s, doiOf as t };
