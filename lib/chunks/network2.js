// src/types/reasons/network.ts
const CUT_OFF_CODES = /* @__PURE__ */ new Set([
	"private-dns-answer",
	"proxy-unreachable",
	"proxy-login",
	"proxy-failed",
	"dns-failed",
	"connection-refused",
	"connection-timeout",
	"tls-failed",
	"connection-reset",
	"no-route",
	"connection-failed"
]);
/** Whether this is how a blocked or broken network shows itself, so that advice about the proxy fits. */
function isCutOff(code) {
	return CUT_OFF_CODES.has(code);
}
export { isCutOff as t };
