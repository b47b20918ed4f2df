export const SUCCESS = 0
/** The search, the check or the reading failed, or `verify` found a problem. */
export const FAILURE = 1
/** The call or the settings are wrong, or a file could not be read or written. */
export const USAGE = 2
/** Ctrl-C stopped `verify`. Shells give this for a program that the signal ended. */
export const INTERRUPTED = 130
