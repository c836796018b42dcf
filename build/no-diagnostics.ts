// Stands in for secretlint's logger and profiler. They cost a third of Node's start to load, and the profiler keeps
// every mark for good, which would slow a long-running server with each record.

const nothing = (): void => undefined;

export default (): typeof nothing => nothing;
export const secretLintProfiler = { mark: nothing };
