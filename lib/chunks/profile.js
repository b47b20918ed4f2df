export { n as readProfile } from "./profile2.js";
