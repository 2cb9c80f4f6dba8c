/** Makes a runner that takes the jobs of each key one at a time, in the order given. */
export function queue(): <T>(key: string, job: () => Promise<T>) => Promise<T> {
  const tails = new Map<string, Promise<unknown>>();
  return (key, job) => {
    const result = (tails.get(key) ?? Promise.resolve()).then(job, job);
    const forget = () => tails.get(key) === result && tails.delete(key);
    tails.set(key, result);
    result.then(forget, forget);
    return result;
  };
}

const running = new Set<string>();

/** Ignores a repeat of a job that is still running, so that lag cannot turn one impatient user into many. */
export async function unlessRunning(key: string, job: () => Promise<unknown>): Promise<void> {
  if (running.has(key)) return;
  running.add(key);
  try {
    await job();
  } finally {
    running.delete(key);
  }
}
