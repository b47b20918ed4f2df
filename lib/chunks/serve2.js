export { n as serve } from "./serve.js";
