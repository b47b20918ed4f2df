// src/text/domains.ts
/** Spaces, and the commas and semicolons of English and Chinese. */
const SEPARATORS = /[\s,;|，；、]+/;
const HOST_NAME = /^[a-z\d_-]+(\.[a-z\d_-]+)*$|^\[[\da-f:]+\]$/;
/** `cn` or `gov.cn`. The full list of public suffixes is not used, since dsh would load it at every start. */
const ENDING = /^((com?|gov?|edu|ac|org?|net?|mil)\.[a-z]{2}|[^.]+)$/;
/** `。` is the dot of `csdn。net`, but separates `csdn.net。zhihu.com`, whose parts have dots of their own. */
function splitAtFullStops(entry) {
	const parts = entry.split("。").filter(Boolean);
	return parts.every((part) => part.includes(".")) ? parts : [entry];
}
/** The entries of a list as people paste it, where one item may hold several. */
function splitDomains(typed) {
	return typed.flatMap((item) => item.split(SEPARATORS)).flatMap(splitAtFullStops).filter(Boolean);
}
/**
* The host name in a domain as people paste it: a URL, upper case, a leading `*.`, `www.` or `site:`.
* A bare ending such as `gov.cn` or `.edu` is a domain too. Gives nothing for what is no domain.
*/
function parseDomain(typed) {
	const address = typed.normalize("NFKC").trim().replace(/^site:/i, "").replace(/^[a-z][a-z\d+.-]*:\/\//i, "").replace(/^\*?[.。]/, "");
	const host = URL.parse(`http://${address}`)?.hostname.replace(/\.$/, "");
	if (!host || !HOST_NAME.test(host)) return void 0;
	const site = host.replace(/^www\./, "");
	return ENDING.test(site) ? host : site;
}
/** Whether a host is the domain itself, or one of its subdomains. */
function isWithin(host, domain) {
	return host === domain || host.endsWith(`.${domain}`);
}
function passesFilter(url, filter) {
	const host = url.hostname.replace(/\.$/, "");
	if (filter.exclude.some((domain) => isWithin(host, domain))) return false;
	return filter.include.length === 0 || filter.include.some((domain) => isWithin(host, domain));
}
export { splitDomains as i, parseDomain as n, passesFilter as r, isWithin as t };
