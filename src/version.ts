// The build fills this in from package.json.
declare const RRR_VERSION: string;

export const version = RRR_VERSION;
