export { n as historyOf } from "./web-history.js";
