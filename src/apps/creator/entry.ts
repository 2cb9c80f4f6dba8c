export function registerCreator(): void {}
export const generateCharacter = (): Promise<unknown> => Promise.reject(new Error("Not built yet."));
