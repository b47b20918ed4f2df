import { t as UsageError } from "./errors.js";
import { i as oneLine } from "./sanitize.js";
// src/text/file-errors.ts
const READ_ERRORS = {
	ENOENT: "there is no such file",
	EISDIR: "it is a folder",
	EACCES: "permission is denied"
};
const WRITE_ERRORS = {
	...READ_ERRORS,
	ENOENT: "its folder does not exist",
	ENOTDIR: "its folder is a file",
	ENOSPC: "the disk is full",
	EDQUOT: "the disk quota is used up",
	EFBIG: "the file is too large",
	EROFS: "the disk is read-only"
};
function unreadable(name, error) {
	const { code = "error" } = error;
	return new UsageError(`Cannot read ${oneLine(name)}: ${READ_ERRORS[code] ?? code}.`);
}
function unwritable(name, error) {
	const { code = "error" } = error;
	return new UsageError(`Cannot write ${oneLine(name)}: ${WRITE_ERRORS[code] ?? code}.`);
}
export { unwritable as n, unreadable as t };
