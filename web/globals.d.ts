// Every browser that the console is built for has `Map.groupBy`, which Node 20 lacks.
/// <reference lib="es2024.collection" />

/** Where the build put the solver's web worker. */
declare const SOLVER_URL: string;

/** The build imports puzzle files as text. */
declare module "*.in" {
  const text: string;
  export default text;
}

/** The build gathers the style sheets that the viewers import into `console.css`. */
declare module "*.css";
