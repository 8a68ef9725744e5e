import { CubeqError } from "../shared/client/errors.ts";
import { formatDiagnostic, InputError, type Diagnostic } from "../shared/io/diagnostics.ts";
import { printable } from "../shared/wording.ts";

export const EXIT = { ok: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** The command line asks for something that cannot be done. Exits with 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** The program that `check` or `stress` was to run. */
export class CannotStart extends UsageError {}

/** SIGINT, SIGTERM or SIGHUP came, and the command has tidied up. Exits with 130. */
export class Interrupted extends Error {
  override readonly message = "interrupted";
}

export function printDiagnostics(
  errors: readonly Diagnostic[],
  warnings: readonly Diagnostic[] = [],
): void {
  for (const warning of warnings) {
    console.error(formatDiagnostic({ ...warning, message: `warning: ${warning.message}` }));
  }
  for (const error of errors) console.error(formatDiagnostic(error));
}

/** Says what went wrong, with a stack trace only on request, and returns the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof Interrupted) return EXIT.interrupted;
  // The reader closed the pipe, as `| head` does.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") return EXIT.ok;
  if ((error instanceof InputError || error instanceof CubeqError) && error.errors.length > 0) {
    printDiagnostics(error.errors);
    return EXIT.failed;
  }
  console.error(`cubeq: ${describeError(error)}${hintFor(error)}`);
  if (process.env.CUBEQ_DEBUG) console.error(error);
  return error instanceof UsageError ? EXIT.usage : EXIT.failed;
}

export function describeError(error: unknown): string {
  return printable(error instanceof Error ? error.message : String(error));
}

function hintFor(error: unknown): string {
  if (!(error instanceof CubeqError)) return "";
  if (error.unconfirmedKey) {
    const repeat = `\`cubeq submit --idempotency-key ${printable(error.unconfirmedKey)}\``;
    return `\nThe job was not confirmed. See \`cubeq list\`; or ${repeat} with the same files and options makes no second one.`;
  }
  if (error.code === "unauthorized") return "; cubeq reads the key from CUBEQ_API_KEY";
  if (error.code === "unreachable") return "; start `cubeq serve`, or name a server with --url";
  return "";
}
