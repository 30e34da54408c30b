/** A module of its own, because cached code can't `import()`: the build replaces it with the launcher's function. */
export const importFile = (url: string): Promise<Record<string, unknown>> => import(url);
