// src/dsh/conversation/protocol.ts
/** The error of a `read_page` call that was stopped. Its card reads this back. */
const READING_STOPPED = "The reading was stopped before it ended.";
/** The job under which the check of a conversation's reply tells its progress. */
function replyJobOf(sessionId) {
	return `${sessionId}/reply`;
}
export { replyJobOf as n, READING_STOPPED as t };
