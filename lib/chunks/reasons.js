import { o as seconds } from "./sanitize.js";
import { t as word } from "./wording.js";
import { t as NETWORK_REASONS } from "./network.js";
// src/messages/reasons/check.ts
const CHECK_REASONS = {
	en: {
		"verification-off": "verification is off",
		"out-of-time": "time ran out",
		"stopped": "the check was stopped",
		"analysis-failed": "an error in this program stopped the check",
		"not-from-search": "came from no search",
		"filtered-domain": "outside the domain filter",
		"page-limit": ({ limit }) => `over the limit of ${limit} pages`,
		"doi-unregistered": "the DOI is not registered",
		"registry-title-matches": "title matches the DOI registry's",
		"registry-other-title": "the DOI is registered under another title"
	},
	zh: {
		"verification-off": "核验已关闭",
		"out-of-time": "时间用尽",
		"stopped": "核查已中止",
		"analysis-failed": "本程序出错，未能完成核查",
		"not-from-search": "并非来自搜索结果",
		"filtered-domain": "不在域名筛选范围内",
		"page-limit": ({ limit }) => `超出 ${limit} 个页面的上限`,
		"doi-unregistered": "该 DOI 未注册",
		"registry-title-matches": "标题与 DOI 注册信息一致",
		"registry-other-title": "该 DOI 注册的是另一个标题"
	}
};
// src/messages/reasons/fetch.ts
const FETCH_REASONS = {
	en: {
		"redirect-refused": ({ refusal }) => `redirect refused: ${word(NETWORK_REASONS.en, refusal)}`,
		"too-many-redirects": ({ limit }) => `more than ${limit} redirects`,
		"timeout": ({ ms }) => `timed out after ${seconds(ms)}`,
		"host-silent": "the site answered none of the requests before this one",
		"unreadable": "the page could not be read",
		"page-cut": "only the first part of the page was read",
		"not-decoded": "some or all of the text could not be decoded",
		"pdf-scanned": "a PDF with no text layer, such as a scan",
		"pdf-locked": "a PDF that needs a password",
		"pdf-broken": "a damaged PDF",
		"pdf-too-large": ({ limitMiB }) => `a PDF of more than ${limitMiB} MiB, not read`,
		"pdf-timeout": "a PDF that could not be read in time",
		"grounding-failed": ({ fault }) => `Google's redirect: ${fault ? word(NETWORK_REASONS.en, fault) : "timed out"}`
	},
	zh: {
		"redirect-refused": ({ refusal }) => `已拒绝跳转：${word(NETWORK_REASONS.zh, refusal)}`,
		"too-many-redirects": ({ limit }) => `跳转超过 ${limit} 次`,
		"timeout": ({ ms }) => `${Math.round(ms / 100) / 10} 秒内未完成`,
		"host-silent": "该网站对此前的请求均无响应",
		"unreadable": "无法读取页面",
		"page-cut": "只读取了页面的前一部分",
		"not-decoded": "部分或全部文字无法解码",
		"pdf-scanned": "PDF 没有文字层（如扫描件）",
		"pdf-locked": "PDF 需要密码",
		"pdf-broken": "PDF 文件已损坏",
		"pdf-too-large": ({ limitMiB }) => `PDF 超过 ${limitMiB} MiB，未读取`,
		"pdf-timeout": "PDF 未能在时限内读完",
		"grounding-failed": ({ fault }) => `Google 跳转链接：${fault ? word(NETWORK_REASONS.zh, fault) : "超时"}`
	}
};
// src/messages/reasons/page.ts
const PAGE_REASONS = {
	en: {
		"title-matches": "title matches",
		"quote-found": "quote found",
		"partial-match": "only a partial match",
		"other-title": "the page has another title",
		"quote-missing": "the quote is not on the page",
		"login-wall": "login page",
		"consent-wall": "consent page",
		"needs-scripts": "empty without scripts",
		"not-found-page": "not-found page",
		"parked-domain": "parked domain",
		"redirected-home": "redirected to the home page",
		"catch-all-page": "the site serves this page for any address",
		"bot-challenge": ({ status }) => status ? `bot challenge (HTTP ${status})` : "bot challenge",
		"http": ({ status }) => `HTTP ${status}`,
		"file": ({ type }) => `a file (${type})`
	},
	zh: {
		"title-matches": "标题一致",
		"quote-found": "找到引文",
		"partial-match": "仅部分吻合",
		"other-title": "页面标题与引用不符",
		"quote-missing": "页面中没有这段引文",
		"login-wall": "需要登录",
		"consent-wall": "需要先同意条款",
		"needs-scripts": "不运行脚本则没有内容",
		"not-found-page": "页面不存在",
		"parked-domain": "域名已停放",
		"redirected-home": "被跳转到首页",
		"catch-all-page": "该网站对任何地址都返回此页",
		"bot-challenge": ({ status }) => status ? `人机验证（HTTP ${status}）` : "人机验证",
		"http": ({ status }) => `HTTP ${status}`,
		"file": ({ type }) => `文件（${type}）`
	}
};
// src/messages/reasons.ts
const REASONS = {
	en: {
		...NETWORK_REASONS.en,
		...FETCH_REASONS.en,
		...PAGE_REASONS.en,
		...CHECK_REASONS.en
	},
	zh: {
		...NETWORK_REASONS.zh,
		...FETCH_REASONS.zh,
		...PAGE_REASONS.zh,
		...CHECK_REASONS.zh
	}
};
function describeReason(reason, language = "en") {
	return word(REASONS[language], reason);
}
/** A reason as JSON has it: the English phrase, the code, and the values from which any language can word it. */
function reasonFields(reason) {
	if (!reason) return {};
	const { code, ...values } = reason;
	const hasValues = Object.values(values).some((value) => value !== void 0);
	return {
		reason: describeReason(reason),
		reasonCode: code,
		...hasValues && { reasonValues: values }
	};
}
/** The cards of `read_page` were once stored without the values of their reasons. */
function lacksValues({ reason, reasonCode, reasonValues }) {
	if (reasonValues || typeof REASONS.en[reasonCode] === "string") return false;
	return reasonCode === "redirect-refused" || describeReason({ code: reasonCode }) !== reason;
}
/** A source's reason in a person's language. One that was stored with no code, or an unknown one, stays English. */
function describeSourceReason(source, language) {
	const code = source.reasonCode;
	if (!code || !Object.hasOwn(REASONS[language], code) || lacksValues(source)) return source.reason;
	return describeReason({
		...source.reasonValues,
		code
	}, language);
}
export { describeSourceReason as n, reasonFields as r, describeReason as t };
