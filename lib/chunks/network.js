// src/messages/reasons/network.ts
/** A fault's words, with a note where the request went through a proxy. */
function noting(proxyNote) {
	return (words) => (fault) => fault.proxied ? words + proxyNote : words;
}
const en = noting(" (through the proxy)");
const zh = noting("（经代理）");
const NETWORK_REASONS = {
	en: {
		"not-a-url": "not a URL",
		"not-http": "not an http(s) link",
		"private-address": "private address",
		"local-name": "local name",
		"private-dns-answer": en("the name resolves to a private address"),
		"holds-key": "the link contains an API key, and was not opened",
		"proxy-unreachable": "the proxy does not answer",
		"proxy-login": ({ status }) => `the proxy wants a valid user name and password${status ? ` (HTTP ${status})` : ""}`,
		"proxy-failed": ({ status }) => `the proxy could not connect${status ? ` (HTTP ${status})` : ""}`,
		"dns-failed": en("DNS look-up failed"),
		"connection-refused": en("connection refused"),
		"connection-timeout": en("connection timed out"),
		"tls-failed": en("TLS failure"),
		"connection-reset": en("connection reset"),
		"no-route": en("no route to the host"),
		"forbidden-port": "a port that fetch forbids",
		"broken-compression": en("broken compression"),
		"headers-too-large": "the response headers are too large",
		"not-http-reply": en("the reply is not valid HTTP"),
		"connection-failed": en("connection failed")
	},
	zh: {
		"not-a-url": "不是网址",
		"not-http": "不是 http(s) 链接",
		"private-address": "内网地址",
		"local-name": "本地域名",
		"private-dns-answer": zh("域名解析到内网地址"),
		"holds-key": "链接中含有 API 密钥，未打开",
		"proxy-unreachable": "连不上代理",
		"proxy-login": ({ status }) => `代理需要正确的用户名和密码${status ? `（HTTP ${status}）` : ""}`,
		"proxy-failed": ({ status }) => `代理无法建立连接${status ? `（HTTP ${status}）` : ""}`,
		"dns-failed": zh("域名解析失败"),
		"connection-refused": zh("连接被拒绝"),
		"connection-timeout": zh("连接超时"),
		"tls-failed": zh("TLS 握手失败"),
		"connection-reset": zh("连接被重置"),
		"no-route": zh("无法路由到主机"),
		"forbidden-port": "浏览器禁止访问的端口",
		"broken-compression": zh("压缩数据已损坏"),
		"headers-too-large": "响应头过大",
		"not-http-reply": zh("返回的不是有效的 HTTP 响应"),
		"connection-failed": zh("连接失败")
	}
};
export { NETWORK_REASONS as t };
