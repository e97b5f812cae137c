/**
 * Keeps the replies that are being decoded in step, so that each pass over the model's weights serves them all.
 * Left alone, they fall into two groups that take turns, and a pass costs nearly the same for one as for four.
 */
export class Lockstep {
  private members = 0;
  private readonly waiting: (() => void)[] = [];

  async during<T>(work: () => Promise<T>): Promise<T> {
    this.members++;
    try {
      return await work();
    } finally {
      this.members--;
      this.release();
    }
  }

  /** Resolves once every member is ready for the next pass. */
  ready(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.release();
    });
  }

  private release(): void {
    if (this.waiting.length >= this.members) for (const resume of this.waiting.splice(0)) resume();
  }
}
