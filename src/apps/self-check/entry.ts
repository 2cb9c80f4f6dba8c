export function registerSelfCheck(): void {}
export const selfCheck = (): Promise<unknown> => Promise.reject(new Error("Not built yet."));
