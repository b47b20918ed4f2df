export { n as storeUpgrade } from "./save.js";
