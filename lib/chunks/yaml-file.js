export { r as readYaml, i as textOf } from "./yaml-file2.js";
