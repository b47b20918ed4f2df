import { setTimeout as setTimeout$1 } from "node:timers/promises";
// src/async/clock.ts
/** Every time limit and every wait goes through this one object, so that tests can take its place. */
const clock = {
	/** In milliseconds. Only differences mean anything. */
	now() {
		return performance.now();
	},
	/** Sets a time limit. Gives a function that cancels it. */
	after(ms, onTimeUp) {
		const timer = setTimeout(onTimeUp, ms);
		return () => clearTimeout(timer);
	},
	/** Waits on purpose, as before a retry. Rejects when the signal fires. */
	sleep(ms, signal) {
		return setTimeout$1(ms, void 0, { signal });
	}
};
export { clock as t };
