/** A fault that the person running the command can put right, so it is shown without a stack trace. */
export class Refusal extends Error {}

export async function command(run: () => Promise<void> | void): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
