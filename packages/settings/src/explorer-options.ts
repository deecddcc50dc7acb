import { z } from 'zod';
import { groupOptions, roundOption } from './grouping-options.ts';
import { decimal, option, type Settings, wholeNumber } from './option.ts';
import { MAX_TOP, meetupChoiceOptions, modelOptions } from './recommend-options.ts';
import { threadsOption } from './run-options.ts';
import { listenOptions, tokenOption } from './server-options.ts';
import { table } from './table-source.ts';

export const exploredGroupsOption = {
  groups: table('the groups to show, with the columns group and user (default: group the users first)'),
  ...roundOption,
};

// The host is written out in full, because the page's content security policy names it.
const TILE_URL = /^https?:\/\/[a-z\d.-]+(:\d+)?\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})([^{}\s]|\{[xyzr]\})+$/i;

export const pageOptions = {
  ...listenOptions(4600),
  ...tokenOption,
  areaKm: decimal('the side, in km, of the squares that stand for homes and private venues', 0.5, 100, 1),
  tiles: option(
    z.string().regex(TILE_URL).refine(URL.canParse).default('https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
    {
      help: 'where street tiles come from, once a viewer turns them on',
      rule: 'an http or https URL with {z}, {x} and {y} in its path',
      value: 'URL',
      secret: true,
    },
  ),
  tilesCredit: option(z.string().default('© OpenStreetMap contributors'), {
    help: 'the credit shown with street tiles',
    rule: 'some text',
    value: 'TEXT',
  }),
};

const { maxKm: _sharedWithGrouping, same: _alsoShared, ...meetupChoices } = meetupChoiceOptions;

export const suggestionOptions = {
  ...meetupChoices,
  top: wholeNumber('suggestions in each list', 1, MAX_TOP, 10),
};

export const exploreOptions = {
  ...groupOptions,
  ...exploredGroupsOption,
  ...modelOptions,
  ...suggestionOptions,
  ...pageOptions,
  ...threadsOption,
};

export type ExploreSettings = Settings<typeof exploreOptions>;
