import { render } from "preact";
import { App } from "./app.tsx";
import { takeDroppedFiles } from "./submit/intake.ts";

takeDroppedFiles();
render(<App />, document.body);
