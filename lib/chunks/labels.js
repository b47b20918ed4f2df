import { t as counted } from "./sanitize.js";
// src/messages/labels.ts
/** The findings whose code is not their English label. */
const ENGLISH_LABELS = {
	"not-from-search": "from no search",
	"no-link": "no link",
	"no-entry": "no entry",
	"uncited": "not cited",
	"to-check": "to check",
	"no-source": "without a source"
};
const CHINESE_LABELS = {
	"verified": "已核实",
	"live": "可访问",
	"unchecked": "未核查",
	"unread": "未能读取",
	"blocked": "被拦截",
	"unreachable": "无法连接",
	"not-from-search": "并非来自搜索",
	"mismatch": "内容不符",
	"dead": "已失效",
	"refused": "已拒绝",
	"supported": "有原文支持",
	"unclear": "无法确定",
	"unsupported": "原文未提及",
	"conflict": "与原文矛盾",
	"no-link": "缺少链接",
	"no-entry": "缺少条目",
	"uncited": "未被引用",
	"to-check": "数字待核对",
	"no-source": "未注明来源",
	"accepted": "已接受"
};
function labelOf(finding, language = "en") {
	return language === "zh" ? CHINESE_LABELS[finding] : ENGLISH_LABELS[finding] ?? finding;
}
/** Such as "3 verified". */
function describeCount({ finding, count }, language = "en") {
	return language === "zh" ? `${labelOf(finding, language)} ${count}` : `${count} ${labelOf(finding)}`;
}
/** How much of a reply was compared with its pages. */
function describeCoverage(examined, total, language) {
	if (language === "zh") return `共 ${total} 句，已核查 ${examined} 句`;
	return `${examined} of ${counted(total, "sentence")} examined`;
}
/** Such as "3 verified, 1 dead". */
function describeCounts(counts) {
	return counts.map((count) => describeCount(count)).join(", ");
}
const STAGE_LABELS = {
	en: {
		request: "Sending",
		accepted: "Accepted",
		searching: "Searching",
		composing: "Writing",
		verifying: "Checking pages",
		judging: "Judging sentences"
	},
	zh: {
		request: "发送请求",
		accepted: "已受理",
		searching: "搜索中",
		composing: "撰写中",
		verifying: "核查网页",
		judging: "判断句子"
	}
};
/** How far a search is, such as "Checking pages 3/8". */
function describeStage({ stage, done, total }, language) {
	return STAGE_LABELS[language][stage] + (total ? ` ${done}/${total}` : "");
}
export { labelOf as a, describeStage as i, describeCounts as n, describeCoverage as r, describeCount as t };
