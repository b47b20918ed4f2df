// src/dsh/conversation/progress.ts
/** The latest step of each stage, for the searches that the page may be asking about. */
const stepsByJob = /* @__PURE__ */ new Map();
/** Runs a search, and keeps its progress under `job` until it ends. Of a call's queries, the last to start is kept. */
async function withProgress(job, search) {
	if (job === void 0) return search();
	const steps = [];
	stepsByJob.set(job, steps);
	try {
		return await search((step) => {
			const last = steps.at(-1);
			if (last?.stage === step.stage && last.engine === step.engine) steps.pop();
			steps.push(step);
		});
	} finally {
		if (stepsByJob.get(job) === steps) stepsByJob.delete(job);
	}
}
function progressOf(job) {
	return stepsByJob.get(job) ?? [];
}
export { withProgress as n, progressOf as t };
