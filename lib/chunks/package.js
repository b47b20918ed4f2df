// package.json
var name = "dsh-web-search-verified";
var version = "0.3.0";
// src/package.ts
const PACKAGE_NAME = name;
const VERSION = version;
export { VERSION as n, PACKAGE_NAME as t };
