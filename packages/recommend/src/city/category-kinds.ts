import type { Categories } from '@convene/core';
import { markSubtrees } from './category-match.ts';

// What kind of place a category is, by the English names that Foursquare, Gowalla, Yelp and OpenStreetMap use.

const anyOf = (...words: string[]): RegExp => new RegExp(`(?<![\\p{L}])(${words.join('|')})s?(?![\\p{L}])`, 'iu');
const justOneOf = (...names: string[]): RegExp => new RegExp(`^(${names.join('|')})s?$`, 'i');

/** Names of places where people live. Shops and services with such a word in their name are not homes. */
const RESIDENCE =
  /\b(residences?|residential|homes?|apartments?|condo(minium)?s?|dorms?|dormitor(y|ies)|housing|assisted living|trailer park|(fraternity|sorority|private) house)\b|^(house|flat|duplex)$/i;
const ONLY_NAMED_LIKE_ONE =
  /\b(stores?|shops?|services?|restaurants?|funeral|improvement|goods|decor|furniture|home (&|and) garden)\b/i;

const ERRAND = anyOf(
  'airport|subway|metro|train|tram|bus|rail(way)?|ferry|taxi|terminal|heliport|transit|transport(ation)?|travel',
  '(gas|petrol|charging) station|automotive|car wash|rental car|car rental|moving target|rest area|toll|parking',
  'hotel|motel|hostel|lodging|guest ?house|bed (&|and) breakfast',
  'office|coworking|startup|conference room|meeting room|factory|workplace|professional|military',
  '(pre)?school|college|university|campus|classroom|student center|education|kindergarten|daycare',
  'government|(city|town) hall|courthouse|embassy|police|fire station|prison|voting|funeral',
  'medical|hospital|clinic|doctor|dentist|emergency room|health ?care|pharmac(y|ie)|drugstore|veterinarian',
  // Chores, which nobody would thank us for.
  'bank|atm|financial|laundry|laundromat|dry cleaner|recycling|storage',
);
const ERRAND_NAME = justOneOf(
  'work|building|community|station|platform|plane|road|intersection|tunnel|fuel|city|town|county|state|country',
);
/** The last word says what a place is: a hotel bar is a bar, and an office supplies store is a store. */
const OUTING_ALL_THE_SAME = /\b(bar|pub|restaurant|caf[eé]|museum|supplies store)s?$/i;

const FOOD_OR_DRINK = anyOf(
  'food|dining|drink|nightlife|restaurant|bar|(gastro|brew)?pub|caf[eé]|coffee|tea (room|house)|bistro|brasserie',
  'diner|eatery|pizza|pizzeria|steakhouse|sushi|burger|bbq|noodle|ramen|taco|burrito|tapas|bakery|bakerie',
  '(micro)?brewery|brewerie|beer garden|biergarten|tavern|trattoria|izakaya|breakfast|brunch|sandwich',
);
/** These may be filed under food or nightlife, but nobody goes there for a meal or a drink. */
const NOT_FOR_DINING = anyOf(
  '(food|drink|wine) shop|store|grocery|(super)?market|strip club|adult|(internet|gaming) caf[eé]',
);
const COUNTER = anyOf(
  'fast food|truck|stand|street fare|hot dog|snack|bodega|cafeteria|food court|juice|smoothie|donut|bagel|cupcake',
  "ice cream|frozen yogurt|mcdonald'?s|burger king|starbucks|night ?club|dancefloor",
);

const SENSITIVE = anyOf(
  'gay|lesbian|lgbtq?|queer|strip club|adult|casino|cannabis|marijuana|smoke shop|kosher|halal',
  'spiritual|religious|worship|church|mosque|synagogue|temple|shrine|medical|hospital|clinic|doctor|health ?care',
);

/** OpenStreetMap writes `bus_station`. */
const spaced = (name: string): string => name.replaceAll('_', ' ');

export function namesResidence(name: string): boolean {
  return RESIDENCE.test(spaced(name)) && !ONLY_NAMED_LIKE_ONE.test(spaced(name));
}

function namesErrand(name: string): boolean {
  if (namesResidence(name)) return true;
  return (ERRAND.test(name) || ERRAND_NAME.test(name)) && !OUTING_ALL_THE_SAME.test(name);
}

/** 1 for each category of places that people pass through or must attend. */
export function errandCategories(tree: Categories): Uint8Array {
  return markSubtrees(tree, (category) => namesErrand(spaced(tree.names[category])));
}

function namedLike(tree: Categories, pattern: RegExp): Uint8Array {
  return markSubtrees(tree, (category) => pattern.test(spaced(tree.names[category])));
}

export function namesDining(name: string): boolean {
  return FOOD_OR_DRINK.test(name) && !NOT_FOR_DINING.test(name);
}

/** 1 for each category of places to eat or drink. */
export function diningCategories(tree: Categories): Uint8Array {
  const [isOther, isErrand] = [namedLike(tree, NOT_FOR_DINING), errandCategories(tree)];
  return namedLike(tree, FOOD_OR_DRINK).map((serves, category) => serves & ~isOther[category] & ~isErrand[category]);
}

/** 1 for each category of places that serve food or drink, but where a group can hardly keep a table and talk. */
export function counterCategories(tree: Categories): Uint8Array {
  return namedLike(tree, COUNTER);
}

/** 1 for each category whose visitors may not want it known, since it hints at sexuality, faith, health or a vice. */
export function sensitiveCategories(tree: Categories): Uint8Array {
  return namedLike(tree, SENSITIVE);
}
