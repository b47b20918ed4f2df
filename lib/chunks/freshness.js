// src/text/dates.ts
const MONTHS = [
	"jan",
	"feb",
	"mar",
	"apr",
	"may",
	"jun",
	"jul",
	"aug",
	"sep",
	"oct",
	"nov",
	"dec"
];
const DAY_MS = 864e5;
const UNIT_DAYS = {
	second: 0,
	minute: 1 / 1440,
	hour: 1 / 24,
	day: 1,
	week: 7,
	month: 30,
	year: 365
};
/** Earlier dates on the web are placeholders such as 0001-01-01 and 1970-01-01. */
const FIRST_YEAR = 1980;
const YEAR_FIRST = /(?<!\d)(\d{4})\s?[-/.年]\s?(\d{1,2})\s?[-/.月]\s?(\d{1,2})(?!\d)|^(\d{4})(\d\d)(\d\d)(?:T|\d{4}|$)/;
const DOTTED = /(?<![\d.])(\d{1,2})\.(\d{1,2})\.(\d{4})(?!\d)/;
const MONTH_FIRST = /\b([a-z]{3})[a-z]{0,6}\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})/i;
const DAY_FIRST = /\b(\d{1,2})(?:st|nd|rd|th|\.)? ([a-z]{3})[a-z]{0,6}\.?,? (\d{4})/i;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
/** `YYYY-MM-DD`, if there is such a day. */
function calendarDay(year, month, day) {
	const date = new Date(Date.UTC(year, month - 1, day));
	return year >= FIRST_YEAR && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : void 0;
}
/** The day on the user's own calendar. */
function localDay(date) {
	return (/* @__PURE__ */ new Date(date.getTime() - date.getTimezoneOffset() * 6e4)).toISOString().slice(0, 10);
}
/** The calendar day as it is written, with no change of time zone. `01/02/2024` is ambiguous and gives nothing. */
function dayIn(text) {
	const month = (name = "") => MONTHS.indexOf(name.toLowerCase()) + 1;
	let found;
	if (found = YEAR_FIRST.exec(text)) return calendarDay(Number(found[1] ?? found[4]), Number(found[2] ?? found[5]), Number(found[3] ?? found[6]));
	if (found = DOTTED.exec(text)) return calendarDay(Number(found[3]), Number(found[2]), Number(found[1]));
	if ((found = MONTH_FIRST.exec(text)) && month(found[1])) return calendarDay(Number(found[3]), month(found[1]), Number(found[2]));
	if (found = DAY_FIRST.exec(text)) return calendarDay(Number(found[3]), month(found[2]), Number(found[1]));
}
/** An engine's date in ISO 8601: a timestamp with its zone stays whole; `May 11, 2026` and `2 days ago` become a day. */
function isoDate(text, now) {
	const value = text?.trim().slice(0, 64) ?? "";
	if (TIMESTAMP.test(value)) return dayIn(value) && value;
	const [, count, unit = ""] = /^(\d{1,3}) (second|minute|hour|day|week|month|year)s? ago$/i.exec(value) ?? [];
	const days = UNIT_DAYS[unit.toLowerCase()];
	return days === void 0 ? dayIn(value) : localDay(/* @__PURE__ */ new Date(now.getTime() - Number(count) * days * DAY_MS));
}
// src/engines/freshness.ts
const NO_LIMIT = "noLimit";
const FRESHNESS_FORMS = "noLimit, oneDay, oneWeek, oneMonth, oneYear (or day, week, month, year), a date such as 2025-04-06, or a range such as 2025-01-01..2025-04-06";
const PERIODS = [
	{
		name: "oneDay",
		period: "day",
		days: 1
	},
	{
		name: "oneWeek",
		period: "week",
		days: 7
	},
	{
		name: "oneMonth",
		period: "month",
		days: 31
	},
	{
		name: "oneYear",
		period: "year",
		days: 365
	}
];
function parseFreshness(typed) {
	const word = typed.replace(/\s/g, "").toLowerCase();
	if (word === "nolimit") return NO_LIMIT;
	const named = PERIODS.find(({ name, period }) => word === name.toLowerCase() || word === period);
	if (named) return named.name;
	const days = word.split("..").map((day) => {
		const found = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(day);
		return found ? calendarDay(Number(found[1]), Number(found[2]), Number(found[3])) : void 0;
	});
	const [from, to = from] = days;
	return days.length <= 2 && days.every(Boolean) && from && to && from <= to ? days.join("..") : void 0;
}
function periodOf(freshness) {
	return PERIODS.find(({ name }) => name === freshness)?.period;
}
/** The first and last day that the freshness admits. */
function daysOf(freshness, now) {
	if (freshness === "noLimit") return void 0;
	const named = PERIODS.find(({ name }) => name === freshness);
	if (named) return {
		from: localDay(/* @__PURE__ */ new Date(now.getTime() - named.days * DAY_MS)),
		to: localDay(now)
	};
	const [from = "", to = from] = freshness.split("..");
	return {
		from,
		to
	};
}
/** The same as two instants, in whole seconds: Gemini refuses milliseconds. */
function instantsOf(freshness, now) {
	const stamp = (ms) => `${new Date(ms).toISOString().slice(0, 19)}Z`;
	const named = PERIODS.find(({ name }) => name === freshness);
	if (named) return {
		from: stamp(now.getTime() - named.days * DAY_MS),
		to: stamp(now.getTime())
	};
	const days = daysOf(freshness, now);
	return days && {
		from: `${days.from}T00:00:00Z`,
		to: `${days.to}T23:59:59Z`
	};
}
/** The shortest named period that reaches back to the first day, for an engine that takes no dates. */
function coveringPeriod(freshness, now) {
	const days = daysOf(freshness, now);
	return periodOf(freshness) ?? (days && PERIODS.find((each) => now.getTime() - Date.parse(days.from) <= each.days * 864e5)?.period);
}
export { instantsOf as a, DAY_MS as c, isoDate as d, localDay as f, daysOf as i, calendarDay as l, NO_LIMIT as n, parseFreshness as o, coveringPeriod as r, periodOf as s, FRESHNESS_FORMS as t, dayIn as u };
