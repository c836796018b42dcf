import * as v from 'valibot';
import { Refusal } from '../errors.js';
import { peekManifest } from '../store/install-manifest.js';
import { assertNotHome } from '../store/project.js';
import { readSwitches, setSwitch, switchNames, type SwitchName } from '../store/switches.js';
import { columns } from '../text/columns.js';
import { noteDryRun } from './dry-run.js';
import { choice, dryRun, flag } from './fields.js';
import { defineOperation } from './operation.js';

const meanings: Record<SwitchName, string> = {
  enabled: 'the hooks and the MCP tools; deny guards hold either way',
  'auto-archive': 'archiving that the user did not ask for',
  conversations: "reading the hosts' saved conversations",
  rules: "handing over the project's instruction files, and its required commands",
};

export const operation = defineOperation({
  summary: 'Show or set the switches, for this clone or for you',
  example: 'rrr config auto-archive off',
  input: v.strictObject({
    key: choice(switchNames, 'The switch'),
    value: choice(['on', 'off'], 'Its new setting'),
    user: flag('Set it for all your projects'),
    dryRun,
  }),
  positionals: ['key', 'value'],
  writes: ({ value }) => value !== undefined,
  run({ key, value, user, dryRun }, { project }) {
    if (value && !key) throw new Refusal(`Name the switch: ${switchNames.join(', ')}.`);
    if (value && !user) assertNotHome(project);
    if (key === 'rules' && value === 'on' && user) {
      throw new Refusal(
        '`rules` lets a repository hand instructions to your agents, so it is turned on one clone at a time. Leave out --user.',
      );
    }
    if (key && value && !dryRun) setSwitch(user ? undefined : project.root, key, value === 'on');

    const settings = readSwitches(project.root, peekManifest(project.root)?.hooks === true);
    const switches = (key ? [key] : switchNames).map((name) => ({
      key: name,
      value: settings[name].isOn ? 'on' : 'off',
      setBy: settings[name].setBy,
    }));
    const [own] = switches;
    const isOverruled = value && !dryRun && own?.value !== value;
    const warnings = isOverruled
      ? [`It is still ${own?.value} here, since the ${own?.setBy}'s setting wins.`]
      : [];
    return {
      switches:
        dryRun && key && value ? [{ key, value, setBy: user ? 'user' : 'clone' }] : switches,
      warnings,
      dryRun,
    };
  },
  render: ({ switches, dryRun }) =>
    noteDryRun(
      dryRun,
      columns(
        switches.map(({ key, value, setBy }) => [
          key,
          value,
          setBy === 'default' ? 'by default' : `for this ${setBy}`,
          meanings[key],
        ]),
      ),
    ),
});
