const MOST_UNDONE = 500;

/** The addresses that one editor has shown, for undo and redo. */
export class EditHistory {
  present: string | undefined;
  private readonly past: string[] = [];
  private future: string[] = [];
  private gesture: string | undefined;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Edits in a row with the same `gesture` are one step. */
  record(address: string, gesture?: string): void {
    if (address === this.present) return;
    const goesOn = gesture !== undefined && gesture === this.gesture;
    if (this.present !== undefined && !goesOn) this.past.push(this.present);
    if (this.past.length > MOST_UNDONE) this.past.shift();
    this.present = address;
    this.future = [];
    this.gesture = gesture;
  }

  undo(): string | undefined {
    return this.move(this.past, this.future);
  }

  redo(): string | undefined {
    return this.move(this.future, this.past);
  }

  private move(from: string[], to: string[]): string | undefined {
    const address = from.pop();
    if (address === undefined || this.present === undefined) return undefined;
    to.push(this.present);
    this.present = address;
    this.gesture = undefined;
    return address;
  }
}
