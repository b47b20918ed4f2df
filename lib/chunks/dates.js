import { t as takeDates } from "./figures-dates.js";
// src/text/dates.ts
const DAY_MS = 864e5;
const DAYS_IN_UNIT = {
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
const MAX_DATE_CHARS = 64;
/** As a machine writes a day: 20260302, or 20260302T0900. In running text such digits are a number. */
const COMPACT_DAY = /^(\d{4})(\d\d)(\d\d)(?:T|\d{4}|$)/;
/** A byline's markup often leaves no space before the date, as in "EditorialNovember 22" and "GMT29 April". */
const GLUED_WORDS = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=\d)/g;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
const TIME_AGO = /^(\d{1,3}) (second|minute|hour|day|week|month|year)s? ago$/i;
/** `YYYY-MM-DD`, if there is such a day. */
function calendarDay(year, month, day) {
	const date = new Date(Date.UTC(year, month - 1, day));
	return year >= FIRST_YEAR && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : void 0;
}
/** The day on the user's own calendar. */
function localDay(date) {
	return (/* @__PURE__ */ new Date(date.getTime() - date.getTimezoneOffset() * 6e4)).toISOString().slice(0, 10);
}
function dayOf(value) {
	if (value.kind !== "date" || !value.year || !value.month || !value.day) return void 0;
	return calendarDay(value.year, value.month, value.day);
}
/** The calendar day as it is written, with no change of time zone. `01/02/2024` is ambiguous and gives nothing. */
function dayIn(text) {
	const spaced = text.replace(COMPACT_DAY, "$1-$2-$3 ").replace(GLUED_WORDS, " ");
	const { dates } = takeDates(spaced, { anyCase: true });
	const days = dates.toSorted((a, b) => a.start - b.start).map(({ values }) => new Set(values.map(dayOf))).find((meanings) => !meanings.has(void 0));
	return days?.size === 1 ? [...days][0] : void 0;
}
/** An engine's date in ISO 8601: a timestamp with its zone stays whole; `May 11, 2026` and `2 days ago` become a day. */
function isoDate(text, now) {
	const value = text?.trim().slice(0, MAX_DATE_CHARS) ?? "";
	if (TIMESTAMP.test(value)) return dayIn(value) ? value : void 0;
	const [, count, unit = ""] = TIME_AGO.exec(value) ?? [];
	const daysInUnit = DAYS_IN_UNIT[unit.toLowerCase()];
	if (daysInUnit === void 0) return dayIn(value);
	return localDay(/* @__PURE__ */ new Date(now.getTime() - Number(count) * daysInUnit * DAY_MS));
}
export { localDay as a, isoDate as i, calendarDay as n, dayIn as r, DAY_MS as t };
