export { t as originOf } from "./origin2.js";
