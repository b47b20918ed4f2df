export { t as runSearch, n as serve } from "./serve.js";
