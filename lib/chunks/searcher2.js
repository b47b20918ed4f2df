export { t as Searcher } from "./searcher.js";
