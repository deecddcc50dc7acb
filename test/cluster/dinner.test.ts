import { runToEnd, scenario } from '../support/cluster/scenario.ts';
import { asFlags, fullDinner, writeTables } from '../support/dinner.ts';

scenario('a job and --redis seat a dinner with the bytes of the command', async ({ cluster, expect }) => {
  const { tables, options } = fullDinner(120);
  const settings = { ...writeTables(cluster.folder, tables), ...options };
  // A settings file may also give clauses as mappings.
  cluster.configure({ ...settings, within: { age: 25 }, where: { status: 'approved' }, meetups: { top: 1 } });
  cluster.worker();
  await runToEnd(cluster, cluster.coordinator());
  const args = ['group', ...asFlags(settings)];
  const { stdout } = await cluster.convene(args, { env: { CONVENE_REDIS: '' } }).ended;
  expect(stdout).toMatch(/^Window,u0001,,,\w+ \d\d:\d\d$/m);
  expect(cluster.read()).toBe(stdout);
  expect((await cluster.convene(args).ended).stdout).toBe(stdout);
  expect(cluster.read('meetups.csv')).toMatch(/^Window,/m);
  expect(JSON.parse(cluster.read('summary.json'))).toMatchObject({
    users: 114,
    rules: [{ rule: '--count host=yes:1', soft: true }],
  });
});
