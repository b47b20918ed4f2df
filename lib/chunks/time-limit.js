import { s as REPLY_JUDGE_MS } from "./limits.js";
// src/replies/time-limit.ts
const WITHOUT_MODEL_MS = 1e4;
/** The person is waiting for the turn to end. What is not checked by then is `unchecked`. */
function timeLimitOf(settings) {
	const { judge } = settings.claims;
	return judge === "auto" || judge === "model" ? REPLY_JUDGE_MS : WITHOUT_MODEL_MS;
}
export { timeLimitOf as t };
