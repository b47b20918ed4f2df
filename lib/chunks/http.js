import { t as abortable } from "./cancel.js";
import { t as describeReason } from "./reasons.js";
import { isIP } from "node:net";
import dns from "node:dns";
import ipaddr from "ipaddr.js";
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw, createZstdDecompress } from "node:zlib";
import { unescape } from "node:querystring";
import { Client, ProxyAgent } from "undici";
// src/fetch/net/address.ts
/** A name with no dot, or with an ending that only private networks use. */
const LOCAL_NAME = /^[^.]*$|\.(localhost|localdomain|local|internal|intranet|lan|home|corp|home\.arpa)$/;
/** Clash and its kin answer every look-up from these ranges, and carry the connection themselves. */
const FAKE_IP_RANGES = ["198.18.0.0/15", "fdfe:dcba:9876::/48"];
/** The Fetch Standard's bad ports: those of mail, chat and other services that an HTTP request could confuse. */
const FORBIDDEN_PORTS = new Set([
	1,
	7,
	9,
	11,
	13,
	15,
	17,
	19,
	20,
	21,
	22,
	23,
	25,
	37,
	42,
	43,
	53,
	69,
	77,
	79,
	87,
	95,
	101,
	102,
	103,
	104,
	109,
	110,
	111,
	113,
	115,
	117,
	119,
	123,
	135,
	137,
	139,
	143,
	161,
	179,
	389,
	427,
	465,
	512,
	513,
	514,
	515,
	526,
	530,
	531,
	532,
	540,
	548,
	554,
	556,
	563,
	587,
	601,
	636,
	989,
	990,
	993,
	995,
	1719,
	1720,
	1723,
	2049,
	3659,
	4045,
	4190,
	5060,
	5061,
	6e3,
	6566,
	6665,
	6666,
	6667,
	6668,
	6669,
	6679,
	6697,
	10080
].map(String));
/** The code of the error that `guardedLookup` gives when every answer is private. */
const PRIVATE_ANSWER = "ERR_PRIVATE_ANSWER";
function bareHost(hostname) {
	return hostname.replace(/^\[|\]$|\.+$/g, "").toLowerCase();
}
function addressOf(host) {
	return isIP(host) ? ipaddr.process(host) : void 0;
}
function within(address, range) {
	const [base, bits] = ipaddr.parseCIDR(range);
	return address.kind() === base.kind() && address.match(base, bits);
}
function isPublic(address) {
	if (within(address, "64:ff9b::/96")) return isPublic(ipaddr.fromByteArray(address.toByteArray().slice(12)));
	return address.range() === "unicast" && (address.kind() === "ipv4" || within(address, "2000::/3"));
}
/** Whether a host is one of `list`: a name (with its subdomains), an address or a CIDR range. */
function isListed(hostname, list) {
	const host = bareHost(hostname);
	const address = addressOf(host);
	return list.some((item) => {
		if (item.includes("/") && ipaddr.isValidCIDR(item)) return address !== void 0 && within(address, item);
		const name = bareHost(item).replace(/^\*?\./, "");
		if (address) return addressOf(name)?.toString() === address.toString();
		return host === name || host.endsWith(`.${name}`);
	});
}
/** What makes a host non-public, going by its spelling alone. */
function localKind(hostname) {
	const host = bareHost(hostname);
	const address = addressOf(host);
	if (address) return isPublic(address) ? void 0 : "private-address";
	return LOCAL_NAME.test(host) ? "local-name" : void 0;
}
/** Why an untrusted URL may not be opened. `URL` has already normalised the odd spellings of an address. */
function refusal(url, allowHosts) {
	if (url.protocol !== "http:" && url.protocol !== "https:") return { code: "not-http" };
	if (isListed(url.hostname, allowHosts)) return void 0;
	const code = localKind(url.hostname);
	return code && { code };
}
function hasForbiddenPort(url) {
	return FORBIDDEN_PORTS.has(url.port);
}
/** A DNS look-up that withholds private answers, so the address that was checked is the one connected to. */
function guardedLookup(allowHosts) {
	return (hostname, options, done) => {
		dns.lookup(hostname, {
			...options,
			all: true
		}, (error, answers) => {
			if (error) return done(error, []);
			const allowedAddresses = [...allowHosts, ...FAKE_IP_RANGES];
			const usable = isListed(hostname, allowHosts) ? answers : answers.filter(({ address }) => !localKind(address) || isListed(address, allowedAddresses));
			const [first] = usable;
			if (!first) return done(Object.assign(/* @__PURE__ */ new Error("private DNS answer"), { code: PRIVATE_ANSWER }), []);
			return options.all ? done(null, usable) : done(null, first.address, first.family);
		});
	};
}
// src/fetch/net/body.ts
/** Some servers compress twice by mistake. More layers than this would only multiply the work. */
const MAX_CODINGS = 3;
/** The low four bits of a zlib header's first byte. Some servers send `deflate` without that header. */
const ZLIB_METHOD = 8;
const DECODERS = /* @__PURE__ */ new Map([
	["gzip", () => createGunzip()],
	["x-gzip", () => createGunzip()],
	["deflate", (firstByte) => firstByte % 16 === ZLIB_METHOD ? createInflate() : createInflateRaw()],
	["br", () => createBrotliDecompress()],
	["zstd", () => createZstdDecompress()]
]);
/** A stream's chunks. Where it fails, what it had buffered comes before the error, and is not thrown away. */
async function* chunksOf(stream) {
	try {
		yield* stream;
	} catch (error) {
		const buffered = stream.read();
		if (buffered) yield buffered;
		throw error;
	}
}
/** Writes each chunk once the one before is decoded, so that an error at the end loses none of the output. */
async function feed(decoder, first, rest) {
	const write = (chunk) => new Promise((resolve) => decoder.write(chunk, resolve));
	try {
		await write(first);
		for await (const chunk of rest) await write(chunk);
		decoder.end();
	} catch (error) {
		decoder.destroy(error);
	}
}
async function* decoded(source, makeDecoder) {
	const first = await source.next();
	if (first.done) return;
	const decoder = makeDecoder(first.value[0] ?? 0);
	feed(decoder, first.value, source);
	yield* chunksOf(decoder);
}
/**
* A response's body, decompressed. One that is cut short gives what arrived and then throws. `fetch` would end it
* without an error, and half a page would look whole.
*/
function bodyOf(raw, contentEncoding) {
	const codings = (contentEncoding ?? "").toLowerCase().split(",", MAX_CODINGS);
	let body = chunksOf(raw);
	for (const coding of codings.toReversed()) {
		const makeDecoder = DECODERS.get(coding.trim());
		if (makeDecoder) body = decoded(body, makeDecoder);
	}
	return body;
}
// src/fetch/net/faults.ts
/** The request or its body failed on the way. The message is one short phrase of our own. */
var NetworkError = class extends Error {
	fault;
	constructor(fault) {
		super(describeReason(fault));
		this.fault = fault;
	}
};
/** How Node and undici report each fault. The first row that fits decides. */
const FAULT_SIGNS = [
	{
		code: "private-dns-answer",
		pattern: new RegExp(PRIVATE_ANSWER),
		example: PRIVATE_ANSWER
	},
	{
		code: "proxy-login",
		pattern: /SOCKS5_AUTH_(FAILED|REJECTED)/,
		example: "UND_ERR_SOCKS5_AUTH_FAILED"
	},
	{
		code: "proxy-login",
		pattern: /password required/,
		example: "Username and password required for authentication"
	},
	{
		code: "proxy-failed",
		pattern: /UND_ERR_PRX|SOCKS5/,
		example: "UND_ERR_SOCKS5_REPLY_4"
	},
	{
		code: "headers-too-large",
		pattern: /HEADERS_OVERFLOW/,
		example: "UND_ERR_HEADERS_OVERFLOW"
	},
	{
		code: "dns-failed",
		pattern: /ENOTFOUND|EAI_/,
		example: "EAI_AGAIN"
	},
	{
		code: "connection-refused",
		pattern: /ECONNREFUSED/,
		example: "ECONNREFUSED"
	},
	{
		code: "connection-timeout",
		pattern: /TIMEOUT|ETIMEDOUT/,
		example: "UND_ERR_CONNECT_TIMEOUT"
	},
	{
		code: "tls-failed",
		pattern: /CERT|TLS|SSL|UNABLE_TO_VERIFY/,
		example: "CERT_HAS_EXPIRED"
	},
	{
		code: "connection-reset",
		pattern: /ECONNRESET|EPIPE|UND_ERR_SOCKET|CONTENT_LENGTH/,
		example: "ECONNRESET"
	},
	{
		code: "no-route",
		pattern: /UNREACH/,
		example: "ENETUNREACH"
	},
	{
		code: "broken-compression",
		pattern: /\bZ_|BROTLI|ZSTD|ERR__ERROR/,
		example: "Z_BUF_ERROR"
	},
	{
		code: "not-http-reply",
		pattern: /HPE_|HTTP\/1\.1 protocol/,
		example: "Response does not match the HTTP/1.1 protocol"
	}
];
/** With a proxy, it is the only host that we look up and connect to, so these faults are its own. */
const CONNECTING_FAULTS = /* @__PURE__ */ new Set([
	"dns-failed",
	"connection-refused",
	"no-route"
]);
const TUNNEL_REFUSED = /Proxy response \((\d{3})\)/;
const PROXY_LOGIN_STATUS = 407;
function wordsOf(error) {
	const words = [];
	for (let link = error; link instanceof Error; link = link.cause) words.push(link.code ?? "", link.message);
	return words.join(" ");
}
/** The proxy itself turned a request away with this status. */
function proxyRefusal(status) {
	return {
		code: status === PROXY_LOGIN_STATUS ? "proxy-login" : "proxy-failed",
		proxied: true,
		status
	};
}
/** Whether a response is a proxy's own error page. It says nothing about the site, whatever its status. */
function isFromProxy(status, headers) {
	const namesError = headers.has("x-squid-error") || /\berror=/.test(headers.get("proxy-status") ?? "");
	return status === PROXY_LOGIN_STATUS || status >= 400 && namesError;
}
function faultOf(error, proxied) {
	const words = wordsOf(error);
	const tunnelStatus = TUNNEL_REFUSED.exec(words)?.[1];
	if (tunnelStatus) return proxyRefusal(Number(tunnelStatus));
	const code = FAULT_SIGNS.find(({ pattern }) => pattern.test(words))?.code ?? "connection-failed";
	if (!proxied) return { code };
	return {
		code: CONNECTING_FAULTS.has(code) ? "proxy-unreachable" : code,
		proxied
	};
}
// src/fetch/net/proxy.ts
/** The proxy that carries a request, if any. This machine and its own network are always reached directly. */
function proxyFor(url, proxies) {
	const secure = url.protocol === "https:";
	const port = `:${url.port || (secure ? 443 : 80)}`;
	const bypass = proxies.bypass.map((entry) => entry.endsWith(port) ? entry.slice(0, -port.length) : entry);
	if (localKind(url.hostname) || bypass.includes("*") || isListed(url.hostname, bypass)) return void 0;
	return secure ? proxies.https : proxies.http;
}
// src/fetch/net/route.ts
/** Browsers take this much. Node's own limit of 16 KiB is passed by real sites' cookies and security policies. */
const MAX_HEADER_BYTES = 262144;
function pathOf(url) {
	return url.pathname + url.search;
}
/** A URL holds its user name and password percent-encoded. */
function loginOf(proxy) {
	return {
		username: unescape(proxy.username),
		password: unescape(proxy.password)
	};
}
function loginHeader(proxy) {
	const { username, password } = loginOf(proxy);
	if (!username && !password) return {};
	return { "proxy-authorization": `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` };
}
/** undici hands these options to `net.connect` and `tls.connect`, which close the socket when the signal fires. */
function closedBy(signal) {
	return { signal };
}
/** With `allowHosts`, the URL is untrusted, and private DNS answers are withheld but for those hosts. */
function directRoute(url, allowHosts, signal) {
	const connect = {
		...closedBy(signal),
		...allowHosts && { lookup: guardedLookup(allowHosts) }
	};
	return {
		dispatcher: new Client(url.origin, {
			connect,
			maxHeaderSize: MAX_HEADER_BYTES
		}),
		path: pathOf(url)
	};
}
function proxyRoute(url, proxy, signal) {
	const uri = `${proxy.protocol}//${proxy.host}`;
	const socket = closedBy(signal);
	if (proxy.protocol === "socks5:") return {
		dispatcher: new ProxyAgent({
			uri,
			requestTls: socket,
			...loginOf(proxy)
		}),
		path: pathOf(url)
	};
	if (url.protocol === "http:") return {
		dispatcher: new Client(uri, {
			connect: socket,
			maxHeaderSize: MAX_HEADER_BYTES
		}),
		path: url.origin + pathOf(url),
		headers: {
			host: url.host,
			...loginHeader(proxy)
		}
	};
	const tunnel = {
		uri,
		headers: loginHeader(proxy),
		proxyTls: socket,
		requestTls: socket
	};
	return {
		dispatcher: new ProxyAgent({
			...tunnel,
			maxHeaderSize: MAX_HEADER_BYTES
		}),
		path: pathOf(url)
	};
}
// src/fetch/net/http.ts
/** Some servers turn away a request that lacks these. */
const DEFAULT_HEADERS = {
	"accept": "*/*",
	"accept-language": "*",
	"accept-encoding": "gzip, deflate, br"
};
function responseOf({ statusCode: status, headers: received }) {
	const headers = new Headers();
	for (const [name, values = []] of Object.entries(received)) for (const value of [values].flat()) headers.append(name, value);
	return {
		status,
		ok: status >= 200 && status < 300,
		headers
	};
}
/**
* One request, with no redirect followed. It has a connection of its own, closed when `read` returns or the signal
* fires: a shared undici agent goes on connecting after an abort, and that would keep the process alive.
* The request and its body throw a `NetworkError`, or the signal's reason.
*/
async function send(request, read) {
	const { url, allowHosts } = request;
	request.signal.throwIfAborted();
	if (allowHosts && hasForbiddenPort(url)) throw new NetworkError({ code: "forbidden-port" });
	const connection = new AbortController();
	const proxy = proxyFor(url, request.proxies);
	const route = proxy ? proxyRoute(url, new URL(proxy), connection.signal) : directRoute(url, allowHosts, connection.signal);
	const close = () => {
		route.dispatcher.destroy().catch(() => void 0);
		connection.abort();
	};
	const fail = (error) => {
		request.signal.throwIfAborted();
		throw new NetworkError(faultOf(error, proxy !== void 0));
	};
	async function* withFaults(body) {
		try {
			yield* body;
		} catch (error) {
			fail(error);
		}
	}
	request.signal.addEventListener("abort", close);
	try {
		const sent = route.dispatcher.request({
			origin: url.origin,
			path: route.path,
			method: request.body === void 0 ? "GET" : "POST",
			headers: {
				...DEFAULT_HEADERS,
				...request.headers,
				...route.headers
			},
			body: request.body,
			signal: connection.signal
		});
		const received = await abortable(sent, connection.signal).catch(fail);
		received.body.on("error", () => void 0);
		const response = responseOf(received);
		if (proxy && isFromProxy(response.status, response.headers)) throw new NetworkError(proxyRefusal(response.status));
		return await read(response, withFaults(bodyOf(received.body, response.headers.get("content-encoding"))));
	} finally {
		request.signal.removeEventListener("abort", close);
		close();
	}
}
/** Where a redirect points, if the response is one. */
function redirectOf(response, base) {
	const location = response.headers.get("location");
	if (!location || response.status < 300 || response.status > 399) return void 0;
	const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
	return URL.parse(escaped, base.href) ?? void 0;
}
/** `Retry-After` is seconds or a date. */
function retryAfterMs(response) {
	const header = response.headers.get("retry-after") ?? "";
	const ms = /^[\d.]+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now();
	return Number.isNaN(ms) ? void 0 : Math.max(0, ms);
}
export { refusal as a, NetworkError as i, retryAfterMs as n, send as r, redirectOf as t };
