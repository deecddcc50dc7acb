import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createProgram } from '../apps/cli/src/program.ts';
import { ROOT } from './support/convene.ts';

const PAGE = join(ROOT, 'docs/reference.md');
const GENERATED_FROM = '\n## Commands\n';

const leavesOf = (command) => (command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command]);
const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());

/** Each command's help. An option is described once, under the first command that has it. */
function commandsSection() {
  const described = new Set();
  const sections = leavesOf(createProgram(async () => {})).map((command) => {
    const options = command.options.filter((option) => option.long !== '--config');
    const textOf = (option) => `${option.flags}\n    ${option.description}`;
    const known = options.filter((option) => described.has(textOf(option)));
    const fresh = options.filter((option) => !known.includes(option)).map(textOf);
    for (const text of fresh) described.add(text);
    const summary = command.description().replace(/^./, (letter) => letter.toUpperCase());
    return [
      `### ${nameOf(command)}`,
      `${summary}.`,
      `\`\`\`text\n${[`${nameOf(command)} ${command.usage()}`, ...(fresh.length > 0 ? ['', ...fresh] : [])].join('\n')}\n\`\`\``,
      ...(known.length > 0 ? [`As above: ${known.map((option) => `\`${option.long}\``).join(', ')}.`] : []),
    ].join('\n\n');
  });
  return `${GENERATED_FROM}\n${sections.join('\n\n')}\n`;
}

it('lists every command and option in the reference (update it with vitest -u)', async () => {
  const [written] = readFileSync(PAGE, 'utf8').split(GENERATED_FROM);
  await expect(written + commandsSection()).toMatchFileSnapshot(PAGE);
});
