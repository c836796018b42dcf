export const skillName = 'rrr-context-history';
export const serverName = 'rrr';

// Where an installation lives, from the project's root.
export const skillFolder = `.agents/skills/${skillName}`;
export const skillFile = `${skillFolder}/SKILL.md`;
export const manifestFile = `${skillFolder}/installed.json`;
export const programFolder = `${skillFolder}/scripts`;
export const programFile = `${programFolder}/rrr.cjs`;
export const configFile = '.agents/rrr.json';
export const emptyConfig = '{}\n';

/** How to run the project's own copy, which needs nothing else installed. */
export const ownCommand = `node ${programFile}`;
