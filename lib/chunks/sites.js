import { t as anyOf } from "./phrase.js";
/** Each table as one pattern, since every script of every page is searched. */
const MARKS = {
	challenge: anyOf([
		{
			site: "DataDome",
			pattern: /captcha-delivery\.com/,
			example: "https://ct.captcha-delivery.com/c.js"
		},
		{
			site: "Imperva",
			pattern: /_Incapsula_Resource/,
			example: "/_Incapsula_Resource?SWJIYLWA=1"
		},
		{
			site: "zhihu.com",
			pattern: /zh-zse-ck/,
			example: "zh-zse-ck"
		},
		{
			site: "Cloudflare",
			pattern: /_cf_chl_opt|cf-browser-verification/,
			example: "window._cf_chl_opt = {}"
		},
		{
			site: "AWS WAF",
			pattern: /awswaf\.com/,
			example: "https://a1.token.awswaf.com/challenge.js"
		},
		{
			site: "PerimeterX",
			pattern: /px-captcha/,
			example: "px-captcha"
		},
		{
			site: "Sucuri",
			pattern: /sucuri_cloudproxy/,
			example: "sucuri_cloudproxy_js = 1"
		},
		{
			site: "Alibaba Cloud",
			pattern: /aliyun_waf|acw_sc__v2/,
			example: "setCookie(acw_sc__v2)"
		},
		{
			site: "Jiasule",
			pattern: /__jsl_clearance/,
			example: "document.cookie = __jsl_clearance"
		},
		{
			site: "Anubis",
			pattern: /anubis_challenge/,
			example: "anubis_challenge"
		},
		{
			site: "DDoS-Guard",
			pattern: /ddos-guard/,
			example: "/.well-known/ddos-guard/check"
		}
	]),
	parked: anyOf([
		{
			site: "GoDaddy",
			pattern: /location(\.href)?\s?=\s?["']\/lander/,
			example: "window.location.href=\"/lander\""
		},
		{
			site: "Sedo",
			pattern: /sedoparking\.com/,
			example: "https://sedoparking.com/frmpark/a.js"
		},
		{
			site: "ParkingCrew",
			pattern: /parkingcrew\.net/,
			example: "https://parkingcrew.net/a.js"
		},
		{
			site: "Bodis",
			pattern: /bodis\.com|window\.park\s?=/,
			example: "window.park = 1"
		},
		{
			site: "several parking services",
			pattern: /data-adblockkey/,
			example: "data-adblockkey"
		}
	])
};
/** Response headers, with the values by which they announce a bot challenge. */
const CHALLENGE_HEADERS = {
	"cf-mitigated": /challenge/,
	"x-amzn-waf-action": /challenge|captcha/,
	"x-vercel-mitigated": /challenge/
};
/** WeChat keeps its date, and the body of picture and short-text posts, only in script values. */
const SCRIPT_VALUES = {
	date: /\bcreate_time: (?:JsDecode\()?'(\d{4}-\d\d-\d\d)/,
	body: /\bcontent_noencode: (?:JsDecode\()?'([^']*)'/
};
/** Gemini cites its sources through redirects on this host. */
const GROUNDING_HOST = "vertexaisearch.cloud.google.com";
/** Google's weather and time boxes, which Gemini lists as sources. They are no pages. */
const ANSWER_BOX = /^https:\/\/www\.google\.com\/search\?/;
export { SCRIPT_VALUES as a, MARKS as i, CHALLENGE_HEADERS as n, GROUNDING_HOST as r, ANSWER_BOX as t };
