import { render } from "preact";
import { App } from "./app.tsx";
import { takeDroppedFiles } from "./submit/intake.ts";
import { guardDoubleClicks } from "./ui/double-click.ts";

takeDroppedFiles();
guardDoubleClicks();
render(<App />, document.body);
