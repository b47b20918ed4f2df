// src/text/link-marks.ts
/** Stands where a dead or refused link was. */
const REMOVED_MARK = "(link removed)";
/** Follows a link or a marker whose page is not what it was cited as. */
const MISMATCH_MARK = "(mismatch)";
export { REMOVED_MARK as n, MISMATCH_MARK as t };
