export { n as resolveSettings } from "./settings.js";
